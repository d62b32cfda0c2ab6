"""The equilibria command."""

from collections.abc import Iterator
from typing import Any

from gametree.analysis.equilibria import strategic_form
from gametree.analysis.strategic_form import in_words
from gametree.cli.arguments import working
from gametree.cli.output import json_text
from gametree.common.values import as_number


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
    yield from map(str, in_words(form))
    yield "Mixed strategies and beliefs are left to Gambit: `gametree draw` writes its .efg files."
