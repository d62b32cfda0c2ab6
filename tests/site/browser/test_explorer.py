import pytest
from playwright.sync_api import expect

from tests.helpers import SOLUTION, nodes_of, with_class


def shows(scope, board):
    expect(scope.locator(".node[data-current]")).to_have_attribute("data-position", board)


def test_going_down_and_up_with_history(use):
    widget, press = use("explore.html", "explorer")
    page = widget.page
    press(widget.get_by_role("button", name="Square 1, free"))
    press(widget.locator('.node[data-position="X...O...."]'))
    shows(widget, "X...O....")
    assert page.url.endswith("explore.html?moves=15")
    expect(widget.locator(".node")).to_have_count(2 + 1 + 7)
    expect(widget.locator('[data-position="XX..O...."]')).to_contain_text("457 games")
    press(widget.get_by_label("Prune by symmetry"))
    expect(widget.locator(".node")).to_have_count(2 + 1 + 4)
    press(widget.locator('.node[data-position="........."]'))
    shows(widget, ".........")
    page.go_back()
    page.reload()
    shows(widget, "X...O....")
    expect(widget.get_by_label("Prune by symmetry")).to_be_checked()
    page.go_back()
    expect(widget.get_by_label("Prune by symmetry")).not_to_be_checked()
    page.go_forward()
    assert page.url.endswith("?moves=15&symmetry=1")


def test_hidden_ratings_leak_nowhere(visit):
    widget = visit("explore.html?board=XXOOX.O..&ratings=0").locator(".widget")
    shows(widget, "XXOOX.O..")
    markup = widget.inner_html()
    for leak in ("data-rating", "wins", "tie", "ends in", "best", "badge-x"):
        assert leak not in markup
    widget.get_by_label("Show ratings").click()
    expect(widget.locator('[data-position="XXOOXXO.."]')).to_contain_text("ends in 2 plies")


def test_copying_the_link(visit, base):
    page = visit(
        "explore.html?board=X...O....&embed=1", permissions=["clipboard-read", "clipboard-write"]
    )
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Link copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{base}explore.html?moves=15"


def test_the_link_is_shown_where_copying_is_forbidden(visit, base):
    page = visit("explore.html?moves=5")
    page.evaluate("() => { navigator.clipboard.writeText = () => Promise.reject(new Error()); }")
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("textbox", name="Link")).to_have_value(f"{base}explore.html?moves=5")


def test_saving_the_tree(chromium_only, visit):
    page = visit("explore.html?moves=159", from_disk=True)
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as SVG").click()
    svg = download.value.path().read_text(encoding="utf-8")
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


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("moves=11", "Move 2 plays square 1, which is already taken"),
        ("moves=10", "“0”, not a square"),
        ("moves=142536", "Move 6 comes after the game has ended"),
        ("board=X...O", "5 squares, not 9"),
        ("board=XX.......", "2 X and 0 O"),
        ("board=XXXOOO...", "after a player had won"),
        ("board=X........&moves=2", "do not lead to its board"),
        ("board=X./..O./...", "differ in length"),
        ("board=X.|..O.|...", "differ in length"),
        ("symmetry=yes", "only be 0 or 1"),
        ("moves=<img src=x onerror=alert(1)>", "<img src=x onerror=alert(1)>"),
        ("board=%E0%A4%A", "Use X, O and dots"),
    ],
)
def test_a_bad_address_is_named_and_offers_the_empty_board(visit, query, cause):
    page = visit(f"explore.html?{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.locator(".widget :is(img, button):visible")).to_have_count(0)
    page.get_by_role("link", name="Start from the empty board").click()
    shows(page, ".........")


@pytest.mark.parametrize(
    ("query", "doubt"),
    [
        ("moves=6 12", "each digit was read as one: 6 1 2"),
        ("moves=5&moves=1", "Only the first, “5”, was read"),
        ("board=X........&board=.X.......", "Only the first"),
        ("move=15", "“move” in the address was ignored"),
        ("moves=15&amp;ratings=0", "“amp;ratings” in the address was ignored"),
        ("moves=5&first=o", "“first” in the address was ignored"),
    ],
)
def test_a_doubtful_address_says_how_it_was_read(visit, query, doubt):
    page = visit(f"explore.html?{query}")
    expect(page.get_by_role("alert")).to_contain_text(doubt)
    page.get_by_role("button", name="Square 9, free").click()
    expect(page.locator(".problem")).to_be_empty()


@pytest.mark.parametrize(
    "query", ["moves=15", "moves=1,5&h=tree&utm_source=a", "board=X../.O./...", "board=X..|.O.|..."]
)
def test_a_plain_address_raises_no_doubt(visit, query):
    page = visit(f"explore.html?{query}")
    shows(page, "X...O....")
    expect(page.locator(".problem")).to_be_empty()


def test_the_embed_code_works_in_an_iframe(visit):
    page = visit("figures.html")
    code = page.locator(".embed-code").first.text_content()
    page.evaluate(
        "(code) => document.querySelector('h1').insertAdjacentHTML('afterend', code)", code
    )
    frame = page.frame_locator("iframe")
    frame.get_by_role("button", name="Square 9, free").click()
    shows(frame, "X...O...X")
    expect(frame.locator(":is(.md-header, .md-sidebar, .md-footer, h1, h2):visible")).to_have_count(
        0
    )
    assert page.frames[1].url.endswith("?moves=159&embed=1")
