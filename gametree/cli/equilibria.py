"""The equilibria command."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gametree.analysis.equilibria import strategic_form
from gametree.analysis.strategic_form import in_words
from gametree.cli.arguments import working
from gametree.cli.output import json_text
from gametree.common.files import output_path
from gametree.common.values import as_number
from gametree.drawing.formats import PICTURES


def equilibria(output: Path | None, json: bool, **given: Any) -> Iterator[str]:
    """Print a tree's strategic form, and every equilibrium in pure strategies.

    \b
    Examples:
      gametree equilibria "Entrant[In:Incumbent[Share:(2,1), Fight:(0,0)], Out:(1,2)]"
      gametree equilibria "Row[up:Col#a[l:(2,1), r:(0,0)], down:Col#a[l:(0,0), r:(1,2)]]"
      gametree equilibria "[[(3,1),(0,0)], (2,2)]" --players Ann,Bob --json
      gametree equilibria "Entrant[In:Incumbent[Share:(2,1), Fight:(0,0)], Out:(1,2)]" -o table.svg
    """
    output = output and output_path(output, *PICTURES)
    with working("equilibria", given, "Tabulating", "profiles") as task:
        form = strategic_form(task.game, task.root)
    if output:
        from gametree.figures.table_figure import table_figure

        table_figure(form, task.options).save(output)
    if json:
        found = [
            {**each._asdict(), "payoffs": [*map(as_number, each.payoffs)]}
            for each in form.equilibria
        ]
        files = {"files": [str(output)]} if output else {}
        yield json_text({"players": form.players, "equilibria": found, **files})
        return
    yield from map(str, in_words(form))
    yield "Mixed strategies and beliefs are left to Gambit: `gametree draw` writes its .efg files."
    if output:
        yield f"Wrote {output}"
