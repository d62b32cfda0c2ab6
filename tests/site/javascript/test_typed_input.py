"""The scripts read games, positions and moves as the command line does."""

import ast
import json
import re
import warnings
from functools import cache
from itertools import product
from random import Random

import pytest

from gametree import GameTreeError, load_game
from gametree.reading.move_text import play_moves
from gametree.reading.pile_sizes import parting_hint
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
PILES += ["122", "12:2", "135791", "3\n4\n5"]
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
CONTROLS = {
    ("moves", ""): "the field “Moves”",
    ("game", ""): "the menu “Game”",
    ("game", "'numbers'"): "the page on alpha-beta",
}
ADVICE = {
    "use first='o'": "tick the box “O began”",
    "use first='x'": "clear the box “O began”",
    "If you count from 0, add from_zero=True.": "Squares count from 1 here, not from 0.",
}


@pytest.fixture
def read(deno_with):
    """Calls a function of each text. Gives its result, or its error with the error's fields."""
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
                       catch (error) {{ return {{ ...error, error: problemWords(error) }}; }}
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


def as_on_the_page(message):
    """Python's message, with the page's quotation marks, and its controls for options."""

    def requoted(match):
        text = ast.literal_eval(match[0])
        return f"“{text[:40]}{'…' * (len(text) > 40)}”"

    words = message.worded(lambda name, value: CONTROLS.get((name, value), f"{name}={value}"))
    for option, control in ADVICE.items():
        words = words.replace(option, control)
    return re.sub(r"""(?<!\w)(['"])(?:\\.|(?!\1).)*\1""", requoted, words)


def in_python(game, reader, *arguments):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            position = game.format(reader(*arguments))
        except GameTreeError as error:
            messages = [*(each.message for each in caught), error]
            return {"error": " ".join(map(as_on_the_page, messages))}
    return {"position": position, "notes": [as_on_the_page(each.message) for each in caught]}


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
    fillings = Random(1).sample(["".join(marks) for marks in product("XO.", repeat=9)], 600)
    for name, first, texts in [
        ("tictactoe", "x", with_slips(BOARDS, 6_000) + fillings),
        ("misere", "o", BOARDS + fillings),
        ("hexapawn", "x", with_slips(PAWNS, 600) + BOARDS),
    ]:
        game = game_of(name, first)
        found = read(f"(text) => readPosition(readGame('{name}', '{first}'), text)", texts)
        for text, reading in zip(texts, found, strict=True):
            wanted = in_python(game, game.parse, text)
            if name == "tictactoe" and as_links_read(text) in POSITIONS:
                wanted = {"position": as_links_read(text), "notes": []}
            assert reading == wanted, text


@pytest.mark.slow
def test_only_a_board_that_play_reaches_passes(read):
    fillings = ["".join(marks) for marks in product("XO.", repeat=9)]
    for first, marks in [("x", "XO"), ("o", "OX")]:
        found = read(f"(text) => readPosition(readGame('tictactoe', '{first}'), text)", fillings)
        passed = {each["position"] for each in found if "position" in each}
        assert passed == {board.translate(str.maketrans("XO", marks)) for board in POSITIONS}


def test_piles_and_heaps(read):
    for name, examples, limit, offered in [
        ("nim-misere", PILES, "4 piles of up to 7", "[0-7](,[0-7]){0,3}(:2)?"),
        ("sticks:3", HEAPS, "30", "([12]?[0-9]|30)(:2)?"),
    ]:
        game, texts = load_game(name), with_slips(examples, 800) + with_slips(PRINTOUTS, 2_000)
        found = read(f"(text) => readPosition(readGame('{name}'), text)", texts)
        for text, reading in zip(texts, found, strict=True):
            if text not in examples and "takes plain numbers" in reading.get("error", ""):
                continue  # only the command line reads printouts
            wanted = in_python(game, game.parse, text)
            if "position" in wanted and not re.fullmatch(offered, wanted["position"]):
                error = f"The explorer takes up to {limit} sticks."
                if "nim" in name and "|" not in text:
                    error += parting_hint(wanted["position"].removesuffix(":2"))
                wanted = {"error": error, "game": name, "position": wanted["position"]}
            assert reading == wanted, text


