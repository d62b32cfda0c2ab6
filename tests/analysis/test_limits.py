"""Work is refused only when it is surely too big, and never runs out of memory."""

from random import Random

import pytest

from gametree import GameTreeError, count, load_game, search, solve
from gametree.analysis.search import SearchSettings, alpha_beta
from gametree.analysis.table import positions_below, table_csv
from gametree.common import memory
from gametree.games.mnk_size import positions_and_moves
from gametree.setting_up import as_game


def true_size(game, root):
    positions = positions_below(game, root)
    classes = {game.canonical(each): each for each in positions}.values()
    moves, all_moves = (sum(len(game.moves(p)) for p in each) for each in (classes, positions))
    return len(classes), moves, len(positions), all_moves


def assert_the_outline_understates(game, root):
    for symmetry in (False, True):
        visited = alpha_beta(game, root, SearchSettings(symmetry=symmetry)).nodes_visited
        assert game.outline(root, symmetry).least_visits <= visited


def some_boards(name):
    game, random = load_game(name), Random(1)
    for plies in range(6):
        board = game.start()
        while game.outcome(board) is None and game.ply(board) < plies:
            board = game.play(board, random.choice(game.moves(board)))
        if game.outcome(board) is None:
            yield game, board


@pytest.mark.parametrize("name", ["tictactoe", "mnk:5,2,3", "mnk:4,3,2", "mnk:3,2,1"])
@pytest.mark.slow
def test_the_positions_below_a_small_board_are_counted_exactly(name):
    for game, board in some_boards(name):
        marks = "XO" if game.to_move(board) == 1 else "OX"
        assert positions_and_moves(board, game.lines, marks) == true_size(game, board)[2:]
        assert_the_outline_understates(game, board)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        *(("nim", piles) for piles in ["0", "1", "7", "1,1,1,1,1,1", "3,4,5", "2,2,3,0", "9,1:2"]),
        *((f"sticks:{most}", heap) for most in (1, 2, 7) for heap in ("0", "1", "5", "18")),
        ("mnk:4,4,2", "." * 16),
        ("mnk:4,4,2", "X..O" + "." * 12),
    ],
)
@pytest.mark.slow
def test_a_size_never_overstates(name, text):
    game = load_game(name)
    root = game.parse(text)
    told, true = game.size(root), true_size(game, root)
    assert all(guess <= real for guess, real in zip(told[1:], true, strict=True))
    assert told.positions == true[2]
    assert told.plies < len(count(game, root).nodes_by_ply)
    assert_the_outline_understates(game, root)


@pytest.mark.parametrize("heaps", ["1", "9", "4,4,4", "1,5,8", "2,3,6,7"])
def test_the_size_of_a_subtraction_game_never_overstates(heaps):
    game = load_game("subtract:2,3")
    told, true = game.size(game.parse(heaps)), true_size(game, game.parse(heaps))
    assert all(guess <= real for guess, real in zip(told[1:], true, strict=True))


@pytest.mark.slow
def test_a_board_that_only_looks_too_big_is_rated(run):
    assert run("rate", "--game", "mnk:5,4,3", "--moves", "7 12 8 13", "--json").json["rating"] == 1


@pytest.mark.parametrize(
    ("work", "name", "text"),
    [
        (count, "mnk:15,15,2", None),
        (solve, "mnk:15,15,2", None),
        (solve, "mnk:6,6,2", None),
        (search, "mnk:15,15,5", None),
        (count, "nim", "1," * 100),
        (count, "nim", "7," * 7),
        (search, "nim", "1," * 100),
        (search, "nim", "100000"),
        (solve, "subtract-misere:1,2", "5," * 100),
        (solve, "sticks:200", "100000"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_hopeless_work_is_refused_before_it_begins(work, name, text):
    def progress(done, total):
        pytest.fail("the work began")

    with pytest.raises(GameTreeError, match="too big"):
        work(load_game(name), text, progress=progress)


class WithHistory:
    def start(self):
        return b""

    def to_move(self, history):
        return 1

    def moves(self, history):
        return [b"a", b"b"]

    def play(self, history, move):
        return history + move * 200

    def outcome(self, history):
        return 0 if len(history) == 200 * 15 else None


@pytest.mark.parametrize("work", [count, solve, lambda game: table_csv(as_game(game), b"")])
def test_work_stops_at_the_memory_limit(monkeypatch, work):
    readings = iter(range(0, 10**12, 10**8))  # a hundred megabytes more at each look
    monkeypatch.setattr(memory, "_bytes_in_use", readings.__next__)
    monkeypatch.setattr(memory, "_SECONDS_BETWEEN_LOOKS", 0)
    with pytest.raises(GameTreeError, match=r"1,100 MB of memory.*not its history"):
        work(WithHistory())
