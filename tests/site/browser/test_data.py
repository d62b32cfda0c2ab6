"""What the browser knows, against the engine."""

import json
from random import Random

import pytest

from gametree import GameTreeError, count, load_game
from gametree.analysis.search import traced
from gametree.analysis.tree import branches, build_tree
from gametree.site.subject import rule_choice
from tests.helpers import POSITIONS, SOLUTION, random_number_tree
from tests.helpers import TICTACTOE as GAME

NUMBERS = load_game("numbers")


def test_every_position(visit):
    looked_up = visit("explore.html").evaluate(
        """(boards) => JSON.stringify(boards.map((board) => ({
             ...lookUp(board),
             branches: branchesOf(board, true).map((branch) => branch.moves),
             reached: boardAfter(routeTo(board)),
           })))""",
        POSITIONS,
    )
    for board, found in zip(POSITIONS, json.loads(looked_up), strict=True):
        over = GAME.outcome(board) is not None
        lines = [sorted(square + 1 for square in line) for line in GAME.completed_lines(board)]
        assert found.pop("line") in (lines or [[]])
        assert found == {
            "key": min(GAME.images(board)),
            "rating": SOLUTION.rating(board),
            "plies": SOLUTION.plies_to_end(board),
            "games": count(GAME, board).games,
            "prunedGames": count(GAME, board, symmetry=True).games,
            "rule": SOLUTION.rule(board),
            "reason": "" if over else rule_choice(board)[0],
            "choices": [] if over else rule_choice(board)[1],
            "over": over,
            "best": SOLUTION.best_moves(board),
            "branches": [moves for _, moves in branches(GAME, board, symmetry=True)],
            "reached": board,
        }


def test_an_address_passes_only_for_a_reachable_board(visit):
    passed = visit("explore.html").evaluate(
        """() => [...Array(3 ** 9).keys()]
             .map((n) => n.toString(3).padStart(9, "0").replace(/./g, (digit) => ".XO"[digit]))
             .filter((board) => { try { return readBoard(board); } catch { return false; } })"""
    )
    assert set(passed) == set(POSITIONS)


@pytest.mark.parametrize("equal", ["cut", "keep"])
def test_alpha_beta_matches_pythons(visit, equal):
    trees = [random_number_tree(Random(seed)) + ":2" * (seed % 2) for seed in range(400)]
    found = visit("alpha-beta.html").evaluate(
        """([trees, equal]) => trees.map(readNumberTree).map((root) => {
             const { estimates } = alphaBeta(root, equal);
             return walk(root).map((n) => estimates.has(n) ? estimateText(estimates.get(n)) : null);
           })""",
        [trees, equal],
    )
    for tree, labels in zip(trees, found, strict=True):
        top = build_tree(NUMBERS, NUMBERS.parse(tree))
        visits = traced(NUMBERS, top.position, equal)[1].visits(top)
        estimates = {node: visit.proved for node, visit in visits.items()}
        assert labels == [str(estimates[n]) if n in estimates else None for n in top.walk()], tree


def test_number_trees_are_read_as_python_reads_them(visit):
    def in_python(text):
        try:
            return NUMBERS.format(NUMBERS.parse(text))
        except GameTreeError:
            return None

    random = Random(1)
    texts = [
        "((3 12 8) (2 4 6))",
        "[[3, 12, 8],\r\n [2, 4, 6],]",
        "{{3,12,8},{2,4,6}}",
        "[−∞,.5]:2",
        "[0,5; 1,5]",
    ]
    texts += [
        "[" + "".join(random.choices("[[]]()12,, ;-.", k=random.randint(0, 7))) + "]"
        for _ in range(3_000)
    ]
    read = visit("alpha-beta.html").evaluate(
        """(texts) => texts.map((text) => {
             try { return writeNumberTree(readNumberTree(text)); }
             catch (error) { if (error instanceof InputProblem) return null; throw error; }
           })""",
        texts,
    )
    assert dict(zip(texts, read, strict=True)) == {text: in_python(text) for text in texts}
