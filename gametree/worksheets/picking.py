"""Letting a seed pick positions of a game that differ, yet are equally hard."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from functools import cache, lru_cache, partial
from itertools import islice
from random import Random
from typing import NamedTuple

from gametree.analysis.solve import solve
from gametree.analysis.tree import Tree, branches, grow_tree
from gametree.analysis.way_down import WayDown
from gametree.common.words import Voice, speaking, voice
from gametree.errors import InputError, LimitError, note, option
from gametree.game import AnyGame, Position, counted
from gametree.tasks.options import SheetKind
from gametree.tasks.task import Task
from gametree.worksheets.exercises import Exercise, make_exercise

_RANDOM_GAMES, _RANDOM_PLIES = 1_500, 20_000
LEAST_NODES, _IDEAL_NODES, MOST_NODES = 5, 14, 26
_IDEAL_DEPTH = 3
_SPREAD = 1.2  # the largest tree of a set, against the smallest


class _Candidate(NamedTuple):
    """A position that a seed may pick, with what makes it hard."""

    position: Position
    depth: int
    nodes: int
    answer: tuple[object, ...]  # its main part first
    rating_rules: int = 0  # how many of the three it uses


def seeded_exercises(task: Task) -> list[Exercise]:
    """Pick so many positions that fit the page and are equally hard, and make their pages."""
    game, kind, variants = task.game, task.options.kind, task.options.variants
    game.require_equality(game.start(), by_class=False)
    candidates = [*_candidates(game, task.options.seed, symmetric=kind == "symmetry")]
    if kind == "symmetry" and not candidates:
        raise InputError(f"{game.name} has no symmetric moves to group. Choose another game.")

    @cache
    def exercise(position: Position) -> Exercise | None:
        return exercise_if_it_fits(task._replace(root=position))

    most = 0
    for shared, pool in enumerate(_pools(kind, candidates)):
        for positions in _equally_hard_sets(game, pool, variants):
            exercises = list(islice(filter(None, map(exercise, positions)), variants))
            if len(exercises) == variants:
                if shared:
                    note(f"{game.name} has few small endings, so a rate sheet may use these too.")
                return exercises
            most = max(most, len(exercises))
    remedy = "Give a position, or choose another game"
    if most:
        remedy = f"Use {option('variants', most)}"
    raise LimitError(
        f"The seed found {counted(most, 'position')} of {game.name} for a {kind} sheet that fit "
        f"the page and are equally hard, not {variants}. {remedy}."
    )


def exercise_if_it_fits(task: Task) -> Exercise | None:
    """Make a page. It must fit in English, so that a seed picks the same in every language."""
    try:
        with speaking(Voice()):
            in_english = make_exercise(task)
    except LimitError:
        return None
    return in_english if voice() == Voice() else make_exercise(task)


@lru_cache(maxsize=1)  # a rate sheet and a complete sheet pick from the same
def _candidates(game: AnyGame, seed: int, symmetric: bool) -> tuple[_Candidate, ...]:
    """The positions of seeded random games that suit a sheet, shuffled."""
    random = Random(str(seed))  # as text, or -1 and 1 would be one seed
    find = _symmetric_positions if symmetric else _endings_to_rate
    candidates = list(find(game, list(random_games(game, random))))
    random.shuffle(candidates)
    return tuple(candidates)


def _pools(kind: SheetKind, candidates: list[_Candidate]) -> list[list[_Candidate]]:
    """What to pick from, and then what to fall back on.

    `rate` takes the trees that use the most rating rules. It shows every node, which would give
    `complete` away, so that takes the others.
    """
    most_used = max((each.rating_rules for each in candidates), default=0)
    if kind == "complete":
        return [[each for each in candidates if each.rating_rules < most_used], candidates]
    return [[each for each in candidates if each.rating_rules == most_used]]


def _equally_hard_sets(
    game: AnyGame, candidates: list[_Candidate], variants: int
) -> list[list[Position]]:
    """Group the candidates by depth and size, with the group that suits a sheet best first."""
    ranked = []
    for depth, least in sorted({(each.depth, each.nodes) for each in candidates}):
        alike = [c for c in candidates if c.depth == depth and least <= c.nodes <= least * _SPREAD]
        classes = {game.canonical(each.position) for each in alike}
        variety = min(len(classes), max(variants, 8))  # some choice even for one, so seeds differ
        rank = (abs(depth - _IDEAL_DEPTH), -variety, abs(least - _IDEAL_NODES))
        ranked.append((rank, _most_different_first(game, alike)))
    return [positions for _, positions in sorted(ranked, key=lambda each: each[0])]


def _most_different_first(game: AnyGame, candidates: list[_Candidate]) -> list[Position]:
    """Order a group so that each answer has a turn before any comes again, and copies come last."""
    seen: Counter[Hashable] = Counter()

    def earlier(*key: Hashable) -> int:
        seen[key] += 1
        return seen[key]

    def order(each: _Candidate) -> tuple[int, ...]:
        copy = earlier("class", game.canonical(each.position))
        again = earlier("answer", copy, each.answer)
        return copy, again, earlier("main part", copy, again, each.answer[0])

    return [each.position for each in sorted(candidates, key=order)]


def random_games(game: AnyGame, random: Random) -> Iterator[list[Position]]:
    """The positions of each of many random games."""
    plies_left = _RANDOM_PLIES
    for _ in range(_RANDOM_GAMES):
        position, move, path, played = game.start(), None, WayDown(game), []
        while game.outcome(position) is None:
            path.enter(position, move)
            if (plies_left := plies_left - 1) < 0:
                return
            played.append(position)
            move = random.choice(game.moves(position))
            position = game.play_listed(position, move)
        yield played


def small_endings(games: Iterable[list[Position]], grow: Callable[[Position], Tree]) -> list[Tree]:
    """The trees of the last positions of each game, as far back as `grow` does not refuse."""
    trees: dict[Position, Tree | None] = {}
    for positions in games:
        for position in reversed(positions):
            if position not in trees:
                try:
                    trees[position] = grow(position)
                except LimitError:
                    trees[position] = None
            if not trees[position]:
                break
    return [*filter(None, trees.values())]


def _endings_to_rate(game: AnyGame, games: list[list[Position]]) -> Iterator[_Candidate]:
    """The positions near the ends of these games whose trees are of a size to rate by hand."""
    for tree in small_endings(games, partial(grow_tree, game, most_nodes=MOST_NODES)):
        position, nodes = tree.root.position, tree.nodes
        if len(nodes) >= LEAST_NODES and (depth := max(node.ply for node in nodes)) >= 2:
            solution = solve(game, position)
            used = {solution.rule(node.position) for node in nodes if node.children}
            answer = solution.rating(position), *map(str, solution.best_moves(position))
            yield _Candidate(position, depth, len(nodes), answer, len(used))


def _symmetric_positions(game: AnyGame, games: list[list[Position]]) -> Iterator[_Candidate]:
    """The positions of these games in which some moves are the same."""
    plies = {position: ply for positions in games for ply, position in enumerate(positions)}
    for position, ply in plies.items():
        moves = len(game.moves(position))
        if 3 <= moves <= 20 and (groups := len(branches(game, position, symmetry=True))) < moves:
            yield _Candidate(position, ply, moves + 1, (groups,))
