"""Whatever games, positions and moves the scripts read, the command line reads the same."""

import json
import re
import warnings
from functools import cache
from itertools import product
from random import Random

import pytest

from gametree import GameTreeError, load_game
from gametree.reading.move_text import play_moves
from tests.games import test_piles
from tests.games.test_reading import SPELLINGS
from tests.helpers import POSITIONS

BOARDS = [
    *SPELLINGS,
    *["O.OXXX.O.", "XXXOOO...", "XX.......", "OO.......", "O........", "X........", ".X..OXXOO"],
    *["XXXOO.O..", "XXXOOXOOX", "XO..X...", "XO..X... ", "X0..X...0", "0XX.O....", "XO..Q...O"],
    *["", "159", "XO../X./..O", "[[3,12,8],[2,4,6]]", "X,O,.,note\n.,X,.,\n.,.,O,", "board.txt"],
    *["x,o,,b,x,b,b,b,o,b", "X,,O,\n,X,\n,,O", "X,O,,,X,,,,O,,X", "[1,3,0,0,1,0,0,0,3]"],
    *["X O 2 4 X 6 7 8 O", "___|\n_X_|\n___", "[1,0,-1,-1,1,0,0,1,-1]", "[0,1,2,3,4,5,6,7,8]"],
    *["1 2 3\n4 5 6\n7 8 9", "[[1,2,None],[None,None,None],[None,None,None]]", "X0X0X0X0X"],
    *["[[1,None,None],[None,-1,None],[None,None,None]]", "[1,1,1,1,0,0,0,0,0]", "X00000000"],
    *["XO.\n.X.\n..O\nX to move", "[[1,-1,0],[0,1],[0,0,-1]]", "\u0425O..X...O", "xox oxo xo"],
    *["a X O . a\nb . X . b\nc . . O c", "“ＸＯ．．Ｘ．．．Ｏ”", "🔲🅾╳\n🔲🔲🔲\n🔲🔲🔲"],
    *[
        "1 3 0;0 1 0;0 0 3",
        "xox / oxo / xo",
        "1 2 0\n0 1\n0 0 2",
        "1) X O .\n2) . X .\n3) . . O",
        "größe = ['XO.', '.X.', '..O'];",
    ],
]
PAWNS = [
    *["OOO...XXX", "OOOX...XX", "OOOX...XX:2", "XXX...OOO", "OOO...XXX:2", "ooo/---/xxx : 1"],
    *["  O O O     a3 b3 c3\n  . . .     a2 b2 c2\n  X X X     a1 b1 c1", "[2,2,2,0,0,0,1,1,1]"],
]
PILES = [
    *["3,4,5", "1 2 2:2", "[1, 3, 5, 7]", "(0;07)", "3,-4", "3,4:3", "", "8,1", "1,1,1,1,1:2"],
    *[
        "  | | |\n  (none)\n  | | | | |\n",
        "100000,1",
        "100001",
        "1," * 101,
        "1" + "0" * 21,
        "３，４",
    ],
]
PILES += ["122", "12:2", "135791", "3\n4\n5", "1 1\n1 0", "1,1;1,0", "(1): 2", "(1, 2):2"]
HEAPS = ["21", " 30 : 2", "31", "0", "-2", "", "| | | | |\n| |", "|" * 31, "100001"]
PRINTOUTS = ["2.5", "(none)", "||:2\n3", "3:5\n4"] + [
    text
    for text, *_ in test_piles.PRINTED + test_piles.DOUBTFUL + test_piles.REFUSED + test_piles.HEAPS
]
SQUARES = [
    *["5 1 9", "5,1,9", "519", " 5, 1  9 ", "[5, 1, 9]", "6 12", "5 5", "0", "142536", "8 3 0", ""],
    *["[[1,1],[2,3]]", "(1,1) (2,3)", "(0,0) (2,0) (1,1)", "[(1, 2)]", "[5,1]", "(2,3)", "b2"],
    *["(5,1) (9,3)", "[1,2] [3,4]", "1,2 3,4", "1,1 2,3", "(1,1) (4,1)", "(12,3) (4,5)", "５１"],
]
TYPED = " \n\t,;|/.-_:'\"[]()0123459XOxob=+❌⬜│é"
PLAIN_BOARDS = [
    *["XO..X...O", " xo-/-x-/--o ", "XO_|_X_|__O", "x,o,.,.,x,.,.,.,o", "XO.; .X.; ..O"],
    *["X O . . X . . . O", "XO. .X. ..O", "X O .\r\n. X .\r\n. . O\r\n", "XO.\t.X.\t..O"],
    *["X | O | -\n- | X | -\n- | - | O", "X\tO\t.\n.\tX\t.\n.\t.\tO", "X,O,./.,X,./.,.,O"],
]
# Nine marks each, but Python takes the dashes for ruled lines and the spaces for squares.
RULED = ["X|O| \n---\n |X| \n---\n | | ", "X|O|.\n---\n.|.|X", "X,,O,.,.,X,.,.,.,O"]


