"""Figures and sheets in other languages."""

import contextlib
import io
import re
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import polib
import pytest
from pypdf import PdfReader

from gametree import GameTreeWarning, draw, load_game, worksheet
from gametree.common.words import GAP, speaking
from gametree.drawing.layouts.typeface import missing_characters
from gametree.errors import LimitError
from gametree.languages import FOLDER, TEMPLATE, voice_of
from gametree.tasks.options import Options
from scripts.sentences import template
from tests.drawing.test_payoff_figures import room_of
from tests.helpers import size_of, texts_of
from tests.payoff_games import BOOM, CARDS
from tests.reading import read_shapes
from tests.worksheets.making import exercise_of, exercises_of

NUMBERS = load_game("numbers")
LANGUAGES = ["es", "fr", "de"]
TREE = "[4[3,12], chance[[2,7],5], [1,9]]"
FIGURES = [
    (("tictactoe", "..OXXOXO."), {"ratings": "all", "symmetry": True}),
    (("tictactoe", "..OXXOXO."), {"steps": True}),
    (("tictactoe", "..OXXOXO."), {"alpha_beta": True, "steps": True, "plies": 1}),
    (("connect4",), {"plies": 1, "evaluate": "own", "steps": True}),
    (("hexapawn",), {"plies": 1, "ratings": "all", "direction": "right"}),
    ((TREE,), {"alpha_beta": True, "steps": True}),
    ((TREE,), {"order": "best", "show": "window,line"}),
    ((TREE,), {"steps": True}),
    (("sticks:3", "5"), {"merge": True, "ratings": "all"}),
    (("subtract:1,3", "4"), {"merge": True, "ratings": "pn", "steps": True}),
    (("chomp:2,2",), {"merge": True, "ratings": "grundy", "steps": True}),
    (
        ("payoffs", re.sub("[a-zA-Z]{3,}(?<!chance)\\b", lambda w: w[0][0].upper(), BOOM)),
        {"steps": True},
    ),
    (("payoffs", "[chance[[l:2#a[(1,2)], r:2#a[(0,1)]]]]"), {}),
]
SHEETS = [
    (("rate",), {"variants": 2}),
    (("rate", "nim-misere", "1,2"), {"merge": True}),
    (("rate", "subtract:1,2", "4"), {"merge": True, "ratings": "grundy"}),
    (("complete", "hexapawn"), {}),
    (("symmetry", "nim"), {}),
    (("minimax", TREE), {}),
    (("alpha-beta",), {"equal": "keep"}),
    (("backward-induction",), {"players": "A,B"}),
]


def each_figure(language):
    for arguments, options in FIGURES:
        drawn = draw(*arguments, **options, language=language)
        yield from getattr(drawn, "figures", [drawn])


def text_of(pdf):
    return " ".join(page.extract_text() for page in PdfReader(io.BytesIO(pdf)).pages)


@pytest.fixture
def marked(tmp_path):
    """A language in which every word of ours is Ж."""
    catalogue = polib.pofile(str(TEMPLATE))
    for entry in catalogue:
        text = " ".join(["Ж", *(gap[0] for gap in GAP.finditer(entry.msgid))])
        entry.msgstr, entry.msgstr_plural = (
            ("", {0: text, 1: text}) if entry.msgid_plural else (text, {})
        )
    catalogue.save(str(tmp_path / "marked.po"))
    return tmp_path / "marked.po"


def test_the_template_is_current_and_each_catalogue_is_whole():
    assert TEMPLATE.read_text("utf-8") == str(template()), "Run scripts/sentences.py."
    for code in LANGUAGES:
        own = polib.pofile(str(FOLDER / f"{code}.po"))
        assert {e.msgid for e in own.translated_entries()} == {e.msgid for e in template()}
        texts = (text for e in own for text in [e.msgstr, *e.msgstr_plural.values()])
        assert missing_characters("".join(texts)) == []


