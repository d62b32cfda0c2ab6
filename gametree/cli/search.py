"""The search command."""

from collections.abc import Iterator
from typing import Any

from gametree.cli.arguments import working
from gametree.cli.output import json_fields, json_text, position_text
from gametree.game import chooser_name, counted
from gametree.searches.table import method_for
from gametree.searches.wording import Wording
from gametree.tasks.task import Task

_LONGEST_ECHO = 200


def search(json: bool, **given: Any) -> Iterator[str]:
    """Search with alpha-beta, to the end or to a horizon; with payoffs, by backward induction.

    With --playouts, it is Monte Carlo tree search.

    \b
    Examples:
      gametree search --equal keep
      gametree search "A[B[3,12,8], C[2,4,6]]" --trace
      gametree search "[3,5,6,9,1,2,0,-1]" --shape 2,2,2
      gametree search --game connect4 --moves 4453 --plies 8 --order best --remember
      gametree search --game connect4 --plies 6 --deepen
      gametree search --game connect4 --moves 4453 --playouts 10000 --seed 7
      gametree search "Ann[out:(1,2), in:Bob[share:(2,1), fight:(0,0)]]" --game payoffs --trace
      gametree search "@tree.txt" --root min --json
    """
    with working("search", given, "Searching", "nodes") as task:
        method = method_for(task)
        found = method.report(task)
    if json:
        fields = {name: value for name, value in vars(found).items() if name != "record"}
        fields["best_move"] = str(found.line[0]) if found.line else None  # a move may be None
        yield json_text(json_fields(fields, always=["best_move"]))
        return
    yield _as_read(task)
    yield from map(str, method.words(found, Wording(task)))


def _as_read(task: Task) -> str:
    """The position that was searched, so that a slip in typing it can be seen."""
    game, root, outline = task.game, task.root, task.game.outline(task.root)
    if not outline.leaves:
        return position_text(game, root)
    tree = game.format(root)
    return (
        f"Read {tree if len(tree) <= _LONGEST_ECHO else tree[:_LONGEST_ECHO] + '…'}: "
        f"{chooser_name(game, root)} chooses, with "
        f"{counted(outline.leaves, 'leaf', 'leaves')} and depth {outline.depth}."
    )
