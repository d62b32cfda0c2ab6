"""Walking through a tree one ply at a time, and reading addresses and typed positions."""

import pytest
from playwright.sync_api import expect

from tests.site.browser.finding import button, node, shows
from tests.site.studio_links import handed_over, options_in, studio_link_in

BOARD_TOP = "document.querySelector('[data-current] .card').getBoundingClientRect().top"


@pytest.mark.parametrize(("way", "width"), [("click", 1280), ("tap", 390)])
def test_going_down_and_up_with_history(chromium_only, visit, way, width):
    page = visit("explore.html", width)
    widget = page.locator(".widget")
    getattr(widget.get_by_role("button", name="Square 1, free"), way)()
    getattr(node(widget, "X...O...."), way)()
    shows(widget, "X...O....")
    assert page.url.endswith("explore.html?moves=15")
    expect(widget.locator(".node")).to_have_count(2 + 1 + 7)
    expect(widget.locator('[data-position="XX..O...."]')).to_contain_text("457 games")
    widget.get_by_label("Prune by symmetry").click()
    expect(widget.locator(".node")).to_have_count(2 + 1 + 4)
    getattr(node(widget, "........."), way)()
    shows(widget, ".........")
    page.go_back()
    page.reload()
    shows(widget, "X...O....")
    expect(widget.get_by_label("Prune by symmetry")).to_be_checked()
    page.go_back()
    expect(widget.get_by_label("Prune by symmetry")).not_to_be_checked()
    page.go_forward()
    assert page.url.endswith("?moves=15&symmetry=1")


def test_walking_by_keyboard_from_disk(visit):
    page = visit("explore.html?game=nim&position=1,2,2", from_disk=True)
    page.get_by_label("Prune by symmetry").focus()
    for key in ["Tab", "ArrowDown", "ArrowRight", "Enter", "ArrowDown", "Enter"]:
        page.keyboard.press(key)
    shows(page, "0,1,2")
    assert page.url.endswith("?game=nim&position=1,2,2&moves=2-1,1-1")
    for key in ["ArrowUp", "ArrowUp", "Enter"]:
        page.keyboard.press(key)
    shows(page, "1,2,2")


@pytest.mark.parametrize("width", [390, 1280])
@pytest.mark.parametrize(
    "query", ["", "moves=6 12", "game=nim&position=7,7,1", "game=sticks:1&position=28", "embed=1"]
)
def test_the_board_stays_where_it_is(visit, query, width):
    page = visit(f"explore.html?{query}", width)
    page.evaluate("scrollTo(0, 150)")
    start = page.evaluate(BOARD_TOP)
    for _ in range(12):
        page.locator(".node[data-current] ~ .node, [data-current]").last.dispatch_event("click")
        page.evaluate("new Promise(requestAnimationFrame)")
        assert page.evaluate(BOARD_TOP) == pytest.approx(start, abs=0.5)
    assert page.locator("[data-current]").get_attribute("aria-level") != "1"


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("game=sticks:5&position=30", "350 million"),
        ("game=nim&position=7,7,7,7", "110 quadrillion"),
    ],
)
def test_a_large_count_is_rounded_and_named(visit, query, words):
    expect(visit(f"explore.html?{query}").locator("[data-current]")).to_contain_text(words)


def test_the_board_never_slides_under_the_header(visit):
    page = visit("explore.html?game=nim&position=7,7,7,7", 390)
    node(page, "7,7,7,0:2").click()
    page.wait_for_function(
        f"{BOARD_TOP} >= document.querySelector('.md-header').getBoundingClientRect().bottom"
    )


def test_a_click_on_a_rating_shows_it_and_goes_nowhere(visit):
    page = visit("explore.html?moves=1&ratings=0")
    node(page, "XO.......").locator(".rating-target").click()
    expect(page.locator(".widget [data-rating]")).to_have_attribute("data-position", "XO.......")
    shows(page, "X........")


