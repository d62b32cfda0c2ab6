"""The site's tables, in the order of the story. A page shows one by its name."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import perm

from gametree import api
from gametree.analysis.search import SearchSettings, alpha_beta
from gametree.analysis.tree import branches
from gametree.common.values import number_text
from gametree.game import counted, rating_words
from gametree.games import load_game
from gametree.site.catalogue.estimates import depths, growth, losses_as_o
from gametree.site.catalogue.payoffs import SHOP, UNSEEN, strategies
from gametree.site.markup import badge_html, board_html, rating_html
from gametree.site.players import PLAYERS, exact_chances
from gametree.site.project import File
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

Row = Sequence[str | int]

NEVER_STOPPING = [perm(len(START), ply) for ply in range(len(START) + 1)]
_RATINGS = (1, 0, -1)
_RATING_HEADS = [f"{badge_html(r)} <br>{rating_words(GAME, r)}" for r in _RATINGS]


def table_files() -> Iterator[File]:
    """Each table as the file that a page includes."""
    header = ["Ply", "Nodes, if games never stopped", "Nodes", "Games that end here"]
    rows = _by_ply(NEVER_STOPPING, FULL.nodes_by_ply, FULL.games_by_ply)
    yield _table("size-by-ply", "The size of the tree, ply by ply", header, rows)

    header = ["Ply", "Nodes, never stopping", "Nodes, stopping", "Nodes, pruned", "Games, pruned"]
    rows = _by_ply(NEVER_STOPPING, FULL.nodes_by_ply, PRUNED.nodes_by_ply, PRUNED.games_by_ply)
    yield _table("trims-by-ply", "Each trim, ply by ply", header, rows)

    header = ["Ply", "Positions", "Without copies"]
    rows = _by_ply(_per_ply(POSITIONS), _per_ply(CLASSES))
    yield _table("positions-by-ply", "Different positions on each ply", header, rows)

    header = ["Opening", "Board", "Rating", "O's safe replies"]
    yield _table("openings", "The three openings", header, _openings())

    header = ["Opening", "Board", "O's square", "Rating"]
    yield _table("replies", "The twelve replies", header, _replies())

    header = ["Ply", *_RATING_HEADS]
    rows = _by_ply(*(_per_ply(p for p in POSITIONS if SOLUTION.rating(p) == r) for r in _RATINGS))
    yield _table("ratings-by-ply", "Positions on each ply, by rating", header, rows)

    header = ["X", "O", *_RATING_HEADS]
    yield _table("players", "The exact chance of each result", header, _players())

    caption = "Rating the empty board, trying squares in order"
    yield _table("nodes-visited", caption, ["Method", "Nodes visited"], _nodes_visited())

    header = ["Ply", "Nodes", "Positions"]
    rows = [[ply, *sizes] for ply, sizes in enumerate(growth())]
    yield _table("connect-growth", "The first plies of Connect Four", header, rows)

    rows = [[plies, losses_as_o(plies)] for plies in range(1, 8)]
    yield _table("horizon", "Playing O by open lines", ["Plies ahead", "Games lost"], rows)

    header = ["Plies ahead", "Estimate", "Best column", "Nodes"]
    rows = [(n, number_text(value), str(move), nodes) for n, value, move, nodes in depths()]
    yield _table("deepening", "Deepening from the empty board", header, rows)

    header = ["Game", "Games", "Positions", "Rating"]
    yield _table("other-games", "Five games, solved from the start", header, _other_games())

    yield _table("shop", "The shop as a table, with a star at each equilibrium", *strategies(SHOP))
    caption = "The other street as a table: no cell has a star"
    yield _table("shop-unseen", caption, *strategies(UNSEEN))


def _table(name: str, caption: str, header: Sequence[str], rows: Iterable[Row]) -> File:
    def cell(value: str | int) -> str:
        # The space keeps the cells apart in the search index.
        return f" <td>{value:,}</td>" if isinstance(value, int) else f" <td>{value}</td>"

    head = " ".join(f'<th scope="col">{text}</th>' for text in header)
    body = "\n".join(
        f'<tr><th scope="row">{row[0]}</th>{"".join(map(cell, row[1:]))}</tr>' for row in rows
    )
    html = (
        f'<table class="data" id="table-{name}">\n<caption>{caption}</caption>\n'
        f"<thead><tr>{head}</tr></thead>\n<tbody>\n{body}\n</tbody>\n</table>\n"
    )
    return f"generated/tables/{name}.html", html


def _by_ply(*columns: Sequence[int]) -> list[Row]:
    """A row for each ply, and a last one with the totals."""
    rows = [[ply, *row] for ply, row in enumerate(zip(*columns, strict=True))]
    return [*rows, ["All", *(f"<strong>{sum(column):,}</strong>" for column in columns)]]


def _per_ply(boards: Iterable[str]) -> list[int]:
    plies = Counter(map(GAME.ply, boards))
    return [plies[ply] for ply in range(len(START) + 1)]


def _openings() -> Iterator[Row]:
    for move, name in OPENINGS.items():
        board = after(move)
        safe = f"{len(SOLUTION.safe_moves(board))} of {len(GAME.moves(board))}"
        yield name, board_html(board, START), rating_html(SOLUTION.rating(board)), safe


def _replies() -> Iterator[Row]:
    for move, name in OPENINGS.items():
        for board, squares in branches(GAME, after(move), symmetry=True):
            plies = SOLUTION.plies_to_end(board)
            verdict = rating_html(SOLUTION.rating(board))
            verdict += f"<small>in {counted(plies, 'ply', 'plies')}</small>" if plies else ""
            yield name, board_html(board, after(move)), listed(squares), verdict


def percent(chance: Fraction) -> str:
    return f"{int(chance):.0%}" if chance.denominator == 1 else f"{float(chance):.1%}"


def _players() -> Iterator[Row]:
    for x, o in product(PLAYERS, repeat=2):
        chances = exact_chances(PLAYERS[x], PLAYERS[o])
        exact = [f"<small>{each}</small>" if each.denominator > 1 else "" for each in chances]
        yield x, o, *(percent(c) + e for c, e in zip(chances, exact, strict=True))


def _nodes_visited() -> Iterator[Row]:
    def visits(settings: SearchSettings) -> int:
        return alpha_beta(GAME, START, settings).nodes_visited

    yield "Plain minimax", FULL.nodes
    yield "Alpha-beta, keeping equal values", visits(SearchSettings(equal="keep"))
    yield "Minimax, pruned by symmetry", PRUNED.nodes
    yield "Alpha-beta, cutting equal values", visits(SearchSettings(equal="cut"))
    yield "The same, pruned by symmetry", visits(SearchSettings(equal="cut", symmetry=True))


def _other_games() -> Iterator[Row]:
    for game in map(load_game, ("sticks:3", "nim", "hexapawn", "misere", "tictactoe")):
        start = game.start()
        counts, rating = api.count(game), api.solve(game).rating(start)
        size = f" ({game.format(start)})" if game.picture(start).kind == "sticks" else ""
        verdict = f"{badge_html(rating)} <small>{rating_words(game, rating)}</small>"
        yield game.title + size, counts.games, counts.positions, verdict
