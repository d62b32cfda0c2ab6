"""Each widget, by mouse, by touch on a phone, and by keyboard from a disk."""

import pytest
from playwright.sync_api import expect

from tests.helpers import SOLUTION, TICTACTOE
from tests.site.browser.finding import button, named, node, says, square


def board_of(widget):
    labels = widget.locator(".squares button").evaluate_all(
        "all => all.map((each) => each.ariaLabel)"
    )
    return "".join(label.split(", ")[1].replace("free", ".") for label in labels)


def test_the_rule_player_names_its_rules_and_falls_to_a_fork(use):
    widget, press = use("index.html", "rule-player")
    for move, words in [
        (1, "square 2. Rule 3"),
        (4, "square 7. Rule 2"),
        (5, "Rule 2"),
        (9, "You win!"),
    ]:
        press(square(widget, move))
        says(widget, words)
    widget.get_by_label("You play").select_option("O")
    assert board_of(widget) == "X........"
    for move in (8, 9):  # 9 again at once would be a double tap
        press(square(widget, move))
    says(widget, "Rule 1")
    says(widget, "You lose.")


def test_the_perfect_player_shows_ratings_and_the_losing_move(use):
    widget, press = use("playing.html", "perfect-player")
    press(square(widget, 1))
    assert board_of(widget) == "X...O...."
    press(widget.get_by_label("Show ratings"))
    expect(square(widget, 2)).to_have_attribute("aria-label", "Square 2, free, tie")
    press(square(widget, 9))
    press(button(widget, "Undo"))
    assert board_of(widget) == "X...O...."
    for move in (2, 4):  # O blocks on 3; then X fails to block on 7
        press(square(widget, move))
    says(widget, "on ply 5, when you took square 4. Square 7 would have kept the tie.")
    expect(widget.get_by_role("link")).to_have_attribute("href", "explore.html?moves=1523")
    expect(square(widget, 4)).to_have_attribute("aria-label", "Square 4, X, the losing move")
    frame, pressed = widget.locator(".guide").bounding_box(), square(widget, 4).bounding_box()
    assert frame == pytest.approx(pressed, abs=7)
    press(button(widget, "Undo"))
    expect(widget.locator(".guide")).to_have_count(0)


def test_widgets_take_a_game_with_another_board(page_with):
    page = page_with({"widgets/play.js": "playAgainst", "widgets/two-ply.js": "twoPly"})
    page.evaluate(
        """() => {
          const marks = (board) => [...board].map((mark) => mark.replace(".", ""));
          const moves = (board) => marks(board).flatMap((mark, index) => mark ? [] : [index + 1]);
          const toMove = (board) => moves(board).length % 2 + 1;
          const fillFour = {
            start: () => "....",
            toMove,
            moves,
            play: (board, move) => [...board].with(move - 1, ".XO"[toMove(board)]).join(""),
            outcome: (board) => moves(board).length ? null : 0,
            players: ["X", "O"],
            picture: (board) => (
              { rows: [marks(board).slice(0, 2), marks(board).slice(2)], highlighted: [] }
            ),
            describe: (board) => board,
            canonical: (board) => board,
            facts: (board) => ({ rating: 0, best: moves(board).slice(0, 1) }),
          };
          document.querySelector("article").innerHTML = "<div id=game></div><div id=tree></div>";
          playAgainst(document.getElementById("game"), fillFour, "perfect player");
          twoPly(document.getElementById("tree"), fillFour);
        }"""
    )
    game, tree = page.locator("#game"), page.locator("#tree")
    game.locator(".play-board").click(position={"x": 110, "y": 110})  # just past the middle
    assert board_of(game) == "O..X"
    cross, pressed = game.locator(".mark-x").bounding_box(), square(game, 4).bounding_box()
    for start, side in [("x", "width"), ("y", "height")]:
        middle = pressed[start] + pressed[side] / 2
        assert cross[start] + cross[side] / 2 == pytest.approx(middle, abs=1)
    expect(tree.get_by_role("button", name="Guess")).to_have_count(4)
    button(tree, "Open all").click()
    expect(tree).to_contain_text("17 nodes in view")


