"""The view of alpha-beta: what it proved and cut, whole or step by step."""

import math
from collections.abc import Iterator
from dataclasses import replace

from gametree.analysis.record import Event
from gametree.analysis.recorder import AlphaBetaRecord, Proof, Window
from gametree.analysis.search import CONVENTIONS, CUTS_WHEN
from gametree.analysis.tree import TreeNode
from gametree.common.values import is_unknown
from gametree.common.words import first_few, say, say_for, sentences
from gametree.drawing.diagram import NOT_RATED, Node
from gametree.drawing.views.findings import with_best_line, with_values, with_way_down
from gametree.drawing.views.search_notes import with_search_notes
from gametree.drawing.views.steps import Frame, at_step, move_words, require_few
from gametree.drawing.views.trees import TreeDiagram, with_names
from gametree.drawing.views.values import short, style_of
from gametree.game import CHANCE, chooser_name
from gametree.tasks.options import Equal, Options


def whole(diagram: TreeDiagram, record: AlphaBetaRecord, options: Options) -> TreeDiagram:
    """Show the finished search: its values, bounds and cuts, and whatever else was asked for."""
    diagram = with_cuts(diagram, record, options.equal).with_footer(style_of(record).caveat(record))
    unread = dict.fromkeys(str(n.value) for n in diagram.nodes.values() if is_unknown(n.value))
    if unread:
        value = style_of(record).text(record.at_root.value)
        names = ", ".join(first_few([*map(short, unread)], 5))
        regardless = say("The value is {value}, whatever is at {names}.", value=value, names=names)
        diagram = diagram.with_footer(regardless)
    if options.order == "best":
        visits = say_for(
            len(diagram.nodes),
            "Moves are in the order tried, which visits {visited} of {n} node.",
            "Moves are in the order tried, which visits {visited} of {n} nodes.",
            visited=len(record.findings),
        )
        diagram = diagram.with_footer(visits)
    if "window" in options.show:
        diagram = with_windows_entered(diagram, record)
    if "line" in options.show:
        diagram = with_best_line(diagram, record).with_footer(_on_bold(record), on_line(record))
    return with_search_notes(diagram, record, options)


def _on_bold(record: AlphaBetaRecord) -> str:
    return say("Bold arrows are best play.") if record.best_line() else ""


def on_line(record: AlphaBetaRecord) -> str:
    """Explain a line of best play that is missing, or that goes where the search did not."""
    if record.line == [] and record.at_root.best:
        return say("Finding the soonest win takes too long, so no move is marked as best.")
    if all(key in record.findings for key in record.best_line()):
        return ""
    return say("To alpha-beta all wins are equal, so it cut a part of best play.")


def with_cuts(diagram: TreeDiagram, record: AlphaBetaRecord, equal: Equal) -> TreeDiagram:
    """Show what was proved at each node that was visited, and dash what was cut."""
    unseen = diagram.nodes.keys() - record.findings.keys()
    diagram = with_values(diagram, record).with_nodes_set(unseen, look="unseen")
    return _with_convention(diagram.with_edges_like_nodes(), equal)


def with_windows(
    diagram: TreeDiagram, record: AlphaBetaRecord, earlier: dict[TreeNode, Window]
) -> TreeDiagram:
    """Write α and β at some nodes: as they were `earlier` and, if that differs, in the end."""
    nodes = dict(diagram.nodes)
    for key, window in earlier.items():
        nodes[key] = _with_window(record, key, nodes[key], window, record.findings[key].window)
    return replace(diagram, nodes=nodes)


def with_windows_entered(diagram: TreeDiagram, record: AlphaBetaRecord) -> TreeDiagram:
    """Write α and β at every parent, as it was entered and as it was left."""
    entered = {key: found.window for kind, key, found in record.events if kind == "enter"}
    diagram = with_windows(diagram, record, entered)
    return diagram.with_footer(say("α and β are as a node was entered → as it was left."))


def _with_window(record: AlphaBetaRecord, key: TreeNode, node: Node, *windows: Window) -> Node:
    """Write α and β at one node, if a player chooses there."""
    game, text = record.tree.game, style_of(record).text
    if game.outcome(key.position) is not None or game.to_move(key.position) == CHANCE:
        return node
    alphas, betas = (dict.fromkeys(window[side] for window in windows) for side in (0, 1))
    lines = f"α = {' → '.join(map(text, alphas))}", f"β = {' → '.join(map(text, betas))}"
    return replace(node, window=lines)


def _with_convention(diagram: TreeDiagram, equal: Equal) -> TreeDiagram:
    return diagram.with_footer(CONVENTIONS[equal], say("Dashed branches are never visited."))


def frames(diagram: TreeDiagram, record: AlphaBetaRecord, options: Options) -> Iterator[Frame]:
    """A frame on entering a node, on leaving it, and on cutting. A leaf has one for both."""
    steps = [step for step in record.steps() if step[0].node.children or step[0].kind == "leave"]
    require_few(len(steps), record.tree)
    diagram, style = _with_convention(with_names(diagram), options.equal), style_of(record)
    diagram = diagram.with_footer(style.caveat(record), on_line(record))
    nodes = {key: replace(node, look="faded") for key, node in diagram.nodes.items()}
    captions = _Captions(diagram, record, options.equal)
    events: list[Event[Proof]] = []
    for step in steps:
        events += step
        for kind, key, finding in step:
            node = replace(diagram.nodes[key], badge=None if kind == "leave" else NOT_RATED)
            node = _with_window(record, key, node, finding.window) if key.children else node
            nodes[key] = node if finding.value is None else style.showing(node, finding)
            for child in key.children[::-1][: len(finding.cut_moves)]:
                nodes |= {each: replace(nodes[each], look="unseen") for each in child.walk()}
        frame = at_step(diagram, nodes, step[0].node).with_edges_like_nodes()
        is_last = step is steps[-1]
        frame = with_best_line(frame, record) if is_last else with_way_down(frame, step[0].node)
        frame = with_search_notes(frame, replace(record, events=events), options)
        caption = captions.of(*step)
        if is_last and "line" in options.show:
            caption = sentences(caption, _on_bold(record))
        yield Frame(frame, caption)


