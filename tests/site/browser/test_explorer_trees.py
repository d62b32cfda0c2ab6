"""Whole trees in the explorer: on its page, on a projector and on paper."""

import io
import math
import re

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from gametree import load_game, solve
from gametree.analysis.tree import grow_tree
from gametree.game import rating_numeral
from tests.helpers import overlaps
from tests.site.browser.finding import button, node, ratings_on, says, shows
from tests.site.studio_links import ask, handed_over, options_in, studio_link_in

ENDING = "moves=435678&plies=all"
TREES = [  # game, position, plies, symmetry
    ("tictactoe", "..OXXOXO.", "all", 0),
    ("tictactoe", ".........", 2, 0),
    ("misere", ".........", 3, 1),
    ("hexapawn", "OOO...XXX", "all", 0),
    ("nim", "7,6,5,1:2", 2, 1),
    ("nim-misere", "1,2,2", "all", 0),
    ("sticks:1", "30", "all", 0),
    ("sticks-misere:5", "27", 3, 0),
]
# A reader's view: each arrow joins the nodes that its ends touch, and crosses no other.
READ_BACK = """() => {
  const tree = [...document.querySelectorAll("[role=tree], .paper svg")]
    .find((each) => each.checkVisibility());
  const box = (each) => {
    const { left, top, right, bottom } = each.getBoundingClientRect();
    return [left, top, right, bottom];
  };
  const nodes = [...tree.querySelectorAll(".node")], matrix = tree.getScreenCTM();
  const cards = nodes.map((node) => box(node.querySelector(".card"))), wholes = nodes.map(box);
  const distance = ({ x, y }, [left, top, right, bottom]) =>
    Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
  const nearest = (point, boxes) => {
    const distances = boxes.map((each) => distance(point, each));
    return distances.indexOf(Math.min(...distances));
  };
  let crossings = 0;
  const arrows = [...tree.querySelectorAll(".edge")].map((edge) => {
    const length = edge.getTotalLength();
    const at = (far) => edge.getPointAtLength(far).matrixTransform(matrix);
    for (let step = 1; step < 8; step++) {
      const point = at((length - 14) * step / 8);
      crossings += cards.some((card) => !distance(point, card));
    }
    return [nearest(at(0), wholes), nearest(at(length - 5.4), cards), edge.matches(".best")];
  });
  const parts = [...tree.querySelectorAll(".card, [class^=badge], .muted")].map(box)
    .map(([a, b, c, d]) => [a + 1, b + 2 * matrix.a, c - 1, d - 2 * matrix.a]);
  return { arrows, crossings, parts, frame: box(tree), board: cards[0][2] - cards[0][0] };
}"""

# After each Next, the positions whose boards are wholly in the frame, and under no label.
REVEAL = """async (times) => {
  const box = (name, scope = document) => scope.querySelector(name)?.getBoundingClientRect();
  const seen = [];
  for (let step = 0; step < 3; step++) await new Promise(requestAnimationFrame);
  while (seen.length < times) {
    document.querySelector(".presenter .primary").click();
    while (document.querySelector("[aria-busy]")) await new Promise(requestAnimationFrame);
    const frame = box(".tree-frame"), labels = box(".pinned svg");
    seen.push([...document.querySelectorAll(".widget .node")].filter((node) => {
      const { left, top, right, bottom } = box(".card", node);
      return left >= frame.left && right <= frame.right && top >= frame.top &&
        bottom <= frame.bottom && (!labels || left >= labels.right || top >= labels.bottom);
    }).map((node) => node.dataset.position));
  }
  return seen;
}"""


def query_of(game, position, plies, symmetry):
    return f"game={game}&position={position}&plies={plies}&symmetry={symmetry}"


def engine_tree(name, position, plies, symmetry):
    game = load_game(name)
    top = grow_tree(
        game, game.parse(position), None if plies == "all" else plies, bool(symmetry)
    ).root
    return game, sorted(top.walk(), key=lambda each: each.ply), solve(game, top.position)


def assert_reads_back(page, tree, rated=lambda each: True):
    game, nodes, solution = engine_tree(*tree)
    assert ratings_on(page) == [
        [
            game.format(each.position),
            rating_numeral(solution.rating(each.position)) if rated(each) else None,
        ]
        for each in nodes
    ]
    seen, index = page.evaluate(READ_BACK), {each: at for at, each in enumerate(nodes)}
    assert sorted(seen["arrows"], key=lambda arrow: arrow[1]) == [
        [index[up], at, rated(up) and solution.is_best(up.position, each.position)]
        for each, at in index.items()
        if (up := each.parent)
    ]
    left, top, right, bottom = seen["frame"]
    assert (seen["crossings"], overlaps(seen["parts"])) == (0, [])
    assert all(
        a >= left and b >= top and c <= right and d <= bottom for a, b, c, d in seen["parts"]
    )
    return seen


