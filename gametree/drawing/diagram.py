"""A diagram: frozen nodes and edges, and what each shows. Every format reads the same one."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from gametree.common.values import Value
from gametree.common.words import sentences
from gametree.game import Cell, Picture, rating_numeral
from gametree.tasks.options import Direction

# Whatever a diagram's maker knows its nodes by. Layouts and formats never look inside one.
Key = TypeVar("Key", bound=Hashable)


class Board(NamedTuple):
    """A position's picture. With `before`, the parent's picture, the newest move is marked."""

    picture: Picture
    before: Picture | None = None
    ringed: Sequence[Cell] = ()
    cell_labels: Sequence[tuple[Cell, str]] = ()
    mirrors: Sequence[tuple[float, float, float, float]] = ()  # lines, in fractions of the board


class EmptyBoard(NamedTuple):
    """Room for a student to draw this picture."""

    picture: Picture


class Chooser(NamedTuple):
    """The face of a node with nothing to picture. Player 1's triangle points up; chance is a
    circle.
    """

    player: int | None  # None for a plain circle, which does not say


class Token(NamedTuple):
    """A numeral on a small disc, for a tree too big for pictures. Player 1's is solid."""

    text: str
    player: int


class Dot(NamedTuple):
    """A decision as economists draw it, in a game of so many `players`."""

    player: int | None  # None for a plain one, which does not say
    name: str
    players: int


class Payoffs(NamedTuple):
    """The face of a leaf that has a payoff for each player."""

    texts: Sequence[str]


Face = Board | EmptyBoard | Chooser | Token | Dot | Payoffs


_Exact = Literal["x", "tie", "o", "value", "n", "p"]  # a rating, a number, or N or P
_Inexact = Literal["estimate", "bound", "wins-x", "wins-o"]  # the last two are from playouts
_ToFillIn = Literal["blank", "write", "letter"]  # on a screen, on paper, and in a quiz


class Badge(NamedTuple):
    """The label under a node. `value` is set only where it shows an exact rating or value."""

    kind: _Exact | _Inexact | _ToFillIn | Literal["number"]  # the last is the node's own, as a mark
    text: str = ""
    value: Value | None = None
    slots: int = 1  # how many numbers an empty one has room for

    @property
    def is_empty(self) -> bool:
        """Whether it is a box for a student to fill in."""
        return self.kind in ("blank", "write")


ABOUT = "≈ "  # before an estimate
NOT_RATED = Badge("blank")
ROOM_TO_WRITE = Badge("write")


def rating_badge(rating: int) -> Badge:
    return Badge("x" if rating > 0 else "o" if rating else "tie", rating_numeral(rating), rating)


class Marks(NamedTuple):
    """What a lecturer's pen adds at a node. Layouts make room for it, whatever it means."""

    ring: bool = False  # a highlight, for the root, which has no branch into it
    loop: bool = False  # round the node and all below it
    arc: bool = False  # across its branches
    folded: bool = False  # it has children, which are not drawn
    number: str = ""  # in a small ring of its own
    notes: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Node:
    """All that is drawn at one place in a tree: its face, and the words around that."""

    position: str
    face: Face
    name: str = ""
    badge: Badge | None = None
    note: str = ""
    window: tuple[str, ...] = ()  # a line each for α and β
    boxes: tuple[Badge, ...] = ()  # more empty ones, each with the start of its answer
    value: Value | str | None = None  # an exact one that it shows, unless that is a rating
    # Flagged is what the figure is about; faded is a copy; unseen was cut, or never played.
    # An absent node is not drawn, and only keeps its place for a later frame.
    look: Literal["", "flagged", "faded", "unseen", "absent"] = ""
    goes_on: bool = False  # the drawing stops here, but the game does not
    route: str | None = None  # the moves that lead here in the explorer, for a click
    way: tuple[str, ...] = ()  # the moves that lead here from the root
    marks: Marks = Marks()  # noqa: RUF009 (it is immutable)

    @property
    def has_empty_box(self) -> bool:
        return bool(self.boxes or (self.badge and self.badge.is_empty))

    def marked(self, **marks: Any) -> "Node":
        return replace(self, marks=self.marks._replace(**marks))

    def noting(self, line: str) -> "Node":
        """The node with one more line in its `note`."""
        return replace(self, note=f"{self.note}\n{line}".strip())


@dataclass(frozen=True, slots=True)
class Edge(Generic[Key]):
    """All that is drawn for one move."""

    parent: Key
    child: Key
    move: str = ""
    label: str = ""
    stands_for: int = 1  # moves; a tree tells this under the child instead
    look: Literal["", "best", "faded", "cut", "absent"] = ""
    snipped: bool = False  # the first edge of a branch that is cut
    thickness: float | None = None  # in pixels, where it means something
    highlighted: bool = False

    @property
    def role(self) -> str:
        """How its line is painted."""
        role = f"edge {self.look}".strip()
        return f"{role} highlighted" if self.highlighted else role

    @property
    def text(self) -> str:
        """Its label, with how many moves it stands for."""
        return f"{self.label} ×{self.stands_for}".strip() if self.stands_for > 1 else self.label


class PlyLabel(NamedTuple):
    """The words in the margin beside one ply."""

    ply: str
    turn: str
    player: str = ""  # the turn in brief


