"""The site's links into the explorer, read as its page says and compared with their figures."""

import html
import math
import re
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlsplit

import pytest

from gametree.setting_up import Typed, set_up
from tests import reference
from tests.helpers import with_class

NUMBER_TREES = {"number-tree", "alpha-beta-cut", "equal-cut", "equal-keep", "move-order"}
WITH_CHANCE = {"gamble", "dice-game", "small-prize", "big-prize"}
ONLY_IN_THE_STUDIO = {
    *("shop", "shop-solved", "shop-threat", "shop-unseen", "centipede", "sticks-row", "nim-grundy"),
    *("playouts-rounds", "playouts-growing", "playouts-trap"),
}
SINGLE_GAMES = {"rule-game", "rule-game-rated"}
# What the nearest whole tree has, where a figure leaves nodes out or merges them.
NEAREST_NODES = {"fork": 17, "move-orders": 82, "sticks-merged": 96, "winning-strategy": 260}
HALF_RATED = {"ending-ply-8", "ending-ply-7"}
CHOICES = {
    "symmetry": {"1"},
    "ratings": {"0", "leaves"},
    "present": {"1"},
    "print": {"sheet", "key"},
}


class View(NamedTuple):
    game: Any
    root: Any
    plies: float
    symmetry: bool
    ratings: str

    def nodes(self):
        """Each as its position, and whether its rating is shown."""
        for route, position in reference.walk(self.game, self.root, self.plies, self.symmetry):
            last = len(route) == self.plies or self.game.outcome(position) is not None
            shown = self.ratings == "all" or (self.ratings == "leaves" and last)
            yield self.game.format(position), shown


def view_of(link):
    assert urlsplit(link).path == "explore.html" and not link.endswith(".")
    query = dict(parse_qsl(urlsplit(html.unescape(link)).query))
    for name in query.keys() - {"game", "position", "moves", "plies"}:
        assert query[name] in CHOICES[name]
    position = Typed(query["position"]) if "position" in query else None
    given = {"game": query.get("game", "tictactoe"), "moves": query.get("moves")}
    game, root, *_ = set_up("draw", {**given, "position": position})
    plies = math.inf if query.get("plies") == "all" else int(query.get("plies", 1))
    return View(game, root, plies, "symmetry" in query, query.get("ratings", "all"))


@pytest.fixture(scope="module")
def pages(site):
    return "".join(path.read_text(encoding="utf-8") for path in site.glob("*.html"))


@pytest.fixture(scope="module")
def figures(pages):
    """By name, those that link to the explorer: the link, the base of clicks, and each layout."""
    found = re.findall(r'id="figure-([\w-]+)" data-explore="(.*?)"(.*?)</figure>', pages, re.DOTALL)
    return {
        name: (
            view_of(re.search(r'href="([^"]+)">Explore<', markup)[1]),
            html.unescape(base),
            [with_class(svg, "node") for svg in re.findall(r"<svg.*?</svg>", markup, re.DOTALL)],
        )
        for name, base, markup in found
    }


def test_every_tree_of_these_games_has_a_link(site, figures):
    trees = {path.stem for path in site.glob("figures/*.dot")}
    assert (
        figures.keys() == (trees - NUMBER_TREES - WITH_CHANCE - ONLY_IN_THE_STUDIO) | SINGLE_GAMES
    )


def test_a_figures_link_describes_its_own_tree(figures):
    for name in figures.keys() - SINGLE_GAMES:
        view, _, (nodes, *_) = figures[name]
        drawn = [(node.get("data-position"), "data-rating" in node.attrib) for node in nodes]
        linked = list(view.nodes())
        if name in NEAREST_NODES:
            assert len(linked) == NEAREST_NODES[name] and linked[0] in drawn, name
        elif name in HALF_RATED:
            assert sorted(at for at, _ in linked) == sorted(at for at, _ in drawn), name
            assert view.ratings == "leaves", name
        elif name == "two-ply-estimates":  # the explorer has no estimates, so it gives ratings
            assert sorted(linked) == sorted((at, True) for at, _ in drawn)
        else:
            assert sorted(linked) == sorted(drawn), name


def test_a_click_on_a_node_opens_its_position(figures):
    for name, (whole, base, layouts) in figures.items():
        for node in (node for layout in layouts for node in layout):
            view = view_of(f"{base}{'&' if '?' in base else '?'}moves={node.attrib['data-moves']}")
            assert view.game.format(view.root) == node.get("data-position"), name
            assert (view.game.name, view.plies) == (whole.game.name, 1), name
            assert view.symmetry == whole.symmetry, name


def test_every_link_is_one_that_the_explorer_can_draw(pages):
    links = set(re.findall(r'href="(explore\.html\?[^"#]*)', pages))
    assert any("print=key" in link for link in links)
    for link in links:
        assert len(list(view_of(link).nodes())) <= 300, link
