"""Playing the other games against the perfect player, with Python following every move."""

import re
from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from gametree import load_game, solve
from tests.site.browser.finding import button, says, square

WIDGETS = {
    "sticks:3": "play-sticks",
    "sticks-misere:3": "play-sticks",
    "nim": "play-nim",
    "nim-misere": "play-nim",
    "hexapawn": "play-hexapawn",
    "misere": "play-misere",
}
ONE_OF_EACH_BOARD = ["sticks:3", "nim", "hexapawn", "misere"]
# The places of the board and the controls within a widget, and its height.
PLACES = """(widget) => {
  const { x, y, height } = widget.getBoundingClientRect();
  const parts = [...widget.querySelectorAll("button, select, input")]
    .map((part) => part.getBoundingClientRect());
  return { height, parts: parts.map((box) => [box.x - x, box.y - y].map(Math.round)) };
}"""


def sticks(count):
    return f"{count} stick{'s' * (count != 1)}"


class Match:
    """A game in a widget, and the same game in Python."""

    def __init__(self, name, widget, press=lambda control: control.click()):
        self.game, self.widget, self.press = load_game(name), widget, press
        self.board = WIDGETS[name].removeprefix("play-")
        solution = solve(self.game, self.game.start())
        self.rating, self.best_moves = solution.rating, solution.best_moves
        self.players = ["X", "O"] if name == "misere" else ["Player 1", "Player 2"]
        # Who can avoid losing. In misère tic-tac-toe, both can.
        self.good_side = 2 if self.rating(self.game.start()) < 0 else 1
        if "-misere" in name:
            widget.get_by_label("Last stick").select_option("loses")

    def begin(self, side):
        self.side, self.position, self.moves = side, self.game.start(), []
        self.widget.get_by_label("You play").select_option(self.players[side - 1])
        self.follow_reply()

    def words(self, move):
        match self.board:
            case "sticks":
                return f"took {sticks(move)}"
            case "nim":
                return f"took {sticks(move.sticks)} from pile {move.pile}"
            case "hexapawn":
                return f"moved from {move[:2]} to {move[2:]}"
        return f"took square {move}"

    def controls(self, move):
        def named(start):
            return self.widget.get_by_role("button", name=re.compile(f"^{start}(,|$)"))

        match self.board:
            case "sticks":
                return [named(f"Take {move}")]
            case "nim":
                return [named(f"Take {sticks(move.sticks)} from pile {move.pile}")]
            case "hexapawn":
                return [named(move[:2]), named(move[2:])]
        return [square(self.widget, move)]

    def rating_after(self, move):
        return self.rating(self.game.play(self.position, move))

    def choices(self, good):
        now = self.rating(self.position)
        moves = self.game.moves(self.position)
        return [move for move in moves if (self.rating_after(move) == now) == good]

    def over(self):
        return self.game.outcome(self.position) is not None

    def follow(self, move):
        self.position = self.game.play(self.position, move)
        self.moves.append(move)

    def follow_reply(self):
        if self.over() or self.game.to_move(self.position) == self.side:
            return
        news, mover = self.widget.get_by_role("status").inner_text(), self.players[2 - self.side]
        best = self.best_moves(self.position)
        (reply,) = (move for move in best if news.startswith(f"{mover} {self.words(move)}."))
        self.follow(reply)

    def make(self, move):
        for control in self.controls(move):
            self.press(control)
            if self.widget.page.viewport_size["width"] < 500:
                self.widget.page.wait_for_timeout(400)  # or the next tap would make a double one
        self.follow(move)
        self.follow_reply()

    def play_well(self):
        while not self.over():
            self.make(self.choices(good=True)[-1])

    def linked(self):
        """The game and the moves that the review's link names."""
        page, query = self.widget.get_by_role("link").get_attribute("href").split("?")
        assert page == "explore.html"
        return parse_qs(query)

    def address(self, moves):
        text = ("" if self.board == "misere" else ",").join(map(str, moves))
        return {"game": [self.game.name], "moves": [text]}


def open_match(visit, name, width=1280):
    page = visit("other-games.html", width)
    return Match(name, page.locator(f'[data-widget="{WIDGETS[name]}"]'))


