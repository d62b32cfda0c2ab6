"""TikZ, PowerPoint, web pages and notebooks, and mathematics in each."""

import io
import re
import shutil
import subprocess
import time
from pathlib import Path
from random import Random

import pytest
from PIL import Image, ImageChops, ImageFilter
from pptx import Presentation
from pypdf import PdfReader

from gametree import GameTreeError, GameTreeWarning, draw, worksheet
from gametree.drawing.mathematics import COMMANDS
from tests.helpers import CHECKOUT, with_class
from tests.tools import need

TREE = "A[a1:B[3,12], a2:C[2,4]]"
HOSTILE = ["50% & #1", "a_b^c ~", r"\input{x}", "<b>|--</b>", "$5 $x$"]


def labelled(*labels):
    quoted = (label.replace("\\", "\\\\").replace("'", "\\'") for label in labels)
    return "[" + ", ".join(f"'{label}':{n}" for n, label in enumerate(quoted)) + "]"


@pytest.fixture
def latex(tmp_path):
    """Compiles a document beside the figures saved in `tmp_path`, and gives its pages' text."""
    need("tex")

    def latex(body, preamble="", kind="article"):
        (tmp_path / "main.tex").write_text(
            rf"\documentclass{{{kind}}}\usepackage{{tikz}}{preamble}"
            rf"\begin{{document}}{body}\end{{document}}"
        )
        command = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "main.tex"]
        done = subprocess.run(
            command, cwd=tmp_path, capture_output=True, text=True, errors="replace"
        )
        assert done.returncode == 0 and "Overfull" not in done.stdout, done.stdout[-1500:]
        return [page.extract_text() for page in PdfReader(tmp_path / "main.pdf").pages]

    return latex


@pytest.mark.slow
def test_tex_paints_the_same_shapes_as_the_png(latex, tmp_path):
    figures = [
        draw("tictactoe", "..OXXOXO.", ratings="all", hide="footer,plies"),
        draw("hexapawn", plies=1, hide="footer,plies"),
        draw("connect:4,4,3", plies=1, evaluate="own", hide="footer,plies"),
        draw("chomp:2,2", merge=True, ratings="grundy", hide="footer"),
        draw("nim", "1,2", direction="right", alpha_beta=True, hide="footer,plies"),
    ]
    for number, figure in enumerate(figures):
        figure.save(tmp_path / f"f{number}.tex")
    page = r"\pdfpagewidth=\wd0 \pdfpageheight=\ht0 \shipout\box0 "
    body = "".join(rf"\setbox0\hbox{{\input{{f{n}}}\unskip}}{page}" for n in range(len(figures)))
    latex(body, r"\hoffset=-1in \voffset=-1in \textwidth=2000pt \textheight=2000pt")
    subprocess.run(["pdftoppm", "-r", "192", "-png", "main.pdf", "p"], cwd=tmp_path, check=True)
    for number, figure in enumerate(figures, 1):
        ours = Image.open(io.BytesIO(figure.render("png"))).convert("RGB")
        ours = ours.crop((28, 28, ours.width - 28, ours.height - 28))
        theirs = Image.open(tmp_path / f"p-{number}.png").convert("RGB").resize(ours.size)
        blurred = (each.filter(ImageFilter.GaussianBlur(4)) for each in (ours, theirs))
        assert ImageChops.difference(*blurred).convert("L").getextrema()[1] < 70, number


@pytest.mark.slow
def test_text_stays_text_in_pdflatex_in_every_language(latex, tmp_path):
    draw(labelled(*HOSTILE, "é ß ñ Ω λ ω"), direction="right").save(tmp_path / "a.tex")
    for code in ("es", "fr", "de"):
        draw("[4[3,-inf],[2,1]]", show="window", language=code).save(tmp_path / f"{code}.tex")
    text = "".join(latex(r"\input{a}\par\input{es}\par\input{fr}\par\input{de}"))
    text = re.sub(r"\s", "", text)
    assert all(each in text for each in ["50%&#1", "\\input{x}", "<b>|--</b>", "$5$x$", "α", "−∞"])


@pytest.mark.slow
def test_every_command_that_we_pass_on_compiles(latex, tmp_path):
    pairs = r"\left( x \right) \text{if} \frac{1}{2} \dfrac12 \tfrac12"
    commands = [c for c in COMMANDS.split() if c not in ("left", "right") and "frac" not in c]
    formulas = [f"$a\\{each}{{R}}$" for each in commands] + [f"${pairs}$", "$α ≤ x_β$"]
    for start in range(0, len(formulas), 25):
        figure = draw(labelled(*formulas[start : start + 25]), math=True, direction="right")
        figure.save(tmp_path / f"m{start}.tex")
    latex("".join(rf"\input{{m{start}}}\newpage" for start in range(0, len(formulas), 25)))


@pytest.mark.slow
def test_steps_are_one_beamer_frame_alone_or_inside_another(latex, tmp_path):
    frames = draw(TREE, alpha_beta=True, steps=True)
    frames.save(tmp_path / "s.tex")
    body = r"\input{s}\begin{frame}{Own title}\input{s}\end{frame}"
    pages = latex(body, r"\setbeamertemplate{footline}{frame \insertframenumber}", "beamer")
    count = len(frames)
    assert [re.search(r"frame ?(\d)", page)[1] for page in pages] == ["1"] * count + ["2"] * count
    assert ["Cut at C" in page for page in pages[:count]] == ["Cut at" in f.alt for f in frames]
    assert ["≤" in page for page in pages[:count]] == ["≤" in each.svg() for each in frames]


