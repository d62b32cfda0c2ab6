"""A lesson's trees on the projector."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("width", [390, 1280])
def test_the_centipede_is_unsolved_until_the_teacher_steps(visit, width):
    page = visit("teaching.html", width)
    page.get_by_role("link", name="the centipede").click()
    chosen = page.locator(".gt-shown svg:visible .gt-best")
    expect(page.locator(".gt-shown svg:visible")).to_be_in_viewport()
    expect(chosen).to_have_count(0)
    page.keyboard.press("End")
    expect(chosen).to_have_count(6)
