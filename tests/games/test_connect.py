import contextlib
from itertools import product
from random import Random

import pytest

from gametree import GameTreeError, GameTreeWarning, count, draw, load_game, search, solve
from gametree.analysis import plain
from gametree.analysis.table import positions_below
from gametree.games import connect_size
from gametree.site.catalogue.estimates import growth
from tests.reading import read_nodes

GAME = load_game("connect4")
BOARD = "." * 28 + "...O..." + "..OXX.."  # after 4453


def random_games(game, games):
    random = Random(1)
    for _ in range(games):
        position = game.start()
        while game.outcome(position) is None:
            yield (position := game.play(position, random.choice(game.moves(position))))


def lines_of(board, columns, k):
    """Every run of k cells, found by stepping."""
    rows = len(board) // columns
    for row in range(rows):
        for column in range(columns):
            for down, across in [(0, 1), (1, 0), (1, 1), (1, -1)]:
                cells = [(row + down * n, column + across * n) for n in range(k)]
                if all(r < rows and 0 <= c < columns for r, c in cells):
                    yield "".join(board[r * columns + c] for r, c in cells)


@pytest.mark.parametrize(("columns", "rows", "k"), [(7, 6, 4), (4, 9, 3), (15, 15, 5), (6, 1, 2)])
@pytest.mark.slow
def test_the_rules_and_estimates_match_a_plain_reading_of_the_board(columns, rows, k):
    game = load_game(f"connect:{columns},{rows},{k}")
    for position in random_games(game, 15 if columns < 15 else 1):
        board = game.format(position)
        lines = list(lines_of(board, columns, k))
        won = 1 if "X" * k in lines else -1 if "O" * k in lines else None if "." in board else 0
        assert game.outcome(position) == won
        assert game.parse(board) == position
        assert game.canonical(game.images(position)[1]) == game.canonical(position)
        if won is None:
            assert game.moves(position) == [c + 1 for c in range(columns) if board[c] == "."]
            assert game.estimates_after(position, game.moves(position)) == [
                (move, plain.look_ahead(game, game.play(position, move), 0))
                for move in game.moves(position)
            ]
            marks = [e.count("X") - e.count("O") for e in lines if len(set(e) - {"."}) == 1]
            assert game.open_lines(position) == sum(m // abs(m) for m in marks)
            assert game.estimate(position) == sum(m // abs(m) * 3 ** (abs(m) - 1) for m in marks)


@pytest.mark.parametrize("first", [1, 2])
@pytest.mark.parametrize("name", ["connect4", "connect:4,3,3", "connect:1,4,2", "connect:3,2,1"])
def test_the_fast_search_agrees_with_the_plain_one(name, first):
    game = load_game(name).begun_by(first)
    for position in list(random_games(game, 6))[::3]:
        found = search(game, position, plies=3, order="best", remember=True)
        assert found.value == plain.look_ahead(game, position, 3)
        traced = search(game, position, plies=3, order="best", remember=True, trace=True)
        assert (traced.line, traced.nodes_visited) == (found.line, found.nodes_visited)


def test_positions_by_ply():
    assert [positions for _, positions in growth()] == [1, 7, 49, 238, 1120, 4263, 16422, 54859]


def test_four_by_four_is_a_tie():
    game = load_game("connect:4,4,4")
    assert solve(game).rating(game.start()) == 0


@pytest.mark.parametrize(
    ("moves", "rating", "plies"),
    [
        ("2252576253462244111563365343671351441", 1, 4),
        ("7422341735647741166133573473242566", 1, 7),
        ("23163416124767223154467471272416755633", 0, None),
    ],
)
def test_endings(run, moves, rating, plies):
    """The first three of Pascal Pons's End-Easy test set."""
    rated = run("rate", "--game", "connect4", "--moves", moves, "--json").json
    assert (rated["rating"], rated["plies_to_end"]) == (rating, plies)


@pytest.mark.parametrize("moves", ["", "4453", "44444433", "1234567123456"])
def test_an_early_position_points_to_search_at_once(moves):
    with pytest.raises(GameTreeError, match="Use search with plies="):
        solve(GAME, moves=moves, progress=lambda *_: pytest.fail("the work began"))


@pytest.mark.parametrize(
    "name", ["connect:5,2,3", "connect:6,2,2", "connect:4,3,3", "connect:7,1,4"]
)
def test_the_lower_bound_never_overstates(name):
    game = load_game(name)
    roots = [game.start(), *(p for p in random_games(game, 4) if game.outcome(p) is None)]
    bounds = [(connect_size.least_positions(game, p), count(game, p).positions) for p in roots]
    assert all(bound <= true for bound, true in bounds) and bounds[0][0] > 1


@pytest.mark.parametrize("name", ["connect:5,1,3", "connect:7,1,3", "connect:7,1,4"])
def test_the_sides_that_the_lower_bound_multiplies_make_no_line_together(name):
    game = load_game(name)
    column = game.columns // 2
    for root in positions_below(game, game.start()):
        if game.outcome(root) is None:
            barred = connect_size._shared_cells(game, root, column)
            lefts = connect_size._positions(game, root, range(column), barred)
            rights = connect_size._positions(game, root, range(column + 1, game.columns), 0)
            for left, right in product(map(game.format, lefts), map(game.format, rights)):
                assert not game.completed_lines(left[:column] + right[column:])


@pytest.mark.slow
def test_exactly_the_reachable_boards_are_read():
    game, read = load_game("connect:3,3,3"), set()
    for marks in product("XO.", repeat=9):
        with contextlib.suppress(GameTreeError):
            read.add(game.parse("".join(marks)))
    assert read == set(positions_below(game, game.start()))


@pytest.mark.parametrize(
    "text",
    [
        BOARD,
        "......./" * 4 + "...O.../..OXX..",
        "...O...\n..OXX..",
        "...y...\n..yrr..",
        "⚪⚪⚪⚪⚪⚪⚪\n" * 4 + "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🟡🔴🔴⚪⚪",
        "·······\n" * 4 + "···○···\n··○●●··",
        "| | | | | | | |\n" * 4
        + "| | | |O| | | |\n| | |O|X|X| | |\n+-------------+\n 1 2 3 4 5 6 7",
        "0 1 2 3 4 5 6\n" + ". . . . . . .\n" * 4 + ". . . O . . .\n. . O X X . .",
        str([[0] * 7] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]),
        str(
            [[None] * 7] * 4
            + [
                [None] * 3 + ["yellow"] + [None] * 3,
                [None] * 2 + ["yellow", "red", "red", None, None],
            ]
        ),
        "np.array(" + str([[" "] * 7] * 4 + [list("   Y   "), list("  YRR  ")]) + ")",
    ],
)
def test_spellings_of_one_board(text):
    assert GAME.format(GAME.parse(text)) == BOARD


@pytest.mark.parametrize(
    "arguments", [["--moves", "4453"], ["--moves", "4 4 5 3"], ["--moves", "3342", "--from-zero"]]
)
def test_moves_are_columns_and_what_is_printed_reads_back(run, arguments):
    picture = run("search", "--game", "connect4", "--plies", 1, *arguments).out.split("\n\n")[0]
    assert GAME.format(GAME.parse(picture)) == BOARD


def test_one_row_is_a_board_but_two_run_together_are_not():
    assert GAME.format(GAME.parse("...X...")) == "...X...".rjust(42, ".")
    with pytest.raises(GameTreeError, match="14 squares, not 42"):
        GAME.parse(BOARD[-14:])


def test_a_symmetry_sheet_fits(run):
    assert run("worksheet", "symmetry", "--game", "connect4", "-o", "a.pdf").status == 0


def test_when_yellow_began():
    with pytest.warns(GameTreeWarning, match="red was read as O"):
        assert GAME.format(GAME.parse("......./...Y...")).endswith("...X...")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["...X.../......O"], "column 4, row 5 from the top, is floating"),
        (["...X..." + "." * 35], "seems to be upside down"),
        (["......./..XX..."], "X moved twice"),
        (["......./...O..."], "use --first o"),
        (["X....../O......"], "cannot have been dropped by turns"),
        (["OOO..../XXXX..O"], "O moved after X had won"),
        (["X....../OOOO.../XXXX..."], "both players have a line"),
        (["X.O..../OOOX.../XXXXO.."], "play went on after a win"),
        (["..OXX../...O..."], "bottom row first"),
        (["..OXX../...O..." + "/......." * 4], "bottom row first"),
        (["X....../O......"], "bottom row first"),
        (["[[], [], ['O'], ['X', 'O'], ['X'], [], []]"], "by columns"),
        (["[[1,2],[2],[1],[2],[1],[],[]]"], "by columns"),
        (['["", "", "Y", "RY", "R", "", ""]'], "by columns"),
        ([str([[0] * 6] * 3 + [[1, 2, 0, 0, 0, 0]] + [[0] * 6] * 3)], "by columns"),
        ([str([[None] * 6] * 6 + [[None] * 4 + ["O", "X"]])], "by columns"),
        (["....../....../O...../XO..../X...../....../......"], "by columns"),
        (["............O.....XO....X................."], "by columns"),
        (["[[1,2,1,2],[],[],[]]", "--game", "connect:4,6,4"], "by columns"),
        (["XO../..../X.../O...", "--game", "connect:4,4,4"], "by columns"),
        (["...O...\n..OXX."], "Row 2 of that board has 6 squares"),
        (["0 0 0 0 0 0 0\n" * 5 + "0 0 0 1 0 0"], "Row 6 of that board has 6 squares"),
        (["Exported\nfrom Excel\n" + "0,0,0,0,0,0,0\n" * 6], "has 8 rows, not 6"),
        (["...O...\n..OXZ.."], "Unknown mark 'Z'"),
        ([str([[0] * 7] * 5 + [[0, 0, 0, 1, 0, 0]])], "Row 6 of that board has 6 squares"),
        (["4453"], "looks like moves"),
        (["--moves", "4444444"], "Choose from 1 2 3 5 6 7"),
        (["--moves", "12121212"], "after the game has ended"),
        (["--moves", "330"], "add --from-zero"),
    ],
)
def test_refusals(run, arguments, cause):
    assert cause in run("search", "--game", "connect4", "--plies", 1, *arguments).refusal


