"""The strategic form of a tree, and its equilibria in pure strategies.

A profile is a move's index for each information set. A table has the payoffs of every profile, in
the order in which `itertools.product` gives them.
"""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import islice, product
from math import isfinite, prod
from operator import add

from gametree.analysis import limits
from gametree.analysis.induction import information_sets, known_payoffs, move_name, whole_tree
from gametree.analysis.strategic_form import Equilibrium, StrategicForm
from gametree.analysis.subgames import proper_subgames
from gametree.analysis.tree import Moves, Tree, TreeNode, can_draw_whole
from gametree.common.values import exactly, plainest
from gametree.errors import InputError, if_installed, option
from gametree.game import CHANCE, AnyGame, Position, counted, reachable

Profile = tuple[int, ...]
Totals = tuple[Fraction, ...]
# For each way to a leaf, as pairs of a set and its move in the order of the sets: the payoffs
# there, times the chance of getting there if the players take that way.
Ways = dict[tuple[tuple[int, int], ...], Totals]


def strategic_form(game: AnyGame, root: Position) -> StrategicForm:
    """Tabulate the game from the root, and find its equilibria and which are subgame perfect."""
    return _solved(game, root)[0]


def chosen_in(game: AnyGame, root: Position, number: int) -> set[Moves]:
    """The nodes that some player chooses in an equilibrium, on the path of play or off it."""
    _, sets, profiles = _solved(game, root)
    if number > len(profiles):
        found = counted(len(profiles), "pure equilibrium", "pure equilibria")
        raise InputError(f"{option('equilibrium')} cannot be {number}: this game has {found}.")
    chosen = profiles[number - 1]
    return {node.children[chosen.get(i, 0)].moves() for i, own in enumerate(sets) for node in own}


def _solved(
    game: AnyGame, root: Position
) -> tuple[StrategicForm, list[list[TreeNode]], list[dict[int, int]]]:
    """The strategic form, the information sets, and each equilibrium's move at each set."""
    _require_few_profiles(game, root, _least_choices(game, root))
    tree = whole_tree(game, root)
    sets = sorted(information_sets(tree), key=lambda nodes: game.to_move(nodes[0].position))
    _require_few_profiles(game, root, (len(nodes[0].children) for nodes in sets))
    solver = _Solver(tree, sets)
    every_set = [index for index, nodes in enumerate(sets) if len(nodes[0].children) > 1]
    table = solver.table(tree.root, every_set)
    subgames = [
        (own, {*solver.stable(solver.table(top, own), own)}) for top, own in solver.subgames()
    ]

    players = range(len(game.players))
    sets_of = [[i for i, owner in enumerate(solver.owners) if owner == each] for each in players]
    plain = {totals: tuple(map(plainest, totals)) for totals in {*table}}
    equilibria, profiles = [], []
    for choices, totals in solver.stable(table, every_set).items():
        profile = dict(zip(every_set, choices, strict=True))
        is_perfect = all(tuple(profile[i] for i in own) in stable for own, stable in subgames)
        moves = [names[profile.get(i, 0)] for i, names in enumerate(solver.names)]
        strategies = tuple(tuple(moves[i] for i in own) for own in sets_of)
        equilibria.append(Equilibrium(strategies, plain[totals], is_perfect))
        profiles.append(profile)
    all_strategies = tuple([*product(*(solver.names[i] for i in own))] for own in sets_of)
    form = StrategicForm(game.players, all_strategies, [plain[each] for each in table], equilibria)
    return form, sets, profiles


def _least_choices(game: AnyGame, root: Position) -> Iterator[int]:
    """The number of moves at each information set, found without growing the tree.

    So a large game is refused at once.
    """
    met = set()
    for position in islice(reachable(game, root), limits.PAYOFF_NODES):
        if game.outcome(position) is None and (player := game.to_move(position)) != CHANCE:
            name = game.information_set(position)
            if name is None or (player, name) not in met:
                met.add((player, name))
                yield len(game.moves(position))


def _require_few_profiles(game: AnyGame, root: Position, choices: Iterator[int]) -> None:
    """Refuse a game whose table would be too large."""
    profiles = 1
    for moves in choices:
        if (profiles := profiles * moves) > limits.PROFILES:
            remedy = _other_ways(game, root)
            raise limits.too_big("tabulate", limits.PROFILES, "profiles of strategies", remedy)