@pytest.mark.parametrize(("width", "least", "mode"), [(390, 32, 0), (1280, 46, 0), (1280, 46, 1)])
@pytest.mark.parametrize("tree", TREES, ids=lambda tree: f"{tree[0]} {tree[2]}")
def test_a_tree_is_the_engines_and_keeps_its_size(visit, tree, width, least, mode):
    page = visit(f"explore.html?{query_of(*tree)}&present={mode}", width)
    assert assert_reads_back(page, tree)["board"] >= least - 0.01
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    frame = page.locator(".tree-frame")
    scrolls = frame.evaluate(
        "f => f.scrollWidth > f.clientWidth || f.scrollHeight > f.clientHeight"
    )
    assert not scrolls or "scrolls" in frame.get_attribute("aria-label")
    assert frame.bounding_box()["height"] < 844


def test_a_tree_past_the_limit_offers_what_fits(visit):
    page = visit("explore.html?plies=3")
    expect(page.get_by_role("alert").filter(has_text="more than 300 nodes")).to_be_visible()
    button(page, "Prune the copies (82 nodes)").click()
    expect(page.locator(".widget .node")).to_have_count(82)
    page.get_by_label("Plies", exact=True).select_option("all")
    expect(page.locator(".widget").get_by_text("Prune the copies")).to_have_count(0)
    button(page, "Show 3 plies (82 nodes)").click()
    assert page.url.endswith("?moves=&plies=3&symmetry=1")


def test_a_click_reveals_one_rating_and_no_bold_arrow_gives_another_away(visit):
    page = visit(f"explore.html?{ENDING}&ratings=0")
    root, children = "..OXXOXO.", ["X.OXXOXO.", ".XOXXOXO.", "..OXXOXOX"]
    for count, position in enumerate([root, *children], 1):
        expect(page.locator(".widget .best")).to_have_count(0)
        node(page, position).click()
        expect(page.locator(".widget [data-rating]")).to_have_count(count)
    expect(page.locator(".widget .best")).to_have_count(1)
    node(page, children[1]).click()
    expect(node(page, children[1])).to_have_accessible_name(re.compile("not rated"))
    button(page, "Go to node").click()
    shows(page, children[1])
    button(page, "Go up").click()
    shows(page, root)


@pytest.mark.parametrize("width", [390, 1280])
def test_a_tree_is_one_tab_stop_and_the_arrow_keys_reach_every_node(visit, width):
    page = visit("explore.html?game=sticks:3&position=6&plies=all&ratings=0", width)
    page.get_by_label("Prune by symmetry").press("Tab")
    tree = page.get_by_role("tree")
    expect(tree).to_be_focused()
    page.keyboard.press("ArrowDown")
    goes_down = tree.get_attribute("aria-activedescendant") != "node-"
    deeper, along = ("ArrowDown", "ArrowRight") if goes_down else ("ArrowRight", "ArrowDown")
    nodes = engine_tree("sticks:3", "6", "all", 0)[1]
    for ply in range(7):
        row = sum(each.ply == ply for each in nodes)
        for key in ["Home", *[deeper] * ply, *["Space", along] * row]:
            page.keyboard.press(key)
        expect(page.locator(".ring")).to_be_in_viewport(ratio=0.9)
    expect(page.locator(".widget [data-rating]")).to_have_count(len(nodes))
    page.keyboard.press("Tab")
    expect(button(page, "Go up")).to_be_focused()


