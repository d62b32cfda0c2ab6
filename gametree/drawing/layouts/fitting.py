"""Choosing a layout. A tree that does not fit is arranged another way, never shrunk."""

import math
from collections.abc import Iterator

from gametree.drawing.diagram import AnyDiagram
from gametree.drawing.layouts.arcs import in_one_row
from gametree.drawing.layouts.centipede import centipede, joints_of
from gametree.drawing.layouts.extensive import extensive
from gametree.drawing.layouts.gathered import Gathered
from gametree.drawing.layouts.layered import downwards, ply_label_width, rightwards
from gametree.drawing.layouts.marks import with_pen_lines
from gametree.drawing.layouts.merged import merged
from gametree.drawing.layouts.panels import shared_panel
from gametree.drawing.layouts.placed import Placed, paragraph, stacked
from gametree.drawing.layouts.signalling import is_signalling, signalling
from gametree.drawing.layouts.typeface import NOTE_SIZE
from gametree.errors import BuildError

DESKTOP, PHONE = 688, 358  # the width of Material's column, in pixels
LEAST_BOARD = {DESKTOP: 46, PHONE: 32}
MOST_ELONGATED = 2.8  # so that it stays under 3:1 when a footer and a margin are added
_SLIDE = 1.5  # the width that we aim for, over the height
_BOARD = 52
_MOST_IN_A_ROW = 32
_LONGEST_ARROW = 140


def fit_file(diagram: AnyDiagram) -> Placed:
    """Lay a diagram out for a file, with its footer."""
    return with_footer(arranged(diagram), diagram.footer)


def arranged(diagram: AnyDiagram) -> Placed:
    """Lay a diagram out for a file, with its marks."""
    return with_pen_lines(_for_a_file(diagram), diagram)


def _for_a_file(diagram: AnyDiagram) -> Placed:
    """Choose the layout for a file: the root on top if that is legible, and otherwise gathered."""
    direction, leaves = diagram.direction, len(diagram.leaves)
    if diagram.has_dots:
        return _dots_for_a_file(diagram)
    if diagram.row:
        return in_one_row(diagram, _BOARD, down=direction == "down")
    if diagram.merged:
        return _merged_for_a_file(diagram)
    if direction == "right":
        return rightwards(diagram, _BOARD, ply_gap=min(48 + 2 * leaves, _LONGEST_ARROW))
    must_fan_out = direction or diagram.has_arcs  # gathered branches give an arc nothing to cross
    if must_fan_out or leaves <= _MOST_IN_A_ROW:
        placed = downwards(diagram, _BOARD, gap=8)
        if _is_labelled(diagram):  # labels are easier to tell apart with air between them
            spare = (_SLIDE * placed.height - placed.width) / leaves
            placed = downwards(diagram, _BOARD, gap=min(max(8 + spare, 12), 44))
        if placed.width <= MOST_ELONGATED * placed.height or len(diagram.nodes) == 1:
            return placed
        gaps = len(diagram.ply_labels) - 1
        flat = downwards(diagram, _BOARD, gap=8, ply_gap=1).height
        ply_gap = 1 + (placed.width / MOST_ELONGATED - flat) / gaps
        # Gathered branches share one line, which cannot show how thick each is.
        if must_fan_out or ply_gap <= _LONGEST_ARROW or diagram.edges[0].thickness:
            return downwards(diagram, _BOARD, 8, min(ply_gap, _LONGEST_ARROW))
    gathered = Gathered(diagram, _BOARD)

    def misfit(choice: tuple[int, int]) -> tuple[float, int, float]:
        """How badly so many columns and such a gap between plies would suit a slide."""
        width, height = gathered.extent(*choice)
        shape = max(width / height, height / width, MOST_ELONGATED)
        return shape, choice[1], abs(math.log(width / height / _SLIDE))

    most_columns = min(len(gathered.branches), 30)
    choices = [(c, gap) for c in range(1, most_columns + 1) for gap in (56, 100, 180, 320, 600)]
    return gathered.place(*min(choices, key=misfit))


def _dots_for_a_file(diagram: AnyDiagram) -> Placed:
    """Lay out a tree with payoffs. A wide one gets longer branches, or is turned."""
    if is_signalling(diagram):
        return signalling(diagram, 26)
    if joints_of(diagram):
        return centipede(diagram, 24, down=diagram.direction == "down")
    leaves = len(diagram.leaves)
    if diagram.direction == "right" or (not diagram.direction and leaves > _MOST_IN_A_ROW):
        return extensive(diagram, 8, min(34 + leaves, _LONGEST_ARROW), down=False)
    for lead in (24, 36, 52, 76):
        placed = extensive(diagram, min(max(260 / leaves, 14), 60), lead)
        if placed.width <= MOST_ELONGATED * placed.height:
            break
    return placed


