import io
import re
import shlex
from operator import attrgetter

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

from gametree import count, load_game
from gametree.analysis.tree import grow_tree
from gametree.drawing.formats.svg import standalone_svg
from gametree.game import reachable
from gametree.tasks.options import Options
from gametree.worksheets.assignment import Assignment
from gametree.worksheets.exercises import blank_nodes
from gametree.worksheets.pdf import preview
from tests.helpers import (
    POSITIONS,
    SOLUTION,
    TICTACTOE,
    nodes_of,
    overlaps,
    rectangles,
    with_class,
)
from tests.worksheets.making import exercise_of, exercises_of, printed

NUMBERS = load_game("numbers")
KINDS = ["rate", "complete", "symmetry", "minimax", "alpha-beta"]
ENDINGS = [
    b
    for b in POSITIONS
    if TICTACTOE.moves(b) and b.count(".") <= 3 and b == min(TICTACTOE.images(b))
]


def svg_of(side):
    return standalone_svg(side.placed, "", "")


def texts(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def root_of(exercise):
    return shlex.split(exercise.code)[1]


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_sheet_and_key_share_a_code_that_makes_the_page_again(run, tmp_path, kind, paper, size):
    assert run("worksheet", kind, "--variants", 3, "--paper", paper, "-o", "a.pdf").status == 0
    sheets, keys = texts(tmp_path / "a.pdf"), texts(tmp_path / "a-key.pdf")
    codes = [
        [re.search(r"Code: (.*?)\s*Variant", text, re.S)[1] for text in each]
        for each in (sheets, keys)
    ]
    assert codes[0] == codes[1] and len(set(codes[0])) == 3
    box = PdfReader(tmp_path / "a.pdf").pages[0].mediabox
    assert (round(box.width), round(box.height)) == size
    run("worksheet", *shlex.split(codes[0][1]), "--paper", paper, "-o", "b.pdf")
    assert texts(tmp_path / "b-key.pdf")[0].split("Code:")[0] == keys[1].split("Code:")[0]


@pytest.mark.parametrize(
    ("kind", "position", "answers"),
    [
        ("rate", "..OXXOXO.", ["+1", "−1", "takes the win", "all agree", "Best move: 1"]),
        ("symmetry", "X........", ["5 different moves", "2 = 4; 3 = 7; 5; 6 = 8; 9"]),
        ("alpha-beta", "[[3,5],[2,9]]", ["≤ 2", "The value is 3", "first: 4"]),
    ],
)
def test_only_the_key_holds_the_answers(run, tmp_path, kind, position, answers):
    run("worksheet", kind, position, "-o", "a.pdf")
    (sheet,), (key,) = texts(tmp_path / "a.pdf"), texts(tmp_path / "a-key.pdf")
    assert [answer for answer in answers if answer in sheet] == []
    assert [answer for answer in answers if answer in " ".join(key.split())] == answers
    assert kind != "alpha-beta" or all(
        "Equal values are cut" in " ".join(t.split()) for t in (sheet, key)
    )


def test_the_rate_key_is_right_and_the_sheet_gives_nothing_away():
    for board in ENDINGS[::5]:
        exercise = exercise_of("rate", TICTACTOE, board)
        sheet, key = svg_of(exercise.sheet), svg_of(exercise.key)
        assert nodes_of(key) == [(each, str(SOLUTION.rating(each))) for each, _ in nodes_of(sheet)]
        assert {rating for _, rating in nodes_of(sheet)} == {None}
        assert with_class(sheet, "best") == []


@pytest.mark.slow
def test_every_ending_of_three_squares_can_be_completed_with_room_to_write():
    for board in ENDINGS:
        sheet = exercise_of("complete", TICTACTOE, board).sheet
        svg = svg_of(sheet)
        blanks, boxes = with_class(svg, "blank"), rectangles(svg)
        assert 3 * len(blanks) >= len(boxes) == count(TICTACTOE, board).nodes
        assert all([part.get("class") for part in blank] == ["card", "grid"] for blank in blanks)
        assert min(right - left for left, _, right, _ in boxes) * 0.87 * sheet.millimetres >= 18
        assert overlaps(boxes) == []
        top = grow_tree(TICTACTOE, board).root
        assert any(set(child.walk()) <= blank_nodes(top) for child in top.children)


def test_a_printed_code_keeps_its_blanks():
    exercise = exercise_of("complete", TICTACTOE, "..OXXOXO.")
    assert exercise.code == "complete ..OXXOXO."
    shown = [board for board, _ in nodes_of(svg_of(exercise.sheet)) if board]
    assert shown == ["..OXXOXO.", "X.OXXOXO.", ".XOXXOXO.", "OXOXXOXO.", ".XOXXOXOO", "OXOXXOXOX"]


@pytest.mark.parametrize("kind", ["rate", "complete"])
@pytest.mark.parametrize(("seed", "variants"), [(1, 2), (2, 8), (3, 30)])
@pytest.mark.slow
def test_seeded_variants_differ_but_are_equally_hard(kind, seed, variants):
    boards = [root_of(each) for each in exercises_of(kind, TICTACTOE, None, seed, variants)]
    counts = [count(TICTACTOE, board) for board in boards]
    assert len(set(boards)) == variants
    assert len(set(map(TICTACTOE.canonical, boards))) >= min(variants, 8)
    assert len({len(each.nodes_by_ply) for each in counts}) == 1
    assert max(each.nodes for each in counts) <= 1.2 * min(each.nodes for each in counts)
    for board in boards if kind == "rate" else []:
        nodes = grow_tree(TICTACTOE, board).nodes
        assert len({SOLUTION.rule(node.position) for node in nodes if node.children}) == 3


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_the_seed_decides_the_bytes(kind):
    game = load_game("numbers" if kind in KINDS[3:] else "tictactoe")
    first, again, other = (
        attrgetter("sheet", "key")(printed(exercises_of(kind, game, None, s, 2))) for s in (5, 5, 6)
    )
    assert first == again != other


def test_the_variants_of_a_position_are_its_images(run):
    exercises = exercises_of("rate", TICTACTOE, "..OXXOXO.", variants=8)
    assert [root_of(each) for each in exercises] == TICTACTOE.images("..OXXOXO.")
    assert (
        "only 4 variants"
        in run("worksheet", "symmetry", "X........", "--variants", 5, "-o", "a.pdf").refusal
    )


@pytest.mark.parametrize("kind", ["rate", "complete"])
@pytest.mark.parametrize(
    "name", ["misere", "mnk:4,3,3", "nim", "nim-misere", "sticks:3", "hexapawn"]
)
@pytest.mark.slow
def test_other_games(kind, name):
    game = load_game(name)
    exercises = exercises_of(kind, game, variants=2)
    pages = PdfReader(io.BytesIO(printed(exercises).sheet)).pages
    assert len(pages) == 2 and all(game.title in page.extract_text() for page in pages)
    assert all(overlaps(rectangles(svg_of(each.sheet))) == [] for each in exercises)


@pytest.mark.parametrize(
    "title",
    ["#panic(\"x\") *a* $b$ <c> @d \\ -- 'e' //", "Übung 3: Δέντρα, деревья", "-x-x-", "שלום"[0]],
)
def test_a_title_is_printed_as_typed(run, tmp_path, title):
    assert run("worksheet", "rate", "..OXXOXO.", "--title", title, "-o", "a.pdf").status == 0
    assert title in texts(tmp_path / "a.pdf")[0]


def test_the_usual_nim_example_fits(run):
    assert run("worksheet", "rate", "2,2", "--game", "nim", "-o", "a.pdf").status == 0


def test_a_character_that_no_font_has_is_refused_by_name(run, tmp_path):
    message = run(
        "worksheet", "rate", "..OXXOXO.", "--title", "a \U0010fffd", "-o", "a.pdf"
    ).refusal
    assert "U+10FFFD" in message
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["tictactoe", "misere", "hexapawn"])
@pytest.mark.slow
def test_a_rate_sheet_never_gives_a_complete_sheet_away(name):
    game = load_game(name)
    rated, completed = (
        {
            game.canonical(game.parse(root_of(each)))
            for seed in (1, 2)
            for each in exercises_of(kind, game, None, seed, 2 if name == "hexapawn" else 8)
        }
        for kind in ("rate", "complete")
    )
    assert rated and completed and not rated & completed