def test_no_word_of_a_figure_escapes_the_catalogue(marked):
    for figure in each_figure(marked):
        words = " ".join([*texts_of(figure.svg()), re.sub("'.*'", "", figure.alt), figure.title])
        assert "Ж" in words and re.findall("[a-z]{2,}", words) == []
    page = draw(TREE, steps=True, language=marked).files(Path("a.html"))[Path("a.html")].decode()
    assert re.findall("<button[^>]*>([^<]*)", page) == ["Ж", "Ж"]


@pytest.mark.slow
def test_no_word_of_a_sheet_escapes_the_catalogue(marked):
    for arguments, options in SHEETS:
        made = worksheet(*arguments, **options, language=marked)
        codes = {word for each in made.answers for word in re.findall("[a-z]{2,}", each.code)}
        for pdf in (made.sheet, made.key):
            assert {*re.findall("[a-z]{2,}", text_of(pdf))} <= codes


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
@pytest.mark.filterwarnings("error")
def test_longer_words_fit(language):
    for figure in each_figure(language):
        texts = read_shapes(figure.svg()).texts()
        rooms = [room_of(each) for each in texts]
        assert all(room.left >= 0 and room.right <= size_of(figure.svg())[0] for room in rooms)
        for index, a in enumerate(rooms):
            for b in rooms[:index]:
                assert (
                    a.right <= b.left or b.right <= a.left or a.bottom <= b.top or b.bottom <= a.top
                )
    for arguments, options in SHEETS:
        english, other = (worksheet(*arguments, **options, language=c) for c in ("en", language))
        assert [each.position for each in other.answers] == [
            each.position for each in english.answers
        ]
        assert len(PdfReader(io.BytesIO(other.key)).pages) == len(other.answers)


def test_plurals_and_names():
    def cut(tree, language):
        frames = draw(tree, alpha_beta=True, steps=True, language=language)
        return next(frame.alt for frame in frames if "≥" in frame.alt)

    assert cut("[[3],[2,9]]", "es").endswith("se omite 1 jugada.")
    assert cut("[[3],[2,9,9]]", "ES-mx").endswith("se omiten 2 jugadas.")
    assert cut("[[3],tie[2,9,9]]", "de").startswith("Schnitt bei tie: α = 3 ≥ β = 2.")
    assert "'{who}'" not in draw("['{who}'[1,2]]", steps=True, language="fr")[1].alt
    assert {"Zufall", "king 1/2"} <= {*texts_of(draw("payoffs", CARDS, language="de").svg())}


def test_threads_keep_their_own_language():
    codes = ["en", *LANGUAGES] * 4
    with ThreadPoolExecutor(4) as threads:
        drawn = [*threads.map(lambda code: draw(TREE, steps=True, language=code)[-1].alt, codes)]
    assert drawn == [draw(TREE, steps=True, language=code)[-1].alt for code in codes]
    assert len({*drawn}) == 4


def test_a_sheets_code_keeps_its_language_and_messages_stay_english(run):
    made = run("worksheet", "minimax", "--language", "fr", "--json", "-o", "a.pdf").json
    assert run("worksheet", *shlex.split(made["answers"][0]["code"]), "-o", "b.pdf").status == 0
    assert "Corrigé" in text_of(Path("b-key.pdf").read_bytes())
    refusal = run("draw", "[[1,2],x]", "--steps", "--language", "de", "-o", "a.pdf").refusal
    assert "is not a number" in refusal


PLURAL = 'msgid "{n} node"\nmsgid_plural "{n} nodes"\nmsgstr[0] "a"\nmsgstr[1] "{n} b"\n'
HEAD = 'msgid ""\nmsgstr "Language: pl\\nPlural-Forms: %s\\n"\n\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_catalogue_of_ones_own_may_be_partial(tmp_path, encoding):
    text = HEAD % "nplurals=2; plural=n>1;" + 'msgid "ply {number}"\nmsgstr "półruch {number}"\n'
    (tmp_path / "pl.po").write_text(text, encoding, newline="\r\n")
    with pytest.warns(GameTreeWarning, match="stay English"):
        figure = draw("[[1,2],3]", language=tmp_path / "pl.po")
    assert "półruch 1" in texts_of(figure.svg()) and b'lang="pl"' in figure.render("html")


PLY = 'msgid "ply {number}"\nmsgstr "%s {number}"\n\n'
IN_CONTEXT = 'msgctxt "%s"\n' + PLY