def test_hidden_ratings_leak_nowhere(visit):
    widget = visit("explore.html?board=XXOOX.O..&ratings=0").locator(".widget")
    shows(widget, "XXOOX.O..")
    markup = widget.locator(".tree-frame").inner_html() + widget.get_by_role("status").inner_html()
    for leak in ("data-rating", "wins", "tie", "ends in", "best", "badge-x"):
        assert leak not in markup
    widget.get_by_label("Ratings", exact=True).select_option("all")
    expect(widget.locator('[data-position="XXOOXXO.."]')).to_contain_text("ends in 2 plies")


@pytest.mark.parametrize(
    ("game", "position", "moves", "shown", "query"),
    [
        ("tictactoe", "x | o | -\n- | x | -\n- | - | -", "9", "XO..X...O", None),
        ("misere", "", "1, 5", "X...O....", "game=misere&moves=15"),
        ("hexapawn", "", "b1b2", "OOO.X.X.X:2", "game=hexapawn&moves=b1b2"),
        ("nim-misere", "[1, 2, 2]", "", "1,2,2", "game=nim-misere&position=1,2,2&moves="),
        ("sticks", "7:2", "3 1", "3:2", "game=sticks:3&position=7:2&moves=3,1"),
    ],
)
def test_choosing_a_game_and_typing_a_position(visit, game, position, moves, shown, query):
    page = visit("explore.html?moves=5")
    page.get_by_label("Game", exact=True).select_option(game)
    page.get_by_label("Position", exact=True).fill(position)
    page.get_by_label("Moves", exact=True).fill(moves)
    button(page, "Show").click()
    shows(page, shown)
    assert page.url.endswith(query or "position=XO..X....&moves=9")
    page.reload()
    shows(page, shown)


def test_a_typed_position_drops_the_old_moves_and_an_error_loses_nothing(visit):
    page = visit("explore.html?moves=15")
    field = page.get_by_label("Position", exact=True)
    field.fill("O...X...O")
    field.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("O began")
    expect(field).to_have_value("O...X...O")
    shows(page, "X...O....")
    page.get_by_label("O began").click()
    shows(page, "O...X...O")
    expect(page.locator(".problem")).to_be_empty()
    assert page.url.endswith("?first=o&position=O...X...O&moves=")


