"""Alpha-beta, to the end of the game or to a horizon. It is what `search` does by default."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from math import inf

from gametree.analysis import limits
from gametree.analysis.exactness import is_proved, mark_guesses
from gametree.analysis.record import Record
from gametree.analysis.recorder import AlphaBetaRecord, Recorder
from gametree.analysis.search import CONVENTIONS, AlphaBeta, BestPlay, SearchSettings, recorded
from gametree.analysis.soonest import soonest
from gametree.analysis.tree import Tree, TreeNode, tree_of
from gametree.common.values import as_number, number_text
from gametree.errors import note
from gametree.game import (
    AnyGame,
    Estimate,
    Move,
    Position,
    chooser_name,
    counted,
    node_name,
    note_if_unequal,
    verdict_text,
    win_for,
    winner_name,
)
from gametree.searches.found import Search, exact_value
from gametree.searches.trace import steps_of, trace_table
from gametree.searches.wording import Fact, Part, Wording, listed, with_name
from gametree.tasks.needs import ESTIMATE, require
from gametree.tasks.task import Task


def record(tree: Tree, task: Task) -> AlphaBetaRecord:
    """Search the drawn tree, after sorting it if the best moves are to be tried first."""
    options, depth = task.options, max(node.ply for node in tree.nodes)
    settings = settings_for(task, depth if task.estimate else None)
    found = recorded(tree, settings, task.progress)
    mark_guesses(found)
    if options.steps or "line" in options.show:
        value, size = found.at_root.value, len(found.findings)
        if won := soonest(task.game, task.root, settings, value, size, task.progress):
            return replace(found, line=found.tree.along(won.line))
    return found


def report(task: Task) -> Search:
    """Search from the root, with a record only if a trace is wanted."""
    game, settings, top = task.game, settings_for(task, task.options.horizon), TreeNode(task.root)

    def keep_trace_short(visited: int, total: int | None) -> None:
        if task.options.trace and visited > limits.TRACE_NODES:
            raise limits.too_big("trace", limits.TRACE_NODES, "nodes")
        task.progress(visited, total)

    recorder = Recorder(game, top, grows=True) if task.options.trace else None
    play = AlphaBeta(game, settings, recorder, keep_trace_short).search(task.root)
    found = report_of(play, task, settings)
    if not recorder:
        return found
    trace = Record(tree_of(game, top), settings.values(game), recorder.events)
    return replace(found, steps=[*steps_of(trace)], record=trace)


def settings_for(task: Task, horizon: int | None) -> SearchSettings:
    """How the task's options set up a search so many plies deep, or to the end."""
    game, options, estimate = task.game, task.options, task.estimate
    if not estimate and horizon is not None:
        require(game, ESTIMATE)
        estimate = game.estimate
    if not estimate and options.order == "best":
        estimate = _ranking_for(game, task.root)
    if options.remember:
        note_if_unequal(game, task.root, by_class=False)
    return SearchSettings(
        options.equal,
        options.symmetry,
        pruning=options.pruning,
        plies=horizon,
        estimate=estimate,
        best_first=options.order == "best",
        remember=options.remember,
        lists_cuts=game.kind.typed,
    )


def _ranking_for(game: AnyGame, root: Position) -> Estimate:
    """The estimate that orders the moves, if the caller names none."""
    require(game, ESTIMATE)
    outline = game.outline(root)
    if outline.has_estimates or not outline.leaves:
        return game.estimate
    note(
        "The tree has no estimates, so its moves were ordered by their true values: the best that "
        "ordering can do. Type an estimate before a bracket, like 4[3,5]."
    )
    return lambda position: as_number(AlphaBeta(game).search(position).value)


