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
            "analysis/trace.js": "claimText, searchNumberTree",
            "analysis/tree.js": "branchesOf, walk",
            "games/game.js": "positionAfter",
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
           })), (_, value) => typeof value === "bigint" ? Number(value) : value)""",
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


def test_a_search_records_its_windows_and_steps(deno):
    windows, steps = deno.call(
        """() => {
             const { windows, steps } = searchNumberTree(readNumberTree("[[3],[2,9]]"), "cut");
             return [
               [...windows].map(([node, { alpha, beta }]) => [node.name, alpha, beta]),
               steps.map(({ node, child, known, cut }) =>
                 [node.name, child.name, claimText(known), cut.map((each) => each.name)]),
             ];
           }"""
    )
    assert windows == [
        ["A", -inf, inf],
        ["B", -inf, inf],
        ["leaf a", -inf, inf],
        ["C", 3, inf],
        ["leaf b", 3, inf],
    ]
    assert steps == [
        ["B", "leaf a", "3", []],
        ["A", "B", "≥ 3", []],
        ["C", "leaf b", "≤ 2", ["leaf c"]],
        ["A", "C", "3", []],
    ]