@pytest.mark.parametrize(
    ("query", "limit"),
    [
        ("game=nim&position=8,1", "4 piles of up to 7"),
        ("game=nim-misere&position=1,1,1,1,1", "4 piles of up to 7"),
        ("game=sticks:3&position=31", "30 sticks"),
        ("game=sticks:6&position=9", "at most 5"),
        ("game=connect4", "no game “connect4”"),
    ],
)
def test_past_a_limit_it_hands_over_to_the_studio(visit, query, limit):
    alert = visit(f"explore.html?{query}").get_by_role("alert")
    expect(alert).to_contain_text(limit)
    position = query.partition("position=")[2] or "." * 42
    assert f'data-position="{position}"' in handed_over(alert)["svg"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ("moves=11", "Move 2, “1”, is not legal"),
        ("moves=10", "Move 2, “0”, is not legal"),
        ("moves=142536", "Move 6, “6”, comes after the game has ended"),
        ("board=X...O", "drop the dots"),
        ("board=XX.......", "X moved twice in a row"),
        ("board=XXXOOO...", "both players have a line"),
        ("board=X........&moves=2", "do not lead to its board"),
        ("board=X........&position=X........", "Give position alone"),
        ("board=X./..O./...", "three rows of three"),
        ("board=", "0 squares"),
        ("symmetry=yes", "only be 0 or 1"),
        ("plies=0", "a number from 1, or all"),
        ("print=1", "only be sheet or key"),
        ("game=chess", "no game “chess”"),
        ("ratings=some", "only be shown, on the leaves or hidden"),
        ("flip=11", "this tree has only 10 nodes"),
        ("flip=3-1", "like 1-4,9"),
        ("moves=<img/src=x/onerror=alert`1`>", "<img/src=x/onerror=alert`1`>"),
        ("board=%E0%A4%A", "Write X, O or a dot"),
    ],
)
def test_a_bad_address_is_named_and_offers_the_empty_board(visit, query, cause):
    page = visit(f"explore.html?{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("alert")).not_to_contain_text("does not name a position")
    expect(page.locator(".widget :is(img, .node):visible")).to_have_count(0)
    page.get_by_role("link", name="Start from the empty board").click()
    shows(page, ".........")


@pytest.mark.parametrize(
    ("query", "doubt"),
    [
        ("moves=6 12", "Each digit was read as one move: 6 1 2"),
        ("moves=5&moves=1", "Only the first, “5”, was read"),
        ("board=X........&board=.X.......", "Only the first"),
        ("move=15", "“move” in the address was ignored"),
        ("moves=15&amp;ratings=0", "“amp;ratings” in the address was ignored"),
        ("moves=5&depth=2", "“depth” in the address was ignored"),
    ],
)
def test_a_doubtful_address_says_how_it_was_read(visit, query, doubt):
    page = visit(f"explore.html?{query}")
    expect(page.get_by_role("alert")).to_contain_text(doubt)
    page.get_by_label("Game", exact=True).select_option("nim")
    expect(page.locator(".problem")).to_be_empty()


@pytest.mark.parametrize(
    "query", ["moves=15", "moves=1,5&h=tree&utm_source=a", "board=X../.O./...", "board=X..|.O.|..."]
)
def test_a_plain_address_raises_no_doubt(visit, query):
    page = visit(f"explore.html?{query}")
    shows(page, "X...O....")
    expect(page.locator(".problem")).to_be_empty()


def test_a_setting_applies_to_a_position_that_was_typed_but_not_yet_shown(visit):
    page = visit("explore.html?game=nim")
    page.get_by_label("Position", exact=True).fill("2,2")
    page.get_by_label("Plies", exact=True).select_option("all")
    assert page.url.endswith("?game=nim&position=2,2&moves=&plies=all")


def test_a_typed_position_outlasts_the_choice_of_its_game(visit):
    page = visit("explore.html")
    field, games = (page.get_by_label(name, exact=True) for name in ("Position", "Game"))
    field.fill("7")
    page.get_by_label("Moves", exact=True).fill("1-2")
    games.select_option("hexapawn")  # as the arrow keys do on their way down the menu
    shows(page, "OOO...XXX")
    expect(field).to_have_value("7")
    expect(page.get_by_role("alert")).to_contain_text("does not read “7”")
    games.select_option("nim")
    shows(page, "5:2")
    games.select_option("sticks")  # a position that is shown goes along, without its moves
    shows(page, "7")
    games.select_option("tictactoe")
    shows(page, ".........")
    expect(page.locator(".problem")).to_be_empty()


def test_moves_are_read_with_any_dash_or_else_shown_how_to_be_written(visit, base):
    page = visit("explore.html?game=hexapawn&moves=b1-b2 A3xB2")
    shows(page, ".OO.O.X.X")
    page.goto(f"{base}explore.html?game=nim&moves=2–1")
    shows(page, "3,3,5:2")
    for game, moves, word, advice in [
        ("tictactoe", "(1,1)", "(1,1)", "from 1 to 9 row by row"),
        ("misere", "1,1 2,2", "1,1", "from 1 to 9 row by row"),
        ("nim", "(2, 1)", "(2, 1)", "“1-2” for “2 from pile 1”"),
        ("hexapawn", "a1 a2", "a1", "“b1b2” for “b1 to b2”"),
    ]:
        page.goto(f"{base}explore.html?game={game}&moves={moves}")
        alert = page.get_by_role("alert")
        expect(alert).to_contain_text(f"Move 1, “{word}”, is not written as")
        expect(alert).to_contain_text(advice)


@pytest.mark.parametrize(
    ("menu", "query"),
    [("Game", ""), ("Plies", ""), ("Ratings", ""), ("Page", "print=sheet")],
)
def test_every_word_of_a_menu_works_in_an_address(visit, base, menu, query):
    page = visit(f"explore.html?{query}")
    select = page.get_by_label(menu, exact=True)
    for word in select.locator("option").all_text_contents():
        page.goto(f"{base}explore.html?{'print' if menu == 'Page' else menu}={word}")
        expect(page.locator(".problem")).to_be_empty()
        expect(select.locator("option:checked")).to_have_text(word)


@pytest.mark.parametrize("embed", [0, 1])
def test_the_controls_that_a_bad_address_is_told_to_use_are_in_view_and_mend_it(visit, embed):
    page = visit(f"explore.html?game=chess&position=1,2&ratings=hidden&embed={embed}")
    expect(page.get_by_role("alert")).to_contain_text("the menu “Game”")
    page.get_by_label("Game", exact=True).select_option("nim")
    shows(page, "1,2")
    expect(page.locator(".widget [data-rating]")).to_have_count(0)
    page = visit(f"explore.html?board=O...X...O&embed={embed}")
    expect(page.get_by_role("alert")).to_contain_text("the box “O began”")
    page.get_by_label("O began").click()
    shows(page, "O...X...O")


@pytest.mark.parametrize(
    ("query", "cause"), [("first=o", "first=o is for tic-tac-toe"), ("plies=two", "plies is “two”")]
)
def test_a_bad_setting_loses_neither_the_game_nor_the_position(visit, query, cause):
    page = visit(f"explore.html?game=nim&position=1,2&moves=1-1&{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    button(page, "Show").click()
    shows(page, "0,2:2")


@pytest.mark.parametrize(
    ("query", "root"),
    [
        ("game=mnk:4,3,3&position=X...|.O..|....", "X....O......"),
        ("game=mnk:4,3,3&board=-X--/----/----", ".X.........."),
        ("game=mnk:4,3,3&moves=(1,1) (2,2)&first=o", "O....X......"),
        ("game=sticks:6&position=||| |", "4"),
        ("game=nim&position=8 1&moves=1-2", "6,1:2"),
        ("game=chomp:3,2", "3,3"),
        ("board=XO  X   O", "XO..X...O"),
        ("position=[[1,-1,0],[0,1,0],[0,0,-1]]", "XO..X...O"),
        ("game=misere&moves=(1,1) (2,2)", "X...O...."),
        ("game=Misère Nim&position=Pile 1: O, Pile 2: OOO", "1,3"),
        ("position=[[3,5],[2,9]]", "[[3,5],[2,9]]"),
    ],
)
def test_what_is_handed_over_is_what_was_typed(visit, query, root):
    alert = visit(f"explore.html?{query}").get_by_role("alert")
    assert f'data-position="{root}"' in handed_over(alert)["svg"]


def test_a_typed_text_is_handed_over_whole_with_the_settings(visit):
    grid = "O | X | \n--+---+--\n  | O | \n--+---+--\n  |   | "
    page = visit("explore.html?first=o&plies=2&symmetry=1")
    page.get_by_label("Position", exact=True).fill(grid)
    button(page, "Show").click()
    settings = {"first": "o", "plies": "2", "symmetry": "true"}
    link = studio_link_in(page.get_by_role("alert"))
    assert options_in(link) == {"game": "tictactoe", "position": grid, **settings}
    assert 'data-position="OX..O...."' in handed_over(page.get_by_role("alert"))["svg"]


@pytest.mark.parametrize("position", ["$HOME", 'a"b', "@tree.txt"])
def test_odd_text_is_handed_over_as_it_is(visit, position):
    alert = visit(f"explore.html?game=numbers&position={position}").get_by_role("alert")
    expect(alert).to_contain_text("no game “numbers”")
    assert options_in(studio_link_in(alert)) == {"game": "numbers", "position": position}
