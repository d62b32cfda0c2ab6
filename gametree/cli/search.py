"""The search command, and its table of steps."""

from collections.abc import Iterator
from typing import Any

from gametree.analysis import report
from gametree.analysis.record import Record
from gametree.analysis.report import Depth, Search, leaves_of
from gametree.analysis.search import CONVENTIONS, CUTS_WHEN
from gametree.analysis.tree import TreeNode
from gametree.cli.arguments import working
from gametree.cli.output import json_number, json_text, position_text, table_lines, verdict_text
from gametree.common.values import is_unknown, number_text
from gametree.game import AnyGame, Move, Position, chooser_name, counted
from gametree.tasks.options import Equal

_MOST_LISTED = 100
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
    with working(
        "search", given, "Searching", "playouts" if "playouts" in given else "nodes"
    ) as task:
        found = report.search(task)
    if json:
        yield json_text(_as_json(found))
        return
    game, top, options = task[:3]
    yield _tree_as_read(game, top) if game.kind.typed else position_text(game, top)
    if found.record and found.payoffs:
        yield from _backward_induction(found, found.record, options.trace)
        return
    if found.playouts:
        yield from _playouts(game, top, found, options.seed)
        return
    if found.depths:
        yield from _depths(game, top, found.depths)
    if found.record:
        yield from _steps(found, found.record, options.equal)
    if not game.kind.typed and game.outcome(top) is None:
        yield from _turn_and_result(game, top, found)
    plies = options.horizon
    yield _value(game, found) if plies is None else _estimate(game, top, found, plies)
    yield from _results(game, top, found, to_the_end=plies is None)
    yield (
        CONVENTIONS[options.equal] if options.pruning else "Nothing is cut: this is plain minimax."
    )


def _as_json(found: Search) -> dict[str, object]:
    line = [str(move) for move in found.line]
    steps = [
        dict(zip(step._fields, [step.node, *map(json_number, step[1:])], strict=True))
        for step in found.steps or []
    ]
    moves = [each._asdict() | {"move": str(each.move)} for each in found.moves or []]
    optional = {
        "plies_to_end": found.plies_to_end,
        "best_moves": found.best_moves and [str(move) for move in found.best_moves],
        "cut_leaves": found.cut_leaves,
        "exact": None if found.exact is None else str(found.exact),
        "steps": steps or None,
        "payoffs": found.payoffs,
        "players": found.players,
        "depths": [*map(_depth_as_json, found.depths)] if found.depths else None,
        "playouts": found.playouts,
        "moves": moves if found.playouts else None,
    }
    return {
        "value": json_number(found.value),
        "best_move": line[0] if line else None,
        "nodes_visited": found.nodes_visited,
        "line": line,
        **{key: each for key, each in optional.items() if each is not None},
    }


def _depth_as_json(depth: Depth) -> dict[str, object]:
    move = None if depth.best_move is None else str(depth.best_move)
    return depth._asdict() | {"value": json_number(depth.value), "best_move": move}


def _depths(game: AnyGame, top: Position, depths: list[Depth]) -> Iterator[str]:
    rows = [
        [plies, number_text(value), "none" if move is None else _move_text(game, top, move), nodes]
        for plies, value, move, nodes in depths
    ]
    yield from table_lines(["Plies", "Estimate", "Best move", "Nodes visited"], rows, ">><>")
    yield ""


def _playouts(game: AnyGame, top: Position, found: Search, seed: int) -> Iterator[str]:
    if not (found.moves and found.playouts):
        yield f"Value: {verdict_text(game, int(found.value))}"
        yield "Best move: none, as the game is over"
        return
    who = chooser_name(game, top)
    yield f"{who} to move. {counted(found.playouts, 'playout')}, with seed {seed}.\n"
    rows = [
        [_move_text(game, top, move), visits, f"{wins:,}", f"{wins / visits:.0%}" if visits else ""]
        for move, visits, wins in found.moves
    ]
    yield from table_lines(["Move", "Visits", "Wins", "Won"], rows, "<>>>")
    best = _move_text(game, top, found.line[0])
    yield f"\nBest move: {best} (the most visited: a guess, not a proof)"
    yield f"Wins are for {who}, and a tie is half a win."


def _tree_as_read(game: AnyGame, top: Position) -> str:
    tree, outline = game.format(top), game.outline(top)
    return (
        f"Read {tree if len(tree) <= _LONGEST_ECHO else tree[:_LONGEST_ECHO] + '…'}: "
        f"{chooser_name(game, top)} chooses, with "
        f"{counted(outline.leaves, 'leaf', 'leaves')} and depth {outline.depth}."
    )


def _backward_induction(found: Search, record: Record, with_steps: bool) -> Iterator[str]:
    from gametree.drawing.views.payoffs import order_of_payoffs
    from gametree.drawing.views.values import style_of

    game, root, style = record.tree.game, record.tree.root, style_of(record)
    yield order_of_payoffs(game)
    parents = [node for node in record.findings if node.children] if with_steps else []
    yield from (f"{n}. {style.why(record, node, '')}" for n, node in enumerate(parents, 1))
    yield f"Payoffs, by backward induction: {style.text(record.findings[root].value)}"
    yield from _results(game, root.position, found, to_the_end=True)


