"""Pictures of an audit and of a tournament."""

from dataclasses import replace

from gametree.analysis.solve import Solution
from gametree.analysis.tree import build_tree
from gametree.classroom.audit import Audit, Mistake, Record
from gametree.classroom.tournament import Match, round_names
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.bracket import bracket
from gametree.drawing.layouts.layered import downwards
from gametree.drawing.layouts.placed import Placed, paragraph, stacked
from gametree.drawing.layouts.strips import strip
from gametree.drawing.model.diagram import (
    Board,
    Diagram,
    Edge,
    Node,
    PlyLabel,
    one_after_another,
    rating_badge,
)
from gametree.drawing.model.results import with_ratings
from gametree.drawing.model.trees import (
    TreeDiagram,
    game_nodes,
    position_node,
    tree_diagram,
)
from gametree.errors import Spelling
from gametree.game import Picture

_WIDTH = 680
_Seat = tuple[int, str]  # the rounds that an entrant has come through, and its name


def mistake_diagram(solution: Solution, board: str, move: int) -> TreeDiagram:
    """Every move from `board` rated, with the one that was played flagged."""
    top = build_tree(solution.game, board, plies=1)
    played = next(child for child in top.children if child.move == move)
    return with_ratings(tree_diagram(solution.game, top), solution).with_nodes(
        lambda key, node: replace(node, look="flagged", note="played") if key is played else node
    )


def audit_figure(name: str, report: Audit, solution: Solution, spelling: Spelling) -> Figure:
    parts = []
    for side, record in report.sides.items():
        totals = f"wins {record.wins}, ties {record.ties}, losses {record.losses}"
        parts.append(paragraph(f"{name} as {side}: {totals}", _WIDTH, 15, "strong"))
        parts += _worst_game(record, solution, spelling)
    if report.uses_chance or not report.complete:
        why = "is not deterministic" if report.uses_chance else "took too long"
        parts.append(paragraph(f"The bot {why}, so this audit is no proof.", _WIDTH, 12))
    elif report.real_games:
        remark = "The bot remembers earlier boards, so it began each game afresh."
        parts.append(paragraph(remark, _WIDTH, 12))
    alt = f"The audit of {name}: its results as X and as O, and where it goes wrong."
    return Figure(stacked(parts, 14), f"Audit of {name}", alt)


def _worst_game(record: Record, solution: Solution, spelling: Spelling) -> list[Placed]:
    def choices(heading: str, mistake: Mistake) -> list[Placed]:
        diagram = mistake_diagram(solution, mistake.board, mistake.move)
        text = f"{heading} Bold arrows are best moves."
        return [paragraph(text, _WIDTH, 12), downwards(diagram, 52, 8)]

    loss = record.shortest_loss
    if loss is None:
        if record.first_missed_win:
            return choices("It never loses, but here it lets a win slip.", record.first_missed_win)
        return [paragraph("It never loses, and lets no win slip.", _WIDTH, 12)]
    heading = "The shortest game that beats it."
    if loss.fault:
        heading = f"It forfeits here ({loss.fault.worded(spelling)})."
    nodes = [
        replace(node, badge=rating_badge(solution.rating(node.position)))
        for node in game_nodes(solution.game, loss.moves)
    ] or [position_node(solution.game, solution.game.start())]
    if loss.mistake:
        ply = len(loss.mistake.before)
        nodes[ply] = replace(nodes[ply], look="flagged", note="the mistake")
    parts = [paragraph(heading, _WIDTH, 12), strip(one_after_another(nodes), 52, _WIDTH)]
    return parts + (choices("The choice that it got wrong.", loss.mistake) if loss.mistake else [])


def bracket_figure(rounds: list[list[Match]], round_gap: float = 40) -> Figure:
    alt = "A knockout bracket. " + " ".join(
        f"{' against '.join(match.players)}: {match.winner} goes through ({match.verdict})."
        for matches in rounds
        for match in matches
        if match.games
    )
    return Figure(bracket(_bracket_diagram(rounds), round_gap), "Tournament", alt)


def _bracket_diagram(rounds: list[list[Match]]) -> Diagram[_Seat]:
    won = {(n, match.winner): match for n, matches in enumerate(rounds, 1) for match in matches}
    nodes: dict[_Seat, Node] = {}
    edges: list[Edge[_Seat]] = []

    def seat(number: int, name: str) -> None:
        match = won.get((number, name))
        nodes[number, name] = Node(
            name,
            Board(Picture([[name]], "text")),
            note=match.verdict.replace(": ", ":\n") if match else "",
            look="" if nodes else "flagged",
        )
        for player in match.players if match else []:
            edges.append(
                Edge((number, name), (number - 1, player), "best" if player == name else "")
            )
            seat(number - 1, player)

    seat(len(rounds), rounds[-1][0].winner)
    headings = ["Winner", *reversed(round_names(len(rounds)))]
    return Diagram(nodes, tuple(edges), tuple(PlyLabel(heading, "") for heading in headings))