def report_of(play: BestPlay, task: Task, settings: SearchSettings) -> Search:
    """What a caller is told of a finished search."""
    game, root = task.game, task.root
    won = soonest(game, root, settings, play.value, play.nodes_visited, task.progress)
    line, proved = won.line if won else play.line, None
    if settings.plies is not None:
        proved = bool(won) or is_proved(game, root, settings, play, task.progress)
    wins_some_day = won and play.line and not line and play.value * win_for(game.to_move(root)) > 0
    cut_leaves = None
    if settings.lists_cuts:
        leaves = enumerate(_leaves(game, root, play.cuts), 1)
        cut_leaves = [number for number, (_, is_cut) in leaves if is_cut]
    return Search(
        as_number(play.value),
        line[0] if line else None,
        play.nodes_visited,
        line,
        cut_leaves=cut_leaves,
        exact=exact_value(play.value, game.outline(root)),
        plies_to_end=won.plies_to_end if won else None,
        best_moves=won.best_moves if won else None,
        winning_move=play.best_move if wins_some_day else None,
        proved=proved,
    )


def _leaves(
    game: AnyGame, root: Position, cuts: Mapping[Position, Sequence[Move]]
) -> Iterator[tuple[Position, bool]]:
    """Each leaf from left to right, and whether one of the `cuts` is above it."""
    waiting = [(root, False)]
    while waiting:
        position, is_cut = waiting.pop()
        if game.outcome(position) is None:
            skipped = set(cuts.get(position, ()))
            waiting += [
                (game.play_listed(position, move), is_cut or move in skipped)
                for move in reversed(game.moves(position))
            ]
        else:
            yield position, is_cut


def words(found: Search, wording: Wording) -> Iterator[Part]:
    """The value and the best move, then the work that it took."""
    game, root, options = wording.game, wording.root, wording.options
    is_echoed = found.cut_leaves is not None  # a typed tree, whose one line says who chooses
    if found.record:
        yield from [""] if is_echoed else []
        yield from trace_table(found.record, options.equal)
    if not is_echoed and game.outcome(root) is None:
        yield _turn(found, game, root)
    yield _value(found, game, root, options.horizon)
    yield wording.best_move(found)
    if found.winning_move is not None:
        yield Fact("Winning move", wording.move(root, found.winning_move))
    yield f"Nodes visited: {found.nodes_visited:,}"
    if found.cut_leaves is not None:
        leaves = [leaf for leaf, _ in _leaves(game, root, {})] if found.cut_leaves else []
        cut = [with_name(n, node_name(game, leaves[n - 1])) for n in found.cut_leaves]
        yield f"Leaves cut: {listed(cut) or 'none'}"
    yield from wording.best_play(found)
    yield (
        CONVENTIONS[options.equal] if options.pruning else "Nothing is cut: this is plain minimax."
    )


def _turn(found: Search, game: AnyGame, root: Position) -> str:
    """Who is to move and, if that is proved, who wins."""
    turn = "Chance decides." if game.chances(root) else f"{chooser_name(game, root)} to move."
    if not found.plies_to_end:
        return turn
    plies = counted(found.plies_to_end, "ply", "plies")
    return f"{turn} With best play {winner_name(game, found.value)} wins, in {plies}."


def _value(found: Search, game: AnyGame, root: Position, plies: int | None) -> Fact:
    """The root's value or, if that depends on what lies so many `plies` ahead, its estimate."""
    value = number_text(found.value)
    if plies is not None and not found.proved:
        remark = f"a guess, not a rating; higher is better for {game.players[0]}"
        return Fact(f"Estimate, {counted(plies, 'ply', 'plies')} ahead", f"{value} ({remark})")
    if plies is not None and game.outcome(root) is not None:
        return Fact("Value", f"{value} (the game is over)")
    if game.kind.values == "ratings":
        length = f", in {counted(found.plies_to_end, 'ply', 'plies')}" if found.plies_to_end else ""
        if abs(found.value) == inf:  # as a win counts beside estimates
            return Fact("Value", f"{value} ({winner_name(game, found.value)} wins){length}")
        return Fact("Value", verdict_text(game, int(found.value)) + length)
    if found.exact is not None and "/" in str(found.exact):
        rounded = round(found.value, 4)
        about = "" if rounded == found.value else "about "
        value = f"{number_text(found.exact)} ({about}{number_text(rounded)})"
    return Fact("Value", value)