def _turn_and_result(game: AnyGame, top: Position, found: Search) -> Iterator[str]:
    turn = "Chance decides." if game.chances(top) else f"{chooser_name(game, top)} to move."
    if not (found.plies_to_end and found.best_moves):
        yield turn
        return
    winner, plies = game.players[found.value < 0], counted(found.plies_to_end, "ply", "plies")
    yield f"{turn} With best play {winner} wins, in {plies}."
    yield "Best move: " + _listed(
        [_move_text(game, top, move) for move in found.best_moves], " or "
    )


def _move_text(game: AnyGame, position: Position, move: Move) -> str:
    names = game.label_of(position, move), _name(game, game.play_listed(position, move))
    return _beside(move, " to ".join(filter(None, names)))


def _name(game: AnyGame, position: Position) -> str:
    """A leaf that is a text goes by that."""
    outcome = game.outcome(position)
    return game.name_of(position) or (str(outcome) if is_unknown(outcome) else "")


def _beside(number: object, name: str) -> str:
    return f"{number} ({name})" if name else str(number)


def _value(game: AnyGame, found: Search) -> str:
    if game.kind.values == "ratings":
        return f"Value: {verdict_text(game, int(found.value))}"
    value = number_text(found.value)
    if found.exact is not None and "/" in str(found.exact):
        rounded = round(found.value, 4)
        about = "" if rounded == found.value else "about "
        value = f"{number_text(found.exact)} ({about}{number_text(rounded)})"
    return f"Value: {value}"


def _estimate(game: AnyGame, top: Position, found: Search, plies: int) -> str:
    if game.outcome(top) is not None:
        return f"Value: {number_text(found.value)} (the game is over)"
    ahead = f"Estimate, {counted(plies, 'ply', 'plies')} ahead: {number_text(found.value)}"
    if found.plies_to_end:
        return f"{ahead} ({game.players[found.value < 0]} can force a win in that time)"
    return f"{ahead} (a guess, not a rating; higher is better for {game.players[0]})"


def _results(game: AnyGame, top: Position, found: Search, to_the_end: bool) -> Iterator[str]:
    line, position = [], top
    for move in found.line:
        line.append(_move_text(game, position, move))
        position = game.play_listed(position, move)
    if line:
        yield f"{'First move proved' if found.best_moves else 'Best move'}: {line[0]}"
    elif game.outcome(top) is not None:
        yield "Best move: none, as the game is over"
    else:
        why = "chance decides" if game.chances(top) else "no move was looked at"
        yield f"Best move: none, as {why}"
    yield f"Nodes visited: {found.nodes_visited:,}"
    if found.cut_leaves is not None:
        leaves = [leaf for leaf, _ in leaves_of(game, top)] if found.cut_leaves else []
        cut = [_beside(number, _name(game, leaves[number - 1])) for number in found.cut_leaves]
        yield f"Leaves cut: {_listed(cut) or 'none'}"
    # Among wins, the search does not look for the quickest, so its line would mislead.
    if len(line) > 1 and not (found.best_moves or (to_the_end and game.kind.values == "ratings")):
        yield f"Best play: {_listed(line)}"


def _listed(items: list[str], between: str = ", ") -> str:
    more = len(items) - _MOST_LISTED
    return between.join(items[:_MOST_LISTED]) + f" and {more:,} more (see --json)" * (more > 0)


def _steps(found: Search, record: Record, equal: Equal) -> Iterator[str]:
    game = record.tree.game
    recalled = {node for kind, node, _ in record.events if kind == "recall"}

    def named(route: str, position: Position) -> str:
        return f"{route} {_name(game, position)}".strip() or "root"

    def kind(node: TreeNode) -> str:
        if node.children:
            return chooser_name(game, node.position)
        if node in recalled:
            return "remembered"
        return "estimate" if game.outcome(node.position) is None else "leaf"

    entered = (event for event in record.events if event.kind == "enter")
    rows = []
    for number, (step, (_, node, at_first)) in enumerate(
        zip(found.steps or [], entered, strict=True)
    ):
        value, relation, _, (alpha, beta, cut_moves) = record.findings[node]
        cut = [
            named(f"{step.node}.{move}".removeprefix("."), game.play_listed(node.position, move))
            for move in cut_moves
        ]
        why = f", as α = {number_text(alpha)} {CUTS_WHEN[equal]} β = {number_text(beta)}"
        window = map(number_text, at_first.working[:2])
        proved = f"{relation} {number_text(value)}".removeprefix("= ")
        cuts = _listed(cut) + why if cut else ""
        rows.append(
            [number + 1, named(step.node, node.position), kind(node), *window, proved, cuts]
        )
    if game.kind.typed:
        yield ""
    yield from table_lines(["Step", "Node", "Kind", "α", "β", "Value", "Cuts"], rows, "><<>>><")
    yield "\nA node goes by the moves that lead to it. α and β are as it was entered.\n"
