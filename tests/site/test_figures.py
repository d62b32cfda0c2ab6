"""The site's figures, read back: each download, and each layout on its page."""

import math
import re
from fractions import Fraction

import pytest

from gametree import equilibria, load_game, search, solve
from gametree.site.catalogue import payoffs, playouts
from tests import reference
from tests.drawing.test_payoff_figures import assert_true_and_legible
from tests.drawing.test_playouts import assert_shows_the_search
from tests.reading import (
    Arrow,
    Badge,
    read_dot,
    read_merged,
    read_nodes,
    read_shapes,
    read_tree,
)

GAME = load_game("tictactoe")
EMPTY, ENDING = ".........", "..OXXOXO."
TRAP = "..O....X."
RULE_GAME = [1, 2, 3, 4, 5, 7, 9]
RATED, PRUNED = {"ratings": "all"}, {"symmetry": True}
TREES = {
    "small-tree": ("tictactoe", ENDING, {}),
    "first-ply": ("tictactoe", EMPTY, {"plies": 1}),
    "two-ply": ("tictactoe", EMPTY, {"plies": 2}),
    "two-ply-pruned": ("tictactoe", EMPTY, {"plies": 2, **PRUNED}),
    "two-ply-rated": ("tictactoe", EMPTY, {"plies": 2, **PRUNED, **RATED}),
    "ending-rated": ("tictactoe", ENDING, RATED),
    "rule-mistake": ("tictactoe", "XOX......", {"plies": 1, **RATED}),
    "quicker-win": ("tictactoe", "XXOOX.O..", {"plies": 1, **RATED}),
    "number-tree": ("numbers", "[[6,9,7],[4,8,5],[11,10,2]]", RATED),
    "alpha-beta-cut": ("numbers", "[[6,9,7],[4,8,5],[11,10,2]]", {"equal": "cut"}),
    "move-order": ("numbers", "[[6,9,7],[4,8,5],[2,10,11]]", {"equal": "cut"}),
    "equal-cut": ("numbers", "[[4,7],[4,1]]", {"equal": "cut"}),
    "equal-keep": ("numbers", "[[4,7],[4,1]]", {"equal": "keep"}),
    "sticks": ("sticks:3", "4", RATED),
    "nim": ("nim", "1,2", RATED),
    "hexapawn": ("hexapawn", "OOO...XXX", {"plies": 2, **PRUNED, **RATED}),
    "misere": ("misere", EMPTY, {"plies": 1, **PRUNED, **RATED}),
}

WITH_CHANCE = {
    "gamble": ["3.5", "3.5"],
    "dice-game": ["3", "2.5", "4", "4"],
    "small-prize": ["2.2", "2.2", "1.6"],
    "big-prize": ["8.8", "2.2", "8.8"],
}


@pytest.fixture(scope="module")
def drawings(site):
    """By name, a figure's download and then its layouts for desktops and phones."""
    pages = "".join(path.read_text(encoding="utf-8") for path in site.glob("*.html"))
    figures = re.findall(r'<figure[^>]* id="figure-([\w-]+)"(.*?)</figure>', pages, re.DOTALL)
    return {
        name: [
            (site / f"figures/{name}.svg").read_text(encoding="utf-8"),
            *re.findall(r"<svg.*?</svg>", markup, re.DOTALL),
        ]
        for name, markup in figures
    }


def expected_rows(name):
    game_name, text, view = TREES[name]
    game = load_game(game_name)
    return reference.rows_expected(game, game.parse(text), **view)


def board_of(node):
    return node.shows.replace("/", "")


def after(*moves):
    return "".join("XO"[moves.index(n) % 2] if n in moves else "." for n in range(1, 10))


@pytest.mark.parametrize("name", TREES)
def test_every_layout_shows_the_true_tree(drawings, name):
    assert len(drawings[name]) > 1
    for svg in drawings[name]:
        assert reference.rows_read(read_tree(svg)) == expected_rows(name)


@pytest.mark.parametrize("name", WITH_CHANCE)
def test_a_circle_shows_the_average_of_what_is_drawn_below_it(drawings, name):
    for tree in map(read_tree, drawings[name]):
        assert [node.badge.text for node in tree.nodes if node.badge] == WITH_CHANCE[name]
        for node in (node for node in tree.nodes if node.shows == "●"):
            worth = [
                Fraction(c.label) * Fraction(c.badge.text if c.badge else c.shows)
                for c in node.children
            ]
            assert sum(worth) == Fraction(node.badge.text)


