"""Papers of several questions, LaTeX for one's own exam, one's own wording, and distinct leaves."""

import json
import re
import subprocess

import pytest
from pypdf import PdfReader

import gametree
from tests.tools import need

PAPER = """["{name}"]
title = "Week 3"
variants = 2
seed = 7
questions = [
  {{worksheet = "minimax", shape = "2,2"}},
  {{worksheet = "minimax", shape = "2,2", task = "Do it & show {{all}} #work"}},
  {{worksheet = "alpha-beta", position = "[[3,5],[2,9]]"}},
]
"""


def pages(path):
    return [" ".join(page.extract_text().split()) for page in PdfReader(path).pages]


def render(run, tmp_path, text):
    (tmp_path / "list.toml").write_text(text)
    return run("render", "list.toml")


def test_a_paper_is_numbered_and_small_trees_share_a_page(run, tmp_path):
    assert render(run, tmp_path, PAPER.format(name="exam.pdf")).status == 0
    sheet, key = pages(tmp_path / "exam.pdf"), pages(tmp_path / "exam-key.pdf")
    assert [re.findall(r"(\d)\. Number tree", page) for page in sheet] == [["1", "2"], ["3"]] * 2
    assert [page.startswith("Week 3") for page in sheet] == [True, False] * 2
    assert "Variant 2 of 2" in sheet[3] and "Do it & show {all} #work" in sheet[0]
    assert "The value is" not in "".join(sheet) and "".join(key).count("The value is") == 6
    trees = re.findall(r'minimax "(.*?)"', "".join(sheet))
    assert len({*trees}) == 4
    assert "".join(sheet).count('alpha-beta "[[3,5],[2,9]]"') == 2
    assert run("render", "list.toml", "--check").status == 0


def test_one_question_of_a_paper_has_the_variants_of_its_own_sheet(run, tmp_path):
    text = '["a.pdf"]\nseed = 7\nvariants = 3\nquestions = [{worksheet = "alpha-beta"}]'
    render(run, tmp_path, text)
    alone = gametree.worksheet("alpha-beta", seed=7, variants=3).answers
    on_paper = re.findall(r'alpha-beta "(.*?)"', "".join(pages(tmp_path / "a.pdf")))
    assert on_paper == [each.position for each in alone]


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("questions = []", "a list of 1 to 30"),
        ('questions = ["minimax"]', "a list of 1 to 30"),
        ('shape = "2,2"\nquestions = [{worksheet = "minimax"}]', "'shape' is for one question"),
        ('questions = [{worksheet = "rate"}, {shape = "2"}]', "question 2: Say what sort"),
        ('questions = [{worksheet = "rate", seed = 3}]', "question 1: seed holds for the whole"),
        ('questions = [{worksheet = "rate", plies = 3}]', "question 1: There is no key 'plies'"),
        ('questions = [{worksheet = "minimax", position = "[[3,"}]', "question 1: position"),
        ('variants = 61\nquestions = [{worksheet = "minimax"}]', "1 to 60 variants"),
        ('question = [{worksheet = "minimax"}]', "Did you mean questions"),
    ],
)
def test_a_bad_paper_says_where(run, tmp_path, keys, words):
    result = render(run, tmp_path, f'["a.pdf"]\n{keys}')
    assert result.status == 2 and words in result.err
    assert not (tmp_path / "a.pdf").exists()


@pytest.mark.slow
def test_latex_for_ones_own_exam(run, tmp_path):
    need("tex")
    render(run, tmp_path, PAPER.format(name="exam.tex"))
    made = run("worksheet", "rate", "--language", "de", "--json", "-o", "one.tex").json
    assert made["files"] == ["one.tex", "one-key.tex"]
    names = ["exam-1", "exam-1-key", "exam-2", "exam-2-key", "one", "one-key"]
    assert sorted(path.stem for path in tmp_path.glob("*.tex")) == sorted(names)
    body = "".join(rf"\input{{{name}}}\newpage" for name in names)
    (tmp_path / "main.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"
    )
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", "main.tex"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, errors="replace")
    assert done.returncode == 0, done.stdout[-1500:]
    text = "".join("".join(pages(tmp_path / "main.pdf")).split())
    assert text.count("Thevalueis") == 6 and text.count("Doit&show{all}#work") == 2
    assert "The value is" not in (tmp_path / "exam-1.tex").read_text("utf-8")


def test_ones_own_wording_keeps_the_convention_that_the_answer_depends_on(run, tmp_path):
    run("worksheet", "alpha-beta", "--task", "Prune it.", "-o", "a.pdf")
    (page,) = pages(tmp_path / "a.pdf")
    assert "Prune it. Equal values are cut" in page and "Cross out" not in page
    assert "at most 600" in run("worksheet", "rate", "--task", "x" * 601, "-o", "a.pdf").err


@pytest.mark.parametrize("kind", ["minimax", "alpha-beta"])
def test_distinct_leaves_make_the_convention_on_equal_values_idle(kind):
    answers = gametree.worksheet(kind, seed=7, variants=6, distinct=True).answers
    for each in answers:
        leaves = re.findall(r"\d+", each.position)
        assert len({*leaves}) == len(leaves) == 12
        tree = json.loads(each.position)
        assert gametree.search(tree).cut_leaves == gametree.search(tree, equal="keep").cut_leaves
    assert len({each.value for each in answers}) == 6
    assert len({len(each.cut_leaves or []) for each in answers}) == 1


def test_a_key_that_counts_leaves_numbers_them(run, tmp_path):
    run("worksheet", "alpha-beta", "[[30,50],[20,90]]", "--show", "window", "-o", "a.pdf")
    (sheet,), (key,) = pages(tmp_path / "a.pdf"), pages(tmp_path / "a-key.pdf")
    assert re.search(r"30 ?1 ?50 ?2.*20 ?3 ?90 ?4", key)
    assert sheet.count("α =") == 3 and "--show window" in sheet
