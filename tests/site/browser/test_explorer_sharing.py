"""Taking the explorer's tree away, and the explorer as a guest in somebody else's page."""

import html
import re
import shlex

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.helpers import SOLUTION, nodes_of, size_of, with_class
from tests.site.browser.finding import button, node, ratings_on, shows, square

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(page, name):
    button(page, f"Copy {name.lower()}").click()
    expect(button(page, f"{name} copied")).to_be_visible()
    return page.evaluate("navigator.clipboard.readText()")


def saved(page, kind):
    with page.expect_download() as download:
        button(page, f"Save as {kind}").click()
    return download.value


@pytest.mark.parametrize(("query", "count"), [("game=nim&plies=2", 1), ("game=hexapawn", 0)])
def test_a_saved_picture_explains_dotted_sticks(visit, query, count):
    picture = saved(visit(f"explore.html?{query}"), "SVG").path().read_text("utf-8")
    assert picture.count(">Dotted sticks have just been taken.</text>") == count


def embed(page, code):
    page.evaluate(
        "(code) => document.querySelector('h1').insertAdjacentHTML('afterend', code)", code
    )
    return page.frame_locator("iframe")


def test_copying_the_link(visit, base):
    page = visit("explore.html?board=X...O....&embed=1", permissions=CLIPBOARD)
    button(page, "More").click()
    assert copied(page, "Link") == f"{base}explore.html?moves=15"


def test_the_link_is_shown_where_copying_is_forbidden(visit, base):
    page = visit("explore.html?moves=5")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    button(page, "Copy link").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(f"{base}explore.html?moves=5")


@pytest.mark.parametrize(
    "query",
    [
        "moves=435678&plies=all&ratings=leaves",
        "game=misere&first=o&moves=5&plies=2&symmetry=1",
        "game=nim&position=1,2,2&moves=2-1&plies=all&ratings=0",
        "game=sticks-misere:2&position=9&plies=3",
        "game=hexapawn&moves=a1a2&plies=2",
    ],
)
def test_the_command_draws_the_same_tree_as_the_saved_one(
    chromium_only, visit, run, tmp_path, query
):
    page = visit(f"explore.html?{query}", permissions=CLIPBOARD)
    assert run(*shlex.split(copied(page, "Command"))[1:]).status == 0
    files = [tmp_path / "tree.svg", saved(page, "SVG").path()]
    drawn, ours = (sorted(nodes_of(file.read_text(encoding="utf-8")), key=str) for file in files)
    assert drawn == ours and len(ours) == page.locator(".widget .node").count()


def test_saving_the_tree(chromium_only, visit):
    page = visit("explore.html?moves=159", from_disk=True, color_scheme="dark")
    svg = saved(page, "SVG").path().read_text(encoding="utf-8")
    assert len(nodes_of(svg)) == 3 + 1 + 6 == len(with_class(svg, "edge")) + 1
    assert all(int(rating) == SOLUTION.rating(board) for board, rating in nodes_of(svg))
    assert "var(" not in svg and with_class(svg, "backdrop")
    assert "<style" not in svg  # LibreOffice would paint the boards black
    for name, attribute, colours in [
        ("card", "fill", {"#ffffff"}),
        ("mark-x", "stroke", {"#005a9c"}),
        ("edge", "stroke", {"#7c8694", "#111111"}),
        ("best", "stroke", {"#111111"}),
        ("muted", "fill", {"#525b69"}),
    ]:
        assert {each.get(attribute) for each in with_class(svg, name)} == colours
    with Image.open(saved(page, "PNG").path()) as picture:
        assert picture.size == tuple(3 * side for side in size_of(svg))
        colours = {colour for _, colour in picture.convert("RGB").getcolors(1_000_000)}
    assert {(255, 255, 255), (0, 0x5A, 0x9C), (0xA8, 0x43, 0)} <= colours


def test_different_views_have_different_file_names(chromium_only, visit):
    page, names = visit("explore.html?game=sticks:2&position=4&plies=2"), []
    for change in [
        lambda: None,
        lambda: node(page, "4").click(),
        lambda: node(page, "3:2").click(),
        lambda: page.get_by_label("Ratings", exact=True).select_option("leaves"),
        lambda: page.get_by_label("Plies", exact=True).select_option("all"),
        lambda: page.get_by_label("Prune by symmetry").click(),
        lambda: page.get_by_label("Take up to").select_option("3"),
        lambda: page.get_by_label("Game", exact=True).select_option("sticks-misere"),
        lambda: page.get_by_role("tree").press("ArrowDown") or page.keyboard.press("Enter"),
    ]:
        change()
        names.append(saved(page, "SVG").suggested_filename)
    assert len(set(names)) == len(names)
    assert names[0] == "sticks_2-4-plies-2-ratings-all.svg"


