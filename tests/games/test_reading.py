"""Positions and moves, as people type them."""

import contextlib
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gametree import GameTreeError, load_game
from gametree.reading.move_text import play_moves
from tests.helpers import POSITIONS, TICTACTOE

SPELLINGS = [
    "xo..x...o",
    "XO-/-X-/--O",
    "XO_|_X_|__O",
    "XO  X   O",
    "X O . . X . . . O",
    "x,o,b,b,x,b,b,b,o",
    "x;o;;;x;;;;o",
    "XO.\r\n.X.\r\n..O\r\n",
    "\ufeff XO.\n\n .X.\n ..O\n",
    "X\tO\t\n\tX\t\n\t\tO\n",
    " X | O |   \n---+---+---\n   | X |   \n---+---+---\n   |   | O \n",
    '["XO ", " X ", "  O"]',
    "[['X','O',None],[None,'X',None],[None,None,'O']]",
    "×○··×···○",
    "XO..X…O",
    "X O 3\n4 X 6\n7 8 O",
    "| X | O |   |\n|---|---|---|\n|   | X |   |\n|   |   | O |",
    "X|O|-\n-|X|-\n-|-|O",
    '"X","O",""\n"","X",""\n"","","O"',
    "XO \n X \n  O",
    "XO.,.X.,..O",
    "XO | X |  O",
    "X,O,.,\n,,,\n.,X,.,\n.,.,O,\n,,,\n",
    "\tXO.\n\t.X.\n\t..O",
    "  XO..X...O\t\n",
    # From programs
    "[[1,-1,0],[0,1,0],[0,0,-1]]",
    "[1,2,0,0,1,0,0,0,2]",
    "1 -1 0\n0 1 0\n0 0 -1",
    "1,-1,0,0,1,0,0,0,-1",
    "120010002",
    "[[ 1. -1.  0.]\n [ 0.  1.  0.]\n [ 0.  0. -1.]]",
    "tensor([[1, 2, 0], [0, 1, 0], [0, 0, 2]])",
    "[np.int64(1), np.int64(2), 0, 0, np.int64(1), 0, 0, 0, np.int64(2)]",
    '["X","O",2,3,"X",5,6,7,"O"]',
    "X O 2\n3 X 5\n6 7 O",
    "['X','O',0,0,'X',0,0,0,'O']",
    "[[X, O, EMPTY], [EMPTY, X, EMPTY], [EMPTY, EMPTY, O]]",
    "X O EMPTY\nEMPTY X EMPTY\nEMPTY EMPTY O",
    "[Cell.X, Cell.O, Cell.EMPTY, BLANK, PLAYER_X, nil, undefined, E, <Mark.O: 2>]",
    "np.array([['X','O',' '],[' ','X',' '],[' ',' ','O']])",
    "array([['X', 'O', ''],\n       ['', 'X', ''],\n       ['', '', 'O']], dtype='<U1')",
    "board = np.array([[1, -1, 0], [0, 1, 0], [0, 0, -1]], dtype=np.int8)",
    'const board = ["X", "O", "", "", "X", "", "", "", "O"];',
    'board = "XO..X...O"',
    # From chats and terminals
    "❌⭕⬜\n⬜❌⬜\n⬜⬜⭕",
    "❌⭕3️⃣\n4️⃣❌6️⃣\n7️⃣8️⃣⭕",
    "```\nXO.\n.X.\n..O\n```",
    "┌───┬───┬───┐\n│ X │ O │   │\n├───┼───┼───┤\n│   │ X │   │\n├───┼───┼───┤\n"
    "│   │   │ O │\n└───┴───┴───┘",
    " X ║ O ║   \n═══╬═══╬═══\n   ║ X ║   \n═══╬═══╬═══\n   ║   ║ O ",
    "X O .\n-----\n. X .\n-----\n. . O",
    "  a b c\n1 X O .\n2 . X .\n3 . . O",
    "  0 1 2\n0 X O -\n1 - X -\n2 - - O",
    "3 X O .\n2 . X .\n1 . . O\n  a b c",
    "1: X O .\n2: . X .\n3: . . O",
    "   1   2   3\nA  X | O |  \n  ---+---+---\nB    | X |  \n  ---+---+---\nC    |   | O",
    "|   | a | b | c |\n|---|---|---|---|\n| 1 | X | O |   |\n| 2 |   | X |   |\n| 3 |   |   | O |",
    "   0  1  2\n0  1 -1  0\n1  0  1  0\n2  0  0 -1",
    "  X O .     1 2 3\n  . X .     4 5 6\n  . . O     7 8 9",
    # From spreadsheets
    "X,O,,,X,,,,O,,",
    "X;O;;;\n;X;;;\n;;O;;\n;;;;\n",
    ",A,B,C\n1,X,O,\n2,,X,\n3,,,O",
]
NUMBER_TREES = [
    "[[3,12,8],[2,4,6]]",
    "((3 12 8) (2 4 6))",
    "[[3, 12, 8],\r\n [2, 4, 6],]",
    "{{3,12,8},{2,4,6}}",
    "[[3.0; +12; 8]; [2; 4; 6e0]]",
]