@pytest.fixture
def read(deno_with):
    """Calls a function of each text. Gives its result, or the words of its error."""
    deno = deno_with(
        {
            "games/reading.js": "readMoves, readPosition",
            "games/small-games.js": "GAME_MENU, readGame",
            "lib/input-problem.js": "problemWords",
        }
    )

    def read(function, texts):
        script = f"""(texts) => JSON.stringify(JSON.parse(texts).map((text) => {{
                       try {{ return ({function})(text); }}
                       catch (error) {{ return {{ error: problemWords(error) }}; }}
                     }}))"""
        return json.loads(deno.call(script, json.dumps(texts)))

    return read


def with_slips(texts, count):
    """The texts, and many with a few characters added, dropped or changed."""
    random, slipped = Random(1), []
    for text in random.choices(texts, k=count):
        for _ in range(random.randint(1, 3)):
            at, added = random.randint(0, len(text)), random.choice([TYPED, text or TYPED, [""]])
            text = text[:at] + random.choice(added) + text[at + random.randint(0, 1) :]
        slipped.append(text)
    return list(dict.fromkeys([*texts, *slipped]))


def in_python(game, reader, *arguments):
    with warnings.catch_warnings(action="ignore"):
        try:
            return game.format(reader(*arguments))
        except GameTreeError:
            return None


def accepted(texts, found):
    """Each text that the scripts read, with what they made of it."""
    pairs = [pair for pair in zip(texts, found, strict=True) if isinstance(pair[1], str)]
    assert pairs
    return pairs


@cache
def game_of(name, first):
    return load_game(name).begun_by(2) if first == "o" else load_game(name)


def as_links_read(text):
    """The board in a released link's `board=`, or None."""
    rows = [row.replace("|", "") for row in text.split("/" if "/" in text else "|") if row]
    board = re.sub("[-_]", ".", "".join(rows).upper())
    return board if len(set(map(len, rows))) == 1 and re.fullmatch("[XO.]{9}", board) else None


@pytest.mark.slow
def test_boards(read):
    for name, first, texts in [
        ("tictactoe", "x", with_slips(BOARDS + RULED, 3_000) + with_slips(PLAIN_BOARDS, 10_000)),
        ("misere", "o", BOARDS + PLAIN_BOARDS),
        ("hexapawn", "x", with_slips(PAWNS, 600)),
    ]:
        game = game_of(name, first)
        found = read(f"(text) => readPosition(readGame('{name}', '{first}'), text)", texts)
        for text, position in accepted(texts, found):
            assert position == (in_python(game, game.parse, text) or as_links_read(text)), text


def test_plain_texts_are_read_on_the_spot(read):
    for name, texts, position in [
        ("tictactoe", PLAIN_BOARDS, "XO..X...O"),
        ("hexapawn", ["OOOX...XX:2", "ooo/x--/-xx : 2"], "OOOX...XX:2"),
        (
            "nim",
            ["1,2,0", "1 2 0:1", " [1, 2, 0] ", "(1, 2, 0)", "1;2;0", "1\r\n2\r\n0\n"],
            "1,2,0",
        ),
        ("sticks:3", ["30:2", " 30 : 2 "], "30:2"),
    ]:
        found = read(f"(text) => readPosition(readGame('{name}'), text)", texts)
        assert found == [position] * len(texts)


def test_an_ordinary_mistake_is_named(read):
    for name, text, cause in [
        ("tictactoe", "XO..X...", "8 squares, not 9"),
        ("tictactoe", "X0..X...O", "does not read “0”"),
        ("tictactoe", "XO../X./..O", "three rows of three"),
        ("tictactoe", "XX.......", "X moved twice in a row"),
        ("tictactoe", "O........", "if O began, tick the box"),
        ("tictactoe", "O.OXXX.O.", "O moved after X had won"),
        ("misere", "XXXOOO...", "both players have a line"),
        ("hexapawn", "OOOX...XX", "write “OOOX...XX:2”"),
        ("nim", "345", "up to 7 sticks, not “345”. Write them like 3,4,5"),
        ("sticks:3", "31", "up to 30 sticks"),
    ]:
        (found,) = read(f"(text) => readPosition(readGame('{name}'), text)", [text])
        assert cause in found["error"], text


