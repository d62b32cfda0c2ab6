"""Every position that the explorer offers, against the engine."""

import json
from functools import cache
from itertools import product

import pytest

from gametree import count, load_game
from gametree.analysis.solve import solve
from gametree.analysis.tree import branches
from gametree.game import reachable

ABOUT_A_GAME = """([name, first, positions]) => {
  const game = readGame(name, first);
  return JSON.stringify({
    about: [game.name, game.title, game.goal, game.players, game.first, game.start()],
    positions: JSON.parse(positions).map((position) => ({
      toMove: game.toMove(position),
      ply: game.ply(position),
      children: game.moves(position).map((move) => [move, game.play(position, move)]),
      outcome: game.outcome(position),
      picture: game.picture(position),
      branches: branchesOf(game, position, true),
      ...game.facts(position),
    })),
  }, (_, value) => typeof value === "bigint" ? String(value) : value);
}"""


@pytest.fixture
def deno(deno_with):
    return deno_with(
        {
            "analysis/tree.js": "branchesOf",
            "games/game.js": "positionAfter, reachable",
            "games/reading.js": "movesTo, readMoves",
            "games/small-games.js": "readGame",
            "lib/words.js": "counted",
        }
    )


def offered(game):
    """Groups of positions, each with the one that all of them lie below."""
    if game.name.startswith("nim"):
        for piles in range(1, 5):
            texts = [",".join(sizes) for sizes in product("01234567", repeat=piles)]
            yield both_turns(game, texts), game.parse("9" + ",7" * (piles - 1))
    elif game.name.startswith("sticks"):
        for position in both_turns(game, range(31)):
            yield [position], position
    else:
        yield list(reachable(game, game.start())), game.start()


def both_turns(game, texts):
    return [game.parse(f"{text}:{player}") for text in texts for player in (1, 2)]


def written(move):
    return move if isinstance(move, int) else str(move)


def in_python(game):
    """What the scripts must say of each position, by its text."""
    text_of, pruned = cache(game.format), cache(lambda position: branches(game, position, True))

    @cache
    def children(position):
        return [(move, game.play_listed(position, move)) for move in game.moves(position)]

    @cache
    def games(position):
        return sum(games(child) for _, child in children(position)) or 1

    @cache
    def pruned_games(position):
        return sum(pruned_games(child) for child, _ in pruned(position)) or 1

    for positions, root in offered(game):
        solution = solve(game, root)
        for position in positions:
            rows, kind, struck = game.picture(position)
            squares = [3 * row + column + 1 for row, column in struck]
            yield (
                text_of(position),
                {
                    "toMove": game.to_move(position),
                    "ply": game.ply(position),
                    "children": [[written(m), text_of(child)] for m, child in children(position)],
                    "outcome": game.outcome(position),
                    "picture": {"kind": kind, "rows": [*map(list, rows)], "highlighted": squares},
                    "branches": [[*map(written, moves)] for _, moves in pruned(position)],
                    "rating": solution.rating(position),
                    "plies": solution.plies_to_end(position),
                    "best": [*map(written, solution.best_moves(position))],
                    "ratingRule": solution.rule(position),
                    "games": str(games(position)),
                    "prunedGames": str(pruned_games(position)),
                },
            )


@pytest.mark.slow
def test_every_position(deno):
    sticks = [f"sticks{form}:{most}" for form in ("", "-misere") for most in range(1, 6)]
    games = [load_game(name) for name in ["tictactoe", "misere", "hexapawn", "nim", "nim-misere"]]
    games += [game.begun_by(2) for game in games[:2]] + [*map(load_game, sticks)]
    compared = 0
    for game in games:
        wanted, start = dict(in_python(game)), game.format(game.start())
        arguments = [game.name, "xo"[game.first - 1], json.dumps([*wanted])]
        found = json.loads(deno.call(ABOUT_A_GAME, arguments))
        goal = found["about"].pop(2)  # the browser's has the legend in it
        assert goal.replace(game.legend, "").strip() == game.goal and game.legend in goal
        assert found["about"] == [
            game.name,
            game.title,
            [*game.players],
            game.first,
            start,
        ]
        for position, facts in zip(wanted, found["positions"], strict=True):
            assert facts == wanted[position], (game.name, position)
        counts = [count(game, game.start(), symmetry=each).games for each in (False, True)]
        assert [wanted[start]["games"], wanted[start]["prunedGames"]] == [*map(str, counts)]
        compared += len(wanted)
    assert compared == 4 * 5_478 + 135 + 2 * 9_360 + 10 * 62


def test_a_count_past_what_a_number_holds_is_worded_exactly(deno):
    words = deno.evaluate("[counted(2n ** 53n + 1n, 'game'), counted(1n, 'game')]")
    assert words == [f"{2**53 + 1:,} games", "1 game"]


def test_every_board_has_moves_that_lead_to_it(deno):
    astray = deno.call(
        """() => [readGame("tictactoe"), readGame("misere", "o")].flatMap((game) =>
             [...reachable(game)].filter((board) => {
               const text = game.formatMoves(movesTo(game, board));
               return positionAfter(game, readMoves(game, game.start(), text).moves) !== board;
             }))"""
    )
    assert astray == []


def test_positions_and_moves_in_words(deno):
    cases = [
        ("misere", "XO..X....", [3, 4], "X on 1, 5 and O on 2; square 3; 34"),
        (
            "hexapawn",
            "O.O.X...X:2",
            ["a3b2", "c1b2"],
            "Player 1 on b2, c1 and Player 2 on a3, c3; a3 to b2; a3b2,c1b2",
        ),
        ("nim", "2,0,1:2", ["1-2", "3-1"], "piles of 2, 0 and 1; 2 from pile 1; 1-2,3-1"),
        ("nim", "1", ["1-1"], "a pile of 1 stick; 1 from pile 1; 1-1"),
        ("sticks:3", "12:2", [3, 1], "12 sticks; take 3; 3,1"),
    ]
    found = deno.call(
        """(cases) => cases.map(([name, position, moves]) => {
             const { describe, describeMove, formatMoves } = readGame(name);
             return [describe(position), describeMove(moves[0]), formatMoves(moves)].join("; ");
           })""",
        cases,
    )
    assert found == [words for *_, words in cases]