def test_a_game_with_too_few_endings_says_that_sheets_may_share_them(run):
    result = run("worksheet", "complete", "--game", "sticks:3", "-o", "a.pdf")
    assert result.status == 0 and "a rate sheet may use these too" in result.err


@pytest.mark.parametrize("seed", [1, 2, 3])
@pytest.mark.slow
def test_variants_have_different_answers(seed):
    keys = [each.key.text for each in exercises_of("symmetry", TICTACTOE, None, seed, 3)]
    assert sorted(key[0] for key in keys) == ["2", "3", "4"]
    boards = [root_of(each) for each in exercises_of("rate", TICTACTOE, None, seed, 4)]
    assert len({(SOLUTION.rating(each), *SOLUTION.best_moves(each)) for each in boards}) == 4
    assert len(set(map(SOLUTION.rating, boards))) == 2


def test_the_code_says_that_o_began(run, tmp_path):
    run("worksheet", "rate", "..XOOXOX.", "--first", "o", "-o", "a.pdf")
    (sheet,) = texts(tmp_path / "a.pdf")
    assert "O starts" in sheet and "Code: rate ..XOOXOX. --first o" in sheet


@pytest.mark.parametrize(
    "title", ["W" * 120, "WWWWWWWWWWWWWWWWWWW " * 6, "W" * 59 + "\n" + "W" * 59]
)
def test_a_long_title_stays_on_the_sheet(title):
    tree = str([[10**12 + leaf for leaf in range(2)] for _ in range(5)]).replace(" ", "")
    exercises = [exercise_of("alpha-beta", NUMBERS, NUMBERS.parse(tree))]
    picture = Image.open(
        io.BytesIO(preview(Assignment(title, [exercises], Options("worksheet"))))
    ).convert("L")
    left, top, right, bottom = ImageOps.invert(picture).getbbox()
    assert min(left, top, picture.width - right, picture.height - bottom) >= 8  # 4 mm


@pytest.mark.parametrize(
    ("name", "text", "can_tie"),
    [
        ("nim", "2,2", False),
        ("sticks-misere:3", "4", False),
        ("hexapawn", "..OXO..X.", False),
        ("tictactoe", "XXOOX.O..", True),
    ],
)
def test_a_sheet_speaks_of_a_tie_only_if_its_game_has_ties(name, text, can_tie):
    game = load_game(name)
    exercise = exercise_of("rate", game, game.parse(text), merge=True)
    assert ("tie" in exercise.sheet.text) == can_tie
    assert any(game.outcome(each) == 0 for each in reachable(game, game.start())) == can_tie
