"""PNG and PDF: other scripts than ours, and more pages than fit in memory at once."""

import io
import subprocess
import sys
import tracemalloc
from dataclasses import replace

import pytest
from PIL import Image
from pypdf import PdfReader

from gametree import draw, worksheet
from gametree.drawing.formats import typeset
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.shapes import Text
from gametree.errors import LimitError
from tests.helpers import linux_only
from tests.tools import need


def ink(figure):
    """The picture of all that is dark."""
    need("fonts")
    picture = Image.open(io.BytesIO(figure.render("png"))).convert("RGBA")
    page = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    return page.convert("L").point(lambda shade: 255 * (shade < 128))


@pytest.mark.parametrize("name", ["אב", "جذر"])
def test_a_caption_with_such_a_name_stays_on_its_slide(name):
    frames = draw(f"[{name}[3,5],[2,9]]", alpha_beta=True, steps=True)
    longest = ink(max(frames, key=lambda frame: len(frame.alt) * (name in frame.alt)))
    left, _, right, _ = longest.getbbox()
    assert left >= 28 and right <= longest.width - 28 and right - left > 0.8 * longest.width


def test_a_vowel_sign_takes_its_own_room():
    def width(name):
        picture = ink(draw(f"{name}[1]", plies=0))
        under_the_triangle = (picture.width // 3, 100, picture.width, 130)
        left, _, right, _ = picture.crop(under_the_triangle).getbbox()
        return right - left

    assert width("रामरामराम") > 1.15 * width("रमरमरम")


@pytest.mark.parametrize("accent", ["bar", "overline", "underline", "hat", "tilde", "dot", "vec"])
def test_an_accent_in_a_formula_is_painted(accent):
    figure = draw(f"[$\\{accent}{{x}}$:1]", math=True)
    label_alone = Placed(400, 120, [Text(figure.diagram.edges[0].label, 200, 60, 60)])
    rows_with_ink = "".join(map(str, ink(replace(figure, placed=label_alone)).getprojection()[1]))
    assert rows_with_ink.count("01") == 2  # the letter, and its accent


def test_such_a_name_is_still_text_in_a_pdf():
    need("fonts")
    figure = draw("[Ёж[3,5],אב[2,9]]")
    for pdf in (figure.render("pdf"), worksheet("minimax", "[Ёж[3,5],אב[2,9]]").key):
        text = PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
        drawing, _, code = text.partition("Code:")
        drawing = drawing.replace("by move Ёж", "")  # the key's words, beside its drawing
        assert drawing.count("Ёж") == drawing.count("א") == 1
    assert "=[2,9]]" in "".join(code.split())


def test_a_long_code_keeps_such_a_name_the_right_way_round():
    def code(tree):
        page = PdfReader(io.BytesIO(worksheet("minimax", tree).key)).pages[0]
        text = page.extract_text(extraction_mode="layout")  # from left to right, as it is seen
        return [letter for letter in text.partition("Code:")[2] if letter in "אבג"]

    need("fonts")
    assert code("[[3,5],[4,6],אבג[2,9],[7,8]]") == code("[אבג[1]]") != []


def test_a_pdf_made_in_parts_has_the_same_pages(monkeypatch, tmp_path):
    frames = draw("[[3,5],[2,9]]", alpha_beta=True, steps=True)
    frames.save(tmp_path / "whole.pdf")
    monkeypatch.setattr(typeset, "_A_PART", 3 * len(frames[0].svg()))
    frames.save(tmp_path / "parts.pdf")
    whole, parts = (PdfReader(tmp_path / name).pages for name in ("whole.pdf", "parts.pdf"))
    for one, other, frame in zip(whole, parts, frames, strict=True):
        assert one.extract_text().split() == other.extract_text().split() != []
        assert list(one.mediabox) == pytest.approx(list(other.mediabox), abs=0.01)
        assert frame.alt.split()[0] in other.extract_text()
    assert (tmp_path / "whole.pdf").read_bytes() != (tmp_path / "parts.pdf").read_bytes()


def test_the_parts_stay_small_though_the_tree_grows(monkeypatch, tmp_path):
    frames, lengths = draw("connect4", playouts=4, steps=True), []
    real, most = typeset._pages, 2 * len(frames[-1].svg())

    def measured(pages, *rest):
        lengths.append(sum(len(svg) for svg, _ in pages))
        return real(pages, *rest)

    monkeypatch.setattr(typeset, "_pages", measured)
    monkeypatch.setattr(typeset, "_A_PART", most)
    assert len(PdfReader(*frames.save(tmp_path / "a.pdf")).pages) == len(frames)
    assert max(lengths) <= most


@pytest.mark.parametrize("name", ["a.pdf", "a.pptx"])
def test_pages_that_would_not_fit_in_memory_are_refused_at_once(tmp_path, name):
    last = draw("connect4", plies=3)
    frames = Frames((last,) * (1 + 400_000_000 // len(last.svg())))
    with pytest.raises(LimitError, match="400 MB"):
        frames.save(tmp_path / name)
    assert [*tmp_path.iterdir()] == []


def test_numbered_files_are_not_all_in_memory_together(tmp_path):
    frames = Frames((draw("tictactoe"),) * 40)
    tracemalloc.start()
    paths = frames.save(tmp_path / "a.svg")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < sum(path.stat().st_size for path in paths) / 2


@linux_only
@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "name", "frames", "most"),
    [
        ("tictactoe", "a.pdf", 24, 430),
        ("connect4", "a.pdf", 40, 280),
        ("tictactoe", "a.png", 6, 850),
    ],
)
def test_memory_does_not_grow_with_the_frames(tmp_path, game, name, frames, most):
    more = {"evaluate": "own"} if game == "connect4" else {}
    program = (
        "import gametree\n"
        f"frames = gametree.draw({game!r}, plies=3, alpha_beta=True, steps=True, **{more})\n"
        f"type(frames)(frames.figures[:{frames}]).save({name!r})\n"
        # Its own peak: getrusage would give the test runner's, if that is higher.
        "print(int(open('/proc/self/status').read().split('VmHWM:')[1].split()[0]) // 1024)"
    )
    assert int(subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)) < most
