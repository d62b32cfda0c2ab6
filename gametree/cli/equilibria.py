"""The equilibria command, and its table of strategies."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from gametree.analysis.equilibria import StrategicForm, Strategy, strategic_form, strategy_text
from gametree.cli.arguments import working
from gametree.cli.output import json_text
from gametree.common.tables import Table
from gametree.common.values import as_number, payoffs_text
from gametree.drawing.views.payoffs import order_of_payoffs
from gametree.game import counted, player_words

_MOST_CELLS = 4_096
_MOST_COLUMNS = 8


def equilibria(json: bool, **given: Any) -> Iterator[str]:
    """Print a tree's strategic form, and every equilibrium in pure strategies.

    \b
    Examples:
      gametree equilibria "Entrant[In:Incumbent[Share:(2,1), Fight:(0,0)], Out:(1,2)]"
      gametree equilibria "Row[up:Col#a[l:(2,1), r:(0,0)], down:Col#a[l:(0,0), r:(1,2)]]"
      gametree equilibria "[[(3,1),(0,0)], (2,2)]" --players Ann,Bob --json
    """
    with working("equilibria", given, "Tabulating", "profiles") as task:
        form = strategic_form(task.game, task.root)
    if json:
        found = [
            {**each._asdict(), "payoffs": [*map(as_number, each.payoffs)]}
            for each in form.equilibria
        ]
        yield json_text({"players": form.players, "equilibria": found})
        return
    yield order_of_payoffs(task.game)
    if any(len(each[0]) > 1 for each in form.strategies):
        yield "A strategy has a move for each of its player's nodes or sets, in reading order."
    if len(form.table) > _MOST_CELLS:
        yield f"\nThe table has {len(form.table):,} cells, and only {_MOST_CELLS:,} are printed."
    yield from _tables(form)
    yield from _listed(form)
    yield "Mixed strategies and beliefs are left to Gambit: `gametree draw` writes its .efg files."


def _tables(form: StrategicForm) -> Iterator[str]:
    """The first two players choose the row and the column, and any others the table."""
    marks = {each.strategies: "**" if each.subgame_perfect else "*" for each in form.equilibria}
    cells = {
        profile: f"{payoffs_text(payoffs)} {marks.get(profile, ''):2}"
        for profile, payoffs in zip(product(*form.strategies), form.table, strict=True)
    }
    names = [*map(player_words, form.players), ""]
    alone: list[list[Strategy]] = [] if names[1] else [[()]]
    rows, columns, *others = [*form.strategies, *alone]
    is_turned = len(columns) > max(len(rows), _MOST_COLUMNS)  # long lines would wrap
    room = _MOST_CELLS
    for rest in product(*others):
        grid = [["", *(strategy_text(column) + "   " for column in columns[:room])]]
        for row in rows[: -(-room // len(columns))]:
            profiles = [(row, column, *rest)[: len(form.players)] for column in columns[:room]]
            grid.append([strategy_text(row), *(cells[each] for each in profiles)])
            room -= len(profiles)
        header, *body = [[*each] for each in zip(*grid, strict=True)] if is_turned else grid
        down, across = names[1::-1] if is_turned else names[:2]
        given = [
            f"{name} plays {strategy_text(s)}" for name, s in zip(names[2:], rest, strict=False)
        ]
        axes = f"Rows: {down}; columns: {across}" if across else f"Rows: {down}"
        yield "\n" + "; ".join([axes, *given])
        yield str(Table(header, body, "<" + ">" * (len(header) - 1)))
        if room <= 0:
            return


def _listed(form: StrategicForm) -> Iterator[str]:
    if not form.equilibria:
        yield "\nThere is no equilibrium in pure strategies.\n"
        return
    perfect = sum(each.subgame_perfect for each in form.equilibria)
    found = counted(len(form.equilibria), "equilibrium", "equilibria")
    yield f"\n{found} in pure strategies (*), {perfect:,} subgame perfect (**):\n"
    rows = [
        [*map(strategy_text, strategies), payoffs_text(payoffs), "yes" if is_perfect else "no"]
        for strategies, payoffs, is_perfect in form.equilibria
    ]
    header = [*map(player_words, form.players), "Payoffs", "Subgame perfect"]
    yield str(Table(header, rows, "<" * len(header)))
    yield ""