def test_seven_sticks_are_drawn_as_a_tree_and_merged(drawings):
    sticks = load_game("sticks:3")
    heaps = [str(position.sticks) for _, position in reference.walk(sticks, sticks.parse("7"))]
    for svg in drawings["sticks-tree"]:
        assert [node.shape.texts()[0].text for node in read_tree(svg).nodes] == heaps
    for svg in drawings["sticks-merged"]:
        nodes, arrows = read_merged(svg)
        assert (len(heaps), len(nodes), len(arrows)) == (96, 14, 30)
        assert {a.shows.count("|") - b.shows.count("|") for a, b, _ in arrows} == {1, 2, 3}


def test_the_impartial_figures_follow_the_known_rules(drawings):
    def shown(svg):
        nodes = read_shapes(svg).find("node")
        return {n.attributes["data-position"]: {t.text for t in n.texts()} for n in nodes}

    for svg in drawings["sticks-row"]:
        assert shown(svg) == {str(n): {str(n), "N" if n % 4 else "P"} for n in range(13)}
    piles = [(a, b) for a in range(2) for b in range(4)]
    for svg in drawings["nim-grundy"]:
        assert shown(svg) == {f"{a},{b}": {f"{a},{b}", str(a ^ b)} for a, b in piles}


WITH_PAYOFFS = {
    "shop": payoffs.SHOP,
    "shop-solved": payoffs.SHOP,
    "shop-threat": payoffs.SHOP,
    "shop-unseen": payoffs.UNSEEN,
    "centipede": "Ann[take:(2,0), pass:Bob[take:(1,3), pass:Ann[take:(4,2), pass:Bob[take:(3,5), "
    "pass:Ann[take:(6,4), pass:Bob[take:(5,7), pass:(8,6)]]]]]]",
}


@pytest.mark.parametrize("name", WITH_PAYOFFS)
def test_the_trees_with_payoffs_are_true(drawings, name):
    for svg in drawings[name]:
        assert_true_and_legible(svg, load_game("payoffs").parse(WITH_PAYOFFS[name]))


def test_the_empty_threat_is_highlighted_and_its_subgame_circled(site, drawings):
    for svg in drawings["shop-threat"]:
        shapes = read_shapes(svg)
        assert (len(shapes.find("highlighted")), len(shapes.find("circled"))) == (2, 1)
    assert "one equilibrium: stay away and price war" in (site / "payoffs.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "nodes", "x_wins", "o_wins", "ties"),
    [
        ("winning-strategy", 22, 9, 0, 0),
        ("strategy-x", 116, 44, 0, 2),
        ("strategy-o", 375, 0, 84, 39),  # its three trees lack the empty board
    ],
)
def test_a_strategy_never_loses(site, name, nodes, x_wins, o_wins, ties):
    svg = (site / f"figures/{name}.svg").read_text(encoding="utf-8")
    ends = [GAME.outcome(board_of(node)) for node in read_nodes(svg)]
    assert (len(ends), *map(ends.count, [1, -1, 0])) == (nodes, x_wins, o_wins, ties)


def test_what_the_page_says_of_equilibria():
    assert [each.subgame_perfect for each in equilibria(payoffs.SHOP).equilibria] == [True, False]
    assert equilibria(payoffs.UNSEEN).equilibria == []


def test_the_trees_of_playouts_are_the_searches(drawings):
    for name, board, count in [("playouts-growing", "..OXOXX..", 16), ("playouts-trap", TRAP, 300)]:
        for svg in (drawings[name][0], drawings[name][-1]):
            assert_shows_the_search(svg, board, count)
    rounds = [read_tree(svg).root.badge.text.split("/")[1] for svg in drawings["playouts-rounds"]]
    assert [*dict.fromkeys(rounds[1:])] == ["4", "5", "6"]
    stages = [read_tree(svg).root.badge.text.split("/")[1] for svg in drawings["playouts-growing"]]
    assert [*dict.fromkeys(stages[1:])] == ["4", "8", "12", "16"]


def test_what_the_page_says_of_the_trap():
    known, solution = playouts.facts(), solve(GAME)
    assert (known["favourite"], known["tempting"], known["right"]) == (1, 5, 9)
    assert len(GAME.completing_squares(GAME.play("..OXOXX..", 1), "O")) == 2
    assert [solution.rating(GAME.play(TRAP, move)) for move in (5, 9)] == [0, 1]
    visits = search(GAME, TRAP, playouts=10_000).moves[-1].visits
    assert known["share"] == f"{visits / 10_000:.0%}"


def test_those_figures_use_all_three_layouts(drawings):
    layouts = {read_tree(svg).layout for name in TREES for svg in drawings[name]}
    assert layouts == {"root on top", "left to right", "gathered"}


@pytest.mark.parametrize("name", TREES)
def test_dot_shows_the_true_tree(site, name):
    source = (site / f"figures/{name}.dot").read_text(encoding="utf-8")
    assert read_dot(source) == reference.as_in_dot(expected_rows(name))


