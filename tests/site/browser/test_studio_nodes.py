"""The studio's picture answers to a click, a tap and the keyboard; and it makes quizzes."""

import io
import shlex
from base64 import b64decode
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from PIL import Image
from playwright.sync_api import expect

from gametree.common.addresses import studio_link
from tests.site.browser.tabs import Tab
from tests.site.browser.test_pages import assert_accessible
from tests.site.browser.test_studio import (  # noqa: F401 (two are fixtures)
    answered,
    choose,
    copied,
    downloaded,
    editor,
    go,
    page,
    picture,
    press,
    tab,
)
from tests.site.studio_links import options_in

# ruff: noqa: F811 (the fixtures are imported)

TREE = "A[B[3,12,8], C[2,4,6], D[14,5,2]]"
ENTRY = "Ann[out:(1,2), in:Bob[share:(2,1), fight:(0,0)]]"


def node(page, text):
    return picture(page).locator(".node").filter(has=page.get_by_text(text, exact=True))


def menu(page):
    return page.get_by_role("group", name="This node")


def mark(page, text, choice):
    node(page, text).click(force=True)
    menu(page).get_by_role("button", name=choice, exact=True).click()
    answered(page)


def expect_options(page, **expected):
    for _ in range(50):  # the address follows after a pause
        if options_in(page.url) == expected:
            break
        page.wait_for_timeout(100)
    assert options_in(page.url) == expected


def typed_from_caret(page):
    expect(editor(page)).to_be_focused()
    return editor(page).evaluate("(area) => area.value.slice(area.selectionStart)")


def test_a_nodes_menu_writes_options_that_the_link_and_the_command_hold(page, run, tmp_path):
    go(page, position=TREE)
    for text, choice in [("12", "Highlight"), ("B", "Highlight"), ("C", "Circle"), ("A", "Arc")]:
        mark(page, text, choice)
    mark(page, "D", "Fold")
    node(page, "C").click()
    menu(page).get_by_label("Note", exact=True).fill("<b>, n=2\nsecond")
    page.keyboard.press("Enter")
    expect(picture(page).locator(".note")).to_have_text(["<b>, n=2", "second"])
    marks = {"highlight": "B.2,B", "circle": "C", "arc": ".", "fold": "D"}
    expect_options(page, position=TREE, note="C=<b>, n=2\nC=second", **marks)
    assert picture(page).locator(".node").count() == 10
    assert run(*shlex.split(copied(page, "Command"))[1:]).status == 0
    assert downloaded(page, "SVG") == (tmp_path / "tree.svg").read_bytes()


def test_a_mark_is_taken_off_however_it_was_written(page):
    go(page, position=TREE, circle="B, D", note="B=mine")
    node(page, "B").click(force=True)
    expect(menu(page).get_by_role("button", pressed=True)).to_have_text("Circle")
    expect(menu(page).get_by_label("Note", exact=True)).to_have_value("mine")
    assert_accessible(page)
    press(page, "Circle")
    expect_options(page, position=TREE, circle="D", note="B=mine")
    page.go_back()
    expect(picture(page).locator(".circled")).to_have_count(2)


def test_a_typed_note_is_kept_on_turning_away_and_dropped_by_escape(page):
    go(page, position=TREE)
    for text, leave in [("B", editor(page).click), ("C", lambda: page.keyboard.press("Escape"))]:
        node(page, text).click(force=True)
        menu(page).get_by_label("Note", exact=True).press_sequentially("mine")
        leave()
        expect(picture(page).locator(".note")).to_have_text(["mine"])
    expect_options(page, position=TREE, note="B=mine")


def test_after_marking_with_the_mouse_the_keys_still_step(page):
    go(page, position=TREE, alpha_beta="true", steps="true")
    mark(page, "C", "Highlight")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    expect(page.locator(".count")).to_contain_text("3 /")


def test_a_board_is_opened(page):
    go(page, plies="1")
    picture(page).locator('.node[data-position="....X...."]').click()
    expect(menu(page).get_by_role("button", name="Highlight")).to_be_visible()
    expect(menu(page).get_by_role("button", name="Edit")).to_have_count(0)
    menu(page).get_by_role("button", name="Open").click()
    expect(picture(page).locator(".node")).to_have_count(1 + 9 + 8)


def test_edit_and_a_double_click_put_the_caret_on_the_node(page):
    go(page, position="'😀'[\n  B[3, 5], '😀😀'[7], C[2, 9]\n]")
    mark(page, "C", "Edit")
    assert typed_from_caret(page) == "C[2, 9]\n]"
    node(page, "5").dblclick()
    assert typed_from_caret(page).startswith("5]")
    expect(menu(page)).to_be_hidden()
    page.keyboard.type("1")
    assert "B[3, 15]" in editor(page).input_value()


