"""What the built site holds."""

import csv
import doctest
import gzip
import html
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gametree.drawing.layouts.typeface import missing_characters
from gametree.site.facts import facts
from gametree.site.links import Page, broken_links
from gametree.site.script_constants import constants_module
from tests.bots.students import write_bot
from tests.comparing.searches import NEGAMAX
from tests.helpers import (
    CHECKOUT,
    POSITIONS,
    SOLUTION,
    folder_bytes,
    nodes_of,
    overlaps,
    rectangles,
    texts_of,
    with_class,
)
from tests.site.manual import MANUAL
from tests.tools import library

PAGES = sorted((CHECKOUT / "docs").glob("*.md"))
PUBLISHED = Path(__file__).with_name("published.txt")
RING_CHART = re.compile(r"assets/whole-tree-\w+\.png")


def addresses(site):
    """All that a link may point to. The theme's ids are ours to change, and most assets."""
    for name in sorted(folder_bytes(site)):
        if not name.startswith(("assets/", "search/", ".")) or RING_CHART.fullmatch(name):
            yield name
        if name.endswith(".html") and not name.startswith("downloads/"):  # their ids name shapes
            yield from (f"{name}#{each}" for each in Page(site / name).ids if each[0] != "_")


def test_no_published_address_disappears(site):
    published, built = set(PUBLISHED.read_text("utf-8").split()), set(addresses(site))
    assert published - built == set(), "these were promised, and must come back"
    assert built - published == set(), f"add these to {PUBLISHED.name}"


def test_the_link_checker_names_each_fault_and_passes_sound_links(tmp_path):
    pages = {
        "index.html": '<h1 id="top"></h1><a href="#top"></a><a href="more/a%20b.html?q=1#end"></a>'
        '<a href="https://example.org/gone.html"></a><a href="gone.html"></a><img src="gone.png">',
        "more/a b.html": '<p id="end"></p><p id="end"></p><a href="../index.html#top"></a>'
        '<a href="../"></a><a href="../index.html#end"></a><a href="index.html"></a>',
        "404.html": '<a href="/trees/"></a><a href="/trees/index.html"></a><a href="/x.html"></a>',
    }
    (tmp_path / "more").mkdir()
    for name, text in pages.items():
        (tmp_path / name).write_text(text)
    assert broken_links(tmp_path, "/trees/") == [
        "404.html links to /x.html, which does not exist",
        "index.html links to gone.html, which does not exist",
        "index.html links to gone.png, which does not exist",
        "more/a b.html has the id end twice",
        "more/a b.html links to ../index.html#end, but index.html has no such anchor",
        "more/a b.html links to index.html, which does not exist",
    ]


@pytest.mark.parametrize(
    ("name", "nodes"), [("two-ply", 82), ("two-ply-pruned", 16), ("two-ply-rated", 16)]
)
def test_the_two_ply_figures(site, name, nodes):
    svg = (site / f"figures/{name}.svg").read_text(encoding="utf-8")
    boards, ratings = zip(*nodes_of(svg), strict=True)
    assert len(set(boards)) == len(boards) == nodes
    assert len(with_class(svg, "edge")) == nodes - 1
    assert set(boards) <= {board for board in POSITIONS if board.count(".") >= 7}
    assert list(ratings) == [str(SOLUTION.rating(b)) if "rated" in name else None for b in boards]


def test_every_figure_stands_alone_and_is_on_a_page(site):
    pages = "".join(path.read_text(encoding="utf-8") for path in site.glob("*.html"))
    for path in site.glob("figures/*.svg"):
        svg = path.read_text(encoding="utf-8")
        assert with_class(svg, "backdrop") and "var(" not in svg and overlaps(rectangles(svg)) == []
        assert missing_characters("".join(texts_of(svg))) == []  # a system font would vary
        assert path.with_suffix(".png").read_bytes().startswith(b"\x89PNG")
        assert path.with_suffix(".pdf").read_bytes().startswith(b"%PDF")
        # A poster is too large for any page but that of the figures.
        anchor = path.stem if path.stem.startswith("strategy-") else f"figure-{path.stem}"
        assert f'id="{anchor}"' in pages and f'href="#{anchor}"' in pages
        if path.with_suffix(".dot").exists():
            arrows = path.with_suffix(".dot").read_text(encoding="utf-8").count(" -> ")
            arrows -= len(with_class(svg, "information"))
            assert arrows == len(with_class(svg, "edge"))
            merged = {"sticks-merged": 30, "sticks-row": 33, "nim-grundy": 16}
            assert arrows == merged.get(path.stem, len(nodes_of(svg)) - 1)


