"""Alpha-beta practice: what it says, and what it keeps."""

import pytest
from playwright.sync_api import expect

from tests.site.browser.finding import button, named, says


@pytest.fixture
def practice(visit):
    def practice(query="tree=[[3,5],[2,9]]", width=1280):
        page = visit(f"alpha-beta.html?{query}", width)
        return page.locator('[data-widget="alpha-beta-practice"]')

    return practice


def field(widget):
    return widget.get_by_label("Number tree", exact=True)


EDITS = {
    "leaf": lambda widget: named(widget, "leaf a").click(),
    "value": lambda widget: widget.get_by_label("Value", exact=True).select_option("9"),
    "bound": lambda widget: widget.get_by_label("Value or bound").select_option("≥"),
    "branch": lambda widget: widget.get_by_label("Never visited").click(),
}


@pytest.mark.parametrize("edit", EDITS)
@pytest.mark.parametrize(
    ("presses", "words"),
    [
        (["Show the answer", "Check"], "is right"),
        (["Show the answer"], "leaf d is cut"),
        (["Check"], "Mark some values"),
    ],
)
def test_an_edit_takes_down_what_it_may_have_made_false(practice, presses, words, edit):
    widget = practice()
    for name in presses:
        button(widget, name).click()
    says(widget, words)
    EDITS[edit](widget)
    expect(widget).not_to_contain_text(words)


def test_wrong_cuts_are_explained_by_alpha_and_beta_until_the_next_check(practice):
    widget = practice()
    named(widget, "leaf b").click()
    button(widget, "Check").click()
    says(widget, "Leaf b: visited: when the search gets here, α = −∞ and β = 3, so α < β")
    missed = "never visited: after leaf c, C has α = 3 and β = 2, so α > β"
    says(widget, f"Leaf d: {missed}")
    named(widget, "leaf d").click()
    says(widget, f"Leaf d (changed since): {missed}")
    expect(widget.locator(".wrong")).to_have_count(1)
    expect(widget).not_to_contain_text("Still without")
    button(widget, "Check").click()
    expect(widget).not_to_contain_text("Leaf d")


def test_an_equal_value_is_explained_by_the_rule(practice):
    widget = practice("tree=[[3,5],[3,9]]&equal=keep")
    named(widget, "leaf d").click()
    button(widget, "Check").click()
    says(widget, "α = 3 and β = 3, so α = β, and equal values are kept")


def test_a_half_typed_tree_outlives_the_other_controls(practice):
    widget = practice()
    field(widget).fill("[[1,")
    widget.get_by_label("Equal values").select_option("keep")
    for name in ("Check", "Show the answer", "Clear"):
        button(widget, name).click()
    expect(field(widget)).to_have_value("[[1,")


def test_another_tree_is_new_after_a_reload(practice):
    widget, seen = practice(""), set()
    for _ in range(3):
        button(widget, "Another tree").click()
        seen.add(field(widget).input_value())
        widget.page.reload()
    assert len(seen) == 3


def test_a_bound_stays_with_its_node(practice):
    widget = practice()
    bound = widget.get_by_label("Value or bound")
    named(widget, "C").click()
    bound.select_option("≤")
    widget.get_by_label("Value", exact=True).select_option("2")
    for name, relation in [("B", "="), ("C", "≤"), ("A", "=")]:
        named(widget, name).click()
        expect(bound).to_have_value(relation)


@pytest.mark.parametrize(
    ("tree", "doubt"),
    [
        ("[[2,5; 3]; [4; 1,5]]", "“5;” is not a number"),
        ("[[1,000, 250], [2,000, 30]]", "could hold a decimal comma"),
    ],
)
def test_a_doubtful_tree_is_refused_whether_linked_or_typed(practice, tree, doubt):
    widget = practice(f"tree={tree}")
    expect(widget.get_by_role("alert")).to_contain_text(doubt)
    button(widget, "Another tree").click()
    expect(widget.locator(".problem")).to_be_empty()
    field(widget).fill(tree)
    field(widget).press("Enter")
    expect(widget.get_by_role("alert")).to_contain_text(doubt)
    expect(widget.get_by_role("alert")).to_be_in_viewport()
    expect(field(widget)).to_have_value(tree)


def test_a_misspelt_address_is_named(practice):
    expect(practice("Tree=[1,2]").get_by_role("alert")).to_contain_text("“Tree” in the address")
