"""The view of a search that works from the leaves up: whole, or with a frame for each node."""

from collections.abc import Iterator

from gametree.analysis.rating_rules import Rule
from gametree.analysis.record import AnyRecord
from gametree.analysis.solve import Solution
from gametree.analysis.tree import TreeNode
from gametree.common.words import phrase, said, say, sentences
from gametree.drawing.diagram import NOT_RATED, Node
from gametree.drawing.views.findings import with_best_line, with_best_moves, with_values
from gametree.drawing.views.steps import Frame, at_step, require_few
from gametree.drawing.views.trees import TreeDiagram, with_names
from gametree.drawing.views.values import short, style_of
from gametree.tasks.options import Options

_RULES = {
    Rule.ALL_AGREE: phrase("all agree"),
    Rule.TAKES_THE_WIN: phrase("takes the win"),
    Rule.SETTLES_FOR_A_TIE: phrase("settles for a tie"),
}


def whole(diagram: TreeDiagram, record: AnyRecord, options: Options) -> TreeDiagram:
    """Show the values that were asked for, and the best moves."""
    style = style_of(record)
    shown = {"leaves": set(diagram.leaves), "none": set()}.get(options.ratings, set(diagram.nodes))
    diagram = with_values(diagram, record, shown)
    if "line" in options.show:
        diagram = with_best_line(diagram, record).with_footer(say("Bold arrows are best play."))
    elif options.ratings not in ("leaves", "none") and "best" not in options.hide:
        diagram = with_best_moves(diagram, record).with_footer(style.on_bold)
    if shown and record.tree.horizon:
        diagram = diagram.with_footer(style.on_stops)
    if diagram.root in shown or "line" in options.show:
        diagram = diagram.with_footer(style.caveat(record))
    return diagram


def solved(diagram: TreeDiagram, record: AnyRecord) -> TreeDiagram:
    """Show every value, and best moves in bold, with no footer."""
    return with_best_moves(with_values(diagram, record), record)


def with_rating_rules(diagram: TreeDiagram, solution: Solution) -> TreeDiagram:
    """Name under each parent the rule that rates it."""

    def named(key: TreeNode, node: Node) -> Node:
        rule = solution.rule(key.position) if key.children else None
        return node.noting(said(_RULES[rule])) if rule else node

    return diagram.with_nodes(named)


def frames(diagram: TreeDiagram, record: AnyRecord, options: Options) -> Iterator[Frame]:
    """A frame with the leaves that are given, and then one for each node that is worked out."""
    if record.tree.game.kind.values == "points":  # captions need names for what has no picture
        diagram = with_names(diagram)
    style, waiting = style_of(record), set[TreeNode]()
    diagram = diagram.with_footer(style.caveat(record))
    for key, node in diagram.nodes.items():
        if key.children or (node.value is None and options.ratings != "leaves"):
            waiting.add(key)
    require_few(1 + len(waiting), record.tree)
    given = with_values(diagram, record, diagram.nodes.keys() - waiting)
    first = given.with_nodes_set(waiting, badge=NOT_RATED)
    yield Frame(first, said(style.begin))
    nodes, done = dict(first.nodes), []
    for _, key, finding in (event for event in record.events if event.node in waiting):
        done.append(key)
        nodes[key] = style.showing(diagram.nodes[key], finding)
        frame, caption = at_step(diagram, nodes, key), _caption(record, key, diagram.nodes[key])
        if key is diagram.root and "line" in options.show:
            frame = with_best_line(frame, record)
            caption = sentences(caption, say("Bold arrows are best play."))
        else:
            frame = with_best_moves(frame, record, done)
        yield Frame(frame, caption)


def _caption(record: AnyRecord, key: TreeNode, node: Node) -> str:
    """Say why a node has its value."""
    style, value = style_of(record), record.findings[key].value
    name = node.name or (node.position if style.names_positions else "")
    where = say("at {name}", name=short(name)) if name else say("here")
    if not key.children:
        sentence = style.reached if node.goes_on else style.over
        return said(sentence, where=where, value=style.verdict(value))
    return style.why(record, key, where)