@pytest.mark.parametrize(
    "text",
    [
        IN_CONTEXT % ("figure", "capa"),
        IN_CONTEXT % ("figure", "capa") + IN_CONTEXT % ("sheet", "capa"),
        PLY % "capa" + IN_CONTEXT % ("other", "nivel"),
    ],
)
def test_an_entry_with_a_context_is_used(tmp_path, text):
    (tmp_path / "mine.po").write_text(text, "utf-8")
    with pytest.warns(GameTreeWarning, match="stay English"):
        assert "capa 1" in texts_of(draw("[[1,2],3]", language=tmp_path / "mine.po").svg())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (IN_CONTEXT % ("a", "capa") + IN_CONTEXT % ("b", "nivel"), "in two ways, on lines"),
        (
            'msgid "ply {number}"\nmsgstr "capa {número}"',
            "line 1: 'capa {número}' must have the same gaps",
        ),
        ('\nmsgid "ply {number}"\nmsgstr "capa"', "line 2: 'capa' must have the same gaps"),
        ('msgid "ply {number}"\nmsgstr "{number.__class__} {number}"', "the same gaps"),
        ('msgid "tie"\nempate', "not a .po file from line 2 on"),
        ('msgid "tie"\nmsgstr “empate”', "straight quotes"),
        ('msgid "tie"\nmsgstr "empate', "straight quotes"),
        ('msgid "{n} node"\nmsgstr "{n} nodo"', "msgid_plural"),
        ("", "translates none"),
        (HEAD % "nplurals=2; plural=import os;" + PLURAL, "Plural-Forms that cannot be read"),
        (HEAD % "nplurals=2; plural=1/n;" + PLURAL, "Plural-Forms that cannot be read"),
        (HEAD % "nplurals=3; plural=n%3;" + PLURAL, "msgstr[0] to msgstr[2]"),
    ],
)
def test_a_bad_catalogue_is_refused_with_its_place(run, text, cause):
    Path("mine.po").write_text(text, "utf-8")
    assert cause in run("draw", "--language", "mine.po", "-o", "a.svg").refusal


def test_an_unknown_language_names_the_known_ones(run):
    assert "en, de, es, fr" in run("draw", "--language", "it", "-o", "a.svg").refusal


@pytest.mark.slow
def test_a_tree_that_fits_a_page_in_english_fits_in_any_language():
    def positions(kind, game, language):
        with speaking(voice_of(Options("worksheet", language=language))):
            made = exercises_of(kind, load_game(game), variants=8)
        return [each.code.split(" --language")[0] for each in made]

    for sheet in [("complete", "tictactoe"), ("rate", "nim"), ("complete", "hexapawn")]:
        assert positions(*sheet, "fr") == positions(*sheet, "de") == positions(*sheet, "en")
    for leaves in range(20, 34):
        tree = str([[n % 7 for n in range(leaves // 2)], [*range(leaves - leaves // 2)]])
        with contextlib.suppress(LimitError):
            exercise_of("minimax", NUMBERS, NUMBERS.parse(tree))
            largest = tree
    assert "MAX" in text_of(worksheet("minimax", largest, language="fr").sheet)


@pytest.mark.parametrize(
    ("language", "one_stick", "on_top"),
    [
        ("en", "Take 1 stick. ", "the top number belongs to Bob."),
        ("es", "Toma 1 palillo. ", "el número de arriba es de Bob."),
        ("fr", "Prenez 1 bâtonnet. ", "le nombre du haut revient à Bob."),
        ("de", "Nimm 1 Hölzchen. ", "die oberste Zahl zu Bob."),
    ],
)
def test_a_sheet_words_a_single_stick_and_says_whose_payoff_is_on_top(language, one_stick, on_top):
    with speaking(voice_of(Options("worksheet", language=language))):
        for game in ("sticks:1", "sticks-misere:1"):
            assert one_stick in exercise_of("rate", game, "3").about
        made = exercise_of("backward-induction", "payoffs", "Ann[(1,2),(3,4)]", players="Bob,Ann")
    assert on_top in made.sheet.text and on_top in made.key.text