@pytest.mark.parametrize("encoding", [None, "utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", SPELLINGS)
def test_spellings_of_one_board(run, tmp_path, text, encoding):
    if encoding:
        (tmp_path / "board.txt").write_bytes(text.encode(encoding))
    result = run("rate", "@board.txt" if encoding else text, "--json")
    assert (result.json["position"], result.err) == ("XO..X...O", "")


@pytest.mark.parametrize(
    ("name", "position"),
    [
        ("tictactoe", "XO..X...O"),
        ("mnk:4,3,3", "XO..X.O..X.O"),
        ("hexapawn", "OOO...XXX"),
        ("nim", "3,0,5"),
        ("sticks:3", "12"),
    ],
)
def test_what_rate_prints_is_read_back(run, name, position):
    picture = run("rate", position, "--game", name).out.split("\n\n")[0]
    assert run("rate", picture, "--game", name, "--json").json["position"] == position


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("O.OXXX.O.", "O moved after X had won"),
        ("XXXOOO...", "both players have a line"),
        ("XX.......", "X moved twice"),
        ("O........", "X starts here, so swap the marks"),
        ("XO..X...", "8 squares, not 9"),
        ("XO..X... ", "8 squares, not 9"),
        ("X0..X...0", "zero, which could be O or an empty square"),
        ("159", "--moves"),
        ("XO..Q...O", "'Q' on square 5"),
        ("XO../X./..O", "Row 1 of that board has 4 squares"),
        ("[[3,12,8],[2,4,6]]", "--game numbers"),
        ("X,O,.,note\n.,X,.,\n.,.,O,", "Row 1 of that board has 4 squares"),
        ("x,o,,b,x,b,b,b,o,b", "10 squares"),
        ("", "0 squares"),
        ("O........", "if O began, use --first o"),
        ("XXXOO.O..", "if O began, use --first o"),
        ("X,,O,\n,X,\n,,O", "Row 1 of that board has 4 squares"),
        ("X,O,,,X,,,,O,,X", "11 squares"),
        ("[1,3,0,0,1,0,0,0,3]", "1 (X), -1 or 2 (O), and 0"),
        ("X O 2 4 X 6 7 8 O", "'2' on square 3"),
        ("0XX.O....", "zero, which could be O"),
        ("xox / oxo / xo", "Row 3 of that board has 2 squares"),
        ("x o x\no x\nx o x", "Row 2 of that board has 2 squares"),
        ("X O X O X O X O", "has 8 squares"),
        ("xo / ox / xo", "Row 1 of that board has 2 squares"),
        ("xox oxo xo", "has 8 squares"),
        ("  a b c\n1 X O .\n2 . X\n3 . . O", "Row 2 of that board has 2 squares"),
        ("X O EMPTY\nEMPTY X\nEMPTY EMPTY O", "Row 2 of that board has 2 squares"),
        ("1 2 0\n0 1\n0 0 2", "Row 2 of that board has 2 squares"),
        ("1,2,0\n0,1,0\n0,0,2\n0,0,0", "has 4 rows"),
        ("1\n2\n5", "looks like moves"),
        ("1 -1 0\n0 1\n0 0 -1", "Row 2 of that board has 2 squares"),
        ("[[1,-1,0],[0,1],[0,0,-1]]", "Row 2 of that board has 2 squares"),
        ("XO.\n.X.\n..O\nX to move", "is no mark"),
        ("XO..X...O:2", "':' is no mark"),
        ("\u0425O..X...O", "not a Latin letter"),
        ("board.txt", 'For that file, write "@board.txt"'),
        ("my_game.py", "write --game my_game.py"),
    ],
)
def test_refused_boards(run, text, cause):
    assert cause in run("rate", text).refusal


