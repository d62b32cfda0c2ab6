"""The reader's tree, in the stepper and the practice."""

from random import Random
from urllib.parse import quote
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from tests.helpers import overlaps, random_textbook_tree
from tests.site.browser.finding import button, named, says
from tests.site.studio_links import handed_over, options_in, studio_link_in

DICE = "A[a1:B[3,12,8], a2:chance[1/3:2, 2/3:9]]"
# The frame, each shape, and each text that is not inside a shape.
PARTS = """(scene) =>
  [scene, ...scene.querySelectorAll("text, .card, .chance, .solid-x, .hollow-o")]
  .filter((each) => each.tagName !== "text" || (each.textContent &&
    !each.previousElementSibling?.matches(".card, .chance, .solid-x, .hollow-o")))
  .map((each) => each.getBoundingClientRect())
  .map(({ left, top, right, bottom }) => [left, top + 1.5, right, bottom - 1.5])"""


def widgets(page):
    return [page.locator(f'[data-widget="alpha-beta-{name}"]') for name in ("steps", "practice")]


def field(widget):
    return widget.get_by_label("Number tree", exact=True)


def type_tree(widget, text):
    field(widget).fill(text)
    field(widget).press("Enter")


def test_stepping_through_chance(use):
    steps, press = use(f"alpha-beta.html?tree={quote(DICE)}#steps", "alpha-beta-steps")
    expect(named(steps, "A")).to_contain_text("α = −∞β = ∞")
    for _ in range(5):
        press(button(steps, "Next"))
    says(steps, "counts towards the average at C")
    press(button(steps, "Next"))
    says(steps, "So C is the average 1/3 × 2 + 2/3 × 9 = 20/3.")
    press(button(steps, "Next"))
    expect(named(steps, "A")).to_contain_text("α = 20/3")


@pytest.mark.parametrize("width", [390, 1280])
def test_the_chance_page_leads_to_the_stepper(visit, width):
    page = visit("chance.html", width)
    page.get_by_role("link", name="go through this tree step by step").click()
    steps, _ = widgets(page)
    expect(steps.locator(".chance").first).to_be_attached()
    expect(steps.locator(".node").first).to_be_in_viewport()
    expect(button(steps, "Next")).to_be_in_viewport()


def test_a_link_without_an_anchor_opens_the_practice(visit):
    steps, practice = widgets(visit("alpha-beta.html?tree=3,5,2,9&shape=2,2"))
    expect(field(practice)).to_be_in_viewport()
    expect(field(steps)).to_have_value("[[3,5],[2,9]]")


@pytest.mark.parametrize("typed_in", [0, 1])
def test_both_show_a_typed_tree_and_start_afresh(visit, typed_in):
    page = visit("alpha-beta.html")
    both = steps, practice = widgets(page)
    button(steps, "Next").click()
    button(practice, "Show the answer").click()
    both[typed_in].get_by_label("Shape of a flat list").fill("2,2")
    type_tree(both[typed_in], "3 5 2 9")
    for _ in range(2):
        expect(steps).to_contain_text("Step 0 of 5")
        expect(practice.locator(".node")).to_have_count(7)
        expect(practice.locator(".unseen")).to_have_count(0)
        expect(field(both[typed_in])).to_be_in_viewport()
        page.reload()


@pytest.mark.parametrize("anchoring", ["auto", "none"])
def test_the_practice_stays_put_when_the_stepper_above_it_grows(visit, anchoring):
    page = visit("alpha-beta.html?tree=[1,2]")
    page.add_style_tag(content=f"* {{ overflow-anchor: {anchoring} }}")
    steps, practice = widgets(page)
    field(practice).fill("[[[1,2],[3,4]],[[5,6],[7,8]]]")
    top = field(practice).bounding_box()["y"]
    field(practice).press("Enter")
    expect(steps.locator(".node")).to_have_count(15)
    assert field(practice).bounding_box()["y"] == pytest.approx(top, abs=1)


def test_back_within_the_page_brings_back_its_tree(visit):
    page = visit("alpha-beta.html?tree=[1,2]#steps")
    steps, practice = widgets(page)
    page.locator("article").get_by_role("link", name="practice", exact=True).click()
    type_tree(practice, "[3,4]")
    page.go_back()
    expect(field(steps)).to_have_value("[1,2]")
    page.go_forward()
    expect(field(steps)).to_have_value("[3,4]")


