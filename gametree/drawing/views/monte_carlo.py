"""The view of Monte Carlo tree search: wins over visits, whole or in four frames a round."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from gametree.analysis.playouts import (
    STEPS_A_ROUND,
    FinalTally,
    Playout,
    PlayoutRecord,
    Selection,
    Tally,
    WinsAndVisits,
)
from gametree.analysis.record import Event, Record
from gametree.analysis.tree import TreeNode
from gametree.common.words import say, say_for, sentences
from gametree.drawing.diagram import Edge, Node, PlyLabel, rating_badge
from gametree.drawing.views.findings import with_best_line, with_values, with_way_down
from gametree.drawing.views.steps import Frame, at_step, move_words
from gametree.drawing.views.trees import TreeDiagram, position_node, with_names
from gametree.drawing.views.values import short, style_of
from gametree.game import AnyGame, chooser_name, rating_words, winner_name
from gametree.tasks.options import Options

_THINNEST, _THINNEST_BOLD, _THICKEST = 1.2, 2.4, 7.0
_MOST_NAMED = 3  # moves in a caption
_Tallies = Mapping[TreeNode, WinsAndVisits]


def whole(diagram: TreeDiagram, record: Record[FinalTally], options: Options) -> TreeDiagram:
    """Show the tree that the search grew, with wins and visits, and its choice highlighted."""
    tallies = {key: finding.value for key, finding in record.findings.items()}
    root = record.at_root
    diagram = _with_thickness(with_values(diagram, record), tallies, record)
    diagram = diagram.with_footer(
        say_for(
            root.value.visits,
            "{n} playout, with seed {seed}.",
            "{n} playouts, with seed {seed}.",
            seed=options.seed,
        )
    )
    if root.nodes_left_out:
        drawn = len(diagram.nodes)
        diagram = diagram.with_nodes(lambda key, node: _with_more(node, key, record.findings[key]))
        diagram = diagram.with_footer(_what_is_drawn(drawn, drawn + root.nodes_left_out, options))
    if "best" in options.hide or not root.best:
        return diagram
    if "line" in options.show:
        return with_best_line(diagram, record).with_footer(_on_the_line(diagram))
    return with_way_down(diagram, root.best[0]).with_footer(
        say("The boldest branch from the root is the most visited move.")
        if _has_highlights(diagram)
        else say("The highlighted branch is the most visited move.")
    )


def _on_the_line(diagram: TreeDiagram) -> str:
    if _has_highlights(diagram):
        return say("The boldest branches are the most visited line.")
    return say("Highlighted branches are the most visited line.")


def _has_highlights(diagram: TreeDiagram) -> bool:
    """Whether the caller has highlighted branches too, so that the word would be unclear."""
    return any(edge.highlighted for edge in diagram.edges)


def _with_more(node: Node, key: TreeNode, finding: FinalTally) -> Node:
    """Say how many of a node's children are not drawn. One with none drawn shows that already."""
    if not (key.children and (more := finding.children_left_out)):
        return node
    return node.noting(say_for(more, "{n} more child", "{n} more children"))


def _what_is_drawn(drawn: int, size: int, options: Options) -> str:
    """The legend of a figure that leaves nodes out."""
    if options.plies is None:
        return say_for(
            size,
            "Only the most visited part is drawn: {drawn} of {n} node.",
            "Only the most visited part is drawn: {drawn} of {n} nodes.",
            drawn=drawn,
        )
    return say_for(
        size,
        "Only the first plies are drawn: {drawn} of {n} node.",
        "Only the first plies are drawn: {drawn} of {n} nodes.",
        drawn=drawn,
    )


def _with_thickness(diagram: TreeDiagram, tallies: _Tallies, record: PlayoutRecord) -> TreeDiagram:
    """Make each branch thicker the more it was visited.

    The measure is the busiest branch at the end, or 12 visits, so that in a short run one visit
    does not look like many.
    """
    first_moves = (record.findings.get(child) for child in record.tree.root.children)
    most = max([12, *(each.value.visits for each in first_moves if each)])

    def thickened(edge: Edge[TreeNode]) -> Edge[TreeNode]:
        if edge.child not in tallies:
            return edge
        share = (max(tallies[edge.child].visits - 1, 0) / most) ** 0.75  # so thin ones differ too
        least = _THINNEST_BOLD if edge.look == "best" else _THINNEST
        return replace(edge, thickness=round(least + (_THICKEST - least) * share, 1))

    return diagram.with_edges(thickened)


