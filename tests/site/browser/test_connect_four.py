"""Connect Four in the browser: its rules and values against the engine's, and playing it."""

import re
from math import inf
from random import Random

import pytest
from playwright.sync_api import expect

from gametree import load_game, search
from tests.site.browser.finding import button, says
from tests.site.browser.test_pages import assert_accessible, assert_legible

GAME = load_game("connect4")
TIE = [int(column) for column in "441365675334466335442232661515577771217122"]
LOSING = [1, 7, 1, 7]  # the reader's columns, against 4 plies
LOOK = """([moves, plies]) => {
  const work = lookAhead(CONNECT_FOUR, positionAfter(CONNECT_FOUR, moves), plies);
  let step = work.next(), pauses = 0;
  for (; !step.done; pauses++) step = work.next();
  return { ...step.value, values: [...step.value.values], pauses };
}"""
# Timers wait for `resume()`, so that a test can act while the computer thinks.
HOLD_TIMERS = """() => {
  const held = new Map(), real = { setTimeout, clearTimeout };
  let id = 1e6;
  window.setTimeout = (run) => held.set(++id, run) && id;
  window.clearTimeout = (id) => held.delete(id);
  window.resume = () => {
    for (const [id, run] of held) held.delete(id) && run();
    Object.assign(window, real);
  };
}"""


def after(moves):
    position = GAME.start()
    for move in moves:
        position = GAME.play(position, move)
    return position


def random_game(seed):
    random, moves = Random(seed), []
    while open_columns := GAME.moves(after(moves)):
        moves.append(random.choice(open_columns))
    return moves


def column_values(moves, plies):
    def value(position):
        outcome = GAME.outcome(position)
        if outcome is not None:
            return outcome and outcome * inf
        if plies == 1:
            return GAME.estimate(position)
        board = GAME.format(position)
        return search(GAME, board, plies=plies - 1, order="best", remember=True).value

    return {move: value(after([*moves, move])) for move in GAME.moves(after(moves))}


def badge(value):
    return {inf: "∞", -inf: "−∞"}.get(value, f"≈ {value:.0f}".replace("-", "−"))


def column(widget, number):
    return widget.locator(".columns button").nth(number - 1)


def discs(widget):
    return widget.locator(".solid-x, .hollow-o")


@pytest.fixture
def page(page_with):
    return page_with(
        {
            "analysis/look-ahead.js": "lookAhead",
            "games/connect-four.js": "CONNECT_FOUR",
            "games/game.js": "positionAfter",
        }
    )


@pytest.fixture
def widget(visit):
    return visit("estimates.html", 390).locator('[data-widget="connect-four"]')


def test_the_rules_and_the_estimate_are_the_engines(page):
    games = [TIE, *map(random_game, range(40))]
    assert {GAME.outcome(after(moves)) for moves in games} == {1, 0, -1}
    sample = [moves[:ply] for moves in games for ply in range(len(moves) + 1)]
    answers = page.evaluate(
        """(sample) => sample.map((moves) => {
             const game = CONNECT_FOUR, position = positionAfter(game, moves);
             const { rows, highlighted } = game.picture(position);
             return [
               highlighted,
               rows.flat().map((mark) => mark || ".").join(""),
               ...[game.toMove, game.moves, game.outcome, game.estimate].map((f) => f(position)),
             ];
           })""",
        sample,
    )
    for moves, (struck, board, *found) in zip(sample, answers, strict=True):
        position = after(moves)
        assert board == GAME.format(position)
        assert found == [
            f(position) for f in (GAME.to_move, GAME.moves, GAME.outcome, GAME.estimate)
        ]
        lines = [sorted(square + 1 for square in line) for line in GAME.completed_lines(board)]
        assert struck in (lines or [[]])


@pytest.mark.parametrize("plies", range(1, 9))
def test_each_column_has_the_engines_value(page, plies):
    games = [random_game(100 * plies + seed) for seed in range(8)]
    for moves in [
        [],
        TIE[:-3],
        *(game[: Random(len(game)).randrange(len(game))] for game in games),
    ]:
        look, values = page.evaluate(LOOK, [moves, plies]), column_values(moves, plies)
        assert dict(look["values"]) == values, moves
        assert values[look["best"]] == (min if len(moves) % 2 else max)(values.values())


