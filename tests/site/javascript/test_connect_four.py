"""The scripts' Connect Four: its rules and values against Python's."""

from math import inf
from random import Random

import pytest

from gametree import load_game, search

GAME = load_game("connect4")
TIE = [int(column) for column in "441365675334466335442232661515577771217122"]
LOOK = """([moves, plies]) => {
  const work = lookAhead(CONNECT_FOUR, positionAfter(CONNECT_FOUR, moves), plies);
  let step = work.next(), pauses = 0;
  for (; !step.done; pauses++) step = work.next();
  return { ...step.value, values: [...step.value.values], pauses };
}"""


def after(moves):
    position = GAME.start()
    for move in moves:
        position = GAME.play(position, move)
    return position


def random_game(seed):
    random, moves = Random(seed), []
    while open_columns := GAME.moves(after(moves)):
        moves.append(random.choice(open_columns))
    return moves


def column_values(moves, plies):
    def value(position):
        outcome = GAME.outcome(position)
        if outcome is not None:
            return outcome and outcome * inf
        if plies == 1:
            return GAME.estimate(position)
        board = GAME.format(position)
        return search(GAME, board, plies=plies - 1, order="best", remember=True).value

    return {move: value(after([*moves, move])) for move in GAME.moves(after(moves))}


@pytest.fixture
def deno(deno_with):
    return deno_with(
        {
            "analysis/look-ahead.js": "lookAhead",
            "games/connect-four.js": "CONNECT_FOUR",
            "games/game.js": "positionAfter",
        }
    )


def test_the_rules_and_the_estimate_are_the_engines(deno):
    games = [TIE, *map(random_game, range(40))]
    assert {GAME.outcome(after(moves)) for moves in games} == {1, 0, -1}
    sample = [moves[:ply] for moves in games for ply in range(len(moves) + 1)]
    answers = deno.call(
        """(sample) => sample.map((moves) => {
             const game = CONNECT_FOUR, position = positionAfter(game, moves);
             const { rows, highlighted } = game.picture(position);
             return [
               highlighted,
               rows.flat().map((mark) => mark || ".").join(""),
               ...[game.toMove, game.moves, game.outcome, game.estimate].map((f) => f(position)),
             ];
           })""",
        sample,
    )
    for moves, (struck, board, *found) in zip(sample, answers, strict=True):
        position = after(moves)
        assert board == GAME.format(position)
        assert found == [
            f(position) for f in (GAME.to_move, GAME.moves, GAME.outcome, GAME.estimate)
        ]
        lines = [sorted(square + 1 for square in line) for line in GAME.completed_lines(board)]
        assert struck in (lines or [[]])


@pytest.mark.parametrize("plies", range(1, 9))
@pytest.mark.slow
def test_each_column_has_the_engines_value(deno, plies):
    games = [random_game(100 * plies + seed) for seed in range(8)]
    for moves in [
        [],
        TIE[:-3],
        *(game[: Random(len(game)).randrange(len(game))] for game in games),
    ]:
        look, values = deno.call(LOOK, [moves, plies]), column_values(moves, plies)
        assert dict(look["values"]) == values, moves
        assert values[look["best"]] == (min if len(moves) % 2 else max)(values.values())


@pytest.mark.slow
def test_it_wins_soonest_and_loses_latest(deno):
    mattered = set()
    for moves in (random_game(seed)[:-back] for seed in range(40) for back in (1, 2, 3)):
        sign = -1 if len(moves) % 2 else 1
        depths = [column_values(moves, plies) for plies in range(1, 6)]
        value = sign * max(sign * each for each in depths[-1].values())
        if abs(value) == inf:
            equals = [move for move in depths[-1] if depths[-1][move] == value]
            delay = {move: [each[move] for each in depths].index(value) for move in equals}
            best = deno.call(LOOK, [moves, 5])["best"]
            assert delay[best] == (min if sign * value > 0 else max)(delay.values()), moves
            if delay[best] != delay[equals[0]]:
                mattered.add(sign * value)
    assert mattered == {inf, -inf}


def test_the_search_counts_its_nodes_and_pauses_often(deno):
    assert deno.call(LOOK, [[], 1])["nodes"] == search(GAME, plies=1).nodes_visited
    assert deno.call(LOOK, [[], 2])["nodes"] == (1 + 7) + (1 + 7 + 49)
    look = deno.call(LOOK, [[], 8])
    assert look["pauses"] > look["nodes"] / 500


@pytest.mark.parametrize(("moves", "best"), [("375343", {2, 6}), ("65632431323", {3})])
def test_it_wins_at_once_and_blocks_though_lost(deno, moves, best):
    for plies in range(2, 7):
        assert deno.call(LOOK, [[*map(int, moves)], plies])["best"] in best


@pytest.mark.parametrize("plies", [2, 3, 4, 5])
def test_it_never_misses_a_win_or_a_block(deno, plies):
    def wins(moves):
        return [move for move in GAME.moves(after(moves)) if GAME.outcome(after([*moves, move]))]

    tried = []
    for moves in (random_game(seed)[:-back] for seed in range(60) for back in (1, 2)):
        columns = GAME.moves(after(moves))
        wanted = wins(moves) or [move for move in columns if not wins([*moves, move])]
        if 0 < len(wanted) < len(columns):
            assert deno.call(LOOK, [moves, plies])["best"] in wanted, moves
            tried.append(bool(wins(moves)))
    assert min(tried.count(True), tried.count(False)) >= 20