@pytest.mark.parametrize("name", WIDGETS)
def test_good_play_gets_what_python_says_on_either_side(visit, name):
    match = open_match(visit, name)
    tied = name == "misere"
    match.begin(match.good_side)
    match.play_well()
    says(match.widget, "It is a tie." if tied else "You win!")
    says(match.widget, "you made no mistake")
    assert match.linked() == match.address(match.moves)
    match.begin(3 - match.good_side)
    match.play_well()
    advice = f"Try going {'first' if match.good_side == 1 else 'second'}."
    for words in ["It is a tie."] if tied else ["You lose.", "lost from the start", advice]:
        says(match.widget, words)
    expect(match.widget.locator(".choice")).to_have_count(0)


@pytest.mark.parametrize("name", ONE_OF_EACH_BOARD)
def test_the_move_that_lost_is_named_drawn_and_linked(use, name):
    widget, press = use("other-games.html", WIDGETS[name])
    widget.page.evaluate("Math.random = () => 0")  # the same game every time
    match = Match(name, widget, press)
    game = match.game
    match.begin(match.good_side)
    while len(match.moves) < 2 or not match.choices(good=False):  # not on the first move
        match.make(match.choices(good=True)[0])
    before, earlier = match.position, [*match.moves]
    mistake, safe = match.choices(good=False)[-1], match.choices(good=True)
    match.make(mistake)
    match.play_well()

    says(widget, "You lose.")
    says(widget, f"on ply {len(earlier) + 1}, when you {match.words(mistake)}.")
    kept = "tie" if name == "misere" else "win"
    review = widget.get_by_role("status").inner_text()
    named = re.search(rf"\. ([^.]+) would have kept the {kept}\.", review)[1]
    parts = r"[abc]\d|\d+"
    assert re.findall(parts, named) == re.findall(parts, " ".join(map(match.words, safe)))
    drawn = [each.get_attribute("data-position") for each in widget.locator(".choice > *").all()]
    shown = [before, game.play(before, mistake), game.play(before, match.best_moves(before)[0])]
    assert drawn == [game.format(each) for each in shown]
    assert match.linked() == match.address(earlier)

    press(button(widget, "Undo"))
    says(widget, "Your move.")
    expect(widget.locator(".choice")).to_have_count(0)
    press(button(widget, "New game"))
    expect(button(widget, "Undo")).to_be_disabled()


@pytest.mark.parametrize("name", WIDGETS)
def test_each_move_shows_pythons_rating_and_only_when_asked(visit, name):
    match = open_match(visit, name)
    match.begin(match.good_side)
    badges = match.widget.locator('[class^="badge-"]')
    assert badges.count() == match.widget.locator('[aria-label$=" wins"]').count() == 0
    match.widget.get_by_label("Show ratings").click()
    words = ["tie", *(f"{player} wins" for player in match.players)]
    for move in match.game.moves(match.position):
        *pawn, control = match.controls(move)
        for each in pawn:
            each.click()
        rating, box = match.rating_after(move), control.bounding_box()
        assert control.get_attribute("aria-label").endswith(f", {words[rating]}")
        kind = match.widget.locator(f".badge-{['tie', 'x', 'o'][rating]}")
        middles = [each.bounding_box()["x"] + 14 for each in kind.all()]
        assert any(box["x"] < middle < box["x"] + box["width"] for middle in middles)


@pytest.mark.parametrize("width", [320, 390])
def test_every_control_fits_a_finger_and_the_screen(visit, width):
    page = visit("other-games.html", width)
    for each in page.locator(".widget :is(button, select)").all():
        box = each.bounding_box()
        assert min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= width


@pytest.mark.parametrize("name", ONE_OF_EACH_BOARD)
def test_nothing_jumps_between_moves(visit, name):
    match = open_match(visit, name, 390)
    match.begin(1)
    first = match.widget.evaluate(PLACES)
    while not match.over():
        assert match.widget.evaluate(PLACES) == first
        match.make((match.choices(good=False) or match.choices(good=True))[-1])
    assert match.widget.evaluate(PLACES)["parts"] == first["parts"]


def test_a_pawn_can_be_put_down_for_another_and_undo_lets_go_of_it(visit):
    match = open_match(visit, "hexapawn")
    widget = match.widget
    match.begin(1)
    offered = widget.get_by_role("button", name=re.compile("move here|capture it"))
    expect(button(widget, "a2, free")).to_be_disabled()
    for file in "ab":
        button(widget, f"{file}1, your pawn").click()
        expect(offered).to_have_attribute("aria-label", f"{file}2, free, move here")
    offered.click()
    widget.locator('[aria-pressed="false"]').first.click()
    button(widget, "Undo").click()
    expect(offered).to_have_count(0)
    expect(widget.locator('[aria-pressed="true"]')).to_have_count(0)