@pytest.mark.parametrize(
    ("tree", "words"),
    [
        ("[chance[inf,-inf]]", "no average"),
        (str([1] * 65), "64 leaves"),
        ("[" * 13 + "1" + "]" * 13, "12 plies"),
        ("[1" + " " * 10_000 + "]", "10,000 characters"),
    ],
    ids=["average", "leaves", "plies", "characters"],
)
def test_a_refused_tree_leaves_the_last_one(visit, tree, words):
    steps, _ = widgets(visit("alpha-beta.html?tree=[1,2]"))
    type_tree(steps, tree)
    expect(steps.get_by_role("alert")).to_contain_text(words)
    expect(steps.locator(".node")).to_have_count(3)


@pytest.mark.parametrize(
    ("tree", "shape", "nodes"),
    [
        ("{'A': ['B','C'], 'B': [3, 5], 'C': [2, 9]}", "", 7),
        ("[(3,5),(2,9)]", "", 7),
        ("[Nature=[10,0],3]", "", 5),
        ("3;5;2;9", "2,2", 7),
        ("5@1", "", 1),
        ("Ann[l:(2,1), r:(0,0)]", "", 3),
    ],
)
def test_a_link_with_another_notation_leads_on_to_the_studio(visit, tree, shape, nodes):
    _, practice = widgets(visit(f"alpha-beta.html?tree={quote(tree)}&shape={shape}"))
    expect(field(practice)).to_have_value(tree)
    alert = practice.get_by_role("alert")
    assert options_in(studio_link_in(alert))["position"] == tree
    assert handed_over(alert)["svg"].count('class="node') == nodes


def test_an_average_is_typed_as_a_fraction_or_a_decimal(visit):
    _, practice = widgets(visit(f"alpha-beta.html?tree={quote(DICE)}"))
    value = practice.get_by_label("Value, as a fraction or a decimal")
    for name, typed in [("A", "40/6"), ("B", "3.0"), ("C", "six")]:
        named(practice, name).click()
        value.fill(typed)
    expect(practice).to_contain_text("Write a number like")
    wrong, rough = "C: wrong number: multiply each child", "two decimal places"
    for typed, fault in [("5.5", wrong), ("6.66", ""), ("6.7", rough), ("20/3", "")]:
        value.fill(typed)
        button(practice, "Check").click()
        says(practice, fault or "is right")
        assert ("α = 20/3" in named(practice, "A").text_content()) == (not fault)


def test_a_saved_picture_has_names_as_text(chromium_only, visit):
    page = visit("alpha-beta.html?tree=" + quote("'<b>&'[go:chance[1,2], 3]"))
    for widget in widgets(page):
        with page.expect_download() as saved:
            button(widget, "Save as SVG").click()
        picture = ElementTree.parse(saved.value.path())
        assert {"<b>&", "go", "1/2"} <= {each.text for each in picture.findall(".//{*}text")}
        assert picture.find(".//{*}circle").get("fill")
        assert widget.locator("b").count() == 0


@pytest.mark.parametrize("width", [390, 1280])
def test_long_names_overlap_nothing(visit, width):
    page = visit("alpha-beta.html", width)
    both = _, practice = widgets(page)
    for seed in range(12):
        type_tree(practice, random_textbook_tree(Random(seed), 3))
        button(practice, "Show the answer").click()
        for widget in both:
            (left, top, right, bottom), *parts = widget.locator(".scene").evaluate(PARTS)
            assert overlaps(parts) == [], seed
            assert all(
                left <= a and top <= b and c <= right and d <= bottom for a, b, c, d in parts
            )
        assert page.evaluate("document.documentElement.scrollWidth") <= width


def saved_from(widget):
    """The picture, and its words."""
    with widget.page.expect_download() as saved:
        button(widget, "Save as SVG").click()
    picture = ElementTree.parse(saved.value.path()).getroot()
    return picture, " ".join(each.text or "" for each in picture.findall(".//{*}text"))