@dataclass(frozen=True)
class Diagram(Generic[Key]):
    """What a figure shows, before anything has a place.

    Parents come before their children, and siblings from left to right.
    """

    nodes: Mapping[Key, Node]
    edges: Sequence[Edge[Key]] = ()
    ply_labels: Sequence[PlyLabel] = ()
    footer: str = ""
    merged: bool = False  # a node may have several parents
    row: Sequence[Key] = ()  # the nodes, if they belong in one line
    direction: Direction | None = None
    information_sets: Sequence[Sequence[Key]] = ()  # of two nodes or more

    @property
    def root(self) -> Key:
        return next(iter(self.nodes))

    @property
    def has_dots(self) -> bool:
        """Whether it is drawn as economists do, with a dot for each decision."""
        return isinstance(self.nodes[self.root].face, Dot | Payoffs)

    @cached_property
    def has_loops(self) -> bool:
        return any(node.marks.loop for node in self.nodes.values())

    @cached_property
    def has_arcs(self) -> bool:
        return any(node.marks.arc for node in self.nodes.values())

    @cached_property
    def edges_from(self) -> Mapping[Key, Sequence[Edge[Key]]]:
        found: dict[Key, list[Edge[Key]]] = {key: [] for key in self.nodes}
        for edge in self.edges:
            found[edge.parent].append(edge)
        return found

    def children(self, key: Key) -> list[Key]:
        return [edge.child for edge in self.edges_from[key]]

    @property
    def parents(self) -> list[Key]:
        """The nodes with something drawn below them."""
        return [key for key, edges in self.edges_from.items() if edges]

    @property
    def leaves(self) -> list[Key]:
        """The nodes with nothing drawn below them."""
        return [key for key, edges in self.edges_from.items() if not edges]

    @cached_property
    def plies(self) -> Sequence[Sequence[Key]]:
        """A tree's nodes, row by row."""
        rows = [[self.root]]
        while below := [child for key in rows[-1] for child in self.children(key)]:
            rows.append(below)
        return rows

    def with_nodes(self, change: Callable[[Key, Node], Node]) -> "Diagram[Key]":
        return replace(self, nodes={key: change(key, node) for key, node in self.nodes.items()})

    def with_edges(self, change: Callable[[Edge[Key]], Edge[Key]]) -> "Diagram[Key]":
        return replace(self, edges=tuple(map(change, self.edges)))

    def with_nodes_set(self, keys: Iterable[Key], **fields: Any) -> "Diagram[Key]":
        """Set some fields of these nodes, such as their `look`."""
        changed = {key: replace(self.nodes[key], **fields) for key in keys}
        return replace(self, nodes={**self.nodes, **changed})

    def with_edges_set(self, test: Callable[[Edge[Key]], bool], **fields: Any) -> "Diagram[Key]":
        """Set some fields of the edges that pass the test."""
        return self.with_edges(lambda edge: replace(edge, **fields) if test(edge) else edge)

    def with_marks(self, keys: Iterable[Key], **marks: Any) -> "Diagram[Key]":
        """Give these nodes some `Marks`, beside those that they have."""
        changed = {key: self.nodes[key].marked(**marks) for key in keys}
        return replace(self, nodes={**self.nodes, **changed})

    def with_notes(self, notes: Iterable[tuple[Key, str]]) -> "Diagram[Key]":
        """Add each note to its node, after any that it has."""
        nodes = dict(self.nodes)
        for key, note in notes:
            nodes[key] = nodes[key].marked(notes=(*nodes[key].marks.notes, note))
        return replace(self, nodes=nodes)

    def without(self, is_left_out: Callable[[Edge[Key]], bool]) -> "Diagram[Key]":
        """Leave out some edges, and all that can be reached only through them."""
        depths, edges = {self.root: 0}, []
        for edge in (edge for key in self.nodes for edge in self.edges_from[key]):
            if edge.parent in depths and not is_left_out(edge):
                depths[edge.child] = depths[edge.parent] + 1
                edges.append(edge)
        sets = ([key for key in keys if key in depths] for keys in self.information_sets)
        return replace(
            self,
            nodes={key: node for key, node in self.nodes.items() if key in depths},
            edges=edges,
            ply_labels=self.ply_labels[: max(depths.values()) + 1],
            row=[key for key in self.row if key in depths],
            information_sets=[keys for keys in sets if len(keys) > 1],
        )

    def with_footer(self, *more: str) -> "Diagram[Key]":
        return replace(self, footer=sentences(self.footer, *more))

    def with_edges_like_nodes(self) -> "Diagram[Key]":
        """Let each arrow follow the node it leads to: faded, cut or absent."""

        def follow(edge: Edge[Key]) -> Edge[Key]:
            above, below = self.nodes[edge.parent].look, self.nodes[edge.child].look
            if below == "absent":
                return replace(edge, look="absent")
            if below == "unseen":
                return replace(edge, look="cut", snipped=above != "unseen")
            return replace(edge, look="faded") if below == "faded" else edge

        return self.with_edges(follow)


AnyDiagram = Diagram[Any]


def side_by_side(nodes: Iterable[Node]) -> Diagram[int]:
    """A diagram of nodes with no arrows between them."""
    return Diagram(dict(enumerate(nodes)))


def one_after_another(nodes: Iterable[Node]) -> Diagram[int]:
    """A diagram of one line of play, in which each node follows the one before by a move."""
    row = side_by_side(nodes)
    edges = tuple(Edge(*pair) for pair in pairwise(row.nodes))
    return replace(row, edges=edges).with_edges_like_nodes()