@pytest.mark.parametrize(
    ("direction", "keys"),
    [("down", ["Down", "Right", "Down", "Right"]), ("right", ["Right", "Down", "Right", "Down"])],
)
def test_the_keyboard_walks_the_tree_and_marks_it(page, direction, keys):
    go(page, position=TREE)
    mark(page, "B", "Circle")  # where one pointed in another tree does not matter
    editor(page).focus()
    go(page, position=ENTRY, direction=direction, steps="true")
    page.get_by_role("group", name="Picture").focus()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="The root")).to_be_focused()
    for key in keys:
        page.keyboard.press(f"Arrow{key}")
    expect(page.get_by_role("button", name="Node 2.2")).to_be_focused()
    page.keyboard.press("Enter")
    expect(menu(page).get_by_role("button", name="Highlight")).to_be_visible()
    for key in ("ArrowDown", "ArrowDown", "ArrowUp", "Enter"):
        page.keyboard.press(key)
    expect(picture(page).locator(".highlighted")).to_have_count(1)
    expect(page.get_by_role("button", name="Node 2.2")).to_be_focused()
    expect_options(page, position=ENTRY, direction=direction, steps="true", highlight="in.fight")


def test_a_click_on_a_box_reveals_it_alone_and_moves_nothing(page):
    go(page, position=TREE, alpha_beta="true", ratings="blank")
    before = node(page, "14").bounding_box()
    node(page, "C").locator(".badge-blank").click()
    expect(node(page, "C")).to_contain_text("≤ 2")
    assert picture(page).locator(".badge-blank").count() == 3
    assert picture(page).locator(".node.unseen").count() == 2
    assert node(page, "14").bounding_box() == before
    mark(page, "C", "Hide")
    expect(picture(page).locator(".badge-blank")).to_have_count(4)
    mark(page, "A", "Reveal")
    expect(picture(page).locator(".badge-blank")).to_have_count(3)
    editor(page).fill("A[B[1,2], C[3,4], D[5,6]]")  # another tree is a new question
    expect(picture(page).locator(".badge-blank")).to_have_count(4)


def test_a_finger_need_not_hit_a_dot_and_the_menu_fits_a_phone(browser, base, chromium_only):
    phone = Tab(browser, base, viewport={"width": 320, "height": 640}, has_touch=True)
    page = phone.page
    page.goto(base + studio_link(position=ENTRY))
    answered(page)
    for each in picture(page).locator(".node").all():
        box = each.bounding_box()
        page.touchscreen.tap(box["x"] + box["width"] + 6, box["y"] + box["height"] / 2)
        expect(menu(page).get_by_role("button", name="Highlight")).to_be_visible()
        expect(menu(page)).to_be_in_viewport(ratio=0.99)
        page.keyboard.press("Escape")
    assert phone.faults == []
    phone.context.close()


def quiz(page, name):
    with page.expect_download(timeout=90_000) as download:
        choose(page, "Make a quiz", name)
    return Path(download.value.path()).read_bytes()


def test_seeded_quizzes_are_the_command_lines(page, run, tmp_path):
    editor(page).focus()  # which closes any menu that another test left open
    press(page, "Make a quiz")
    page.get_by_label("From", exact=True).select_option("alpha-beta")
    page.get_by_label("Variants").fill("2")
    page.get_by_role("group", name="Make a quiz").get_by_label("Seed", exact=True).fill("7")
    assert_accessible(page)
    seeded = "worksheet", "alpha-beta", "--distinct", "--variants", "2", "--seed", "7"
    assert run(*seeded, "-o", "q.html").status == run(*seeded, "-o", "q.xml").status == 0
    assert quiz(page, "Practice page") == (tmp_path / "q.html").read_bytes()
    ours, theirs = map(ElementTree.XML, [quiz(page, "Moodle"), (tmp_path / "q.xml").read_bytes()])
    assert [each.text for each in ours.iter("text")] == [each.text for each in theirs.iter("text")]
    for pair in zip(ours.iter("file"), theirs.iter("file"), strict=True):
        a, b = (Image.open(io.BytesIO(b64decode(each.text))) for each in pair)
        assert a.size == pytest.approx(b.size, abs=2)
    page.get_by_label("From", exact=True).select_option("")


def test_the_tree_in_view_becomes_a_quiz_or_is_refused_with_the_cause(page):
    go(page, position=ENTRY, title="Week 3")
    files = ZipFile(io.BytesIO(quiz(page, "Canvas")))
    question, key = (files.read(name) for name in files.namelist() if name.endswith(".png"))
    assert question != key
    assert Image.open(io.BytesIO(question)).convert("L").getextrema()[0] < 100  # it is not blank
    assert b'title="Week 3"' in b"".join(map(files.read, files.namelist()))
    go(page, position="A[B[D,E], C]")
    choose(page, "Make a quiz", "Practice page")
    expect(page.get_by_role("group", name="Make a quiz")).to_contain_text("cannot mark this")
