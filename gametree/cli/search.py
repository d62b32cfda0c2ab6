"""The search command, and its table of steps."""

import math
from functools import reduce
from typing import Annotated

import typer

from gametree import api
from gametree.analysis.report import Search
from gametree.analysis.search import CONVENTIONS
from gametree.analysis.trace import Trace, Visit
from gametree.cli.arguments import (
    AsJson,
    EqualValues,
    Evaluate,
    First,
    FromZero,
    GameName,
    Moves,
    PositionText,
    Root,
    Shape,
    read_position,
)
from gametree.cli.output import (
    json_number,
    print_json,
    print_position,
    print_table,
    progress_bar,
    verdict_text,
)
from gametree.game import AnyGame, Move, Position, chooser_name, counted
from gametree.values import number_text

_MOST_LISTED = 100
_LONGEST_ECHO = 200


def search(
    position: PositionText = None,
    game_name: GameName = "tictactoe",
    moves: Moves = None,
    first: First = None,
    from_zero: FromZero = False,
    equal: EqualValues = "cut",
    root: Root = None,
    shape: Shape = None,
    plies: Annotated[
        int | None, typer.Option(metavar="N", help="Look so far ahead, and estimate there.")
    ] = None,
    evaluate: Evaluate = None,
    no_pruning: Annotated[bool, typer.Option("--no-pruning", help="Plain minimax.")] = False,
    order: Annotated[
        api.Order, typer.Option(help="best tries first the move that the estimate likes most.")
    ] = "given",
    remember: Annotated[
        bool, typer.Option("--remember", help="Keep what was proved about each position.")
    ] = False,
    trace: Annotated[bool, typer.Option("--trace", help="List every step.")] = False,
    as_json: AsJson = False,
) -> None:
    """Search with alpha-beta, to the end of the game or to a horizon.

    \b
    Examples:
      gametree search --equal keep
      gametree search "A[B[3,12,8], C[2,4,6]]" --game numbers --trace
      gametree search "[3,5,6,9,1,2,0,-1]" --game numbers --shape 2,2,2
      gametree search --game connect4 --moves 4453 --plies 8 --order best --remember
      gametree search "@tree.txt" --game numbers --root min --json
    """
    game, top = read_position(game_name, position, moves, first, from_zero, root, shape)
    with progress_bar("Searching", "nodes") as progress:
        found = api.search(
            game,
            top,
            equal=equal,
            plies=plies,
            evaluate=evaluate,
            pruning=not no_pruning,
            order=order,
            remember=remember,
            trace=trace,
            progress=progress,
        )
    if as_json:
        print_json(_as_json(found))
        return
    _print_what_was_read(game, top)
    if found.trace:
        _print_steps(game, found.trace)
    print(_value(game, found) if plies is None else _estimate(game, top, found, plies))
    _print_results(game, top, found, to_the_end=plies is None)
    print("Nothing is cut: this is plain minimax." if no_pruning else CONVENTIONS[equal])


def _as_json(found: Search) -> dict[str, object]:
    line = [str(move) for move in found.line]
    steps = [
        dict(zip(step._fields, [step.node, *map(json_number, step[1:])], strict=True))
        for step in found.steps or []
    ]
    optional = {
        "cut_leaves": found.cut_leaves,
        "exact": None if found.exact is None else str(found.exact),
        "steps": steps or None,
    }
    return {
        "value": json_number(found.value),
        "best_move": line[0] if line else None,
        "nodes_visited": found.nodes_visited,
        "line": line,
        **{key: each for key, each in optional.items() if each is not None},
    }


def _print_what_was_read(game: AnyGame, top: Position) -> None:
    if not game.kind.typed:
        print_position(game, top)
        return
    tree, outline = game.format(top), game.outline(top)
    print(
        f"Read {tree if len(tree) <= _LONGEST_ECHO else tree[:_LONGEST_ECHO] + '…'}: "
        f"{chooser_name(game, top)} chooses, with "
        f"{counted(outline.leaves, 'leaf', 'leaves')} and depth {outline.depth}."
    )


def _value(game: AnyGame, found: Search) -> str:
    value = (
        number_text(found.value)
        if (game.kind.values == "points")
        else verdict_text(game, int(found.value))
    )
    if found.exact is not None and "/" in str(found.exact):
        rounded = round(found.value, 4)
        about = "" if rounded == found.value else "about "
        value = f"{number_text(found.exact)} ({about}{number_text(rounded)})"
    return f"Value: {value}"


def _estimate(game: AnyGame, top: Position, found: Search, plies: int) -> str:
    if game.outcome(top) is not None:
        return f"Value: {number_text(found.value)} (the game is over)"
    ahead = f"Estimate, {counted(plies, 'ply', 'plies')} ahead: {number_text(found.value)}"
    ending = game.outcome(reduce(game.play_listed, found.line, top))
    if math.isinf(found.value) and ending and not (game.kind.values == "points"):
        return f"{ahead} ({game.players[found.value < 0]} can force a win in that time)"
    return f"{ahead} (a guess, not a rating; higher is better for {game.players[0]})"


def _print_results(game: AnyGame, top: Position, found: Search, to_the_end: bool) -> None:
    line, position = [], top
    for move in found.line:
        line.append(_move_text(game, position, move))
        position = game.play_listed(position, move)
    reason = "chance decides" if game.chances(top) else "no move was looked at"
    reason = reason if game.outcome(top) is None else "the game is over"
    print(f"Best move: {line[0] if line else f'none, as {reason}'}")
    print(f"Nodes visited: {found.nodes_visited:,}")
    if found.cut_leaves is not None:
        print(f"Leaves cut: {_listed([str(leaf) for leaf in found.cut_leaves]) or 'none'}")
    if len(line) > 1 and (
        (game.kind.values == "points") or not to_the_end
    ):  # among wins, the search does not look for the quickest
        print(f"Best play: {_listed(line)}")


def _move_text(game: AnyGame, position: Position, move: Move) -> str:
    label = game.label_of(position, move)
    return f"{move} ({label})" if label else str(move)


def _listed(items: list[str]) -> str:
    more = len(items) - _MOST_LISTED
    return ", ".join(items[:_MOST_LISTED]) + f" and {more:,} more (see --json)" * (more > 0)


def _print_steps(game: AnyGame, trace: Trace) -> None:
    def named(route: str, position: Position) -> str:
        return f"{route} {game.name_of(position)}".strip() or "root"

    def kind(visit: Visit) -> str:
        if visit.children:
            return chooser_name(game, visit.position)
        if visit.remembered:
            return "remembered"
        return "estimate" if game.outcome(visit.position) is None else "leaf"

    def cut(route: str, visit: Visit) -> str:
        if not visit.cut_moves:
            return ""
        alpha, beta = trace.window_after(visit)
        nodes = [
            named(f"{route}.{move}".removeprefix("."), game.play_listed(visit.position, move))
            for move in visit.cut_moves
        ]
        return f"{_listed(nodes)}, as α = {number_text(alpha)} ≥ β = {number_text(beta)}"

    rows = [
        [
            number,
            named(route, visit.position),
            kind(visit),
            number_text(visit.alpha),
            number_text(visit.beta),
            str(visit.proved),
            cut(route, visit),
        ]
        for number, (route, visit) in enumerate(trace.entered(), 1)
    ]
    if game.kind.typed:
        print()
    print_table(["Step", "Node", "Kind", "α", "β", "Value", "Cuts"], rows, "><<>>><")
    print("\nA node goes by the moves that lead to it. α and β are as it was entered.\n")
