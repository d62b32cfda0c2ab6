"""Pictures of an audit and of a tournament."""

from dataclasses import replace

from gametree.analysis.solve import Solution
from gametree.analysis.tree import grow_tree
from gametree.analysis.upwards import rated
from gametree.bots.audit import Audit, Tally
from gametree.bots.bracket import bracket
from gametree.bots.lines import Mistake, PlayedLine
from gametree.bots.matches import Match
from gametree.bots.replies import position_noun
from gametree.bots.tournament import round_names
from gametree.drawing.diagram import (
    Board,
    Diagram,
    Edge,
    Node,
    PlyLabel,
    one_after_another,
    rating_badge,
)
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.layered import downwards
from gametree.drawing.layouts.placed import Placed, paragraph, stacked
from gametree.drawing.layouts.strips import strip
from gametree.drawing.views.trees import position_node, tree_diagram, with_moves
from gametree.drawing.views.upwards import solved
from gametree.errors import Spelling
from gametree.game import Picture, chooser_name

_WIDTH = 680
_MOST_IN_A_ROW = 16
_Seat = tuple[int, str]  # the rounds that an entrant has come through, and its name


def audit_figure(name: str, report: Audit, solution: Solution, spelling: Spelling) -> Figure:
    """Draw a bot's results as each player, each with its worst game."""
    game, parts = solution.game, []
    for side, tally in zip(game.players, report.sides, strict=True):
        totals = f"wins {tally.wins:,}, ties {tally.ties:,}, losses {tally.losses:,}"
        parts.append(paragraph(f"{name} as {side}: {totals}", _WIDTH, 15, "strong"))
        parts += _worst_game(tally, solution, spelling)
    if report.uses_chance or not report.complete:
        why = "is not deterministic" if report.uses_chance else "took too long"
        parts.append(paragraph(f"The bot {why}, so this audit is no proof.", _WIDTH, 12))
    elif report.real_games:
        remark = f"The bot remembers earlier {position_noun(game)}s, so it began each game afresh."
        parts.append(paragraph(remark, _WIDTH, 12))
    if report.sampled:
        parts.append(paragraph("These games are only a sample of the lines.", _WIDTH, 12))
    sides = " and as ".join(game.players)
    alt = f"The audit of {name}: its results as {sides}, and where it goes wrong."
    return Figure(stacked(parts, 14), f"Audit of {name}", alt)


def _worst_game(tally: Tally, solution: Solution, spelling: Spelling) -> list[Placed]:
    """Draw the shortest loss and the mistake behind it or, without a loss, a missed win."""
    loss = tally.shortest_loss
    if loss is None:
        if tally.first_missed_win:
            heading = "It never loses, but here it lets a win slip."
            return _choices(heading, tally.first_missed_win, solution)
        return [paragraph("It never loses, and lets no win slip.", _WIDTH, 12)]
    heading = "The shortest game that beats it."
    if loss.fault:
        heading = f"It forfeits here ({loss.fault.worded(spelling)})."
    elif not loss.fatal_mistake:
        heading += " It makes no mistake here: against best play, this side always loses."
    nodes = _lost_game(loss, solution)
    parts = [paragraph(heading, _WIDTH, 12), strip(one_after_another(nodes), 52, _WIDTH)]
    if loss.fatal_mistake:
        parts += _choices("The choice that it got wrong.", loss.fatal_mistake, solution)
    elif not loss.fault and tally.first_mistake:
        parts += _choices("A choice that it got wrong elsewhere.", tally.first_mistake, solution)
    return parts


def _lost_game(loss: PlayedLine, solution: Solution) -> list[Node]:
    """A node for each position of a lost game.

    On a board of squares each new mark shows the move. Other games name their moves.
    """
    game, position = solution.game, solution.root
    marks_show, nodes = game.kind.move == "square", [position_node(game, position)]
    if not marks_show:
        nodes[0] = replace(nodes[0], badge=rating_badge(solution.rating(position)), note="start")
    for ply, move in enumerate(loss.moves):
        position, parent = game.play_listed(position, move), position
        node = replace(
            position_node(game, position, parent),
            badge=rating_badge(solution.rating(position)),
            note="" if marks_show else f"{chooser_name(game, parent)}\nplays {move}",
        )
        if loss.fatal_mistake and ply == len(loss.fatal_mistake.before):
            node = replace(node, look="flagged", note=f"{node.note}\nthe mistake".strip())
        nodes.append(node)
    return nodes[1:] if marks_show and loss.moves else nodes


def _choices(heading: str, mistake: Mistake, solution: Solution) -> list[Placed]:
    """Draw the moves that the bot had at a mistake, each rated, and flag the one it played."""
    tree = grow_tree(solution.game, mistake.position, plies=1)
    played = tree.root.children[mistake.indexes[-1]]
    diagram = solved(tree_diagram(tree), rated(tree, solution)).with_nodes(
        lambda key, node: replace(node, look="flagged", note="played") if key is played else node
    )
    if solution.game.kind.move != "square":
        # Not every position tells how many moves were played, so we number the plies here.
        numbered = enumerate(diagram.ply_labels, len(mistake.before))
        labels = [label._replace(ply=f"ply {ply}") for ply, label in numbered]
        diagram = replace(with_moves(diagram), ply_labels=labels)
    placed = (
        downwards(diagram, 52, 8) if len(diagram.edges) <= _MOST_IN_A_ROW else fit_file(diagram)
    )
    return [paragraph(f"{heading} Bold arrows are best moves.", _WIDTH, 12), placed]


def bracket_figure(rounds: list[list[Match]], round_gap: float = 40) -> Figure:
    """Draw a whole tournament."""
    alt = "A knockout bracket. " + " ".join(
        f"{' against '.join(match.players)}: {match.winner} goes through ({match.verdict})."
        for matches in rounds
        for match in matches
        if match.games
    )
    return Figure(bracket(_bracket_diagram(rounds), round_gap), "Tournament", alt)


def _bracket_diagram(rounds: list[list[Match]]) -> Diagram[_Seat]:
    """The tournament as a tree: the winner is the root, and a match's players are its children."""
    won = {(n, match.winner): match for n, matches in enumerate(rounds, 1) for match in matches}
    nodes: dict[_Seat, Node] = {}
    edges: list[Edge[_Seat]] = []

    def seat(number: int, name: str) -> None:
        """Add an entrant who has come through so many rounds, and the matches that led there."""
        match = won.get((number, name))
        nodes[number, name] = Node(
            name,
            Board(Picture([[name]], "text")),
            note=match.verdict.replace(": ", ":\n") if match else "",
            look="" if nodes else "flagged",
        )
        for player in match.players if match else []:
            edges.append(
                Edge((number, name), (number - 1, player), look="best" if player == name else "")
            )
            seat(number - 1, player)

    seat(len(rounds), rounds[-1][0].winner)
    headings = ["Winner", *reversed(round_names(len(rounds)))]
    return Diagram(nodes, tuple(edges), tuple(PlyLabel(heading, "") for heading in headings))
