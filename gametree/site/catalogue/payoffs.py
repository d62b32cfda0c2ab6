"""Figures for games in which each player has a payoff of their own."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from gametree import api
from gametree.analysis.strategic_form import strategy_text
from gametree.common.values import payoffs_text
from gametree.drawing.frames import Frames
from gametree.site.exhibit import Exhibit, drawn

SHOP = "Newcomer[open:Rival[share:(2,2), price war:(-1,0)], stay away:(0,5)]"
UNSEEN = (
    "Newcomer[open:Rival#unseen[high:(2,1), low:(-1,2)], "
    "stay away:Rival#unseen[high:(0,5), low:(0,3)]]"
)
_MOVES = 6


def centipede(move: int = 0) -> str:
    """The pot grows at each pass, and whoever takes it gets the larger part."""
    payoffs = (move, move + 2) if move % 2 else (move + 2, move)
    if move == _MOVES:
        return str(payoffs)
    return f"{('Ann', 'Bob')[move % 2]}[take:{payoffs}, pass:{centipede(move + 1)}]"


def exhibits() -> Iterator[Exhibit]:
    yield _exhibit("shop", "A new shop", "The upper payoff is the newcomer's.", SHOP)
    caption = "A box holds the payoffs that its node leads to, the newcomer's first."
    yield _exhibit("shop-solved", "Backward induction", caption, SHOP, ratings="all")
    yield _empty_threat()
    caption = "The upper payoff is Ann's. Bold branches are the moves chosen."
    yield _exhibit("centipede", "The centipede", caption, centipede(), ratings="all")
    caption = "The rival knows that it is at one end of the dashed line, but not at which."
    yield _exhibit("shop-unseen", "An information set", caption, UNSEEN)


def _empty_threat() -> Exhibit:
    listed = enumerate(api.equilibria(SHOP).equilibria, 1)
    ((number, threat),) = ((n, each) for n, each in listed if not each.subgame_perfect)
    plans = " and ".join(map(strategy_text, threat.strategies))
    caption = f"The thick branches are one equilibrium: {plans}. The loop holds a subgame."
    marks = {"equilibrium": number, "show": "subgames"}
    return _exhibit("shop-threat", "The empty threat", caption, SHOP, **marks)


def _exhibit(name: str, title: str, caption: str, text: str, **options: Any) -> Exhibit:
    """A tree with payoffs. One that is rated starts unsolved on its page, and has steps."""
    tree = drawn(position=text, game="payoffs", **options)
    alt = f"The tree {text.replace('#unseen', '')}. {tree.diagram.footer}"
    if "ratings" not in options:
        return tree.exhibit(name, title, caption, alt)
    alt += f" The result is {payoffs_text(api.search('payoffs', text).payoffs or [])}."
    steps = api.draw("payoffs", text, steps=True, hide="footer")
    assert isinstance(steps, Frames)
    return replace(tree.exhibit(name, title, caption, alt), steps=steps)


def strategies(tree: str) -> tuple[list[str], list[list[str]]]:
    """The header and the rows of a tree's table."""
    form = api.equilibria(tree)
    stable, cells = {each.strategies for each in form.equilibria}, iter(form.table)

    def cell(*profile: tuple[str, ...]) -> str:
        payoffs = payoffs_text(next(cells))
        return f"<strong>★ {payoffs}</strong>" if profile in stable else payoffs

    rows, columns = form.strategies
    return (
        [form.players[0], *(f"{form.players[1]}: {strategy_text(each)}" for each in columns)],
        [[strategy_text(row), *(cell(row, column) for column in columns)] for row in rows],
    )


def facts() -> dict[str, Any]:
    (perfect,) = (each for each in api.equilibria(SHOP).equilibria if each.subgame_perfect)
    all_pass = api.search("payoffs", centipede(), moves=[2] * _MOVES).payoffs or []
    return {
        "moves": [*map(strategy_text, perfect.strategies)],
        "shop": [*perfect.payoffs],
        "centipede": api.search("payoffs", centipede()).payoffs,
        "all_pass": all_pass,
        "largest_pot": sum(all_pass),
    }
