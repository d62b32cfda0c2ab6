"""A typed tree with a payoff for each player, as a game."""

from typing import NamedTuple

from gametree.common.values import Value, payoffs_text
from gametree.common.words import phrase
from gametree.errors import InputError, option
from gametree.game import CHANCE, NO_PICTURE, Kind, Picture, text_picture
from gametree.games.tree_text import write_payoff_tree
from gametree.games.typed import TypedTrees, read_path, with_path
from gametree.reading.trees.efg import read_efg
from gametree.reading.trees.nodes import TypedNode
from gametree.reading.trees.payoffs import read_payoff_tree
from gametree.reading.trees.players import read_players
from gametree.reading.typed_text import is_efg
from gametree.tasks.options import Options

_ENTRY = "Entrant[In:Incumbent[Acquiesce:(2,1), Fight:(0,0)], Out:(1,2)]"


class Subgame(NamedTuple):
    """A position: a node of the typed tree, the way to it, and the players' names.

    Equal subtrees are different nodes, which is why the `path` is part of it.
    """

    node: TypedNode
    path: tuple[int, ...]
    players: tuple[str, ...]

    def __hash__(self) -> int:
        return hash(self.path)

    def __repr__(self) -> str:
        return f"<Subgame {PayoffTrees().format(self)}>"


class PayoffTrees(TypedTrees[Subgame]):
    """Every tree with payoffs for these players, as one game. The position holds the tree."""

    name = "payoffs"
    title = phrase("Game tree")
    goal = phrase("Each player wants their own payoff to be as high as it can be.")
    kind = Kind("payoffs", chance=True, typed=True)

    def __init__(self, players: tuple[str, ...] = ("Entrant", "Incumbent")) -> None:
        self.players = players

    def start(self) -> Subgame:
        return self.parse(_ENTRY)

    def to_move(self, position: Subgame) -> int:
        return CHANCE if position.node.chances else position.node.kind or 1

    def play_listed(self, position: Subgame, move: int) -> Subgame:
        node, path, players = position
        return Subgame(node.children[move - 1], (*path, move), players)

    def outcome(self, position: Subgame) -> float | None:
        return None if position.node.children else float(position.node.payoffs[0])

    def payoffs(self, position: Subgame) -> tuple[Value, ...]:
        return position.node.payoffs

    def information_set(self, position: Subgame) -> str | None:
        return position.node.information_set or None

    def parse(self, text: str, players: tuple[str, ...] = ()) -> Subgame:
        if isinstance(text, str) and is_efg(text):  # untidied, as its names may hold curly quotes
            node, own = read_efg(text)
            if players not in ((), own):
                raise InputError(f"An .efg file names its players. Leave out {option('players')}.")
            return Subgame(node, (), own)
        node, players, rest = read_payoff_tree(text, players)
        return Subgame(node, read_path(rest), players)

    def set_up(self, options: Options) -> tuple["PayoffTrees", Subgame]:
        """The tree that a caller means, and the game of its players."""
        given = options.position
        players = () if options.players is None else read_players(options.players)
        if options.is_seeded:
            return PayoffTrees(players or ("Ann", "Bob")), self.start()
        if options.shape is not None:
            raise InputError(
                f"{option('shape')} deals numbers, not payoffs. Type the tree's brackets instead."
            )
        if isinstance(given, Subgame) and players in ((), given.players):
            return PayoffTrees(given.players), given
        given = self.format(given) if isinstance(given, Subgame) else given
        given = given.tolist() if hasattr(given, "tolist") else given
        tree = self.parse(_ENTRY if given is None else str(given), players)
        return PayoffTrees(tree.players), tree

    def format(self, position: Subgame) -> str:
        return with_path(write_payoff_tree(position.node, position.players), position.path)

    def picture(self, position: Subgame) -> Picture:
        node = position.node
        return NO_PICTURE if node.children else text_picture(payoffs_text(node.payoffs))