def test_presenting_reveals_from_the_leaves_up_and_takes_back(visit):
    page = visit(f"explore.html?{ENDING}&ratings=0")
    page.set_viewport_size({"width": 1920, "height": 1080})
    button(page, "Present").click()
    expect(page.locator(".md-header")).to_have_attribute("inert", "")
    assert page.locator(".widget").bounding_box() == {"x": 0, "y": 0, "width": 1920, "height": 1080}
    box = page.get_by_role("tree").bounding_box()
    assert box["height"] > 900 and box["y"] + box["height"] < 1080
    assert page.locator(".card").first.bounding_box()["width"] > 130
    nodes, seen = engine_tree(*TREES[0])[1], []
    for key in (["Space", "ArrowRight", "PageDown"] * 4)[: len(nodes)]:
        page.keyboard.press(key)
        (new,) = [
            n for n, (_, r) in zip(nodes, ratings_on(page), strict=True) if r and n not in seen
        ]
        assert set(new.children) <= set(seen)
        assert not new.children or all(each in seen for each in nodes if not each.children)
        seen.append(new)
    says(page, "X takes the win: X wins.")
    page.keyboard.press("ArrowLeft")
    assert [rating is None for _, rating in ratings_on(page)] == [n is seen[-1] for n in nodes]
    page.keyboard.press("n")  # the theme's key for the next page
    assert page.url.endswith(f"?{ENDING}&ratings=0&flip=1-{len(nodes) - 1}&present=1")
    page.keyboard.press("Escape")
    page.locator(".md-header .md-logo").click(trial=True)
    expect(page.locator(".widget [data-rating]")).to_have_count(0)
    expect(page.get_by_role("status")).not_to_contain_text("wins")
    assert page.url.endswith(f"?{ENDING}&ratings=0")
    page.go_back()
    expect(page.locator(".widget [data-rating]")).to_have_count(len(nodes) - 1)


def test_the_menu_owns_up_to_clicks_which_presenting_leaves_as_they_were(visit):
    page = visit(f"explore.html?{ENDING}&ratings=0")
    menu, rated = page.get_by_label("Ratings", exact=True), page.locator(".widget [data-rating]")
    node(page, "..OXXOXO.").click()
    button(page, "Present").click()
    button(page, "Next →").click()
    expect(rated).to_have_count(2)
    button(page, "Leave").click()
    expect(rated).to_have_attribute("data-position", "..OXXOXO.")
    expect(menu.locator("option:checked")).to_have_text("as clicked")
    menu.select_option(label="hidden")
    expect(rated).to_have_count(0)
    assert page.url.endswith(f"?{ENDING}&ratings=0")


def test_a_hidden_rating_stays_hidden_when_the_tree_changes(visit):
    def hidden():
        return {position for position, rating in ratings_on(page) if rating is None}

    page = visit("explore.html?plies=2&symmetry=1&flip=16")
    plies, prune = page.get_by_label("Plies", exact=True), page.get_by_label("Prune by symmetry")
    root, reply = ".........", "O...X...."
    node(page, reply).click()
    plies.select_option("1")
    assert hidden() == {root}
    plies.select_option("all")  # too big to draw
    assert options_in(studio_link_in(page.locator(".too-big")))["ratings"] == "none"
    plies.select_option("2")
    assert hidden() == {root, reply}
    prune.click()
    corners = {reply, "..O.X....", "....X.O..", "....X...O"}
    assert hidden() == {root, *corners}
    node(page, "........X").click()
    prune.click()
    assert hidden() == {root, reply, "X........"}
    page.reload()
    assert hidden() == {root, reply, "X........"}
    plies.select_option("1")
    node(page, "X........").locator(".card").click(force=True)
    shows(page, "X........")
    assert hidden() == {root, "X........"}


def test_dotted_sticks_are_explained_wherever_they_show(visit):
    words = "Dotted sticks have just been taken."
    page = visit("explore.html?game=sticks:1&position=3&plies=all&present=1", 390)
    expect(page.get_by_text(words)).to_be_in_viewport()
    button(page, "Leave").click()
    expect(page.get_by_text(words)).to_be_visible()
    button(page, "Print a sheet").click()
    expect(page.locator(".paper")).to_contain_text(words)
    expect(page.locator(".paper")).to_contain_text("Take 1 stick. Whoever")
    button(page, "Back to the tree").click()
    page.get_by_label("Game", exact=True).select_option("hexapawn")
    expect(page.get_by_text(words)).to_have_count(0)


@pytest.mark.parametrize("size", [(1280, 720), (1024, 600), (390, 844)], ids=str)
@pytest.mark.parametrize("tree", [TREES[1], TREES[3], TREES[5], TREES[7]], ids=lambda t: t[0])
def test_a_presented_rating_is_in_view_with_all_its_children(visit, tree, size):
    page = visit(f"explore.html?{query_of(*tree)}&ratings=leaves&present=1", size[0])
    page.set_viewport_size({"width": size[0], "height": size[1]})
    game, nodes, _ = engine_tree(*tree)
    parents = [each for each in sorted(nodes, key=lambda each: -each.ply) if each.children]
    for parent, in_view in zip(parents, page.evaluate(REVEAL, len(parents)), strict=True):
        assert {game.format(each.position) for each in [parent, *parent.children]} <= set(in_view)
    button(page, "Hide all").click()
    expect(page.locator(".widget .node")).to_have_count(len(nodes))