def _merged_for_a_file(diagram: AnyDiagram) -> Placed:
    """Lay out a merged diagram. A tall one is turned, and a flat one is stretched."""
    placed = merged(diagram, _BOARD)
    if diagram.direction == "right" or (not diagram.direction and placed.height > 2 * placed.width):
        return merged(diagram, _BOARD, ply_gap=48, down=False)
    if placed.width > MOST_ELONGATED * placed.height:
        rows = max(len(diagram.ply_labels) - 1, 1) if diagram.ply_labels else placed.height / 120
        stretch = (placed.width / MOST_ELONGATED - placed.height) / rows
        return merged(diagram, _BOARD, gap=12, ply_gap=34 + stretch)
    return placed


def _is_labelled(diagram: AnyDiagram) -> bool:
    named = any(node.name or node.window for node in diagram.nodes.values())
    return named or any(edge.label for edge in diagram.edges)


def fit_width(diagram: AnyDiagram, width: float, least_board: int) -> Placed:
    """Lay a diagram out for a column of text, in the first way that fits with legible boards."""
    for candidate in _candidates(diagram, width, least_board):
        placed = with_pen_lines(candidate, diagram)
        if placed.width <= width:
            return with_footer(placed, diagram.footer, width)
    raise BuildError(f"A tree of {len(diagram.nodes)} nodes does not fit {width} px. Draw fewer.")


def _candidates(diagram: AnyDiagram, width: float, least: int) -> Iterator[Placed]:
    """The layouts to try, from the most pleasant to the narrowest."""
    leaves = len(diagram.leaves)
    sizes = [size for size in (64, 56, 50, 46, 42, 38, 34, 32, 30) if size >= least]
    may_go_down, may_go_right = (diagram.direction in (None, way) for way in ("down", "right"))
    if diagram.has_dots:
        if is_signalling(diagram):
            yield from (signalling(diagram, gap) for gap in (26, 14, 8))
        if joints_of(diagram):
            yield from (centipede(diagram, gap) for gap in (24, 10) if may_go_right)
            if may_go_down:
                yield centipede(diagram, 8, down=True)
        yield from (extensive(diagram, gap, 24) for gap in (56, 32, 18, 10, 6) if may_go_down)
        yield from (extensive(diagram, 8, lead, False) for lead in (40, 22, 12) if may_go_right)
        return
    if diagram.row:
        yield from (in_one_row(diagram, *each) for each in [(52, 8), (42, 4)] if may_go_right)
        if may_go_down:
            yield in_one_row(diagram, 42, 4, down=True)
        return
    if diagram.merged:
        if may_go_right:
            yield from (merged(diagram, size, 14, 30, down=False) for size in sizes if size >= 46)
        yield from (merged(diagram, s, 14, 22) for s in sizes if s <= 50 and may_go_down)
        return
    for size in sizes if may_go_down else []:
        if size >= 34 and leaves * size * 0.6 < width:
            for gap in (28, 14, 5) if size >= 56 else (14, 5):
                if _least_width(diagram, size, gap) <= width:  # which saves asking Graphviz
                    yield downwards(diagram, size, gap)
    if diagram.direction == "right" or (may_go_right and (leaves <= 16 or diagram.has_arcs)):
        yield from (rightwards(diagram, size, ply_gap=size * 0.8) for size in sizes if size <= 50)
    for size in [] if diagram.direction or diagram.has_arcs else sizes:
        tight = size < 40
        yield Gathered(diagram, size, 3 if tight else 8).place(1, 14 if tight else 40)


def _least_width(diagram: AnyDiagram, size: float, gap: float) -> float:
    """The least that `downwards` can need: its labels, and the pictures of the fullest ply."""
    picture = shared_panel(diagram.nodes.values(), size).width
    labels = max(map(ply_label_width, diagram.ply_labels))
    return labels + max(map(len, diagram.plies)) * (picture + gap - 1)


def with_footer(
    placed: Placed, footer: str, most_width: float = math.inf, room_for: str = ""
) -> Placed:
    """Put the footer under a layout. It is at least as tall as the text `room_for` would be."""
    if not (footer or room_for):
        return placed
    width = min(max(placed.width, 340), most_width)
    own, other = (paragraph(text, width, NOTE_SIZE) for text in (footer, room_for))
    return stacked([placed, own._replace(height=max(own.height, other.height))], 9)
