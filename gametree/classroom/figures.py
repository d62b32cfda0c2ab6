"""Pictures of an audit and of a tournament."""

from collections.abc import Sequence

from gametree.analysis.solve import Solution
from gametree.analysis.tree import build_tree
from gametree.classroom.audit import Audit, Mistake, Record
from gametree.classroom.tournament import Match, round_names
from gametree.drawing.badges import rating_badge
from gametree.drawing.bracket import Slot, draw_bracket
from gametree.drawing.cards import Card
from gametree.drawing.diagram import Diagram, position_card, tree_diagram
from gametree.drawing.export import Figure
from gametree.drawing.layered import draw_down
from gametree.drawing.shelves import draw_strip
from gametree.drawing.svg import Drawing, paragraph, stacked
from gametree.game import AnyGame

_WIDTH = 680


def game_cards(game: AnyGame, moves: Sequence[int]) -> list[Card]:
    """A card for each position after the start."""
    cards, board = [], game.start()
    for move in moves:
        cards.append(position_card(game, game.play(board, move), board))
        board = game.play(board, move)
    return cards


def mistake_diagram(solution: Solution, board: str, move: int) -> Diagram:
    """Every move from `board` rated, with the one that was played flagged."""
    top = build_tree(solution.game, board, plies=1)
    diagram = tree_diagram(solution.game, top)
    diagram.show_ratings(solution)
    played = next(diagram.cards[child] for child in top.children if child.move == move)
    played.flagged, played.note = True, "played"
    return diagram


def audit_figure(name: str, report: Audit, solution: Solution) -> Figure:
    parts = []
    for side, record in zip("XO", report, strict=True):
        totals = f"wins {record.wins}, ties {record.ties}, losses {record.losses}"
        parts.append(paragraph(f"{name} as {side}: {totals}", _WIDTH, 15, "strong"))
        parts += _worst_game(record, solution)
    if not report.deterministic or not report.complete:
        why = "took too long" if report.deterministic else "is not deterministic"
        parts.append(paragraph(f"The bot {why}, so this audit is no proof.", _WIDTH, 12))
    alt = f"The audit of {name}: its results as X and as O, and where it goes wrong."
    return Figure(stacked(parts, 14), f"Audit of {name}", alt)


def _worst_game(record: Record, solution: Solution) -> list[Drawing]:
    def choices(heading: str, mistake: Mistake) -> list[Drawing]:
        diagram = mistake_diagram(solution, mistake.board, mistake.move)
        text = f"{heading} Bold arrows are best moves."
        return [paragraph(text, _WIDTH, 12), draw_down(diagram, 52, 8)]

    loss = record.shortest_loss
    if loss is None:
        if record.first_missed_win:
            return choices("It never loses, but here it lets a win slip.", record.first_missed_win)
        return [paragraph("It never loses, and lets no win slip.", _WIDTH, 12)]
    heading = (
        f"It forfeits here ({loss.fault})." if loss.fault else "The shortest game that beats it."
    )
    parts = [paragraph(heading, _WIDTH, 12)]
    cards = game_cards(solution.game, loss.moves)
    for card in cards:
        card.badge = rating_badge(solution.rating(card.position))
    if loss.mistake:
        cards[len(loss.mistake.before)].flagged = True
        cards[len(loss.mistake.before)].note = "the mistake"
    cards = cards or [position_card(solution.game, solution.game.start())]
    parts.append(draw_strip(cards, 52, _WIDTH, linked=True))
    return parts + (choices("The choice that it got wrong.", loss.mistake) if loss.mistake else [])


def bracket_figure(rounds: list[list[Match]], round_gap: float = 40) -> Figure:
    slots = {name: Slot(name) for match in rounds[0] for name in match.players}
    for match in (match for matches in rounds for match in matches):
        note = match.verdict.replace(": ", ":\n")
        slots[match.winner] = Slot(match.winner, note, [slots[name] for name in match.players])
    headings = [*round_names(len(rounds)), "Winner"]
    alt = "A knockout bracket. " + " ".join(
        f"{' against '.join(match.players)}: {match.winner} goes through ({match.verdict})."
        for matches in rounds
        for match in matches
        if match.games
    )
    return Figure(draw_bracket(slots[rounds[-1][0].winner], headings, round_gap), "Tournament", alt)