def test_presenting_offers_to_prune(visit):
    page = visit("explore.html?game=nim&position=1,2,2&plies=all&ratings=0&present=1")
    button(page, "Prune the copies").click()
    page.keyboard.press("Space")
    expect(page.locator(".widget .node")).to_have_count(44)
    expect(page.locator(".widget [data-rating]")).to_have_count(1)
    button(page, "Show the copies").click()
    expect(page.locator(".widget .node")).to_have_count(150)


def printed(page, paper):
    pages = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    return len(pages), " ".join(pages[0].extract_text().split())


@pytest.mark.parametrize(
    "tree",
    [
        *TREES[:2],
        ("nim", "2,2", "all", 0),
        ("nim", "1,2,2", "all", 1),
        ("hexapawn", "OOO...XXX", 3, 1),
    ],
)
def test_a_sheet_and_its_key_are_one_page_each_and_the_sheet_keeps_the_secret(
    chromium_only, visit, base, tree
):
    page = visit(f"explore.html?{query_of(*tree)}", color_scheme="dark")
    button(page, "Print a sheet").click()
    assert_reads_back(page, tree, rated=lambda each: not each.children)
    colours = page.locator(".paper svg :not(g)").evaluate_all(
        "(all) => all.map((each) => getComputedStyle(each)).flatMap((s) => [s.fill, s.stroke])"
    )
    assert all(len(set(re.findall(r"\d+", colour))) <= 1 for colour in colours)
    for paper in ("A4", "Letter"):
        pages, text = printed(page, paper)
        assert pages == 1 and "Name" in text
        assert not re.search("explore|Best|all agree|takes the win|root is", text)
    page.get_by_label("Page", exact=True).select_option("key")
    assert_reads_back(page, tree)
    for paper in ("A4", "Letter"):
        pages, text = printed(page, paper)
        assert pages == 1 and "Answer key" in text
    address = page.locator(".paper footer").inner_text()
    assert address.startswith(base) and address in text
    page.goto(address)
    assert_reads_back(page, tree)


@pytest.mark.parametrize("game", ["tictactoe", "misere", "nim", "sticks:3", "hexapawn"])
def test_a_sheet_speaks_of_a_tie_only_if_its_game_has_them(visit, game):
    sheet = visit(f"explore.html?game={game}&print=sheet").locator(".paper").inner_text()
    assert ("a tie" in sheet) == (game in ("tictactoe", "misere"))


@pytest.mark.parametrize(("margin", "least"), [(13, 8), (25, 7)])
@pytest.mark.parametrize("sideways", [False, True])
@pytest.mark.parametrize("query", [ENDING, "game=hexapawn&plies=3&symmetry=1"])
def test_a_sheet_fills_one_page_where_the_browser_ignores_its_page_rule(
    chromium_only, visit, query, sideways, margin, least
):
    page = visit(f"explore.html?{query}&print=key")
    # The browser's own margins. With no rule at all, Chromium would follow the theme's.
    page.locator(".paper style").evaluate(
        "(style, rule) => { style.textContent = rule }", f"@page {{ margin: {margin}mm }}"
    )
    for paper in ("A4", "Letter"):
        file = page.pdf(format=paper, landscape=sideways)
        (sheet,) = PdfReader(io.BytesIO(file)).pages
        letters = []  # the size of each piece of text, in points

        def note(text, matrix, _, __, size, letters=letters):
            letters += [size * math.hypot(*matrix[:2])] * ("root is rated" in text)

        assert "explore.html" in sheet.extract_text(visitor_text=note)
        assert sideways or min(letters) > least


def test_a_tree_too_big_for_a_page_says_so(visit):
    page = visit(f"explore.html?{query_of(*TREES[3])}&print=sheet")
    expect(page.get_by_role("alert").filter(has_text="too big for a page")).to_be_visible()
    expect(button(page, "Print")).to_be_disabled()
    button(page, "Back to the tree").click()
    shows(page, "OOO...XXX")


@pytest.mark.parametrize(
    ("query", "prunes"),
    [
        ("game=nim&position=1,2,2&plies=all", True),
        ("game=nim&position=1,2,3&plies=all", False),
        ("game=nim&position=7,7,7,7&plies=2", False),
        ("game=hexapawn&plies=all", False),
        ("game=sticks:3&position=7&plies=all", False),
        ("plies=3", False),
    ],
)
def test_every_view_that_is_offered_for_printing_prints(visit, query, prunes):
    page = visit(f"explore.html?{query}&print=sheet")
    offers = page.get_by_role("alert").get_by_role("button")
    assert offers.count() == 1 + prunes
    assert ("Prune" in "".join(page.get_by_role("alert").all_inner_texts())) == prunes
    for index in range(offers.count()):
        offers.nth(index).click()
        expect(page.locator(".paper")).to_be_visible()
        page.go_back()