@pytest.mark.slow
def test_only_a_board_that_play_reaches_passes(read):
    fillings = ["".join(marks) for marks in product("XO.", repeat=9)]
    for first, marks in [("x", "XO"), ("o", "OX")]:
        found = read(f"(text) => readPosition(readGame('tictactoe', '{first}'), text)", fillings)
        passed = {position for _, position in accepted(fillings, found)}
        assert passed == {board.translate(str.maketrans("XO", marks)) for board in POSITIONS}


def test_piles_and_heaps(read):
    for name, examples in [("nim-misere", PILES), ("sticks:3", HEAPS)]:
        game, texts = load_game(name), with_slips(examples, 4_000) + with_slips(PRINTOUTS, 2_000)
        found = read(f"(text) => readPosition(readGame('{name}'), text)", texts)
        for text, position in accepted(texts, found):
            assert position == in_python(game, game.parse, text), text


def test_moves(read):
    for name, first, start, examples in [
        ("tictactoe", "x", ".........", SQUARES),
        ("misere", "o", "......X.O", SQUARES),
        ("hexapawn", "x", "OOO...XXX", ["A1A2", "b1b2, a3b2 c1b2", "a1-a2", "b1–b2 a3xb2", "12 0"]),
        (
            "nim",
            "x",
            "7,7,7,1:2",
            ["2-3 1-1", "2–1 1−1", "1-7,2-7;3-7 4-1 1-1", "11", "(1,1) (2,3)"],
        ),
        ("sticks:3", "x", "9", ["1, 2", "123", "12 3", "3 3 3 1", "4", "0", "(1,1) (2,3)"]),
    ]:
        game, texts = game_of(name, first), with_slips(examples, 100 * len(examples))
        found = read(
            f"""(text) => {{
                  const game = readGame("{name}", "{first}");
                  return readMoves(game, "{start}", text).moves.reduce(game.play, "{start}");
                }}""",
            texts,
        )
        for text, position in accepted(texts, found):
            assert position == in_python(game, play_moves, game, game.parse(start), text), text


def test_released_links_read_as_they_did(read):
    random, boards = Random(1), {}
    for board in random.choices(POSITIONS, k=3_000) + POSITIONS[:100] * 20:
        empty = random.choice([".", "-", "_", ".-_"])
        marks = [random.choice(empty if mark == "." else mark + mark.lower()) for mark in board]
        between, inside = random.choice([["/", "//", "|/|"], ["|", "||"], [""]]), ["", "", "|"]
        gaps = [random.choice(inside if index % 3 else between) for index in range(10)]
        if "/" not in between and random.random() < 0.8:
            gaps = [gap * (index % 3 == 0) for index, gap in enumerate(gaps)]
        boards["".join(map("".join, zip(gaps, [*marks, ""], strict=True)))] = board
    boards = {text: board for text, board in boards.items() if as_links_read(text)}
    assert len(boards) > 2_000
    found = read("(text) => readPosition(readGame('tictactoe'), text)", [*boards])
    assert dict(zip(boards, found, strict=True)) == boards

    gaps, games = ["", "", " ", ",", ", ", ",,", "\n", "\xa0", "\u2003", "\ufeff"], {}
    for _ in range(2_000):
        squares = random.sample(range(1, 10), random.randint(0, 5))
        games["".join(f"{square}{random.choice(gaps)}" for square in ["", *squares])] = squares
    found = read("(text) => readMoves(readGame('tictactoe'), '.........', text).moves", [*games])
    assert dict(zip(games, found, strict=True)) == games


def test_names_of_games(read):
    offered = [
        "tictactoe",
        "misere",
        "hexapawn",
        "nim",
        "nim-misere",
        "sticks:1",
        "sticks-misere:5",
    ]
    assert read("(name) => readGame(name).name", offered) == offered
    others = ["sticks:6", "sticks:0", "sticks:3;ls", "nim:3", "connect4", "constructor", ""]
    for name, found in zip(others, read("(name) => readGame(name).name", others), strict=True):
        assert f"no game “{name}”" in found["error"]


def test_who_began(read):
    pairs = [["misere", "O"], ["tictactoe", "x"], ["nim", "o"], ["tictactoe", "2"]]
    misere, usual, nim, unknown = read("(pair) => readGame(...pair).first", pairs)
    assert (misere, usual) == (2, 1)
    assert "end the position with :2" in nim["error"] and "x or o, not “2”" in unknown["error"]
    assert read("(name) => readGame(name) === readGame('misere', 'x')", ["misere"]) == [True]


def test_the_menu_has_the_games_own_titles(read):
    (menu,) = read("() => GAME_MENU", [""])
    assert len(menu) == 7
    for family, title in menu:
        assert load_game(family + ":3" * family.startswith("sticks")).title == title