def test_in_every_tree_of_tic_tac_toe_arrows_are_moves_and_labels_name_the_turn(site, drawings):
    names = {path.stem for path in site.glob("figures/*.dot")}
    names -= {name for name, (game, *_) in TREES.items() if game != "tictactoe"}
    names -= {
        *WITH_CHANCE,
        "sticks-tree",
        "sticks-merged",
        "sticks-row",
        "nim-grundy",
        *WITH_PAYOFFS,
        "playouts-rounds",  # these two have no labels
        "playouts-growing",
    }
    assert len(names) > 10
    for tree in (read_tree(svg) for name in names for svg in drawings[name]):
        for depth, node in tree.root.walk():
            board = board_of(node)
            marks = 9 - board.count(".")
            assert node.data("position") == board
            assert tree.plies[depth][0].endswith(f" {marks}")
            assert not GAME.moves(board) or tree.plies[depth][1] == f"{'XO'[marks % 2]} to move"
            assert all(board_of(c) == GAME.play(board, *c.tinted) for c in node.children)


@pytest.mark.parametrize(
    ("name", "first_rated"), [("ending-leaves", 3), ("ending-ply-8", 2), ("ending-ply-7", 1)]
)
def test_the_ending_is_rated_from_the_bottom_up(drawings, name, first_rated):
    expected = []
    for row, (_, board) in zip(
        expected_rows("ending-rated"), reference.walk(GAME, ENDING), strict=True
    ):
        waiting = row.depth < first_rated and GAME.moves(board)
        badge = Badge("", "dashed") if waiting else row.badge
        arrow = Arrow() if 0 < row.depth <= first_rated else row.arrow
        expected.append(row._replace(badge=badge, arrow=arrow))
    for svg in drawings[name]:
        assert reference.rows_read(read_tree(svg)) == expected


def test_the_copies_are_faded_and_the_pruned_tree_is_not(drawings):
    kept = [board for _, board in reference.walk(GAME, EMPTY, 2, symmetry=True)]
    for svg in drawings["two-ply-copies"]:
        assert [board_of(node) for node in read_tree(svg).nodes if not node.is_("faded")] == kept


def test_the_rule_players_game_is_rated_move_by_move(drawings):
    boards = [after(*RULE_GAME[:ply]) for ply in range(1, 8)]
    expected = [(board, reference.BADGES[reference.minimax(GAME, board)]) for board in boards]
    for svg in drawings["rule-game-rated"]:
        assert [(board_of(node), node.badge) for node in read_nodes(svg)] == expected


def legend_of(figure):
    """By name, the classes of the swatch just before it."""
    swatches = [each for each in figure.walk() if each.tag == "rect"]
    return {
        " ".join(text.text.split()): swatch.classes
        for text in figure.texts()
        for swatch in swatches
        if swatch.box.holds((text.box.left - 12, text.box.top - 4))
    }


def test_the_inner_rings_go_clockwise_in_the_colours_of_their_ratings(drawings):
    figure = read_shapes(drawings["whole-tree"][0])
    legend, (hub,) = legend_of(figure), figure.find("card")
    fills = {1: legend["+1 X wins"], 0: legend["0 tie"], -1: legend["−1 O wins"]}
    assert list(fills.values()) == [{"fill-x"}, {"fill-tie"}, {"fill-o"}]
    (middle_x, middle_y), rings = hub.box.middle, {}
    for path in figure.find("fill-x", "fill-tie", "fill-o"):
        for (x, y), *_ in path.strokes if path.tag == "path" else []:
            angle = math.atan2(x - middle_x, middle_y - y) % math.tau
            radius = round(math.dist((x, y), hub.box.middle) / 10)
            rings.setdefault(radius, []).append((angle, path.classes))
    for ply, radius in enumerate(sorted(rings)[:3], 1):  # further out, thin arcs are joined
        boards = [b for route, b in reference.walk(GAME, EMPTY, ply, True) if len(route) == ply]
        expected = [fills[reference.minimax(GAME, board)] for board in boards]
        assert [fill for _, fill in sorted(rings[radius])] == expected


def test_the_bars_are_as_long_as_the_nodes_and_finished_games_of_each_ply(drawings):
    nodes = [1, 9, 72, 504, 3_024, 15_120, 54_720, 148_176, 200_448, 127_872]
    games = [1_440, 5_328, 47_952, 72_576, 127_872]
    for figure in map(read_shapes, drawings["nodes-by-ply"]):
        legend = legend_of(figure)
        whole, finished = (
            [bar.box.right - bar.box.left for bar in figure.find(*legend[name])[1:]]
            for name in ("games that go on", "finished games")
        )
        scale = max(whole) / max(nodes)
        assert whole == pytest.approx([each * scale for each in nodes], abs=1)
        assert finished == pytest.approx([each * scale for each in games], abs=1)
