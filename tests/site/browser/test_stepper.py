"""Frames that the build made, with Back and Next."""

from playwright.sync_api import expect


def test_the_frames_come_one_at_a_time_and_nothing_jumps(visit):
    page = visit("payoffs.html", width=390)
    stepper = page.locator("#figure-shop-solved")
    shown, forward = (
        stepper.locator(".gt-frame:visible"),
        stepper.get_by_role("button", name="Next"),
    )
    expect(shown).to_contain_text("Start at the last decisions")
    forward.click()
    before = shown.locator("svg:visible").bounding_box()
    expect(shown).to_contain_text("Rival gets 2 by share and 0 by price war")
    page.keyboard.press("ArrowRight")
    expect(stepper.locator("[aria-live]")).to_contain_text("so chooses open")
    expect(forward).to_be_disabled()
    expect(forward).to_be_focused()
    assert shown.locator("svg:visible").bounding_box() == before
    stepper.get_by_role("button", name="Back").click()
    expect(stepper).to_contain_text("2 / 3")


def test_without_scripts_every_frame_shows(visit):
    stepper = visit("payoffs.html", java_script_enabled=False).locator("#figure-shop-solved")
    expect(stepper.locator(".gt-frame:visible")).to_have_count(3)
    expect(stepper.locator("button:visible")).to_have_count(0)