def test_it_wins_soonest_and_loses_latest(page):
    mattered = set()
    for moves in (random_game(seed)[:-back] for seed in range(40) for back in (1, 2, 3)):
        sign = -1 if len(moves) % 2 else 1
        depths = [column_values(moves, plies) for plies in range(1, 6)]
        value = sign * max(sign * each for each in depths[-1].values())
        if abs(value) == inf:
            equals = [move for move in depths[-1] if depths[-1][move] == value]
            delay = {move: [each[move] for each in depths].index(value) for move in equals}
            best = page.evaluate(LOOK, [moves, 5])["best"]
            assert delay[best] == (min if sign * value > 0 else max)(delay.values()), moves
            if delay[best] != delay[equals[0]]:
                mattered.add(sign * value)
    assert mattered == {inf, -inf}


def test_the_search_counts_its_nodes_and_pauses_often(page):
    assert page.evaluate(LOOK, [[], 1])["nodes"] == search(GAME, plies=1).nodes_visited
    assert page.evaluate(LOOK, [[], 2])["nodes"] == (1 + 7) + (1 + 7 + 49)
    look = page.evaluate(LOOK, [[], 8])
    assert look["pauses"] > look["nodes"] / 500


def test_a_game_is_played_and_undone(use):
    widget, press = use("estimates.html", "connect-four")
    moves = []
    for move in LOSING:
        press(column(widget, move))
        moves.append(move)
        expect(discs(widget)).to_have_count(len(moves) + 1)
        values = column_values(moves, 4)
        badges = widget.get_by_role("img").locator("text")
        expect(badges).to_have_text([badge(each) for each in values.values()])
        said = widget.get_by_role("status").inner_text()
        moves.append(int(re.search(r"O visited [\d,]+ nodes and played column (\d)", said)[1]))
        assert values[moves[-1]] == min(values.values())
    says(widget, "You lose.")
    expect(widget.locator(".strike")).to_have_count(1)
    expect(widget.locator('.columns [aria-disabled="true"]')).to_have_count(7)
    press(button(widget, "Undo"))
    says(widget, f"played column {moves[-3]} (O can force a win). Your move")
    expect(discs(widget)).to_have_count(len(moves) - 2)
    press(button(widget, "New game"))
    expect(discs(widget)).to_have_count(0)
    expect(button(widget, "Undo")).to_be_disabled()


def test_the_reader_can_go_second_and_keeps_the_focus(widget):
    widget.get_by_label("Look ahead", exact=True).select_option("1")
    widget.get_by_label("You play", exact=True).select_option("O")
    says(widget, "X visited 8 nodes and played column 4 (estimate 7). Your move")
    expect(button(widget, "Undo")).to_be_disabled()
    column(widget, 4).press("Enter")
    expect(discs(widget)).to_have_count(3)
    expect(column(widget, 4)).to_be_focused()
    expect(column(widget, 4)).to_have_accessible_name(re.compile("Column 4, from the bottom: X, O"))
    assert_legible(widget.page, 390)
    assert_accessible(widget.page)


@pytest.mark.parametrize(
    ("interrupt", "count", "words"),
    [
        (lambda widget: button(widget, "Undo").click(), 0, "Your move"),
        (lambda widget: button(widget, "New game").click(), 0, "Your move"),
        (lambda widget: widget.get_by_label("Look ahead").select_option("1"), 2, "visited 8 nodes"),
        (lambda widget: column(widget, 1).press("Enter"), 2, "O visited"),
    ],
    ids=["undo", "new game", "new depth", "out of turn"],
)
def test_acting_while_it_thinks_leaves_no_stale_move(widget, interrupt, count, words):
    widget.page.evaluate(HOLD_TIMERS)
    column(widget, 4).click()
    says(widget, "O is thinking")
    interrupt(widget)
    widget.page.evaluate("resume()")
    says(widget, words)
    assert discs(widget).count() == count