def frames(diagram: TreeDiagram, record: PlayoutRecord, options: Options) -> Iterator[Frame]:
    """Four frames for each round, in a tree that gains its nodes as the search adds them."""
    if record.tree.game.kind.values == "points":
        diagram = with_names(diagram)
    game, style, steps = record.tree.game, style_of(record), [*record.steps()]
    depth = max(key.ply for key in record.findings)  # a ply that only playouts reach has no label
    unlabelled = [PlyLabel("", "") for _ in diagram.plies[depth + 1 :]]
    labels = [*diagram.ply_labels[: depth + 1], *unlabelled]
    diagram = replace(diagram, ply_labels=labels).with_nodes_set(diagram.nodes, goes_on=False)
    nodes = {key: replace(node, look="absent") for key, node in diagram.nodes.items()}
    tallies: dict[TreeNode, WinsAndVisits] = {}
    for index, step in enumerate(steps):
        for _, key, finding in step:
            nodes[key], tallies[key] = style.showing(diagram.nodes[key], finding), finding.value
        event = step[0]
        frame = at_step(diagram, nodes | _passing(game, event, nodes), event.node)
        moves = [move_words(diagram, game, each) for each in event.node.path()[1:]]
        caption = _caption(game, event, moves, tallies, index // STEPS_A_ROUND + 1)
        if step is steps[-1] and "line" in options.show:
            frame = with_best_line(frame.with_edges_like_nodes(), record)
            caption = sentences(caption, _on_the_line(diagram))
        else:
            frame = _edges_for(frame, event)
        yield Frame(_with_thickness(frame, tallies, record), caption)


def _passing(
    game: AnyGame, event: Event[Tally], nodes: Mapping[TreeNode, Node]
) -> dict[TreeNode, Node]:
    """The nodes that only this step shows: with scores, or the playout's end below its start."""
    key, finding = event.node, event.finding
    if isinstance(finding, Selection):
        return {
            each: replace(nodes[each], window=(say("score {score}", score=f"{score:.3f}"),))
            for each, score in finding.scores.items()
        }
    if not isinstance(finding, Playout) or not finding.positions:
        return {}
    moves = say_for(len(finding.positions), "{n} move on", "{n} moves on")
    end = position_node(game, finding.positions[-1])
    badge = rating_badge(int(finding.outcome))
    place = key.children[len(key.children) // 2]
    return {place: replace(end, badge=badge, window=(moves,), way=nodes[place].way)}


def _edges_for(frame: TreeDiagram, event: Event[Tally]) -> TreeDiagram:
    """Make the way down bold, and dash the playout."""
    frame, key = frame.with_edges_like_nodes(), event.node
    if isinstance(event.finding, Playout):
        dashed = {"look": "cut", "move": "", "label": ""}
        frame = frame.with_edges_set(lambda edge: edge.parent is key and not edge.look, **dashed)
    return with_way_down(frame, key)


def _caption(
    game: AnyGame, event: Event[Tally], moves: list[str], tallies: _Tallies, number: int
) -> str:
    """Say what happens in one step of the round with this `number`. `moves` lead to its node."""
    kind, key, finding = event
    if isinstance(finding, Selection):
        return _selecting(key, finding, moves, tallies, number)
    if kind == "add" and key.parent:
        return say(
            "Round {number}, add: {who} has not tried {move} here, so it gets a node.",
            number=number,
            who=short(chooser_name(game, key.parent.position)),
            move=moves[-1],
        )
    if not isinstance(finding, Playout):
        return say("Round {number}, add: the game is over, so there is no new node.", number=number)
    positions, outcome = finding.positions, finding.outcome
    gaps = {"number": number, "result": rating_words(game, int(outcome))}
    if kind == "play out" and positions:
        return say_for(
            len(positions),
            "Round {number}, play out: {n} random move ends the game ({result}).",
            "Round {number}, play out: {n} random moves end the game ({result}).",
            **gaps,
        )
    if kind == "play out":
        return say("Round {number}, play out: the game has ended already ({result}).", **gaps)
    if not outcome:
        return say(
            "Round {number}, back up: each node on the way gets a visit and ½ a win.", **gaps
        )
    return say(
        "Round {number}, back up: each node on the way gets a visit, "
        "and a win if {player} moved into it.",
        number=number,
        player=short(winner_name(game, outcome)),
    )


def _selecting(
    key: TreeNode, finding: Selection, moves: list[str], tallies: _Tallies, number: int
) -> str:
    """Say where the scores lead, and work the last one out."""
    if not key.parent:
        return say(
            "Round {number}, select: with no scores to compare, stay at the root.", number=number
        )
    moves = moves if len(moves) <= _MOST_NAMED else [moves[0], "…", moves[-1]]
    wins, visits, _ = finding.value
    bonus = f"{finding.explore:.4g} × √(ln {tallies[key.parent].visits} / {visits})"
    return say(
        "Round {number}, select: the top scores (wins/visits + bonus) lead to {moves}, with {sum}.",
        number=number,
        moves=" → ".join(moves),
        sum=f"{wins:g}/{visits} + {bonus} = {finding.scores[key]:.3f}",
    )
