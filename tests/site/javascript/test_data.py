"""What the scripts know, against the engine."""

import json
from math import inf
from random import Random

import pytest

from gametree import count, load_game
from gametree.analysis.search import alpha_beta_record
from gametree.analysis.tree import branches, grow_tree
from gametree.common.values import number_text
from gametree.site.players import rule_choice
from gametree.site.subject import CLASSES
from tests.helpers import POSITIONS, SOLUTION, random_number_tree
from tests.helpers import TICTACTOE as GAME

NUMBERS = load_game("numbers")


@pytest.fixture
def deno(deno_with):
    return deno_with(
        {
            "analysis/alpha-beta.js": "alphaBeta",
            "analysis/trace.js": "claimText, searchNumberTree",
            "analysis/tree.js": "branchesOf, walk",
            "games/game.js": "positionAfter",
            "games/numbers/game.js": "numberGame",
            "games/numbers/reading.js": "readNumberTree",
            "games/reading.js": "movesTo, readPosition",
            "games/tictactoe.js": "TICTACTOE",
        }
    )


@pytest.mark.slow
def test_every_position(deno):
    looked_up = deno.call(
        """(boards) => JSON.stringify(boards.map((board) => ({
             toMove: TICTACTOE.toMove(board),
             children: TICTACTOE.moves(board).map((move) => [move, TICTACTOE.play(board, move)]),
             outcome: TICTACTOE.outcome(board),
             canonical: TICTACTOE.canonical(board),
             line: TICTACTOE.picture(board).highlighted,
             ...TICTACTOE.facts(board),
             branches: branchesOf(TICTACTOE, board, true),
             reached: positionAfter(TICTACTOE, movesTo(TICTACTOE, board)),
           })))""",
        POSITIONS,
    )
    for board, found in zip(POSITIONS, json.loads(looked_up), strict=True):
        over = GAME.outcome(board) is not None
        lines = [sorted(square + 1 for square in line) for line in GAME.completed_lines(board)]
        assert found.pop("line") in (lines or [[]])
        reason, choices = (None, None) if over else rule_choice(board)
        assert found == {
            "toMove": GAME.to_move(board),
            "children": [] if over else [[m, GAME.play(board, m)] for m in GAME.moves(board)],
            "outcome": GAME.outcome(board),
            "canonical": min(GAME.images(board)),
            "rating": SOLUTION.rating(board),
            "plies": SOLUTION.plies_to_end(board),
            "games": count(GAME, board).games,
            "prunedGames": count(GAME, board, symmetry=True).games,
            "ratingRule": SOLUTION.rule(board),
            "rulePlayer": None if over else {"reason": reason, "choices": choices},
            "best": SOLUTION.best_moves(board),
            "branches": [moves for _, moves in branches(GAME, board, symmetry=True)],
            "reached": board,
        }
    assert deno.evaluate("TICTACTOE.classes") == sorted(CLASSES)


def test_an_address_passes_only_for_a_reachable_board(deno):
    passed = deno.call(
        """() => [...Array(3 ** 9).keys()]
             .map((n) => n.toString(3).padStart(9, "0").replace(/./g, (digit) => ".XO"[digit]))
             .filter((board) => {
               try { return readPosition(TICTACTOE, board); } catch { return false; }
             })"""
    )
    assert set(passed) == set(POSITIONS)


@pytest.mark.parametrize("equal", ["cut", "keep"])
def test_alpha_beta_matches_pythons(deno, equal):
    trees = [random_number_tree(Random(seed)) + ":2" * (seed % 2) for seed in range(400)]
    found = deno.call(
        """([trees, equal]) => trees.map((text) => readNumberTree(text)).map((root) => {
             const { proved } = searchNumberTree(root, equal);
             return walk(root).map((n) => proved.has(n) ? claimText(proved.get(n)) : null);
           })""",
        [trees, equal],
    )
    for tree, labels in zip(trees, found, strict=True):
        record = alpha_beta_record(grow_tree(NUMBERS, NUMBERS.parse(tree)), equal)
        proved = {
            node: f"{proof.relation} {number_text(proof.value)}".removeprefix("= ")
            for node, proof in record.findings.items()
        }
        assert labels == [proved.get(node) for node in record.tree.nodes], tree


def test_the_trace_enters_cuts_and_leaves(deno):
    trace = deno.call(
        """() => {
             const root = readNumberTree("[[3],[2,9]]");
             return [...alphaBeta(numberGame(root), root, "cut")]
               .map(({ kind, position, ...rest }) => [kind, position.name, ...Object.values(rest)]);
           }"""
    )
    assert trace == [
        ["enter", "A", -inf, inf],
        ["enter", "B", -inf, inf],
        ["enter", "leaf a", -inf, inf],
        ["leave", "leaf a", 3],
        ["leave", "B", 3],
        ["enter", "C", 3, inf],
        ["enter", "leaf b", 3, inf],
        ["leave", "leaf b", 2],
        ["cut", "C", [2]],
        ["leave", "C", 2],
        ["leave", "A", 3],
    ]


def test_alpha_beta_needs_only_the_five_methods(deno):
    boards = Random(1).sample(POSITIONS, 200)
    values = deno.call(
        """(boards) => {
             const { start, toMove, moves, play, outcome } = TICTACTOE;
             const rules = { start, toMove, moves, play, outcome };
             return boards.map((board) => [...alphaBeta(rules, board, "cut")].at(-1).value);
           }""",
        boards,
    )
    assert values == [SOLUTION.rating(board) for board in boards]