def _other_ways(game: AnyGame, root: Position) -> str:
    """What can be done with a game that has too many strategies."""
    ways = []
    top = islice(reachable(game, root), limits.TREE_NODES)
    choices = (at for at in top if game.outcome(at) is None and game.to_move(at) != CHANCE)
    if all(game.information_set(at) is None for at in choices):
        can_stop = game.kind.estimate and not game.kind.typed
        ways.append(f" Or use search, with {option('plies')}." if can_stop else " Or use search.")
    if can_draw_whole(game, root):
        ways.append(f" Or use Gambit: draw writes its .efg files, with {option('plies', 'all')}.")
    return f"Try {limits.LATER}.{if_installed(''.join(ways))}"


class _Solver:
    """Makes the table of a game or a subgame, and finds the profiles that nobody would leave.

    Sets go by their index. One with a single move is no choice, and is in no profile.
    """

    def __init__(self, tree: Tree, sets: Sequence[Sequence[TreeNode]]) -> None:
        self._tree, game = tree, tree.game
        self._set_of = {node: index for index, nodes in enumerate(sets) for node in nodes}
        self.owners = [game.to_move(nodes[0].position) - 1 for nodes in sets]
        self.names = [[move_name(game, child) for child in nodes[0].children] for nodes in sets]

    def table(self, top: TreeNode, sets: Sequence[int]) -> list[Totals]:
        """The payoffs of every profile of these `sets`, if play starts at `top`."""
        return self._filled(self._ways(top), sets)

    def stable(self, table: Sequence[Totals], sets: Sequence[int]) -> dict[Profile, Totals]:
        """The profiles in which each player's strategy is a best reply to the others'."""
        sizes = [len(self.names[each]) for each in sets]
        is_stable = [True] * len(table)
        for player in {self.owners[each] for each in sets}:
            own = prod(n for n, i in zip(sizes, sets, strict=True) if self.owners[i] == player)
            step = prod(n for n, i in zip(sizes, sets, strict=True) if self.owners[i] > player)
            for block, offset in product(range(0, len(table), own * step), range(step)):
                cells = range(block + offset, block + own * step, step)
                most = max(table[cell][player] for cell in cells)
                for cell in cells:
                    is_stable[cell] &= table[cell][player] == most
        profiles = zip(product(*map(range, sizes)), table, is_stable, strict=True)
        return {profile: totals for profile, totals, stays in profiles if stays}

    def subgames(self) -> Iterator[tuple[TreeNode, list[int]]]:
        """Each proper subgame, with the choices below it.

        Of several with the same choices only the deepest counts, as what is stable there is stable
        above.
        """
        choices: dict[TreeNode, frozenset[int]] = {}
        for node in reversed(self._tree.nodes):
            own = [self._set_of[node]] if node in self._set_of and len(node.children) > 1 else []
            choices[node] = frozenset(own).union(*(choices[child] for child in node.children))
        found = {frozenset[int]()}
        for top in proper_subgames(self._tree):
            if choices[top] not in found:
                found.add(choices[top])
                yield top, sorted(choices[top])

    def _ways(self, top: TreeNode) -> Ways:
        """Walk to every leaf below `top`, and note which choices lead there."""
        game, ways = self._tree.game, Ways()
        waiting = [(top, dict[int, int](), Fraction(1))]
        while waiting:
            node, taken, chance = waiting.pop()
            index = self._set_of.get(node)
            if not node.children:
                payoffs = known_payoffs(game, node.position)
                if not all(map(isfinite, payoffs)):
                    raise InputError("Equilibria need finite payoffs. Use large numbers for inf.")
                totals = tuple(chance * exactly(each) for each in payoffs)
                _add(ways, tuple(sorted(taken.items())), totals)
            elif index is None:
                pairs = zip(node.children, game.chances(node.position), strict=True)
                waiting += [(child, taken, chance * own) for child, own in pairs]
            elif len(node.children) == 1 or index in taken:  # an absent mind meets a set again
                waiting.append((node.children[taken.get(index, 0)], taken, chance))
            else:
                waiting += [(c, {**taken, index: i}, chance) for i, c in enumerate(node.children)]
        return ways

    def _filled(self, ways: Ways, sets: Sequence[int]) -> list[Totals]:
        """Make the table from the ways: for each move of the first set, the table of the rest."""
        if [*ways] == [()]:  # the remaining choices change nothing
            return [ways[()]] * prod(len(self.names[each]) for each in sets)
        unaffected = {way: each for way, each in ways.items() if not way or way[0][0] != sets[0]}
        after = [dict(unaffected) for _ in self.names[sets[0]]]
        for way in ways.keys() - unaffected:
            _add(after[way[0][1]], way[1:], ways[way])
        return [totals for each in after for totals in self._filled(each, sets[1:])]


def _add(ways: Ways, way: tuple[tuple[int, int], ...], totals: Totals) -> None:
    """Count payoffs towards a way. Chance may let one way end at several leaves."""
    ways[way] = tuple(map(add, ways[way], totals)) if way in ways else totals
