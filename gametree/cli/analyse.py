"""The commands that print an analysis: rate and count."""

from collections.abc import Iterator
from typing import Any

from gametree.analysis.count import count as count_tree
from gametree.analysis.solve import Solution, solve
from gametree.analysis.tree import branches
from gametree.cli.arguments import working
from gametree.cli.output import json_text, position_text
from gametree.common.tables import Table
from gametree.game import Position, chooser_name, counted, verdict_text

_MOST_LISTED = 100


def rate(json: bool, **given: Any) -> Iterator[str]:
    """Rate a position and every move from it.

    \b
    Examples:
      gametree rate X...X...O
      gametree rate --moves "5 1 9"
      gametree rate 3,4,5 --game nim --json
    """
    with working("rate", given, "Rating", "positions") as task:
        game, root, progress = task.game, task.root, task.progress
        solution, extra = solve(game, root, progress), {}
        if game.kind.impartial == "normal":
            from gametree.analysis.impartial import GrundyNumbers

            extra = {"grundy": GrundyNumbers(game, progress).of(root)}
    over = game.outcome(root) is not None
    best = [str(move) for move in solution.best_moves(root)]
    children = [
        {"move": str(move), **_rated(solution, child)} for child, (move,) in branches(game, root)
    ]
    if json:
        to_move = None if over else game.to_move(root)
        own = {"to_move": to_move, "best_moves": best, **extra}
        yield json_text({**_rated(solution, root), **own, "moves": children})
        return
    yield position_text(game, root)
    verdict = verdict_text(game, solution.rating(root))
    if over:
        yield f"The game is over. Rating: {verdict}."
        return
    plies = solution.plies_to_end(root)
    ending = f", in {counted(plies, 'ply', 'plies')}" if plies else ""
    yield f"{chooser_name(game, root)} to move. Rating: {verdict}{ending}."
    yield "".join(f"Grundy number: {number}.\n" for number in extra.values())
    is_best = set(best)
    rows = [
        [
            child["move"],
            child["position"].replace("\n", "/"),
            verdict_text(game, child["rating"]),
            "" if child["plies_to_end"] is None else child["plies_to_end"],
            "best" if child["move"] in is_best else "",
        ]
        for child in children
    ]
    yield str(Table(["Move", "Position", "Rating", "Plies left", "Choice"], rows, "<<<><"))


def _rated(solution: Solution, position: Position) -> dict[str, Any]:
    return {
        "position": solution.game.format(position),
        "rating": solution.rating(position),
        "plies_to_end": solution.plies_to_end(position),
    }


def count(json: bool, **given: Any) -> Iterator[str]:
    """Count the nodes, games and positions of a tree.

    \b
    Examples:
      gametree count
      gametree count --symmetry
      gametree count --game hexapawn --json
    """
    with working("count", given, "Counting", "positions") as task:
        game, root, options = task.game, task.root, task.options
        counts = count_tree(game, root, options.symmetry, task.progress)
    if json:
        yield json_text(vars(counts))
        return
    yield position_text(game, root)
    plies = zip(counts.nodes_by_ply, counts.games_by_ply, strict=True)
    rows: list[list[object]] = [[ply, nodes, games] for ply, (nodes, games) in enumerate(plies)]
    if len(rows) > _MOST_LISTED:
        yield f"Nodes: {counts.nodes:,}\nGames: {counts.games:,}\n(--json lists every ply.)"
    else:
        rows.append(["All", counts.nodes, counts.games])
        yield str(Table(["Ply", "Nodes", "Games"], rows, ">>>"))
    copies = ", not counting symmetric copies" if options.symmetry else ""
    yield f"\n{counted(counts.positions, 'position')}{copies}."
    if counts.ties is None:
        return
    one, other = game.players
    yield (
        f"Games: {one} wins {counts.first_wins:,}, {other} wins {counts.second_wins:,}, "
        f"tied {counts.ties:,}."
    )
