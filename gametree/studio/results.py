"""The value, best play and equilibria of a tree, in words."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import replace

from gametree.analysis.report import Search, search
from gametree.common.values import number_text, payoffs_text
from gametree.errors import GameTreeError, LimitError
from gametree.game import (
    AnyGame,
    Move,
    Position,
    counted,
    player_words,
    rating_numeral,
    rating_words,
)
from gametree.studio.fields import as_field
from gametree.tasks.options import Options
from gametree.tasks.task import Task

Row = tuple[str, str]  # a heading and its words

_SECONDS = 1.0  # the next figure has to wait for the search
_MOST_LISTED = 12


def results(task: Task) -> list[Row]:
    """What cannot be worked out has the reason in its place."""
    rows: list[Row] = []
    has_payoffs = task.game.kind.values == "payoffs"
    parts = {"Result": _induction, "Equilibria": _equilibria} if has_payoffs else {"Value": _value}
    if task.options.playouts:
        parts = {"Most visited": _most_visited, **parts}
    for heading, part in parts.items():
        try:
            rows += [*part(task)]
        except GameTreeError as error:
            rows.append((heading, error.worded(as_field)))
    return rows


def _searched(task: Task, plies: int | None = None) -> Search:
    deadline = time.monotonic() + _SECONDS

    def hurry(done: int, total: int | None) -> None:
        if time.monotonic() > deadline:
            raise LimitError("It takes too long to find here. gametree search goes further.")

    game, options = task.game, Options("search", plies=plies, equal=task.options.equal)
    if game.kind.values == "ratings":
        options = replace(options, remember=True)
    return search(task._replace(options=options, progress=hurry))


def _most_visited(task: Task) -> Iterator[Row]:
    found = search(task)
    for move, visits, wins in found.moves or []:
        if move == found.best_move:
            share = (
                f"{visits:,} of {found.playouts:,} playouts, and won {wins / visits:.0%} of them"
            )
            yield "Most visited", f"Move {_line(task.game, task.root, [move])} had {share}."


def _value(task: Task) -> Iterator[Row]:
    game, root = task[:2]
    plies = None
    if task.estimate or (game.kind.typed and game.outline(root).has_estimates):
        plies = task.options.horizon
    found = _searched(task, plies)
    value = number_text(found.value if found.exact is None else found.exact)
    if plies is not None:
        yield "Estimate", f"{value}, looking {counted(plies, 'ply', 'plies')} ahead"
    elif game.kind.values == "ratings":
        length = found.plies_to_end and f", in {counted(found.plies_to_end, 'ply', 'plies')}"
        rating = int(found.value)
        yield "Value", f"{rating_numeral(rating)}: {rating_words(game, rating)}{length or ''}"
    else:
        yield "Value", value
    if found.best_moves:  # the search's own line may be a slower win
        yield "Best move", " or ".join(_line(game, root, [move]) for move in found.best_moves)
    elif found.line:
        yield "Best play", _line(game, root, found.line)


def _line(game: AnyGame, position: Position, moves: Sequence[Move]) -> str:
    names = []
    for move in moves:
        child = game.play_listed(position, move)
        plain = _in_a_typed_tree(game, move, child) if game.kind.typed else str(move)
        names.append(game.label_of(position, move) or game.name_of(child) or plain)
        position = child
    return " → ".join(names)


def _in_a_typed_tree(game: AnyGame, move: Move, child: Position) -> str:
    leaf = None if game.kind.values == "payoffs" else game.outcome(child)
    return f"branch {move}" if leaf is None else f"the leaf {number_text(leaf)}"


def _induction(task: Task) -> Iterator[Row]:
    from gametree.analysis.induction import HiddenMoveError

    try:
        found = _searched(task)
    except HiddenMoveError:
        return  # the equilibria are the answer
    shares = zip(task.game.players, found.payoffs or [], strict=True)
    yield "Payoffs", ", ".join(f"{player_words(who)} {number_text(n)}" for who, n in shares)
    if found.line:
        yield "Best play", _line(task.game, task.root, found.line)


def _equilibria(task: Task) -> Iterator[Row]:
    from gametree.analysis.equilibria import strategic_form, strategy_text

    form = strategic_form(task.game, task.root)
    lines = []
    for each in sorted(form.equilibria, key=lambda each: not each.subgame_perfect)[:_MOST_LISTED]:
        choices = zip(form.players, each.strategies, strict=True)
        plays = "; ".join(f"{player_words(who)}: {strategy_text(s)}" for who, s in choices)
        perfect = ", subgame perfect" * each.subgame_perfect
        lines.append(f"{plays}. Pays {payoffs_text(each.payoffs)}{perfect}.")
    if more := len(form.equilibria) - len(lines):
        lines.append(f"And {more:,} more, which gametree equilibria lists.")
    yield "Pure equilibria", "\n".join(lines) or "There are none."