def test_moves(read):
    for name, first, start, examples in [
        ("tictactoe", "x", ".........", SQUARES),
        ("misere", "o", "......X.O", SQUARES),
        ("hexapawn", "x", "OOO...XXX", ["A1A2", "b1b2, a3b2 c1b2", "a1-a2", "12 0"]),
        ("nim", "x", "7,7,7,1:2", ["2-3 1-1", "1-7,2-7;3-7 4-1 1-1", "11", "(1,1) (2,3)"]),
        ("sticks:3", "x", "9", ["1, 2", "123", "12 3", "3 3 3 1", "4", "0", "(1,1) (2,3)"]),
    ]:
        game, texts = game_of(name, first), with_slips(examples, 100 * len(examples))
        found = read(
            f"""(text) => {{
                  const game = readGame("{name}", "{first}");
                  const {{ moves, notes }} = readMoves(game, "{start}", text);
                  return {{ position: moves.reduce(game.play, "{start}"), notes }};
                }}""",
            texts,
        )
        for text, reading in zip(texts, found, strict=True):
            assert reading == in_python(game, play_moves, game, game.parse(start), text), text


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
    found = read("(text) => readPosition(readGame('tictactoe'), text).position", [*boards])
    assert dict(zip(boards, found, strict=True)) == boards

    gaps, games = ["", "", " ", ",", ", ", ",,", "\n", "\xa0", "\u2003", "\ufeff"], {}
    for _ in range(2_000):
        squares = random.sample(range(1, 10), random.randint(0, 5))
        games["".join(f"{square}{random.choice(gaps)}" for square in ["", *squares])] = squares
    found = read("(text) => readMoves(readGame('tictactoe'), '.........', text).moves", [*games])
    assert dict(zip(games, found, strict=True)) == games


def test_names_of_games(read):
    names = ["tictactoe", "Tic-Tac-Toe", "Misère", "mnk:3, 3, 03", "hexapawn", "nim", "NIM-misere"]
    names += ["sticks:1", "sticks-misere: 05", "sticks:6", "sticks:0", "sticks", "sticks:x", "mnk"]
    names += ["connect4", "Connect Four", "connect:5,4,4", "mnk:4,4,4", "mnk:16,3,3", "mnk:3,3,4"]
    names += ["numbers", "chess", "", "nim:3", "constructor", "sticks:3;ls", "connect:0,1,1"]
    names = with_slips(names, 1_000)
    offered = re.compile("tictactoe|misere|hexapawn|nim(-misere)?|sticks(-misere)?:[1-5]")
    for name, found in zip(names, read("(name) => readGame(name).name", names), strict=True):
        try:
            wanted = load_game(name).name
        except GameTreeError as error:
            words = re.sub(
                "Choose from tic.*", "Choose from the menu “Game”.", as_on_the_page(error)
            )
            assert found == {"error": words}, name
            continue
        if offered.fullmatch(wanted):
            assert found == wanted, name
        else:
            assert re.fullmatch("[-a-z0-9:,]+", found["game"]) and found["position"] == ""
            assert load_game(found["game"]).name == wanted
            assert re.search("at most 5 sticks|has only tic-tac-toe", found["error"])


def test_who_began(read):
    pairs = [["misere", "O"], ["tictactoe", "x"], ["nim", "o"], ["tictactoe", "2"]]
    misere, usual, nim, unknown = read("(pair) => readGame(...pair).first", pairs)
    assert (misere, usual) == (2, 1)
    assert "end the position with :2" in nim["error"] and "x or o, not “2”" in unknown["error"]
    assert read("(name) => readGame(name) === readGame('misere', 'x')", ["Misère"]) == [True]


def test_the_menu_has_the_games_own_titles(read):
    (menu,) = read("() => GAME_MENU", [""])
    assert len(menu) == 7
    for family, title in menu:
        assert load_game(family + ":3" * family.startswith("sticks")).title == title
