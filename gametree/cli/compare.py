"""The compare command: a student's search against the right one."""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from gametree.cli.arguments import working
from gametree.cli.output import json_fields, json_text
from gametree.cli.reporting import as_flag
from gametree.common.values import number_text
from gametree.comparing import comparison
from gametree.comparing.guarded import search_in
from gametree.errors import InputError, shell_word

_OF_A_DIFFERENCE = ("tree", "expected", "got", "why", "leaves_expected", "leaves_read")


def compare(
    file: Path, tree: str | None, output: Path | None, json: bool, **given: Any
) -> Iterator[str]:
    """Check a file's search(game, position) against minimax, on TREE or on seeded trees.

    Exits with 1 if they differ. The code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree compare search_starter.py
      gametree compare search_starter.py --alpha-beta -o difference.png
      gametree compare search_starter.py "[[3,5],[2,9]]" --alpha-beta
    """
    if tree and tree.lower().endswith(".py"):
        raise InputError(
            "compare holds one file against the right search, not against another file. "
            f"Run it for each, as in: gametree compare {shell_word(tree)}"
        )
    given |= {"game": "numbers", "position": tree}
    with (
        working("compare", given, "Comparing", "trees") as task,
        search_in(file, task.options.seconds, as_flag) as run,
    ):
        found = comparison.compare(run, task)
    if output:
        found.draw().save(output)
    if json:
        shown = ["agrees"] if found.agrees else ["agrees", *_OF_A_DIFFERENCE]
        yield json_text(json_fields({name: getattr(found, name) for name in shown}, always=shown))
    else:
        yield from _lines(found, task.options.alpha_beta, is_seeded=tree is None)
        if output:
            yield f"Wrote {output}"
        elif not found.agrees:
            yield "To see both searches, add -o difference.png."
    if not found.agrees:
        sys.exit(1)


def _lines(found: comparison.Comparison, alpha_beta: bool, is_seeded: bool) -> Iterator[str]:
    yield found.why
    if not found.agrees:
        got = "no value" if found.got is None else number_text(found.got)
        yield f"\n{'The smallest tree that shows it' if is_seeded else 'The tree'}: {found.tree}"
        yield f"Value: yours {got}, right {number_text(found.expected)}"
        if alpha_beta and found.leaves_read is not None:
            own, right = (" ".join(map(str, n)) for n in (found.leaves_read, found.leaves_expected))
            yield f"Leaves read, numbered from the left: yours {own or 'none'}, right {right}"
    if found.printed and not (found.agrees and is_seeded):
        yield f"On this tree, it printed:\n{found.printed}"
