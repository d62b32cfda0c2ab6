"""What the scripts know, against the engine."""

import json
import re
import warnings
from math import inf
from random import Random

import pytest

from gametree import GameTreeError, count, load_game
from gametree.analysis.search import searched
from gametree.analysis.tree import branches, grow_tree
from gametree.common.values import number_text
from gametree.reading.trees.doubts import note_if_flat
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
            "games/numbers/reading.js": "readNumberTree, readWithDoubts",
            "games/numbers/writing.js": "writeNumberTree",
            "games/reading.js": "movesTo, readPosition",
            "games/tictactoe.js": "TICTACTOE",
            "lib/input-problem.js": "InputProblem",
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
        """([trees, equal]) => trees.map(readNumberTree).map((root) => {
             const { proved } = searchNumberTree(root, equal);
             return walk(root).map((n) => proved.has(n) ? claimText(proved.get(n)) : null);
           })""",
        [trees, equal],
    )
    for tree, labels in zip(trees, found, strict=True):
        record = searched(grow_tree(NUMBERS, NUMBERS.parse(tree)), equal)
        proved = {
            node: f"{relation} {number_text(value)}".removeprefix("= ")
            for node, (value, relation, *_) in record.findings.items()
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


def test_number_trees_are_read_as_python_reads_them(deno):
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
    read = deno.call(
        """(texts) => texts.map((text) => {
             try { return writeNumberTree(readNumberTree(text)); }
             catch (error) { if (error instanceof InputProblem) return null; throw error; }
           })""",
        texts,
    )
    assert dict(zip(texts, read, strict=True)) == {text: in_python(text) for text in texts}


def test_number_trees_raise_the_doubts_that_python_raises(deno):
    def gist(message):
        """What was read, and as what. The advice differs, as a page has no options."""
        return re.findall(
            r"(.*?) (?:was|were) read as (\w+ \w+|[\d.]+|\w+)", re.sub("['“”]", "", message)
        )

    def in_python(text):
        with warnings.catch_warnings(record=True) as notes:
            warnings.simplefilter("always")
            try:
                note_if_flat(NUMBERS.parse(text).node.children)
            except GameTreeError as error:
                return "decimal commas" in str(error)
        return [gist(str(each.message)) for each in notes]

    random = Random(1)
    leaves = ["0", "3", "-5", "12", "000", "050", "250", "1.000", "2.5", "1.250", "[1,2]", "(4 6)"]
    separators = [",", ",", ", ", " ", ";", "; ", "\t", "\u202f", "\uff0c"]
    texts = ["[[2,5; 3]; [4; 1,5]]", "[[1,000, 250], [2,000, 30]]"]
    texts += [str(list(range(length))) for length in range(1, 65)]
    for _ in range(2_000):
        words = [random.choice(each) for each in [leaves, separators] * random.randint(1, 4)]
        texts.append(f"[{''.join(words[:-1])}]")
    texts += ["[chance[(0.5,3),(0.5,9)],1]", "[a[25%:3, 3/4:9],4]", "[a[25%:3, 2/4:9],4]"]
    found = deno.call(
        """(texts) => texts.map((text) => {
             try { return readWithDoubts(text).doubts; }
             catch (error) { return error.message.includes("decimal commas"); }
           })""",
        texts,
    )
    for text, doubts in zip(texts, found, strict=True):
        read = list(map(gist, doubts)) if isinstance(doubts, list) else doubts
        assert read == in_python(text), text
