"""Reading a figure as a person does: from its shapes and where they are.

Classes only say which part of a figure a shape belongs to. What it means comes from its geometry,
and a figure that cannot be read in exactly one way fails an assertion.
"""

import cmath
import math
import re
import xml.etree.ElementTree as ET
from dataclasses import dataclass, field
from functools import cmp_to_key
from typing import NamedTuple

import pygraphviz

_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "Q": 4, "A": 7}
_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?"
_REACH = 8  # the most that an arrow's tip may stop short of its node


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def middle(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def holds(self, point):
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom


@dataclass(eq=False)
class Shape:
    """An element. Each of its `strokes` is a list of points, in the figure's own coordinates."""

    tag: str
    classes: set
    attributes: dict
    text: str
    strokes: list
    parts: list

    @property
    def box(self):
        xs, ys = zip(*(point for stroke in self.strokes for point in stroke), strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    def walk(self):
        yield self
        for part in self.parts:
            yield from part.walk()

    def find(self, *classes):
        return [each for each in self.walk() if each.classes.intersection(classes)]

    def texts(self):
        return [each for each in self.walk() if each.tag == "text"]


class Badge(NamedTuple):
    text: str
    shape: str  # rectangle, hexagon, slanted, pill, rounded or dashed


class Arrow(NamedTuple):
    bold: bool = False
    dashed: bool = False
    snipped: bool = False


@dataclass(eq=False)
class Node:
    """`shows` is a board as "XO./.../...", sticks as "||/|", "▲", "▼", "●", or a card's text."""

    shape: Shape = field(repr=False)
    box: Box
    shows: str
    badge: Badge | None
    notes: list
    name: str
    tinted: list  # squares, numbered from 1
    struck: list
    taken: int  # dotted sticks
    goes_on: bool
    arrow: Arrow | None = None  # the one that leads here
    label: str = ""  # on that arrow
    thickness: float | None = None  # of that arrow, where it means something
    heading: str = ""  # where that arrow points: down or right
    children: list = field(default_factory=list, repr=False)

    def walk(self, depth=0):
        yield depth, self
        for child in self.children:
            yield from child.walk(depth + 1)

    def is_(self, state):
        return state in self.shape.classes

    def data(self, name):
        return self.shape.attributes.get(f"data-{name}")


class Tree(NamedTuple):
    root: Node
    plies: list  # such as ("ply 1", "O to move")
    footer: str

    @property
    def nodes(self):
        return [node for _, node in self.root.walk()]

    @property
    def layout(self):
        rows = {(depth, round(node.box.top)) for depth, node in self.root.walk()}
        one_row_each = len(rows) == len({depth for depth, _ in rows})
        headings = {node.heading for node in self.nodes[1:]}
        if headings <= {"down"} and one_row_each:
            return "root on top"
        beside = all(self.root.box.right < child.box.left for child in self.root.children)
        return "left to right" if headings == {"right"} and beside else "gathered"


def read_tree(svg, labels_in_line=True):
    figure = read_shapes(svg)
    nodes = [_node(each) for each in figure.find("node")]
    snips = [each.box.middle for each in figure.find("snip")]
    tags = figure.find("tag")
    for edge in figure.find("edge"):
        _join(edge, nodes, snips, tags)
    assert tags == [], "a label is on no arrow"
    assert snips == [], "a snip is on no arrow"
    for node in nodes:
        node.children.sort(key=cmp_to_key(_reading_order))
    (root,) = [node for node in nodes if node.arrow is None]
    on_nodes = {text for each in figure.find("node", "tag") for text in each.texts()}
    plies, places, footer = _labels([text for text in figure.texts() if text not in on_nodes])
    tree = Tree(root, plies, footer)
    _check_in_line(tree, places if labels_in_line else [])
    return tree


def read_merged(svg):
    """The nodes, and each arrow as its parent, its child and whether it is bold."""
    figure, nodes = read_shapes(svg), read_nodes(svg)

    def nearest(point):
        def distance(node):
            left, top, right, bottom = Box(*node.box[:3], node.box.bottom + 30)
            return math.hypot(
                max(left - point[0], point[0] - right, 0), max(top - point[1], point[1] - bottom, 0)
            )

        return min(nodes, key=distance)

    return nodes, [
        (nearest(edge.strokes[0][0]), nearest(edge.strokes[-1][1]), "best" in edge.classes)
        for edge in figure.find("edge")
    ]


def read_nodes(svg):
    """The nodes of a figure that is no tree, in the order of its file."""
    return [_node(each) for each in read_shapes(svg).find("node")]


# Shapes


def read_shapes(svg):
    return _shape(ET.fromstring(svg), 0j, 1)


def _shape(element, origin, turn):
    """Points are complex numbers here, so that turning is multiplying."""
    for kind, arguments in re.findall(r"(\w+)\((.*?)\)", element.get("transform", "")):
        numbers = [*map(float, re.findall(_NUMBER, arguments))]
        if kind == "translate":
            origin += turn * complex(*numbers)
        else:
            assert kind == "rotate", kind
            turn *= cmath.rect(1, math.radians(*numbers))
    tag = element.tag.rpartition("}")[2]
    strokes = [[origin + turn * complex(*p) for p in each] for each in _strokes(tag, element)]
    return Shape(
        tag,
        set(element.get("class", "").split()),
        element.attrib,
        element.text or "",
        [[(point.real, point.imag) for point in stroke] for stroke in strokes],
        [_shape(child, origin, turn) for child in element],
    )


def _strokes(tag, element):
    def numbers(*names):
        return [float(element.get(name, 0)) for name in names]

    if tag == "path":
        return path_strokes(element.get("d", ""))
    if tag == "rect":
        x, y, width, height = numbers("x", "y", "width", "height")
        return [[(x, y), (x + width, y + height)]]
    if tag == "circle":
        x, y, r = numbers("cx", "cy", "r")
        return [[(x - r, y - r), (x + r, y + r)]]
    return [[tuple(numbers("x", "y"))]] if tag == "text" else []


def path_strokes(data):
    """The points of each subpath, with the control points of its curves."""
    strokes, (x, y) = [], (0, 0)
    for letter, arguments in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        command, numbers = letter.upper(), [*map(float, re.findall(_NUMBER, arguments))]
        if command == "Z":
            x, y = strokes[-1][0]
            continue
        step = _ARGUMENTS[command]
        for start in range(0, len(numbers), step):
            values = numbers[start : start + step]
            dx, dy = (x, y) if letter.islower() else (0, 0)
            if command == "H":
                points = [(dx + values[0], y)]
            elif command == "V":
                points = [(x, dy + values[0])]
            else:
                values = values[-2:] if command == "A" else values
                points = [(dx + a, dy + b) for a, b in zip(values[::2], values[1::2], strict=True)]
            if command == "M" and start == 0:
                strokes.append([])
            strokes[-1] += points
            x, y = points[-1]
    return strokes


def _corners(shape):
    (stroke,) = shape.strokes
    return list(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in stroke))


# Nodes


def _node(shape):
    (face,) = shape.find("card") or shape.find("solid-x", "hollow-o", "chance", "plain")
    badges = [each for each in shape.walk() if any(c.startswith("badge-") for c in each.classes)]
    taken_up = [face.box, *(badge.box for badge in badges)]
    squares = _squares(shape, face.box)
    return Node(
        shape,
        face.box,
        _picture(shape, face, squares),
        _badge(shape, *badges) if badges else None,
        notes=[
            text.text
            for text in shape.texts()
            if "name" not in text.classes and not any(b.holds(text.box.middle) for b in taken_up)
        ],
        name=" ".join(text.text for text in shape.find("name")),
        tinted=[_square_of(each, squares) for each in shape.find("new-x", "new-o")],
        struck=[square for line in shape.find("strike") for square in _crossed(line, squares)],
        taken=sum(len(each.strokes) for each in shape.find("taken")),
        goes_on=bool(shape.find("goes-on")),
    )


def _picture(shape, face, squares):
    if "card" not in face.classes:
        return "●" if face.tag == "circle" else _triangle(face)
    if squares:
        marks = ["."] * len(squares)
        for mark in shape.find("mark-x", "mark-o", "solid-x", "hollow-o"):
            index = _square_of(mark, squares) - 1
            assert marks[index] == ".", "two marks share a square"
            marks[index] = _mark(mark)
        tops = sorted({square.top for square in squares})
        rows = [[m for m, s in zip(marks, squares, strict=True) if s.top == top] for top in tops]
        return "/".join(map("".join, rows))
    if shape.find("stick", "taken", "grid"):
        return _sticks(shape)
    return "\n".join(text.text for text in shape.texts() if face.box.holds(text.box.middle))


def _triangle(shape):
    first, second, third = sorted(y for _, y in _corners(shape))
    assert first == second or second == third, "a triangle has a level base"
    return "▲" if second == third else "▼"


def _squares(shape, card):
    """The squares between a board's lines, in reading order."""
    lines = [stroke for grid in shape.find("grid") for stroke in grid.strokes]
    xs = sorted(a[0] for a, b in lines if a[0] == b[0])
    ys = sorted(a[1] for a, b in lines if a[1] == b[1])
    if not xs:  # level lines alone are empty piles
        return []
    xs, ys = [card.left, *xs, card.right], [card.top, *ys, card.bottom]
    return [
        Box(xs[column], ys[row], xs[column + 1], ys[row + 1])
        for row in range(len(ys) - 1)
        for column in range(len(xs) - 1)
    ]


def _square_of(shape, squares):
    (number,) = [n for n, square in enumerate(squares, 1) if square.holds(shape.box.middle)]
    return number


def _crossed(line, squares):
    ((start, end),) = line.strokes

    def on_line(point):
        return math.dist(start, point) + math.dist(point, end) < math.dist(start, end) + 1

    return [number for number, square in enumerate(squares, 1) if on_line(square.middle)]


def _mark(shape):
    if shape.classes & {"solid-x", "hollow-o"}:  # pawns differ only in their paint
        return "X" if "solid-x" in shape.classes else "O"
    if shape.tag == "circle":
        mark = "O"
    else:
        slopes = {round((b[1] - a[1]) / (b[0] - a[0])) for a, b in shape.strokes}
        assert slopes == {1, -1}, "neither a circle nor a cross"
        mark = "X"
    assert f"mark-{mark.lower()}" in shape.classes, f"{mark} has the other player's colour"
    return mark


def _sticks(shape):
    """Down to the last row that has a stick left."""
    rows = {}
    for each in shape.find("stick", "taken", "grid"):
        for (_, top), (_, bottom) in each.strokes:
            middle = (top + bottom) / 2
            row = next((y for y in rows if abs(y - middle) < 1), middle)
            rows[row] = rows.get(row, "") + "|" * ("stick" in each.classes)
    return "/".join(rows[y] for y in sorted(rows)).rstrip("/")


def _badge(shape, outline):
    box = outline.box
    text = "".join(each.text for each in shape.texts() if box.holds(each.box.middle))
    if outline.tag == "path":
        return Badge(
            "≈ " * len(shape.find("about")) + text,
            {4: "slanted", 6: "hexagon"}[len(_corners(outline))],
        )
    if "badge-blank" in outline.classes:
        return Badge(text, "dashed")
    roundness = float(outline.attributes.get("rx", 0)) / (box.bottom - box.top)
    form = "rectangle" if roundness < 0.1 else "pill" if roundness > 0.45 else "rounded"
    colour = {"rectangle": "badge-x", "pill": "badge-o"}.get(form)
    colours = {each.replace("-wins", "") for each in outline.classes}
    assert colour is None or colour in colours, f"a {form} has another rating's colour"
    return Badge(text, form)


# Arrows


def _join(edge, nodes, snips, tags):
    """Make the node that an arrow points at a child of the node that it leaves."""
    if weighted := edge.find("weighted"):  # it has no head
        points = [point for stroke in weighted[0].strokes for point in stroke]
        tip = points[-1]
        barb = other_barb = next(point for point in reversed(points) if point != tip)
    else:
        *line, (barb, tip, other_barb) = edge.strokes
        points = [point for stroke in line for point in stroke]
    assert math.dist(points[-1], tip) < 1, "an arrow's head is off its line"
    start = points[0]
    leaving = _heading(start, next(point for point in points if point != start))
    arriving = _heading(((barb[0] + other_barb[0]) / 2, (barb[1] + other_barb[1]) / 2), tip)
    _, parent = _nearest(nodes, start, leaving, behind=True)
    gap, child = _nearest(nodes, tip, arriving)
    assert gap < _REACH, "an arrow points at nothing"
    assert child.arrow is None, "two arrows lead to one node"
    reach = 10
    behind = (tip[0], tip[1] - 12) if arriving == "down" else (tip[0] - 12, tip[1])
    if tag := next((each for each in tags if each.parts[0].box.holds(behind)), None):
        tags.remove(tag)
        child.label = " ".join(text.text for text in tag.texts())
        reach += math.dist(tip, tag.parts[0].box.middle) * 2 - 10
    on_line = (point for point in snips if min(abs(point[0] - tip[0]), abs(point[1] - tip[1])) < 1)
    snip = next((point for point in on_line if math.dist(point, tip) < reach), None)
    if snip:
        snips.remove(snip)
    is_bold = "best" in edge.classes or bool(edge.find("chosen"))
    child.arrow = Arrow(is_bold, "cut" in edge.classes, snip is not None)
    child.thickness = float(weighted[0].attributes["stroke-width"]) if weighted else None
    child.heading = arriving
    parent.children.append(child)


def _heading(start, end):
    dx, dy = end[0] - start[0], end[1] - start[1]
    assert max(dx, dy) > -min(dx, dy), "an arrow runs backwards"
    return "right" if dx > dy else "down"


def _nearest(nodes, point, heading, behind=False):
    """The first node on a straight line from the point, and how far off it is."""
    along, across = (0, 1) if heading == "right" else (1, 0)
    gaps = (
        (point[along] - node.box[along + 2] if behind else node.box[along] - point[along], node)
        for node in nodes
        if node.box[across] <= point[across] <= node.box[across + 2]
    )
    return min((each for each in gaps if each[0] > -1), key=lambda each: each[0])


def _reading_order(one, other):
    """Arrows that point down lead to rows of siblings, and the others to columns."""
    major, minor = (1, 0) if one.heading == "down" else (0, 1)
    in_line = one.box[major] < other.box[major + 2] and other.box[major] < one.box[major + 2]
    axis = minor if in_line else major
    return one.box[axis] - other.box[axis]


# Labels


def _labels(texts):
    """Each ply's label, once however many columns repeat it; all other text is the footer."""
    texts = sorted(texts, key=lambda text: (round(text.box.top), text.box.left))
    plies, footer = {}, list(texts)
    for name in texts:
        if re.fullmatch(r"(ply|move) \d+", name.text):
            x, y = name.box.middle
            under = [t for t in texts if Box(x - 1, y + 1, x + 1, y + 30).holds(t.box.middle)]
            plies.setdefault((name.text, " ".join(text.text for text in under)), (x, y))
            footer = [text for text in footer if text not in (name, *under)]
    return list(plies), list(plies.values()), " ".join(text.text for text in footer)


def _check_in_line(tree, places):
    """A label is beside its row or above its column. A gathered tree may push labels aside."""
    if (axis := {"root on top": 1, "left to right": 0}.get(tree.layout)) is not None:
        for depth, node in tree.root.walk() if places else []:
            slack = 8 if node.shows in "▲▼●" else 1  # they are narrower than the cards beside them
            in_line = node.box[axis] - slack <= places[depth][axis] <= node.box[axis + 2]
            assert in_line, f"{tree.plies[depth]} is not in line with its nodes"


# DOT


def read_dot(source):
    """Each node's depth, picture, badge text and arrow style, parents first."""
    graph = pygraphviz.AGraph(string=source)

    def below(node, depth, style):
        lines = [line.replace(" ", "") for line in node.attr["label"].split("\\n")]
        rows = [line.replace("·", ".") for line in lines if re.fullmatch("[XO·|]+", line)]
        picture = "/".join("" if row == "." else row for row in rows).rstrip("/")  # empty piles
        triangle = {"triangle": "▲", "invtriangle": "▼"}.get(node.attr["shape"])
        shows = triangle or (picture if rows else lines.pop(0))
        badge = "".join(line for line in lines if re.fullmatch(r"[≤≥]?[+−]?[\d.∞]*[\d∞]", line))
        yield depth, shows, badge, style
        for edge in graph.out_edges(node):
            yield from below(edge[1], depth + 1, edge.attr["style"] or "")

    (root,) = [node for node in graph if not graph.in_degree(node)]
    return list(below(root, 0, ""))
