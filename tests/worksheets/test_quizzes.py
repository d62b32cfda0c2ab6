"""Moodle's and Canvas's files, read back as the platforms do, and sat by a student of our own.

The student sees only the lettered picture, which goes into the files as SVG for that.
"""

import io
import re
import subprocess
import xml.etree.ElementTree as ET
from base64 import b64decode
from fractions import Fraction
from html import unescape
from random import Random
from typing import NamedTuple
from urllib.parse import unquote
from zipfile import ZipFile

import pytest
from PIL import Image
from pypdf import PdfReader

import gametree
from gametree.common.words import speaking
from gametree.errors import InputError
from gametree.figures.question_figure import question_figure
from gametree.quizzes.formats import QUIZ_FORMATS
from gametree.quizzes.quiz import Quiz, item_of
from gametree.setting_up import set_up
from tests import reference
from tests.helpers import texts_of, with_class
from tests.reading import read_tree
from tests.tools import need

both = pytest.mark.parametrize("kind", ["xml", "zip"])


class Blank(NamedTuple):
    prompt: str
    choices: list  # none, if a number is typed
    right: list

    def accepts(self, answer):
        if isinstance(answer, str):
            return answer in self.right
        return answer in map(number, self.right)


class Dealt(NamedTuple):
    """One variant. A picture is its file's name, its text alternative and its bytes."""

    text: str
    picture: tuple
    blanks: list
    feedback: str
    key: tuple


def number(text):
    text = text.replace("−", "-").replace("∞", "inf")
    return float(text) if "inf" in text else Fraction(text)


def shown(html):
    return unescape(re.sub("<[^>]*>", "", html)).strip()


def dealt(question, feedback, files, blanks):
    def picture(html):
        ((address, alt),) = re.findall('<img src="(.*?)" alt="(.*?)"', html)
        return address, unescape(alt), files[unquote(address)]

    text, _, *lines = re.findall("<p>(.*?)</p>", question)
    prompts = [shown(line.removesuffix("\0")) for line in lines if line.endswith("\0")]
    blanks = [Blank(prompt, *each) for prompt, each in zip(prompts, blanks, strict=True)]
    return Dealt(shown(text), picture(question), blanks, shown(feedback), picture(feedback))


def read_moodle(data):
    """The variants of each category."""
    cloze, categories = re.compile(r"\{(\d*):([A-Z_]+):(.+?)(?<!\\)\}"), {}

    def blank(weight, sort, listed):
        assert weight == "1"
        if sort == "NUMERICAL":
            return [], [re.fullmatch(r"=(-?[0-9]+):0", listed)[1]]
        choices = re.split(r"(?<!\\)~", listed)
        assert sort == "MULTICHOICE" and len(choices) > 1
        assert not any(re.search(r"(?<!\\)#|^%", each) for each in choices)  # feedback; a weight
        texts = [re.sub(r"\\([}#])", r"\1", unescape(each.removeprefix("="))) for each in choices]
        assert not re.search(r":\(|:-|\(y\)", "".join(texts))  # smileys
        marked = zip(map(shown, texts), choices, strict=True)
        return [*map(shown, texts)], [text for text, each in marked if each[0] == "="]

    for question in ET.fromstring(data):
        if question.get("type") == "category":
            variants = categories[question.findtext("category/text")] = []
            continue
        text, feedback = (
            question.findtext(f"{t}/text") for t in ("questiontext", "generalfeedback")
        )
        rest = cloze.sub("\0", text)
        assert "{#" not in rest  # where Moodle has put a blank
        assert ":(" not in re.sub('<span class="nolink">.*?</span>', "", rest + feedback)
        files = {
            f"@@PLUGINFILE@@/{f.get('name')}": b64decode(f.text) for f in question.iter("file")
        }
        variants.append(dealt(rest, feedback, files, [blank(*b) for b in cloze.findall(text)]))
    return [*categories.values()]


