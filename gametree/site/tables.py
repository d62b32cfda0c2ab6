"""The site's tables, by name."""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import product
from math import perm

from gametree.analysis.count import count
from gametree.analysis.search import SearchSettings, alpha_beta
from gametree.analysis.solve import solve
from gametree.analysis.tree import branches
from gametree.common.values import number_text
from gametree.game import counted, rating_words
from gametree.games import load_game
from gametree.site.catalogue.estimates import depths, growth, losses_as_o
from gametree.site.catalogue.payoffs import SHOP, UNSEEN, strategies
from gametree.site.markup import badge_html, board_html, rating_html
from gametree.site.players import PLAYERS, exact_chances
from gametree.site.subject import (
    CLASSES,
    FULL,
    GAME,
    OPENINGS,
    POSITIONS,
    PRUNED,
    SOLUTION,
    START,
    after,
    listed,
)

Table = tuple[str, Sequence[str], Iterable[Sequence[str | int]]]  # caption, header, rows
NEVER_STOPPING = [perm(len(START), ply) for ply in range(len(START) + 1)]
_RATINGS = (1, 0, -1)
_RATING_HEADS = [f"{badge_html(r)} <br>{rating_words(GAME, r)}" for r in _RATINGS]


def tables() -> dict[str, str]:
    makers = {
        "size-by-ply": _size_by_ply,
        "trims-by-ply": _trims_by_ply,
        "positions-by-ply": _positions_by_ply,
        "openings": _openings,
        "replies": _replies,
        "ratings-by-ply": _ratings_by_ply,
        "players": _players,
        "nodes-visited": _nodes_visited,
        "connect-growth": _connect_growth,
        "horizon": _horizon,
        "deepening": _deepening,
        "other-games": _other_games,
        "shop": _shop,
        "shop-unseen": _shop_unseen,
    }
    return {name: _html(name, *make()) for name, make in makers.items()}


def _shop() -> Table:
    return "The shop as a table, with a star at each equilibrium", *strategies(SHOP)


def _shop_unseen() -> Table:
    return "The other street as a table: no cell has a star", *strategies(UNSEEN)


def _html(
    name: str, caption: str, header: Sequence[str], rows: Iterable[Sequence[str | int]]
) -> str:
    def cell(value: str | int) -> str:
        # The space keeps the cells apart in the search index.
        return f" <td>{value:,}</td>" if isinstance(value, int) else f" <td>{value}</td>"

    head = " ".join(f'<th scope="col">{text}</th>' for text in header)
    body = "\n".join(
        f'<tr><th scope="row">{row[0]}</th>{"".join(map(cell, row[1:]))}</tr>' for row in rows
    )
    return (
        f'<table class="data" id="table-{name}">\n<caption>{caption}</caption>\n'
        f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody>\n</table>\n"
    )


def _by_ply(*columns: Sequence[int]) -> list[list[str | int]]:
    rows: list[list[str | int]] = [
        [ply, *row] for ply, row in enumerate(zip(*columns, strict=True))
    ]
    return [*rows, ["All", *(f"<strong>{sum(column):,}</strong>" for column in columns)]]


def _per_ply(boards: Iterable[str]) -> list[int]:
    plies = Counter(map(GAME.ply, boards))
    return [plies[ply] for ply in range(len(START) + 1)]


def _size_by_ply() -> Table:
    header = ["Ply", "Nodes, if games never stopped", "Nodes", "Games that end here"]
    rows = _by_ply(NEVER_STOPPING, FULL.nodes_by_ply, FULL.games_by_ply)
    return "The size of the tree, ply by ply", header, rows


def _trims_by_ply() -> Table:
    header = ["Ply", "Nodes, never stopping", "Nodes, stopping", "Nodes, pruned", "Games, pruned"]
    rows = _by_ply(NEVER_STOPPING, FULL.nodes_by_ply, PRUNED.nodes_by_ply, PRUNED.games_by_ply)
    return "Each trim, ply by ply", header, rows


