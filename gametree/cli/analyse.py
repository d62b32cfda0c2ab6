"""The commands that print an analysis: rate and count."""

from dataclasses import asdict
from typing import Any

from gametree import api
from gametree.analysis.solve import Solution
from gametree.analysis.tree import branches
from gametree.cli.arguments import (
    AsJson,
    First,
    FromZero,
    GameName,
    Moves,
    PositionText,
    Symmetry,
    read_position,
)
from gametree.cli.output import print_json, print_position, print_table, progress_bar, verdict_text
from gametree.game import Position, chooser_name, counted

_MOST_LISTED = 100


def rate(
    position: PositionText = None,
    game_name: GameName = "tictactoe",
    moves: Moves = None,
    first: First = None,
    from_zero: FromZero = False,
    as_json: AsJson = False,
) -> None:
    """Rate a position and every move from it.

    \b
    Examples:
      gametree rate X...X...O
      gametree rate --moves "5 1 9"
      gametree rate 3,4,5 --game nim --json
    """
    game, root = read_position(game_name, position, moves, first, from_zero)
    with progress_bar("Rating", "positions") as progress:
        solution = api.solve(game, root, progress=progress)
    over = game.outcome(root) is not None
    best = [str(move) for move in solution.best_moves(root)]
    children = [
        {"move": str(move), **_rated(solution, child)} for child, (move,) in branches(game, root)
    ]
    if as_json:
        to_move = None if over else game.to_move(root)
        print_json(
            {**_rated(solution, root), "to_move": to_move, "best_moves": best, "moves": children}
        )
        return
    print_position(game, root)
    verdict = verdict_text(game, solution.rating(root))
    if over:
        print(f"The game is over. Rating: {verdict}.")
        return
    plies = solution.plies_to_end(root)
    ending = f", in {counted(plies, 'ply', 'plies')}" if plies else ""
    print(f"{chooser_name(game, root)} to move. Rating: {verdict}{ending}.\n")
    rows = [
        [
            child["move"],
            child["position"].replace("\n", "/"),
            verdict_text(game, child["rating"]),
            "" if child["plies_to_end"] is None else child["plies_to_end"],
            "best" if child["move"] in best else "",
        ]
        for child in children
    ]
    print_table(["Move", "Position", "Rating", "Plies left", "Choice"], rows, "<<<><")


def _rated(solution: Solution, position: Position) -> dict[str, Any]:
    return {
        "position": solution.game.format(position),
        "rating": solution.rating(position),
        "plies_to_end": solution.plies_to_end(position),
    }


def count(
    position: PositionText = None,
    game_name: GameName = "tictactoe",
    moves: Moves = None,
    first: First = None,
    from_zero: FromZero = False,
    symmetry: Symmetry = False,
    as_json: AsJson = False,
) -> None:
    """Count the nodes, games and positions of a tree.

    \b
    Examples:
      gametree count
      gametree count --symmetry
      gametree count --game hexapawn --json
    """
    game, root = read_position(game_name, position, moves, first, from_zero)
    with progress_bar("Counting", "positions") as progress:
        counts = api.count(game, root, symmetry=symmetry, progress=progress)
    if as_json:
        print_json(asdict(counts))
        return
    print_position(game, root)
    plies = zip(counts.nodes_by_ply, counts.games_by_ply, strict=True)
    rows: list[list[object]] = [[ply, nodes, games] for ply, (nodes, games) in enumerate(plies)]
    if len(rows) > _MOST_LISTED:
        print(f"Nodes: {counts.nodes:,}\nGames: {counts.games:,}\n(--json lists every ply.)")
    else:
        print_table(["Ply", "Nodes", "Games"], [*rows, ["All", counts.nodes, counts.games]], ">>>")
    copies = ", not counting symmetric copies" if symmetry else ""
    one, other = game.players
    print(f"\n{counted(counts.positions, 'position')}{copies}.")
    print(
        f"Games: {one} wins {counts.first_wins:,}, {other} wins {counts.second_wins:,}, "
        f"tied {counts.ties:,}."
    )