def read_canvas(data):
    """The variants of each group."""
    archive = ZipFile(io.BytesIO(data))
    manifest = ET.fromstring(archive.read("imsmanifest.xml"))
    listed = [each.get("href") for each in manifest.findall(".//{*}file")]
    assert sorted([*listed, "imsmanifest.xml"]) == sorted(archive.namelist())
    files = {f"$IMS-CC-FILEBASE$/{name}": archive.read(name) for name in listed}
    quiz = manifest.find(".//*[@type='imsqti_xmlv1p2']/{*}file").get("href")
    root = ET.fromstring(archive.read(quiz))
    idents = [
        e.get("ident") for tag in ("item", "response_label") for e in root.findall(f".//{{*}}{tag}")
    ]
    assert len({*idents}) == len(idents)

    def variant(item):
        assert item.findtext(".//{*}fieldentry") == "multiple_dropdowns_question"
        text, blanks = item.findtext("{*}presentation//{*}mattext"), []
        for response in item.findall(".//{*}response_lid"):
            ident = response.get("ident")
            text = text.replace(f"[{ident.removeprefix('response_')}]", "\0", 1)
            labels = response.findall(".//{*}response_label")
            choices = {each.get("ident"): each.findtext(".//{*}mattext") for each in labels}
            right = item.findall(f".//{{*}}varequal[@respident='{ident}']")
            blanks.append(([*choices.values()], [choices[each.text] for each in right]))
        return dealt(text, item.findtext("{*}itemfeedback//{*}mattext"), files, blanks)

    groups = root.findall("*/{*}section/{*}section")
    assert {group.findtext(".//{*}selection_number") for group in groups} == {"1"}
    return [[*map(variant, group.findall("{*}item"))] for group in groups]


READ = {"xml": read_moodle, "zip": read_canvas}


def as_svg(figure):
    return figure.svg().encode()


def variants_of(kind, *subject, **options):
    sheet = gametree.worksheet(*subject, **options)
    with speaking(sheet._voice):
        (variants,) = READ[kind](QUIZ_FORMATS[kind](sheet.assignment.quiz(), as_svg))
    return variants


def of_a_figure(position, **options):
    """The quiz that the studio makes of the tree in view."""
    task = set_up("draw", {"position": position, "ratings": "blank"} | options)
    quiz = Quiz("Quiz", [[item_of(question_figure(task)[0])]])
    return read_canvas(QUIZ_FORMATS["zip"](quiz, as_svg))[0][0]


def rights(variant):
    return [blank.right for blank in variant.blanks]


class Picture:
    """A number tree as a game for the reference searches, from its picture alone."""

    def __init__(self, svg):
        tree = read_tree(svg.decode())
        self.root, self.lettered = tree.root, {n.badge.text: n for n in tree.nodes if n.badge}

    def outcome(self, node):
        if node.shows == "●":
            return sum(Fraction(c.label) * reference.minimax(self, c) for c in node.children)
        return None if node.children else number(node.shows)

    def to_move(self, node):
        return 1 if node.shows == "▲" else 2

    def moves(self, node):
        return range(len(node.children))

    def play(self, node, move):
        return node.children[move]

    def answers(self, prompt, equal="cut"):
        """All that is right at a blank."""
        asks, letter = prompt.removesuffix(":").rsplit(" ", 1)
        node = self.lettered[letter]
        if asks == "Value at":
            return [reference.minimax(self, node)]
        if asks == "Best move at":
            return [node.children[move].label for move in reference.safe_moves(self, node)]
        for route, _ in reference.alpha_beta(self, self.root, equal).walk():
            visited = self.root
            for move in route:
                visited = visited.children[move]
            if visited is node:
                return ["yes"]
        return ["no"]


def assert_marks_rightly(variant, equal="cut"):
    """Every right answer can be given and is accepted, and nothing else is."""
    picture = Picture(variant.picture[2])
    assert {blank.prompt.split()[-1][:-1] for blank in variant.blanks} == picture.lettered.keys()
    for blank in variant.blanks:
        right = picture.answers(blank.prompt, equal)
        offered = [each for each in blank.choices if each != "–"]
        if blank.prompt.startswith("Value"):
            offered = [*map(number, offered)] or [right[0] - 1, *right, right[0] + Fraction(1, 10)]
            assert offered == sorted({*offered})
        assert [each for each in offered if blank.accepts(each)] == right