@pytest.fixture(scope="module")
def known():
    return facts()


def test_the_facts(known):
    assert known["move_orders"] == "362,880"
    assert known["nodes_never_stopping"] == "986,410"
    assert known["games_over_eight"] == "31,896"
    assert (known["final_positions"], known["final_classes"]) == ("958", "138")
    assert (known["ply_2_by_turns_alone"], known["misrated"]) == ("18", "1,992")
    assert [each["branches"] for each in known["openings"].values()] == ["5", "5", "2"]
    assert (known["seven_sticks"]["nodes"], known["seven_sticks"]["positions"]) == ("96", "14")
    assert known["losing_heaps"] == "1 and 5"
    assert [known["ahead"][name] for name in ("corner", "side", "centre")] == ["−1", "−2", "1"]
    assert [each["best"] for each in known["dice"].values()] == ["roll", "keep", "left", "right"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
@pytest.mark.slow
def test_a_page_has_hand_set_ids_and_no_typed_result(page, known):
    def numbers(value):
        if isinstance(value, dict | list):
            return set().union(*map(numbers, value.values() if isinstance(value, dict) else value))
        return {value} if re.fullmatch(r"\d{3}|\d+(,\d{3})+|[\d.]+%", str(value)) else set()

    text = page.read_text(encoding="utf-8")
    if page in MANUAL:  # GitHub would show an id as text; and examples are checked by running them
        text = re.sub(r"```(console|pycon)\n.*?```", "", text, flags=re.DOTALL)
    else:
        assert re.findall(r"^#+ .*(?<! })$", text, re.MULTILINE) == []
    results = numbers(known)
    typed = set(re.findall(r"\d[\d,.]*[\d%]", text))
    assert (
        page.stem == "speed" or typed & (results | {n.replace(",", "") for n in results}) == set()
    )


def test_each_page_has_its_own_description(site):
    descriptions = set()
    for page in PAGES:
        built = (site / f"{page.stem}.html").read_text(encoding="utf-8")
        (description,) = re.findall(r'<meta name="description" content="([^"]+)">', built)
        assert f"\ndescription: {description}\n" in page.read_text(encoding="utf-8")
        assert description.endswith(".") and len(description) <= 160  # search engines cut there
        descriptions.add(description)
    assert len(descriptions) == len(PAGES)


def test_pages_are_light(site):
    def zipped(path):
        return len(gzip.compress(path.read_bytes()))

    fonts = sum(map(zipped, site.glob("assets/fonts/*.woff2")))
    for page in site.glob("*.html"):
        ours = {at for at in Page(page).links if re.fullmatch(r"assets/[^/]+\.(css|js|svg)", at)}
        assert fonts + zipped(page) + sum(zipped(site / at) for at in ours) <= 100_000, page.name
    assert len(gzip.compress(constants_module().encode())) <= 40_000


def test_the_positions_file(site):
    with (site / "downloads/positions.csv").open(newline="") as lines:
        ratings = {row["position"]: int(row["rating"]) for row in csv.DictReader(lines)}
    assert ratings == {board: SOLUTION.rating(board) for board in POSITIONS}


def code_blocks(site, page, language):
    """A page's examples, with the numbers that the build filled in."""
    source = page.read_text(encoding="utf-8")
    if page.name == "README.md":
        return re.findall(rf"```{language}\n(.*?)```", source, re.DOTALL)
    built = (site / f"{page.stem}.html").read_text(encoding="utf-8")
    blocks = re.findall(r'<div class="highlight"><pre>(.*?)</pre>', built, re.DOTALL)
    languages = [each[2] for each in re.finditer(r"(?ms)(```+)(\w+)\n.*?^ *\1$", source)]
    pairs = zip(languages, blocks, strict=True)
    return [
        html.unescape(re.sub(r"<[^>]+>", "", block)) for each, block in pairs if each == language
    ]


def pages_with(language):
    pages = [*PAGES, CHECKOUT / "README.md"]
    return [page for page in pages if f"```{language}" in page.read_text(encoding="utf-8")]


@pytest.mark.parametrize("page", pages_with("console"), ids=lambda page: page.stem)
def test_command_examples_run(site, run, tmp_path, page):
    shutil.copytree(site / "downloads", tmp_path, dirs_exist_ok=True)
    starter = (tmp_path / "search_starter.py").read_text(encoding="utf-8")
    handed_in = {"ann": f"from math import inf{NEGAMAX}", "bo": starter, "cy": "def search(g, p)"}
    for name, source in handed_in.items():
        write_bot(tmp_path / "submissions", name, source)
    for block in code_blocks(site, page, "console"):
        for example in re.split(r"^\$ gametree ", block, flags=re.MULTILINE)[1:]:
            command, expected = example.split("\n", 1)
            if "openspiel:" in command:
                library("pyspiel")
            result = run(*shlex.split(command))
            differs = command.startswith("compare search_starter.py")  # it is there to be mended
            assert result.status == (2 if expected.startswith("gametree:") else differs), command
            pattern = ".*".join(
                map(re.escape, re.split(r"^\.\.\.\n", expected, flags=re.MULTILINE))
            )
            assert not expected or re.fullmatch(pattern, result.out + result.err, re.DOTALL), (
                command
            )


@pytest.mark.parametrize("page", pages_with("pycon"), ids=lambda page: page.stem)
def test_python_examples_run(site, tmp_path, monkeypatch, page):
    monkeypatch.chdir(tmp_path)
    text = "\n".join(code_blocks(site, page, "pycon"))
    examples = doctest.DocTestParser().get_doctest(
        text, {"__name__": "example"}, page.name, None, 0
    )
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert attempted and not failed


@pytest.mark.parametrize(
    ("page", "source", "first_words"),
    [
        ("rating", "gametree/analysis/plain.py", ["def rate"]),
        ("alpha-beta", "gametree/analysis/plain.py", ["def minimax", "def alpha_beta"]),
        ("estimates", "gametree/analysis/plain.py", ["def look_ahead"]),
        ("chance", "gametree/analysis/plain.py", ["def expectiminimax"]),
        ("payoffs", "gametree/analysis/plain.py", ["def backward_induction"]),
        ("monte-carlo", "gametree/analysis/plain.py", ["def monte_carlo"]),
        ("other-games", "docs/downloads/my_nim.py", ["Position ="]),
    ],
)
def test_listings_are_the_tested_source(site, page, source, first_words):
    listings = code_blocks(site, CHECKOUT / f"docs/{page}.md", "python")
    for listing, words in zip(listings, first_words, strict=True):
        assert listing.startswith(words)
        assert listing in (CHECKOUT / source).read_text(encoding="utf-8")


def test_the_recursion_starter_checks_a_students_minimax(site, tmp_path):
    shutil.copy(site / "downloads/positions.csv", tmp_path)
    starter = (site / "downloads/minimax_starter.py").read_text("utf-8")
    (solution,) = code_blocks(site, CHECKOUT / "docs/teaching.md", "python")

    def check(function, *arguments):
        (tmp_path / "mine.py").write_text(starter.replace("def check(", f"{function}\ndef check("))
        done = subprocess.run(
            [sys.executable, tmp_path / "mine.py", *arguments], capture_output=True, text=True
        )
        return done.returncode, done.stdout

    assert check(solution) == (0, "5478 of 5478 positions are rated correctly.\n")
    uncached = solution.replace("@cache", "")
    assert check(uncached, "count") == (0, "Rating the empty board took 549,946 calls.\n")
    for wrong in ("", solution.replace("min(", "max(")):
        status, report = check(wrong)
        assert status == 1 and "but should return" in report