def test_the_guess_is_kept_beside_the_answer(use):
    widget, press = use("counting.html", "guess")
    widget.get_by_label("Your guess").fill("lots")
    widget.get_by_label("Your guess").press("Enter")
    says(widget, "Type a whole number")
    widget.get_by_label("Your guess").fill("1,000")
    press(button(widget, "Keep my guess"))
    result = widget.page.locator('[data-widget="guess-result"]')
    expect(result).to_contain_text(
        "1,000 games, and there are 255,168. That is about 255 times too few"
    )


def test_the_bench(use):
    widget, press = use("symmetry.html", "bench")
    says(widget, "8 different boards")
    press(button(widget, "Turn"))
    assert board_of(widget) == "..X..O..."
    press(button(widget, "Mirror"))
    assert board_of(widget) == "X..O....."
    press(square(widget, 4))
    says(widget, "4 different boards")
    says(widget, "unchanged by the falling diagonal mirror")
    assert "".join(widget.locator(".boards strong").all_text_contents()) == "ABCDBDAC"
    press(button(widget, "Clear"))
    says(widget, "1 different board.")


def test_the_two_ply_model(use):
    widget, press = use("two-ply.html", "two-ply")
    shown = widget.get_by_role("button").and_(widget.locator(".node"))
    press(button(widget, "Guess 9"))
    says(widget, "It has 3 branches; you guessed 9")
    press(node(widget, "X........"))
    says(widget, "stands for squares 1, 3, 7 and 9. How many branches")
    expect(shown).to_have_count(4)
    press(button(widget, "Guess 5"))
    says(widget, "It has 5 branches, as you guessed")
    press(node(widget, "XO......."))
    says(widget, "stands for squares 2 and 4")
    expect(widget.locator(".panel")).to_contain_text("falling diagonal mirror")
    press(button(widget, "Open all"))
    expect(shown).to_have_count(16)
    press(widget.get_by_label("Prune by symmetry"))
    expect(shown).to_have_count(82)
    copy = node(widget, ".......OX").element_handle()
    press(widget.get_by_label("Prune by symmetry"))
    expect(widget.locator(".scene > button:visible")).to_have_count(16)
    place = "element => element.style.transform.split(' scale')[0]"
    assert copy.evaluate(place) == node(widget, "XO.......").evaluate(place)
    press(node(widget, "....X...."))
    press(button(widget, "Close this node"))
    expect(shown).to_have_count(14)


def test_a_copy_is_called_one_and_starting_again_prunes(use):
    widget, press = use("two-ply.html", "two-ply")
    untouched = widget.inner_text()
    press(button(widget, "Open all"))
    press(widget.get_by_label("Prune by symmetry"))
    press(node(widget, "..X.O...."))
    says(widget, "Its board has copies where X starts on square 1, 7 or 9.")
    press(node(widget, "....X...."))
    expect(widget.get_by_role("status")).not_to_contain_text("copies")
    press(button(widget, "Start again"))
    expect(widget.get_by_label("Prune by symmetry")).to_be_checked()
    assert widget.inner_text() == untouched


def test_the_panel_never_covers_the_node_just_opened(visit):
    page = visit("two-ply.html", 390, reduced_motion="reduce")
    for control in (
        button(page, "Guess 3"),
        node(page, "....X....").first,
        button(page, "Guess 2"),
    ):
        control.dispatch_event("click")  # without the scrolling that a test's click would add
        box = node(page, "....X....").first.bounding_box()
        assert box["y"] + box["height"] <= page.locator(".panel").bounding_box()["y"]


@pytest.mark.parametrize(("motion", "slides"), [("reduce", False), ("no-preference", True)])
def test_nodes_slide_only_for_those_who_allow_motion(visit, motion, slides):
    page = visit("two-ply.html", reduced_motion=motion)
    places = """(open) => {
      open.click();
      const nodes = [...document.querySelectorAll(".scene [data-position]")];
      return nodes.map((node) => node.getBoundingClientRect().top);
    }"""
    tops = button(page, "Open all").evaluate(places)
    assert len(tops) == 16
    assert (max(tops) - min(tops) < 100) == slides  # they set out from the root