def small_tree(random, leaves, sorts=("",), depth=2):
    def child():
        is_leaf = depth == 0 or random.random() < 0.35
        return random.choice(leaves) if is_leaf else small_tree(random, leaves, sorts, depth - 1)

    children = [child() for _ in range(random.randint(1, 2 + depth // 2))]
    return f"{random.choice(sorts)}[{', '.join(children)}]"


@both
@pytest.mark.parametrize("seed", range(8))
def test_minimax_with_fractions_and_chance(kind, seed):
    leaves = ["-3", "0", "1", "2"] if seed < 2 else ["-1", "0", "1", "1/2", "0.5", "1/3", "-2.25"]
    tree = small_tree(Random(seed), leaves, ["", "chance"] if seed % 2 else [""])
    assert_marks_rightly(*variants_of(kind, "minimax", tree))


@both
@pytest.mark.parametrize("seed", range(8))
def test_alpha_beta_with_equal_values_and_infinity(kind, seed):
    tree = small_tree(Random(seed), ["-1", "0", "0", "1", *["inf", "-inf"] * (seed > 4)])
    equal = "keep" if seed % 2 else "cut"
    assert_marks_rightly(*variants_of(kind, "alpha-beta", tree, equal=equal), equal)


@both
def test_a_list_has_each_number_once_however_it_is_spelt(kind):
    assert_marks_rightly(*variants_of(kind, "minimax", "[chance[0,1], [1/2,3]]"))


def test_moodle_has_whole_numbers_typed_unless_some_must_be_chosen():
    (typed,), (mixed,) = (variants_of("xml", "minimax", f"[[-3,5],[{n},9]]") for n in ("2", "1/3"))
    assert [blank.choices for blank in typed.blanks] == [[]] * 3
    assert [blank.choices for blank in mixed.blanks] == [["−3", "1/3", "5", "9"]] * 3


@both
def test_ratings_and_impartial_games(kind):
    (variant,) = variants_of(kind, "rate", "tictactoe", "..OXXOXO.")
    game, nodes = gametree.load_game("tictactoe"), read_tree(variant.picture[2].decode()).nodes
    parents = [node for node in nodes if node.children]
    assert [blank.prompt for blank in variant.blanks] == [
        f"Value at {c}:" for c in "abcdefgh"[: len(parents)]
    ]
    for node, blank in zip(parents, variant.blanks, strict=True):
        rating = reference.minimax(game, node.shows.replace("/", ""))
        assert blank.prompt == f"Value at {node.badge.text}:"
        assert [each for each in (-1, 0, 1) if blank.accepts(each)] == [rating]
    for ratings, right in [("pn", "NPNN"), ("grundy", "1021")]:  # 4, 3, 2 and 1 sticks, modulo 3
        (variant,) = variants_of(kind, "rate", "sticks:2", "4", ratings=ratings, merge=True)
        assert rights(variant) == [[each] for each in right]


@both
def test_backward_induction_with_chance_a_tie_and_an_only_move(kind):
    tree = "Nature[1/3:Ann[l:(1,2),m:(2,-1),r:(2,-1)], 2/3:Bob[on:(0,1)]]"
    (variant,) = variants_of(kind, "backward-induction", tree)
    assert rights(variant) == [["m", "r"], ["on"], ["2/3"], ["1/3"]]
    assert "Best move at a: m / r." in variant.feedback
    for blank in variant.blanks[2:]:  # or the only fraction would be the answer
        assert sum(each.endswith("/3") for each in blank.choices) >= 4


@both
def test_the_variants_are_those_of_the_pdf_and_the_key_comes_after(kind, run, tmp_path):
    for name in ("q.pdf", f"q.{kind}"):
        words = "worksheet", "alpha-beta", "--shape", "3,3", "--variants", "3", "--seed", "7"
        answers = run(*words, "--json", "-o", name).json["answers"]
    codes = [page.extract_text() for page in PdfReader(tmp_path / "q.pdf").pages]
    (variants,) = READ[kind]((tmp_path / f"q.{kind}").read_bytes())
    for variant, answer, page in zip(variants, answers, codes, strict=True):
        assert answer["position"] in page and answer["position"] in variant.picture[1]
        assert rights(variant) == [blank["right"] for blank in answer["blanks"]]
        assert f"The value is {answer['value']}," in variant.feedback
        assert "The value is" not in variant.text
        pictures = [Image.open(io.BytesIO(each[2])) for each in (variant.picture, variant.key)]
        assert [each.format for each in pictures] == ["PNG"] * 2
        assert variant.picture[2] != variant.key[2]


@both
@pytest.mark.parametrize("sheet", ["minimax", "alpha-beta", "backward-induction"])
def test_nothing_before_marking_depends_on_the_answers(kind, sheet):
    """Two trees have the same leaves in another order. Only those may differ."""

    def seen(*leaves):
        tree = "[[{},{}],[{},{}]]"
        if sheet == "backward-induction":
            tree = "Ann[l:Bob[l:({},1),r:({},2)],r:Bob[l:({},4),r:({},3)]]"
        (variant,) = variants_of(kind, sheet, tree.format(*leaves))
        name, alt, svg = variant.picture
        asked = [(blank.prompt, blank.choices) for blank in variant.blanks]
        assert re.fullmatch(r".*/(questiontext|[0-9a-f]{16})\.png", name)
        assert name.removesuffix(".png") not in variant.key[0]
        figure = re.sub("[5-8]", "", re.sub(r' (x|y|d|transform)="[^"]*"', "", svg.decode()))
        return rights(variant), (
            variant.text,
            asked,
            re.sub("[5-8]", "", alt),
            figure,
            sorted(texts_of(svg.decode())),
        )

    one, other = seen(7, 8, 5, 6), seen(5, 6, 8, 7)
    assert one[0] != other[0] and one[1] == other[1]


NAMES = ["a}b", "#c", "~d", "<b>e</b>", "&amp;", "x&", "{1:SA:=x}", "=f", "%50%g", "it's :-)"]
NAMES += ["&#35;", "(y)", "[blank1]", "\\}", "\\#", "\\~"]


@both
@pytest.mark.parametrize("start", range(0, len(NAMES), 4))
def test_somebodys_words_stay_text(kind, start):
    moves, task = NAMES[start : start + 4], " ".join([*NAMES, '"q" {#1} ]]> <!-- \\'])
    branches = ", ".join(f'"{move}":({gain},0)' for gain, move in enumerate(moves))
    tree, player = f'"<i>{{1:MC:=a~b}}"[{branches}]', "<i>{1:MC:=a~b}"
    (variant,) = variants_of(kind, "backward-induction", tree, task=task, title=NAMES[start])
    assert (
        variant.text.endswith(task) and player in variant.picture[1] and player in variant.feedback
    )
    assert variant.blanks[0][1:] == (moves, moves[-1:])
    assert variant.blanks[1].prompt.startswith(f"Payoff of {player} at")


@both
@pytest.mark.parametrize(("language", "no"), [("de", "nein"), ("es", "no"), ("fr", "non")])
def test_other_languages(kind, language, no):
    (english,) = variants_of(kind, "alpha-beta", "[[3,5],[2,9]]")
    (variant,) = variants_of(kind, "alpha-beta", "[[3,5],[2,9]]", language=language)
    assert variant.blanks[-1].right == [no]
    assert not {blank.prompt for blank in variant.blanks} & {b.prompt for b in english.blanks}
    assert not re.search(r"\b(the|of|is)\b", variant.text + variant.feedback + variant.picture[1])


@both
def test_a_paper_deals_each_question_apart_and_is_the_same_at_each_run(kind, run, tmp_path):
    questions = (
        '[{worksheet = "minimax", shape = "2,2"}, {worksheet = "alpha-beta", shape = "2,2"}]'
    )
    (tmp_path / "list.toml").write_text(f'["a.{kind}"]\nvariants = 2\nquestions = {questions}')
    assert run("render", "list.toml").status == run("render", "list.toml", "--check").status == 0
    paper = READ[kind]((tmp_path / f"a.{kind}").read_bytes())
    assert [[len(variant.blanks) for variant in each] for each in paper] == [[3, 3], [6, 6]]


def test_a_letter_is_a_nodes_own_name_or_else_one_that_the_figure_lacks():
    (variant,) = variants_of("zip", "alpha-beta", "A[B[3,12], C[2,d]]")
    assert [blank.prompt[-2] for blank in variant.blanks] == [*"AAefgh"]
    assert variant.blanks[1][1:] == (["1 → B", "2 → C"], ["1 → B"])
    assert ["".join(e.itertext()) for e in with_class(variant.picture[2].decode(), "letter")] == [
        *"Aefgh"
    ]


TREE = "[[[3,5],[6,9]],[[1,2],[0,-1]],[[7,8],[5,4]]]"
GAME = "Ann[l:Bob[x:(1,2),y:(3,1)],r:Bob[x:(2,0),y:(4,4)]]"


@pytest.mark.parametrize(
    ("position", "options", "right"),
    [
        (TREE, {"fold": "1,2"}, "5 5 8 5"),
        (TREE, {"fold": "1,2", "alpha_beta": True}, "5 1+3 yes yes yes yes yes yes"),
        (TREE, {"plies": 2, "alpha_beta": True}, "5 1+3 yes yes yes no yes yes"),
        (TREE, {"plies": 2, "show": "negamax"}, "5 −5 0 −5"),
        (TREE, {"plies": 1, "show": "negamax", "alpha_beta": True}, "5 1+3 yes yes yes"),
        (TREE, {"plies": 1, "highlight": "2", "alpha_beta": True}, "5 1+3 yes yes yes"),
        ("[[3[1],4[1]],[3[1],9[1]]]", {"plies": 2, "alpha_beta": True}, "3 1+2 yes yes yes no"),
        ("[[3,5],[3,4],[3,x]]", {"alpha_beta": True}, "3 1+2 yes yes yes no yes no"),
        ("." * 9, {"plies": 1, "symmetry": True, "alpha_beta": True}, "0 1+2+5 yes yes yes"),
        ("." * 9, {"plies": 2, "symmetry": True, "evaluate": "own"}, "1 −1 −2 1"),
        ("..OXXOXO.", {"merge": True, "plies": 1}, "+1"),
        (GAME, {"fold": "l"}, "r y 4 4"),
    ],
)
def test_a_figure_with_options_is_marked_by_what_it_shows(position, options, right):
    assert " ".join(map("+".join, rights(of_a_figure(position, **options)))) == right


def test_a_list_does_not_tell_which_leaves_are_read():
    assert of_a_figure(TREE, plies=2, alpha_beta=True).blanks[0].choices == [*"02589"]


@pytest.mark.parametrize(
    ("position", "options", "cause"),
    [
        (TREE, {"fold": "."}, "no branch"),
        (TREE, {"strategy": "max", "alpha_beta": True}, "a strategy leaves out moves"),
        (GAME, {"strategy": "Ann"}, "a strategy leaves out moves"),
        (GAME, {"equilibrium": 1}, "a highlighted branch"),
        (TREE, {"highlight": "3", "alpha_beta": True}, "a highlighted branch"),
        (str([[*range(20)]] * 10), {"alpha_beta": True}, "202 blanks"),
    ],
)
def test_a_figure_that_makes_no_fair_quiz_is_refused(position, options, cause):
    with pytest.raises(InputError, match=cause):
        of_a_figure(position, **options)


@pytest.mark.slow
def test_in_latex_a_questions_words_stay_on_the_page_of_its_picture(tmp_path):
    need("tex")
    gametree.worksheet("minimax", "[[3,5],[2,987]]").save(tmp_path / "q.tex")
    body = r"Before\par\vspace{15cm}\input{q}"
    (tmp_path / "main.tex").write_text(
        rf"\documentclass{{article}}\usepackage{{tikz}}\begin{{document}}{body}\end{{document}}"
    )
    subprocess.run(["pdflatex", "-interaction=batchmode", "main.tex"], cwd=tmp_path, check=True)
    first, second = (page.extract_text() for page in PdfReader(tmp_path / "main.pdf").pages)
    assert "tree" not in first and "tree" in second and "987" in second


def test_the_text_alternative_says_where_each_letter_stands():
    ((item,),) = gametree.worksheet("minimax", "[[3,5],[2,9]]").assignment.quiz().questions
    assert item.figure.alt.endswith("after these moves: a = the root; b = 1; c = 2.")