def test_plain_printing_shows_the_tree_on_the_first_page(chromium_only, visit):
    _, text = printed(visit("explore.html?game=sticks:3&position=6&plies=all", 390), "A4")
    assert all(f"ply {ply}" in text for ply in range(7)) and "Prune" not in text
    assert text.count("+1") + text.count("−1") >= len(engine_tree("sticks:3", "6", "all", 0)[1])


@pytest.mark.parametrize("address", ["other-games.html", "rating.html", "two-ply.html"])
def test_a_figures_link_opens_the_figures_own_tree(visit, address):
    page = visit(address)
    figures = page.locator("figure[data-explore]").evaluate_all(
        """(figures) => figures.map((figure) => [
             figure.id,
             figure.querySelector("a[href^=explore]").href,
             [...figure.querySelector("svg").querySelectorAll(".node")]
               .map((node) => node.dataset.position),
           ])"""
    )
    assert figures
    for name, link, positions in figures:
        page.goto(link)
        assert {position for position, _ in ratings_on(page)} >= set(positions), name


def test_space_goes_on_revealing_after_a_button_was_clicked(visit):
    page = visit(f"explore.html?game=misere&{ENDING}&present=1")
    says(page, "Misère tic-tac-toe")
    button(page, "Hide all").click()
    page.keyboard.press("Space")
    expect(page.locator(".widget [data-rating]")).to_have_count(1)


def test_going_back_from_a_sheet_keeps_the_ratings_that_were_revealed(visit):
    page = visit(f"explore.html?{ENDING}&ratings=0")
    node(page, "..OXXOXO.").click()
    button(page, "Print a sheet").click()
    page.go_back()
    expect(page.locator("[role=treeitem][data-rating]:visible")).to_have_count(1)


def test_a_large_tree_paints_what_is_in_view_at_once_and_then_the_rest(visit):
    tree = ("nim", "1,1,3,3", 3, 0)
    page = visit(f"explore.html?{query_of(*tree[:3], 1)}", 390)
    empty = page.get_by_label("Prune by symmetry").evaluate(
        """(box) => {
             box.click();
             const frame = document.querySelector(".tree-frame").getBoundingClientRect();
             return [...document.querySelectorAll("[role=treeitem]:empty")].map((node) => {
               const { e: x, f: y } = node.getScreenCTM();
               return x > frame.left && x < frame.right && y > frame.top && y < frame.bottom;
             });
           }"""
    )
    assert len(empty) > 100 and not any(empty)
    assert_reads_back(page, tree)


@pytest.mark.parametrize("child", [3, 28])
def test_a_walk_paints_all_that_is_on_screen_in_its_first_frame(visit, child):
    page = visit("explore.html?game=nim&position=7,7,7,7", 390)
    clicked = page.get_by_role("treeitem").nth(child)
    clicked.scroll_into_view_if_needed()
    below_screen = clicked.evaluate(
        """async (child) => {
             child.dispatchEvent(new MouseEvent("click", { bubbles: true }));
             await new Promise(requestAnimationFrame);
             return [...document.querySelectorAll("[role=treeitem]:empty")]
               .map((node) => node.getScreenCTM().f > innerHeight);
           }"""
    )
    assert all(below_screen) and (below_screen or child == 28)
    assert len(ratings_on(page)) == page.get_by_role("treeitem").count() > 20


def test_the_studio_link_for_a_tree_past_the_limit_follows_the_ratings(visit):
    page = visit("explore.html?plies=3")
    page.get_by_label("Ratings", exact=True).select_option("leaves")
    notice = page.locator(".too-big")
    assert options_in(studio_link_in(notice))["ratings"] == "leaves"
    assert handed_over(notice)["svg"].count('class="node') == 1 + 9 + 72 + 504


def test_the_studio_is_offered_only_as_many_plies_as_it_can_draw(visit, base):
    page = visit("explore.html?plies=9&symmetry=1&ratings=0")
    notice = page.locator(".too-big")
    expect(notice).to_contain_text("which draws its first 4 plies")
    options = options_in(studio_link_in(notice))
    assert handed_over(notice)["svg"].count('class="node') == 1 + 3 + 12 + 66 + 360
    assert "too big" in ask("picture", {**options, "plies": "5"})["notes"][0]
    page.goto(f"{base}explore.html?plies=9&moves=(1,1) (2,2)")
    assert 'data-position="X...O...."' in handed_over(page.get_by_role("alert"))["svg"]
