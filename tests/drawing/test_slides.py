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
from gametree.common.words import Voice, speaking
from gametree.drawing.formats.html import figure_html
from gametree.drawing.mathematics import COMMANDS, marked, on_one_level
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

    def latex(body, preamble="", kind="article", options=""):
        (tmp_path / "main.tex").write_text(
            rf"\documentclass[{options}]{{{kind}}}\usepackage{{tikz}}{preamble}"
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


def squeezed(text):
    return re.sub(r"[^A-Za-z]", "", text)


def steps_on(page, frames):
    """The numbers of the steps whose captions a page has."""
    return [n for n, each in enumerate(frames) if squeezed(each.alt) in squeezed(page)]


@pytest.fixture
def steps(tmp_path):
    frames = draw("A[B[3,12], C[2,4]]", ratings="all", steps=True)
    frames.save(tmp_path / "s.tex")
    assert len({squeezed(each.alt) for each in frames}) == len(frames) > 2
    return frames


@pytest.mark.slow
def test_a_handout_has_only_the_last_step(latex, steps):
    pages = latex(r"\input{s}", kind="beamer", options="handout")
    assert [steps_on(page, steps) for page in pages] == [[len(steps) - 1]]


@pytest.mark.slow
def test_steps_wait_for_an_earlier_pause_and_a_later_one_waits_for_them(latex, steps):
    pages = latex(r"\begin{frame}One\pause Two\pause\input{s}\pause End\end{frame}", kind="beamer")
    each_once = [[n] for n in range(len(steps))]
    assert [steps_on(page, steps) for page in pages[2:]] == [*each_once, each_once[-1]]


@pytest.mark.slow
@pytest.mark.parametrize("options", ["aspectratio=169", "12pt"])
def test_a_tall_tree_fits_under_the_title_of_a_theme(latex, tmp_path, options):
    draw("[[[[3,5]]]]", steps=True).save(tmp_path / "s.tex")
    draw("[[[[3,5]]]]").save(tmp_path / "t.tex")
    body = "".join(rf"\begin{{frame}}{{Title}}{{More}}\input{{{n}}}\end{{frame}}" for n in "st")
    latex(body, r"\usetheme{Madrid}", "beamer", options)


@pytest.mark.slow
def test_outside_beamer_steps_come_one_after_another(latex, steps):
    text = squeezed("".join(latex(r"Before \input{s} after")))
    places = [text.index(squeezed(each.alt)) for each in steps]
    assert places == sorted(places) and text.count("MAX") >= len(steps)


@pytest.mark.slow
def test_standalone_has_a_page_for_each_picture(latex, steps, tmp_path):
    need("standalone")
    draw("[Left[3,5],2]").save(tmp_path / "t.tex")
    first, *rest = latex(r"\input{t}\input{s}", kind="standalone", options="tikz")
    assert "Left" in first
    assert [steps_on(page, steps) for page in rest] == [[n] for n in range(len(steps))]


@pytest.mark.slow
@pytest.mark.parametrize("form", ["{}", "${}$", r"$x_{0}\text{{{0}}}$"])
def test_pdflatex_prints_every_latin_letter_and_sign(latex, tmp_path, form):
    signs = [each for each in map(chr, range(0xA1, 0x180)) if each.isprintable()] + [*"αΩ≤‹›"]
    labels = ["".join(map(form.format, signs[n : n + 5])) for n in range(0, len(signs), 5)]
    draw(labelled(*labels), math=True, direction="right").save(tmp_path / "a.tex")
    text = "".join(latex(r"\noindent\input{a}"))
    assert "≪" not in text and "Missing character" not in (tmp_path / "main.log").read_text(
        "latin1"
    )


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


def shown(formula):
    with speaking(Voice(math=True)):
        return on_one_level(marked(f"${formula}$"))


@pytest.mark.parametrize(
    ("formula", "line"),
    [
        (r"2\frac{1}{2}", "2 1/2"),
        (r"-12\,\tfrac34x", "−(12 3/4)x"),
        (r"0.2\frac12", "0.2(1/2)"),
        (r"x_2\frac12", "x₂(1/2)"),
        (r"2\frac{x}{3}", "2(x/3)"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"{\frac12} x", "(1/2) x"),
        (r"\frac{1}{2x}", "1/(2x)"),
        (r"1-\frac{p}{2}=\frac{10}{x_1^2}", "1−p/2=10/x₁²"),
        (r"\frac12\frac34", "(1/2)(3/4)"),
        (r"\frac{\frac12}{3}", "(1/2)/3"),
        (r"\frac{1}{\frac23}", "1/(2/3)"),
        (r"1/\frac23", "1/(2/3)"),
        (r"\frac{a}{b}^2", "(a/b)²"),
        (r"\left(\frac{a}{b}\right)^2", "(a/b)²"),
        (r"\frac{a\pm b}{c\cdot d}", "(a± b)/(c· d)"),
        (r"2\sqrt{x}+1", "2√x+1"),
        (r"\sqrt{2}x", "(√2)x"),
        (r"\sqrt{2x}", "√(2x)"),
        (r"\sqrt{\frac12}", "√(1/2)"),
        (r"2\sqrt[3]{x}", "2(³√x)"),
        (r"\bar{x_1}", "x\u0304₁"),
        (r"\overline{x}", "x\u0305"),
        (r"\overline{a+b}", "overline(a+b)"),
        (r"\hat{xy}", "hat(xy)"),
        (r"2^{2^3}", "2^(2³)"),
        (r"x_{a_b}", "x_(a_b)"),
        (r"{x^2}^3", "(x²)³"),
        (r"x^ab", "x^(a)b"),
        (r"a\ne\neg b", "a≠¬ b"),
        (r"\left.x\right|", "x|"),
        (r"f''(x)\text{ if a-b}", "f′′(x) if a-b"),
    ],
)
def test_a_formula_on_one_line_reads_as_no_other(formula, line):
    assert shown(formula) == line


def test_no_command_vanishes_outside_tex():
    silent = {"left", "right", "text", "mathrm", "!"}
    for command in {*COMMANDS.split()} - silent:
        assert shown(rf"a\{command}{{R}}{{S}}") != "aRS", command


@pytest.mark.parametrize(
    ("formula", "cause"),
    [
        (r"$\left x\right)$", "needs a bracket"),
        (r"$\left(x\right$", "needs a bracket"),
        (r"$\right)x\left($", "not a whole formula"),
        (r"${\left(x}\right)$", "not a whole formula"),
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
    pieces += [*"é′[]", r"\left(", r"\right)", r"\notin ", r"\max ", r"\mathbf ", r"\text{α}"]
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
    for picture, title in zip(pictures, titles, strict=True):
        described = picture.element.nvPicPr.cNvPr.get("descr")
        assert "with 4 nodes on 1 ply." in described and described.endswith(title)
    ((left, top, width, height),) = {(p.left, p.top, p.width, p.height) for p in pictures}
    title = deck.slides[0].shapes.title
    assert title.top + title.height <= top and top + height <= deck.slide_height and left > 0
    assert pictures[0].image.size[0] >= 1920 * width / deck.slide_width
    assert len({each.image.sha1 for each in pictures}) == len(frames)


def test_a_deck_and_a_pdf_name_their_language(tmp_path):
    frames = draw("tictactoe", playouts=2, steps=True, language="de")
    deck = Presentation(*frames.save(tmp_path / "a.pptx"))
    assert deck.core_properties.language == "de"
    assert all(slide.element.xpath("//a:r/a:rPr/@lang") == ["de"] for slide in deck.slides)
    assert "1 Knoten" in deck.slides[0].shapes[1].element.nvPicPr.cNvPr.get("descr")
    assert PdfReader(*frames.save(tmp_path / "a.pdf")).root_object["/Lang"] == "de"


@pytest.mark.slow
def test_a_page_holds_the_drawing_once():
    frames = draw(list(range(256)), shape=",".join("2" * 8), plies="all", steps=True)
    page = frames.files(Path("a.html"))[Path("a.html")]
    assert max(map(len, (page, frames._repr_html_(), figure_html(frames.figures)))) < 10**7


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
    assert html.count('class="gt-frame"') == len(frames) and "<b>" not in html
    other = draw(TREE, steps=True)._repr_html_()
    assert {*re.findall(' id="(.*?)"', html)}.isdisjoint(re.findall(' id="(.*?)"', other))
    page = Image.open(io.BytesIO(worksheet("minimax", variants=2, paper="letter")._repr_png_()))
    assert sorted(page.size) == [714, 924]


@pytest.mark.slow
@pytest.mark.parametrize("centimetres", [4, 11])
def test_tex_has_named_nodes_to_draw_on_and_a_width(latex, tmp_path, centimetres):
    need("standalone")
    figure = draw("[[3,5],[2,9]]", circle="2", arc=".", highlight="1", note={"1": "#&~"})
    figure.save(tmp_path / "t.tex")
    cover = r"\fill[red] (gt-2-2.south west) rectangle (gt-2-2.north east);"
    preamble = rf"\def\gtwidth{{{centimetres}cm}}\tikzset{{gametree after/.code={{{cover}}}}}"
    latex(r"\input{t}", preamble, kind="standalone", options="tikz")
    command = [
        "pdftoppm",
        "-r",
        "254",
        "-singlefile",
        "main.pdf",
        "page",
    ]  # 100 pixels a centimetre
    subprocess.run(command, cwd=tmp_path, check=True)
    with Image.open(tmp_path / "page.ppm") as page:
        red = ImageChops.subtract(*page.split()[:2]).point(lambda more: 255 * (more > 250))
    assert red.width == pytest.approx(100 * centimetres, rel=0.02)
    *_, (_, leaf) = figure.placed.faces()
    expected = [side * red.width / figure.placed.width for side in leaf]
    assert red.getbbox() == pytest.approx(expected, abs=6)