class _Captions:
    """Words each step of the search, if it is given them in order.

    In the diagram, every node but a number must have a name.
    """

    def __init__(self, diagram: TreeDiagram, record: AlphaBetaRecord, equal: Equal) -> None:
        self._diagram, self._record, self._equal = diagram, record, equal
        self._game, self._style = record.tree.game, style_of(record)
        self._is_negamax = record.negated is not None
        self._windows: dict[TreeNode, Window] = {}

    def of(self, event: Event[Proof], update: Event[Proof] | None = None) -> str:
        """The caption for an event, and for the `update` of the parent that follows from it."""
        kind, key, finding = event
        if kind == "enter":
            self._windows[key] = finding.window
            return self._entering(key, finding.window)
        if kind == "cut":
            return self._cutting(key, finding)
        result = self._result(key, finding)
        if update:
            return sentences(result, self._effect(update.node, update.finding.window))
        if not (line := self._record.best_line()):
            return result
        move = move_words(self._diagram, self._game, line[0])
        return sentences(result, say("The best move is {move}.", move=move))

    def _gaps(self, key: TreeNode, window: Window) -> dict[str, str]:
        """What the sentences about a node's window fill their gaps with."""
        alpha, beta = map(self._style.text, window)
        who = short(chooser_name(self._game, key.position))
        return {"name": self._name(key), "who": who, "alpha": alpha, "beta": beta}

    def _entering(self, key: TreeNode, window: Window) -> str:
        gaps = self._gaps(key, window)
        if self._chooser(key) == CHANCE:
            if key.parent:
                arrival = say("Go down to {name}, where chance decides.", **gaps)
            else:
                arrival = say("Start at {name}, where chance decides.", **gaps)
            return sentences(arrival, say("An average needs every child."))
        if not key.parent:
            arrival = say("Start at {name}, where {who} chooses.", **gaps)
            return sentences(
                arrival, say("Nothing is sure yet: α = {alpha} and β = {beta}.", **gaps)
            )
        if self._is_negamax:
            inherited = say("From their side, α = {alpha} and β = {beta}.", **gaps)
        elif self._chooser(key.parent) == CHANCE:
            inherited = say("Below chance, start afresh: α = {alpha} and β = {beta}.", **gaps)
        else:
            inherited = say("It inherits α = {alpha} and β = {beta}.", **gaps)
        return sentences(say("Go down to {name}, where {who} chooses.", **gaps), inherited)

    def _cutting(self, key: TreeNode, proof: Proof) -> str:
        gaps, moves = self._gaps(key, proof.window), len(proof.cut_moves)
        gaps["sign"] = CUTS_WHEN[self._equal]
        cut = say("Cut at {name}: α = {alpha} {sign} β = {beta}.", **gaps)
        if abs(self._record.findings[key].value) == math.inf:
            why = say_for(
                moves,
                "{who} cannot do better than that, so skip {n} move.",
                "{who} cannot do better than that, so skip {n} moves.",
                **gaps,
            )
        else:
            why = say_for(
                moves,
                "{who} does at least as well elsewhere, so skip {n} move.",
                "{who} does at least as well elsewhere, so skip {n} moves.",
                who=short(self._game.players[2 - self._chooser(key)]),
            )
        return sentences(cut, why)

    def _result(self, key: TreeNode, finding: Proof) -> str:
        """Say what a node is worth, as the search leaves it."""
        gaps = {"name": self._name(key), "value": self._style.text(finding.value)}
        if not gaps["name"]:
            return say("Read the leaf {value}.", **gaps)
        if self._diagram.nodes[key].goes_on:
            return self._style.searched(gaps["name"], finding)
        if finding.relation == "≤":
            return say("{name} is worth at most {value}.", **gaps)
        if finding.relation == "≥":
            return say("{name} is worth at least {value}.", **gaps)
        if not key.children or self._is_negamax:
            return say("{name} is worth {value}.", **gaps)
        if self._chooser(key) == CHANCE:
            average = self._style.average(self._record, key)
            return say("{name} is {average} = {value}.", average=average, **gaps)
        if self._chooser(key) == 1:
            return say("{name} is worth {value}, its highest child.", **gaps)
        return say("{name} is worth {value}, its lowest child.", **gaps)

    def _effect(self, parent: TreeNode, window: Window) -> str:
        """Say what a child's value does to its parent's α or β."""
        chooser, gaps = self._chooser(parent), self._gaps(parent, window)
        if chooser == CHANCE:
            return say("It counts towards the average at {name}.", **gaps)
        chooser = 1 if self._is_negamax else chooser  # there, everybody raises α
        before, self._windows[parent] = self._windows[parent], window
        if before == window:
            gaps |= {"letter": "αβ"[chooser - 1], "value": self._style.text(window[chooser - 1])}
            return say("That is no better for {who}, so {letter} stays {value} at {name}.", **gaps)
        if chooser == 1:
            return say("That is better for {who}, so α rises to {alpha} at {name}.", **gaps)
        return say("That is better for {who}, so β drops to {beta} at {name}.", **gaps)

    def _name(self, key: TreeNode) -> str:
        return short(self._diagram.nodes[key].name)

    def _chooser(self, key: TreeNode) -> int:
        return self._game.to_move(key.position)