@pytest.mark.slow
def test_the_example_lecture_compiles_and_styles_can_be_overridden(latex, tmp_path):
    shutil.copytree(CHECKOUT / "examples/course/slides", tmp_path, dirs_exist_ok=True)
    lecture = (tmp_path / "lecture.tex").read_text("utf-8").split("{document}")[1][:-4]
    own = r"\definecolor{gt-x}{rgb}{0,1,0}"
    own += r"\tikzset{every gametree/.style={gt edge/.append style={draw=red}}}"
    assert len(latex(lecture, own, "beamer")) > 10
    drawing = PdfReader(tmp_path / "main.pdf").pages[0].get_contents().get_data()
    assert b"0 1 0 rg" in drawing and b"1 0 0 RG" in drawing


def test_other_scripts_get_a_note_in_tex():
    with pytest.warns(GameTreeWarning, match="LuaLaTeX"):
        assert "ход" in draw("[ход:1, 2]").render("tex").decode()


def test_mathematics_outside_tex():
    figure = draw(r"$V_1$[$a_{12}$:$\theta^H$, $\frac{1}{n-1}$:2, '$5 or $7':3]", math=True)
    spans = [
        [(span.text, span.get("dy") and float(span.get("dy")) > 0) for span in text]
        for tag in with_class(figure.svg(), "tag") + with_class(figure.svg(), "node")[:2]
        for text in tag.iter("{http://www.w3.org/2000/svg}text")
    ]
    assert [("a", None), ("12", True)] in spans and [("θ", None), ("H", False)] in spans
    assert all(each in figure.dot for each in ["V₁", "a₁₂", "θ^H", "1/(n−1)", "$5 or $7"])
    assert r"{$\theta^H$}" in figure.render("tex").decode()
    assert "$a_{12}$" in draw("[$a_{12}$:1, 2]").svg()
    frames = draw("payoffs", "$P_1$[$a_{1}$:(1,2), $a_2$:$P_2$[(0,0)]]", steps=True, math=True)
    assert frames[-1].alt == "P₁ gets 1 by a₁ and 0 by a₂, so chooses a₁."


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        (r"$\input{x}$", r"holds \\input"),
        (r"$\write18{ls}$", r"holds \\write"),
        (r"$\csname a\endcsname$", r"holds \\csname"),
        ("$^^5cinput x$", r"holds \^\^"),
        ("$a%b$", "holds %"),
        (r"$a\\b$", "not one of the mathematical"),
        *(
            (each, "not a whole formula")
            for each in ["$a}b{$", "$a_$", "$a_1_2$", r"$\frac{1}$", r"$\left(a$"]
        ),
    ],
)
def test_anything_but_mathematics_is_refused(formula, cause):
    with pytest.raises(GameTreeError, match=cause):
        draw(labelled(formula, "b"), math=True).render("tex")


@pytest.mark.slow
def test_whatever_is_taken_for_a_formula_compiles(latex, tmp_path):
    random, taken = Random(1), []
    pieces = [*"ab1_^{}'( ", r"\frac", r"\sqrt", r"\bar", r"\alpha ", r"\text", "{x}", r"\{", r"\,"]
    while len(taken) < 150:
        formula = "$" + "".join(random.choices(pieces, k=random.randint(1, 6))) + "$"
        try:
            draw(labelled(formula, "b"), math=True).svg()
            taken.append(formula)
        except GameTreeError:
            pass
    draw(labelled(*taken), math=True, plies="all", direction="right").save(tmp_path / "m.tex")
    latex(r"\noindent\input{m}")


def test_a_deck_has_a_slide_for_each_frame(tmp_path):
    frames = draw(labelled("$a_1$", *HOSTILE[:2]), alpha_beta=True, steps=True, math=True)
    deck = Presentation(*frames.save(tmp_path / "a.pptx"))
    assert deck.slide_width * 9 == deck.slide_height * 16
    titles = [slide.shapes.title.text for slide in deck.slides]
    assert titles == [frame.alt for frame in frames] and "a_b^c ~" in titles[-1]
    pictures = [slide.shapes[1] for slide in deck.slides]
    assert [each.element.nvPicPr.cNvPr.get("descr") for each in pictures] == titles
    ((left, top, width, height),) = {(p.left, p.top, p.width, p.height) for p in pictures}
    title = deck.slides[0].shapes.title
    assert title.top + title.height <= top and top + height <= deck.slide_height and left > 0
    assert pictures[0].image.size[0] >= 1920 * width / deck.slide_width
    assert len({each.image.sha1 for each in pictures}) == len(frames)


def test_a_list_makes_each_format_with_the_same_bytes(run, monkeypatch):
    entries = (
        f'["a.{kind}"]\nposition = "{TREE}"\nsteps = true\n' for kind in ("tex", "pptx", "html")
    )
    Path("a.toml").write_text("".join(entries) + 'language = "es"')
    assert run("render", "a.toml").status == 0
    monkeypatch.setattr(time, "time", lambda: 4e9)
    assert run("render", "a.toml", "--check").status == 0
    assert sorted(path.name for path in Path().iterdir()) == ["a.html", "a.pptx", "a.tex", "a.toml"]


def test_a_notebook_shows_frames_and_a_sheets_first_page():
    frames = draw(labelled(*HOSTILE), alpha_beta=True, steps=True)
    html = frames._repr_html_()
    assert (
        html.count('class="gt-frame"') == len(frames) and "<b>" not in html and " id=" not in html
    )
    page = Image.open(io.BytesIO(worksheet("minimax", variants=2, paper="letter")._repr_png_()))
    assert sorted(page.size) == [714, 924]