def test_a_board_by_columns_or_bottom_row_first_is_refused_with_that_cause():
    for position in random_games(GAME, 6):
        board = GAME.format(position)
        columns = [board[column::7] for column in range(7)]
        stacks = [list(column.lstrip(".")[::-1]) for column in columns]
        if 0 < GAME.ply(position) < 36:
            for text in [str(stacks), str([*map(list, columns)]), "\n".join(columns)]:
                with pytest.raises(GameTreeError, match="by columns"):
                    GAME.parse(text)
            with pytest.raises(GameTreeError, match="bottom row first"):
                GAME.parse("/".join(board[at : at + 7] for at in range(35, -1, -7)))


def test_discs_differ_in_more_than_colour():
    (node,) = read_nodes(draw(GAME, BOARD, plies=0).svg())
    solid, hollow = (node.shape.find(kind) for kind in ("solid-x", "hollow-o"))
    assert {each.attributes["fill"] == each.attributes["stroke"] for each in solid} == {True}
    assert {each.attributes["fill"] for each in hollow} == {"#ffffff"}
    cell = (node.box.right - node.box.left) / 7.45
    places = [
        [round((a - b) / cell) for a, b in zip(e.box.middle, solid[0].box.middle, strict=True)]
        for e in [*solid, *hollow]
    ]
    assert places == [[0, 0], [1, 0], [0, -1], [-1, 0]]