def _positions_by_ply() -> Table:
    rows = _by_ply(_per_ply(POSITIONS), _per_ply(CLASSES))
    return "Different positions on each ply", ["Ply", "Positions", "Without copies"], rows


def _openings() -> Table:
    rows = []
    for move, name in OPENINGS.items():
        board = after(move)
        safe = f"{len(SOLUTION.safe_moves(board))} of {len(GAME.moves(board))}"
        rows.append([name, board_html(board, START), rating_html(SOLUTION.rating(board)), safe])
    return "The three openings", ["Opening", "Board", "Rating", "O's safe replies"], rows


def _replies() -> Table:
    rows = []
    for move, name in OPENINGS.items():
        for board, squares in branches(GAME, after(move), symmetry=True):
            plies = SOLUTION.plies_to_end(board)
            verdict = rating_html(SOLUTION.rating(board))
            verdict += f"<small>in {counted(plies, 'ply', 'plies')}</small>" if plies else ""
            rows.append([name, board_html(board, after(move)), listed(squares), verdict])
    return "The twelve replies", ["Opening", "Board", "O's square", "Rating"], rows


def _ratings_by_ply() -> Table:
    columns = (_per_ply(p for p in POSITIONS if SOLUTION.rating(p) == r) for r in _RATINGS)
    return "Positions on each ply, by rating", ["Ply", *_RATING_HEADS], _by_ply(*columns)


def percent(chance: Fraction) -> str:
    return f"{int(chance):.0%}" if chance.denominator == 1 else f"{float(chance):.1%}"


def _players() -> Table:
    rows = []
    for x, o in product(PLAYERS, repeat=2):
        chances = exact_chances(PLAYERS[x], PLAYERS[o])
        exact = [f"<small>{each}</small>" if each.denominator > 1 else "" for each in chances]
        rows.append([x, o, *(percent(c) + e for c, e in zip(chances, exact, strict=True))])
    return "The exact chance of each result", ["X", "O", *_RATING_HEADS], rows


def _nodes_visited() -> Table:
    def visits(settings: SearchSettings) -> int:
        return alpha_beta(GAME, START, settings).nodes_visited

    rows: list[list[str | int]] = [
        ["Plain minimax", FULL.nodes],
        ["Alpha-beta, keeping equal values", visits(SearchSettings(equal="keep"))],
        ["Minimax, pruned by symmetry", PRUNED.nodes],
        ["Alpha-beta, cutting equal values", visits(SearchSettings(equal="cut"))],
        ["The same, pruned by symmetry", visits(SearchSettings(equal="cut", symmetry=True))],
    ]
    return "Rating the empty board, trying squares in order", ["Method", "Nodes visited"], rows


def _connect_growth() -> Table:
    rows = [[ply, *sizes] for ply, sizes in enumerate(growth())]
    return "The first plies of Connect Four", ["Ply", "Nodes", "Positions"], rows


def _horizon() -> Table:
    rows = [[plies, losses_as_o(plies)] for plies in range(1, 8)]
    return "Playing O by open lines", ["Plies ahead", "Games lost"], rows


def _deepening() -> Table:
    rows = [(n, number_text(value), str(move), nodes) for n, value, move, nodes in depths()]
    header = ["Plies ahead", "Estimate", "Best column", "Nodes"]
    return "Deepening from the empty board", header, rows


def _other_games() -> Table:
    rows: list[list[str | int]] = []
    for name in ("sticks:3", "nim", "hexapawn", "misere", "tictactoe"):
        game = load_game(name)
        start = game.start()
        counts, rating = count(game, start), solve(game, start).rating(start)
        size = f" ({game.format(start)})" if game.picture(start).kind == "sticks" else ""
        verdict = f"{badge_html(rating)} <small>{rating_words(game, rating)}</small>"
        rows.append([game.title + size, counts.games, counts.positions, verdict])
    return "Five games, solved from the start", ["Game", "Games", "Positions", "Rating"], rows
