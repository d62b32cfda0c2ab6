"""A site that was built without knowing its address."""

import pytest
from playwright.sync_api import expect

WARNING = "works only on this computer"


@pytest.mark.parametrize("missing", ["gone.html", "figures/old/gone.html"])
def test_the_404_page_has_styles_and_leads_home_under_a_sub_path(browser, base, missing):
    with browser.new_context() as context:
        page = context.new_page()
        assert page.goto(base + missing).status == 404
        expect(page.locator("header")).to_have_css("background-color", "rgb(16, 35, 59)")
        home = page.get_by_role("link", name="the root")
        expect(home).to_have_attribute("href", f"{base}index.html")


@pytest.mark.parametrize("from_disk", [True, False])
def test_every_embed_code_warns_of_a_local_address(visit, from_disk):
    page = visit("figures.html", from_disk=from_disk)
    warnings = page.locator(".caution:has(+ .embed-code)", has_text=WARNING)
    expect(warnings).to_have_count(page.locator(".embed-code").count())
    expect(warnings.first).to_be_visible()


@pytest.mark.parametrize("address", ["explore.html", "alpha-beta.html"])
def test_a_copied_link_warns_of_a_local_address(visit, address):
    page = visit(address, from_disk=True)
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_text(WARNING)).to_be_visible()


def test_a_public_address_needs_no_warning(page_with):
    page = page_with({"ui/sharing.js": "localWarning"})
    assert page.evaluate("localWarning(new URL('https://example.org/trees/'))") == ""


def test_without_scripts_embed_codes_say_what_they_lack(visit):
    page = visit("figures.html", java_script_enabled=False)
    expect(page.get_by_text("Put the address of this site").first).to_be_visible()