@pytest.mark.parametrize("name", ["tictactoe", "misere"])
@pytest.mark.slow
def test_exactly_the_reachable_fillings_pass(name):
    game, passed = load_game(name), set()
    for marks in product("XO.", repeat=9):
        with contextlib.suppress(GameTreeError):
            passed.add(game.parse("".join(marks)))
    assert passed == set(POSITIONS)
    assert len(passed) == 5_478


def test_a_row_of_underscores_is_no_divider():
    assert TICTACTOE.parse("___|\n_X_|\n___") == "....X...."


def test_two_lines_need_a_shared_last_move():
    with pytest.raises(GameTreeError, match="X played on"):
        load_game("mnk:4,4,3").parse("XXX./OO.O/XXX./O.O.")


@pytest.mark.parametrize("text", ["5 1 9", "5,1,9", "519", " 5, 1  9 ", "[5, 1, 9]"])
def test_spellings_of_moves(text):
    assert play_moves(TICTACTOE, TICTACTOE.start(), text) == "O...X...X"


@pytest.mark.parametrize(
    ("name", "moves", "position"),
    [
        ("mnk:4,3,3", "12", "...........X"),
        ("nim", "2-3 1-1", "2,1,5"),
        ("nim", "2–3 1—1", "2,1,5"),
        ("hexapawn", "A1A2", "OOOX...XX:2"),
        ("hexapawn", "b1-b2 A3xB2", ".OO.O.X.X"),
    ],
)
def test_moves_of_other_games(run, name, moves, position):
    assert run("rate", "--game", name, "--moves", moves, "--json").json["position"] == position


@pytest.mark.parametrize(
    ("moves", "cause"),
    [
        ("5 5", "Move 2, '5', is not legal"),
        ("0", "Choose from 1 2 3"),
        ("142536", "game has ended"),
    ],
)
def test_refused_moves(run, moves, cause):
    assert cause in run("rate", "--moves", moves).refusal


@pytest.mark.slow
@pytest.mark.parametrize("name", ["numbers", "nim", "sticks:3", "tictactoe", "connect4"])
@pytest.mark.parametrize("piece", [" ", "\n", "1", "1 ", "(1 ", "[.1", "a", "| ", "Pile 1", ":"])
def test_long_text_is_not_read_over_and_over(name, piece):
    """A reader that went back to each character would take hours here."""
    for text in ["[" + piece * (400_000 // len(piece)), piece * (400_000 // len(piece)) + "?"]:
        with pytest.raises(GameTreeError):
            load_game(name).parse(text)


@pytest.mark.parametrize("text", NUMBER_TREES)
def test_spellings_of_one_number_tree(text):
    game = load_game("numbers")
    assert game.format(game.parse(text)) == NUMBER_TREES[0]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("numbers", "[1,2", "lacks a closing ]"),
        ("numbers", "[1,2)", "character 5 has no partner"),
        ("numbers", "[1,[]]", "empty"),
        ("numbers", "[1,,2]", "missing"),
        ("numbers", "[1],[2]", "One pair of brackets"),
        ("numbers", "[nan]", "not a number"),
        ("numbers", "[1e999]", "cannot be kept exactly"),
        ("numbers", "[0.12345678901234567891]", "cannot be kept exactly"),
        ("numbers", "[0,5; 1,5]", "decimal commas"),
        ("numbers", "[__import__('os')]", "not a number"),
        ("nim", "3,-4", "not a number of sticks"),
        ("nim", "3,4:3", "not a player"),
        ("sticks:3", "2.5", "not a number of sticks"),
        ("hexapawn", "OOOX...XX", "write 'OOOX...XX:2'"),
        ("hexapawn", "XXX...OOO", "X moves up"),
    ],
)
def test_refused_positions_of_other_games(run, name, text, cause):
    assert cause in run("search", text, "--game", name).refusal


NEARLY_RIGHT = st.text("XOxo.-_ ,;|/\t\r\n[](){}'\"0123456789:@+e∞b²٣\ufeff\0", max_size=30)


@pytest.mark.parametrize(
    "name", ["tictactoe", "mnk:4,2,3", "nim", "sticks:3", "hexapawn", "numbers"]
)
@given(text=NEARLY_RIGHT | st.text(max_size=30) | st.from_regex(r"\[[\d,\[\] .e-]{1,20}\]"))
@pytest.mark.slow
def test_only_our_error_comes_out_of_a_parser(name, text):
    game = load_game(name)
    with contextlib.suppress(GameTreeError):
        play_moves(game, game.start(), text)
    try:
        position = game.parse(text)
    except GameTreeError:
        return
    assert game.parse(game.format(position)) == position
