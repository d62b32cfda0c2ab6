"""Sheets on number trees, set as exams."""

import shlex

import pytest
from pypdf import PdfReader

from gametree import load_game, search, worksheet
from gametree.drawing.formats.svg import standalone_svg
from tests import reference
from tests.reading import read_nodes, read_tree
from tests.worksheets.making import exercise_of

NUMBERS = load_game("numbers")


def svg_of(side):
    return standalone_svg(side.placed, "", "")


def text_of(path):
    return " ".join(page.extract_text() for page in PdfReader(path).pages)


def cuts_made(tree, equal):
    root = NUMBERS.parse(tree)
    positions = dict(reference.walk(NUMBERS, root))
    visits = reference.alpha_beta(NUMBERS, root, equal).walk()
    return sum(len(each.children) < len(NUMBERS.moves(positions[route])) for route, each in visits)


@pytest.mark.parametrize(
    "options",
    [
        {"variants": 60},
        {"shape": "3,3", "equal": "keep"},
        {"shape": "2,2,2,2", "root": "min"},
        {"shape": "3,3,3"},
        {"shape": [2, 2]},
    ],
)
@pytest.mark.slow
def test_variants_are_equally_hard_and_have_different_answers(options):
    options = {"variants": 6, **options}
    equal, answers = options.get("equal", "cut"), worksheet("alpha-beta", **options).answers
    assert len({each.value for each in answers}) == len(answers) == options["variants"]
    hardness = {(len(each.cut_leaves), cuts_made(each.position, equal)) for each in answers}
    assert len(hardness) == 1 and min(*hardness) > 0
    assert len({"".join(c for c in each.position if c in "[,]:") for each in answers}) == 1
    for each in answers:
        assert each.value == reference.minimax(NUMBERS, NUMBERS.parse(each.position))
        assert each.cut_leaves == search(NUMBERS, each.position, equal=equal).cut_leaves
        assert each.position.endswith(":2") == ("root" in options)


@pytest.mark.slow
def test_no_tree_is_on_both_kinds_of_sheet():
    one, other = (
        {
            a.position
            for seed in (1, 2, 3)
            for a in worksheet(k, shape="2,2", seed=seed, variants=20).answers
        }
        for k in ("minimax", "alpha-beta")
    )
    assert len(one) > 40 and len(other) > 40 and not one & other


def test_answers_as_json_and_a_sheet_without_its_code(run, tmp_path):
    result = run(
        "worksheet", "alpha-beta", "3 5 2 9", "--shape", "2,2", "--no-code", "--json", "-o", "a.pdf"
    )
    code = 'alpha-beta "[[3,5],[2,9]]" --equal cut'
    asked = [("", "value", "3"), ("", "move", "1")]
    asked += [
        (way, "read", "no" if way == "2.2" else "yes") for way in ("1.1", "1.2", "2.1", "2.2")
    ]
    blanks = [{"node": node, "asks": asks, "right": [right]} for node, asks, right in asked]
    assert result.json == {
        "files": ["a.pdf", "a-key.pdf"],
        "answers": [
            {
                "position": "[[3,5],[2,9]]",
                "code": code,
                "value": 3,
                "cut_leaves": [4],
                "blanks": blanks,
            }
        ],
    }
    assert "Code" not in text_of(tmp_path / "a.pdf") and code in text_of(tmp_path / "a-key.pdf")
    (rated,) = run("worksheet", "rate", "..OXXOXO.", "--json", "-o", "a.pdf").json["answers"]
    assert rated.pop("blanks")[0] == {"node": "", "asks": "value", "right": ["1"]}
    assert rated == {"position": "..OXXOXO.", "code": "rate ..OXXOXO.", "value": 1}


def test_a_minimax_sheet_with_chance_gives_nothing_away():
    exercise = exercise_of("minimax", NUMBERS, NUMBERS.parse("[a:chance[1,2,4], b:[2,9]]"))
    sheet, key = (read_tree(svg_of(side)).nodes for side in (exercise.sheet, exercise.key))
    assert [(n.badge.text, n.data("value")) for n in sheet if n.children] == [("", None)] * 3
    assert not any(node.arrow.bold for node in sheet[1:])
    assert [node.badge.text for node in key if node.children] == ["7/3", "7/3", "2"]
    assert "The value is 7/3, by move a." in exercise.key.text and "circle" in exercise.sheet.text


def test_an_alpha_beta_key_shows_the_window_at_each_cut():
    exercise = exercise_of("alpha-beta", NUMBERS, NUMBERS.parse("[[[3,5],[6,9]],[[1,2],[0,7]]]"))
    notes = [node.notes for node in read_nodes(svg_of(exercise.key)) if node.notes]
    numbers = [[str(number)] for number in range(1, 9)]
    assert sorted(notes) == [*numbers, ["α = 5", "β = 2"], ["α = 6", "β = 5"]]
    assert not any(node.notes for node in read_nodes(svg_of(exercise.sheet)))


@pytest.mark.parametrize(
    "arguments",
    [
        ["minimax", """['it\\'s $5':"a \\"b\\""=[1,2], 3]"""],
        ["rate", "7", "--game", "sticks-misere:3", "--merge"],
    ],
)
def test_a_code_makes_its_sheet_again(run, tmp_path, arguments):
    (answer,) = run("worksheet", *arguments, "--json", "-o", "a.pdf").json["answers"]
    assert run("worksheet", *shlex.split(answer["code"]), "-o", "b.pdf").status == 0
    assert (tmp_path / "a-key.pdf").read_bytes() == (tmp_path / "b-key.pdf").read_bytes()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("alpha-beta --shape 5", "cuts nothing in that shape"),
        ("minimax --shape 9,9,9", "too big for a page"),
        ("rate --shape 2,2", "--shape is for the minimax and alpha-beta sheets"),
        ("minimax --game nim", "are for number trees"),
        ("complete ..OXXOXO. --merge", "--merge is for the rate sheet"),
        ("rate --merge", "give a position"),
    ],
)
def test_refusals(run, arguments, cause):
    assert cause in run("worksheet", *arguments.split(), "-o", "a.pdf").refusal