@pytest.mark.parametrize("equal", ["cut", "keep"])
def test_what_is_saved_is_what_is_shown(chromium_only, visit, equal):
    steps, practice = widgets(visit(f"alpha-beta.html?tree=[[3,5],[2,9]]&equal={equal}"))
    for _ in range(4):
        button(steps, "Next").click()
    named(practice, "leaf b").click()
    button(practice, "Check").click()
    for widget, wrong in [(steps, 0), (practice, 2)]:
        picture, words = saved_from(widget)
        for line in widget.locator(".status, p.hint").all_inner_texts():
            assert " ".join(line.split()) in words
        assert len(picture.findall(".//*[@class='halo'][@stroke]")) == 1
        assert len(picture.findall(".//*[@class='guide'][@stroke]")) == wrong
        assert max(float(each.get("y")) for each in picture.findall(".//{*}text")) < float(
            picture.get("height")
        )
    assert "Step 4 of 5" in saved_from(steps)[1]


def test_saving_and_copying_use_a_tree_that_is_only_typed(chromium_only, visit):
    steps, practice = widgets(visit("alpha-beta.html"))
    field(steps).fill("[771,2]")
    assert "771" in saved_from(steps)[1]
    field(practice).fill("[772,2]")
    practice.evaluate("() => { navigator.clipboard.writeText = (text) => window.copied = text }")
    button(practice, "Copy link").click()
    assert "772" in practice.evaluate("() => copied")


def test_nothing_is_copied_or_saved_while_the_typed_tree_has_an_error(visit):
    _, practice = widgets(visit("alpha-beta.html?tree=[1,2]", 390))
    practice.evaluate("""() => {
      window.taken = [];
      navigator.clipboard.writeText = URL.createObjectURL = (thing) => taken.push(thing);
    }""")
    field(practice).fill("[[1,")
    for name in ("Copy link", "Save as SVG"):
        button(practice, name).click()
        expect(practice.get_by_role("alert")).to_be_in_viewport()
        expect(field(practice)).to_be_focused()
    expect(practice).to_contain_text("Nothing was copied")
    field(practice).fill("[771,2]")
    button(practice, "Copy link").click()
    (link,) = practice.evaluate("() => taken")
    assert "771" in link
    expect(practice).not_to_contain_text("Nothing was copied")


def test_back_undoes_another_tree(visit):
    page = visit("alpha-beta.html")
    _, practice = widgets(page)
    usual = field(practice).input_value()
    type_tree(practice, "[[3,5],[2,9]]")
    named(practice, "leaf d").click()
    field(practice).fill("[[3,5],[2,")
    button(practice, "Another tree").click()
    expect(practice.locator(".node")).not_to_have_count(7)
    page.go_back()
    expect(field(practice)).to_have_value("[[3,5],[2,")
    expect(practice.locator(".node")).to_have_count(7)
    expect(practice.locator(".unseen")).to_have_count(1)
    page.go_back()
    expect(field(practice)).to_have_value(usual)


def test_the_page_and_its_refusal_show_how_to_name_a_chance_node(visit):
    page = visit("alpha-beta.html")
    steps, _ = widgets(page)
    type_tree(steps, "[C[1/3:9, 2/3:0], 2]")
    expect(steps.get_by_role("alert")).to_contain_text("C=chance[")
    type_tree(steps, page.locator("td code", has_text="=chance").inner_text())
    expect(named(steps, "C").locator(".chance")).to_be_attached()


@pytest.mark.parametrize("linked", [False, True])
def test_an_error_stays_as_long_as_the_bad_tree(visit, linked):
    page = visit("alpha-beta.html?tree=" + ("[[1," if linked else "[1,2]"))
    _, practice = widgets(page)
    if not linked:
        type_tree(practice, "[[1,")
    practice.get_by_label("Equal values").select_option("keep")
    for _ in range(2):
        expect(practice.locator(".problem")).to_contain_text("cannot be used")
        expect(field(practice)).to_have_value("[[1,")
        expect(practice.get_by_label("Equal values")).to_have_value("keep")
        page.reload()
    type_tree(practice, "[1,2]")
    expect(practice.locator(".problem")).to_be_empty()