def test_a_guest_keeps_out_of_its_hosts_history_and_ignores_the_themes_keys(visit):
    page = visit("figures.html")
    frame = embed(page, page.locator(".embed-code").first.text_content())
    shows(frame, "X...O....")
    entries = page.evaluate("history.length")
    square(frame, 9).click()
    frame.get_by_label("Plies", exact=True).select_option("2")
    for key in "np.,":
        frame.get_by_role("tree").press(key)
    page.wait_for_timeout(300)
    shows(frame, "X...O...X")
    expect(frame.locator(":is(.md-header, .md-footer, h1, h2):visible")).to_have_count(0)
    assert page.frames[1].url.endswith("?moves=159&plies=2&embed=1")
    assert page.evaluate("history.length") == entries


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize(("query", "whole"), [("moves=", True), ("game=hexapawn&plies=4", False)])
def test_a_guest_fits_the_height_of_its_own_embed_code(visit, query, whole, width):
    page = visit(f"explore.html?{query}", width, permissions=CLIPBOARD)
    shown, code = ratings_on(page), copied(page, "Embed code")
    page.goto(html.unescape(re.search('src="(.+?)"', code)[1]))
    page.set_viewport_size(
        {"width": min(width, 688) - 32, "height": int(re.search(r'height="(\d+)', code)[1])}
    )
    expect(button(page, "More")).to_be_in_viewport(ratio=1)
    assert ratings_on(page) == shown
    overflows = "(each) => each.scrollHeight > each.clientHeight"
    assert not any(page.locator(part).evaluate(overflows) for part in ("html", ".widget"))
    assert page.locator(".tree-frame").evaluate(overflows) != whole


@pytest.mark.parametrize(
    ("sandbox", "words"),
    [
        ("allow-scripts allow-same-origin", "This frame forbids downloads"),
        ("allow-scripts", "If nothing happens, this frame forbids downloads"),
    ],
)
def test_a_sandboxed_guest_offers_the_full_page(browser, base, sandbox, words):
    with browser.new_context() as context:  # not `visit`: a sandbox logs what it forbids
        page, errors = context.new_page(), []
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{base}glossary.html")
        source = f"{base}explore.html?game=nim&embed=1"
        frame = embed(page, f'<iframe src="{source}" sandbox="{sandbox}" width=600 height=720>')
        node(frame, "2,4,5:2").click()
        button(frame, "More").click()
        button(frame, "Save as PNG").click()
        link = frame.locator(".caution", has_text=words).get_by_role("link")
        expect(link).to_have_attribute("href", f"{base}explore.html?game=nim&moves=1-1")
        button(frame, "Print a sheet").click()
        link = frame.locator(".caution", has_text="forbids printing").get_by_role("link")
        expect(link).to_have_attribute("href", f"{base}explore.html?game=nim&moves=1-1&print=sheet")
        assert errors == []  # without allow-same-origin, the frame has no storage


@pytest.mark.parametrize(
    ("query", "clicked"),
    [
        ("moves=435678&plies=all", ["..OXXOXO.", "X.OXXOXO."]),
        ("moves=435678&plies=2&ratings=leaves", [".XOXXOXO.", "OXOXXOXO."]),
        ("moves=15&ratings=0", ["XX..O...."]),
    ],
)
def test_every_link_keeps_the_ratings_that_were_clicked(visit, query, clicked):
    page = visit(f"explore.html?{query}", permissions=CLIPBOARD)
    before = ratings_on(page)
    for position in clicked:
        node(page, position).locator(".rating-target, [class^=badge]").first.click(force=True)
    shown = ratings_on(page)
    assert sum(old != new for old, new in zip(before, shown, strict=True)) == len(clicked)
    embedded = html.unescape(re.search('src="(.+?)"', copied(page, "Embed code"))[1])
    for link in [page.url, copied(page, "Link"), embedded]:
        page.goto(link)
        assert ratings_on(page) == shown


def test_the_address_catches_up_after_a_browser_refuses_to_change_it(visit):
    page = visit("explore.html?plies=2&symmetry=1")
    page.evaluate("() => { history.replaceState = () => { throw new DOMException(); }; }")
    node(page, ".........").click()
    page.evaluate("delete history.replaceState")
    expect(page).to_have_url(re.compile("flip=16$"))


def test_the_command_draws_no_rating_that_a_click_hid(visit):
    page = visit("explore.html?moves=435678&plies=all", permissions=CLIPBOARD)
    node(page, "..OXXOXO.").click()
    assert "--ratings leaves" in copied(page, "Command")
    hint = page.locator(".widget").get_by_text("A command cannot choose single ratings")
    expect(hint).to_be_visible()


@pytest.mark.parametrize("way", ["Link", "Embed code", "Command", "SVG"])
def test_what_is_typed_is_shown_before_it_is_taken_away(chromium_only, visit, way):
    page = visit("explore.html?game=nim", permissions=CLIPBOARD)
    page.get_by_label("Position", exact=True).fill("1,2")
    taken = saved(page, way).path().read_text("utf-8") if way == "SVG" else copied(page, way)
    assert "1,2" in taken and "3,4,5" not in taken
    shows(page, "1,2")


def test_nothing_is_copied_while_the_typed_position_cannot_be_read(visit):
    page = visit("explore.html?game=nim", 390, permissions=CLIPBOARD)
    page.evaluate("navigator.clipboard.writeText('as it was')")
    page.get_by_label("Position", exact=True).fill("1,x")
    button(page, "Copy link").click()
    for paragraph in range(2):  # the cause, and the way to the studio
        expect(page.locator(".problem p").nth(paragraph)).to_be_in_viewport(ratio=1)
    assert page.evaluate("navigator.clipboard.readText()") == "as it was"