def test_stepping_through_a_rating(use):
    widget, press = use("rating.html", "rating-steps")
    press(widget.page.get_by_text("Warm up"))
    rated = widget.locator("[data-rating]")
    expect(rated).to_have_count(0)
    for rule in [
        "leaves",
        *["all agree"] * 3,
        "takes the win",
        "settles for a tie",
        "takes the win",
    ]:
        press(button(widget, "Next"))
        says(widget, rule)
    expect(rated).to_have_count(11)
    expect(button(widget, "Next")).to_be_disabled()
    press(button(widget, "Back"))
    expect(rated).to_have_count(10)
    for labels, numerals in [("colours", False), ("shapes", False), ("numbers", True)]:
        widget.get_by_label("Labels").select_option(labels)
        assert ("+1" in widget.locator(".scene").text_content()) == numerals


def test_rating_a_fresh_tree(use):
    widget, press = use("rating.html", "rating-practice")
    nodes = widget.locator(".node").all()
    root = nodes[0].get_attribute("data-position")
    assert all(each.get_attribute("aria-label").endswith("not rated") for each in nodes)
    for each in nodes:
        for _ in range(2 - SOLUTION.rating(each.get_attribute("data-position"))):
            press(each)
    press(button(widget, "Check"))
    says(widget, "Every node is right")
    for _ in range(2 if SOLUTION.rating(root) == -1 else 1):
        press(nodes[0])
    press(button(widget, "Check"))
    says(widget, "A is wrong. X chooses here")
    says(widget, f"“{SOLUTION.rule(root)}”")
    expect(widget.locator(".wrong")).to_have_count(1)
    for each, lead in [(nodes[1], "A is wrong."), (nodes[0], "A was wrong.")]:
        press(each)
        says(widget, f"{lead} X chooses here")
    expect(widget.locator(".wrong")).to_have_count(0)
    press(button(widget, "New tree"))
    expect(widget).not_to_contain_text("wrong")
    assert TICTACTOE.canonical(nodes[0].get_attribute("data-position")) != TICTACTOE.canonical(root)
    expect(widget.locator("[data-rating]")).to_have_count(0)


def test_stepping_through_alpha_beta(use):
    widget, press = use("alpha-beta.html", "alpha-beta-steps")
    for _ in range(4):
        press(button(widget, "Next"))
    says(widget, "so leaf d is cut")
    expect(named(widget, "D")).to_have_attribute("aria-label", "D, MAX, ≥ 6, α = 6, β = 5")
    press(button(widget, "Back"))
    expect(widget.locator(".unseen")).to_have_count(0)


def test_practising_alpha_beta(use):
    widget, press = use("alpha-beta.html?tree=[[3,5],[2,9]]", "alpha-beta-practice")

    def mark(name, relation, value):
        press(named(widget, name))
        widget.get_by_label("Value or bound").select_option(relation)
        widget.get_by_label("Value", exact=True).select_option(value)

    def wrong():
        press(button(widget, "Check"))
        return widget.locator(".wrong").evaluate_all(
            "all => all.map((n) => n.ariaLabel.split(',')[0])"
        )

    for name, value in [("A", "3"), ("B", "5"), ("C", "2")]:
        mark(name, "=", value)
    assert wrong() == ["B", "C", "leaf d"]
    says(widget, "C: only a bound is proved")
    mark("B", "=", "3")
    mark("C", "≤", "2")
    press(named(widget, "leaf d"))
    assert wrong() == []
    says(widget, "Every value and every cut is right")
    for name in "abc":
        press(named(widget, f"leaf {name}"))
    assert wrong() == ["leaf a", "leaf b", "leaf c"]
    widget.get_by_label("Number tree", exact=True).fill("((3 5) (10 9))")
    press(button(widget, "Use this tree"))
    expect(widget.locator(".unseen")).to_have_count(0)
    widget.get_by_label("Equal values").select_option("keep")
    widget.page.reload()
    expect(widget.get_by_label("Number tree", exact=True)).to_have_value("[[3,5],[10,9]]")
    expect(widget).to_contain_text("Equal values are kept")


def test_a_bad_number_tree_is_named_as_text(visit):
    page = visit("alpha-beta.html?tree=[1,<b>x</b>]")
    expect(page.get_by_role("alert")).to_contain_text("“<b>x</b>” is not a number")
    page.get_by_role("button", name="Another tree").click()
    expect(page.locator('[data-widget="alpha-beta-practice"] .node')).to_have_count(22)
