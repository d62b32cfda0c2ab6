"""The README and all that it leads to, as GitHub shows them."""

import io
import re

import pytest
from PIL import Image, ImageChops

from gametree import load_game, worksheets
from gametree.analysis import limits
from gametree.bots import host, matches, openings, opponent, playing, tournament
from gametree.common import memory
from gametree.course.papers import MAX_QUESTIONS
from gametree.drawing.layouts.merged import MOST_BENDS
from gametree.games import in_a_row
from gametree.quizzes.quiz import MOST_BLANKS
from gametree.reading import pile_sizes, piles
from gametree.reading.trees import nodes
from gametree.tasks.node_text import LONGEST_NOTE
from scripts.example_pictures import PICTURES, examples, picture_of
from tests.helpers import CHECKOUT
from tests.site.manual import MANUAL, anchors_on_github, links_of, without_code
from tests.tools import library

SITE_ONLY = r"\{\{|\{%|\{ *[#.:]\w|\{ \w+=|--8<--|^ *(!!!|\?\?\?|===) | markdown>"
each_page = pytest.mark.parametrize("page", MANUAL, ids=lambda page: page.stem)
# By the name in the comment that follows each in the manual.
LIMITS = {
    **{name.lower(): value for name, value in vars(limits).items() if isinstance(value, int)},
    "megabytes": memory.MOST_MEGABYTES,
    "name": nodes.MAX_NAME,
    "note": LONGEST_NOTE,
    "bends": MOST_BENDS,
    "board_side": in_a_row.MAX_SIDE,
    "pile": pile_sizes.MAX_PILE,
    "piles": piles.MAX_PILES,
    "number_depth": nodes.MAX_DEPTH,
    "variants": worksheets.MAX_VARIANTS,
    "title": worksheets.MAX_TITLE,
    "task": worksheets.MAX_TASK,
    "questions": MAX_QUESTIONS,
    "blanks": MOST_BLANKS,
    "bots": tournament.MOST_BOTS,
    "audit_lines": opponent.MOST_LINES,
    "audit_sample": opponent.SAMPLED_GAMES,
    "audit_plies": opponent.MOST_PLIES_KEPT,
    "tie_break_positions": matches.MOST_AUDITED,
    "openings": openings.MOST_OPENINGS,
    "game_plies": playing.MOST_PLIES,
    "bot_memory_mb": host.MEMORY_MB,
    "bot_printed": host.MOST_PRINTED,
}


def test_the_readme_leads_to_every_page_for_people_who_install_or_develop():
    menu = (CHECKOUT / "mkdocs.yml").read_text(encoding="utf-8").split("Install and develop:")[1]
    pages = {"README.md", "CHANGELOG.md", *re.findall(r": (\S+\.md)", menu)}
    assert {page.name for page in MANUAL} == pages


@each_page
def test_a_page_is_plain_markdown(page):
    text = page.read_text(encoding="utf-8")
    # The site fills in braces even in code, unless the page tells it not to.
    text = without_code(text) if "\nrender_macros: false\n" in text else text
    assert [line for line in text.splitlines() if re.search(SITE_ONLY, line)] == []


@each_page
def test_links_and_pictures_work_on_github(page):
    for target, anchor in links_of(page):
        assert target.exists(), target
        assert not anchor or anchor in anchors_on_github(target), f"{target.name}#{anchor}"


def test_typed_limits_are_the_engines():
    text = "".join(page.read_text(encoding="utf-8") for page in MANUAL)
    typed = re.findall(r"([\d,]*)<!-- limit\.(\w+) -->", text)
    assert typed == [(f"{LIMITS[name]:,}", name) for _, name in typed]
    assert set(LIMITS) - {name for _, name in typed} == {"check_every"}


def test_every_picture_stands_under_its_command():
    assert set(PICTURES.iterdir()) == {path for _, path in examples()}


@pytest.mark.parametrize(
    ("command", "path"), sorted(set(examples())), ids=lambda each: getattr(each, "name", "")
)
def test_a_picture_is_what_its_command_makes(command, path):
    if "openspiel:" in command:
        library("pyspiel")
    made, stale = picture_of(command), "run scripts/example_pictures.py"
    if path.suffix == ".svg":
        assert made == path.read_bytes(), stale
        return
    with Image.open(io.BytesIO(made)) as fresh, Image.open(path) as committed:
        # Processors may round the shades along an edge differently.
        _, most = ImageChops.difference(fresh, committed).getextrema()
        assert fresh.size == committed.size and most < 40, stale


def test_the_notations_side_by_side_are_one_tree():
    table = (CHECKOUT / "docs/input.md").read_text("utf-8").split("<table>")[1].split("</table>")[0]
    texts = re.findall(r"```text\n(.*?)```", table, re.DOTALL)
    numbers = load_game("numbers")
    assert [numbers.format(numbers.parse(text)) for text in texts] == ["A=[B=[3,5],C=2]"] * 8
