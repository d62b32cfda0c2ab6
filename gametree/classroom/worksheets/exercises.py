"""The four kinds of exercise. Each is a function of its code alone: kind, game and position."""

import math
from string import ascii_uppercase
from typing import Literal, NamedTuple

from gametree.analysis.alphabeta import CONVENTIONS, Equal, search_tree
from gametree.analysis.solve import solve
from gametree.analysis.tree import Node, branches, build_tree
from gametree.classroom.worksheets import page
from gametree.classroom.worksheets.page import Side
from gametree.drawing.badges import ROOM_TO_WRITE, Badge
from gametree.drawing.diagram import Diagram, position_card, tree_diagram
from gametree.drawing.shelves import draw_strip
from gametree.drawing.svg import Drawing, stacked
from gametree.errors import LimitError
from gametree.game import AnyGame, Position, counted, number_text, rating_numeral, rating_words

Kind = Literal["rate", "complete", "symmetry", "alpha-beta"]


class Exercise(NamedTuple):
    kind: Kind
    code: str
    about: str
    sheet: Side
    key: Side


def make_exercise(kind: Kind, game: AnyGame, position: Position, equal: Equal = "cut") -> Exercise:
    # The code is what to type after `gametree worksheet` to get this page again.
    code = f"{kind} {_as_argument(game.format(position))}"
    if game.name not in ("tictactoe", "numbers"):
        code += f" --game {_as_argument(game.name)}"
    if kind == "symmetry":
        sides = _symmetry(game, position)
    elif kind == "alpha-beta":
        sides = _alpha_beta(game, _whole_tree(game, position), equal)
        code += f" --equal {equal}"
    else:
        sides = (_rate if kind == "rate" else _complete)(game, _whole_tree(game, position))
    return Exercise(kind, code, f"{game.title}. {game.goal}".strip(), *sides)


def _as_argument(text: str) -> str:
    plain = all(character.isalnum() or character in ".,:-_" for character in text)
    return text if plain else f'"{text}"'


def _whole_tree(game: AnyGame, position: Position) -> Node:
    try:
        return build_tree(game, position, most_nodes=page.MOST_NODES)
    except LimitError:
        raise page.too_big_for_the_page() from None


def _diagram(game: AnyGame, top: Node) -> Diagram:
    diagram = tree_diagram(game, top)
    for card in diagram.cards.values():
        if card.picture.kind == "sticks":  # a photocopied dotted stick passes for a real one
            card.before = None
    return diagram


def _rate(game: AnyGame, top: Node) -> tuple[Side, Side]:
    sheet, key = _diagram(game, top), _diagram(game, top)
    for card in sheet.cards.values():
        card.badge = ROOM_TO_WRITE
    solution = solve(game, top.position)
    key.show_ratings(solution, rules=True)
    task = (
        f"Write a rating in every box: plus one if {game.players[0]} wins, minus one if "
        f"{game.players[1]} wins, zero for a tie. Start with the finished games. Then rate each "
        "parent from its children: the player to move there picks the child that is best for them."
    )
    rating = solution.rating(top.position)
    best = [str(move) for move in solution.best_moves(top.position)]
    answer = (
        f"The root is rated {rating_numeral(rating)}: {rating_words(game, rating)}. "
        f"Best {'move' if len(best) == 1 else 'moves'}: {', '.join(best)}. "
        "Each parent names the rule that rates it, and bold arrows are best moves."
    )
    return page.fit_pair(task, sheet, answer, key, page.BOARD_TO_READ)


def blank_nodes(top: Node) -> set[Node]:
    """One whole branch, then more from the bottom up, until two fifths of the tree are blank."""
    nodes = list(top.walk())
    wanted = math.ceil(len(nodes) * 2 / 5)
    branch = min(
        top.children, key=lambda child: (not child.children, abs(len(list(child.walk())) - wanted))
    )
    blanks = set(branch.walk())
    for node in sorted(nodes[:0:-1], key=lambda node: bool(node.children)):
        if len(blanks) < wanted:
            blanks.add(node)
    return blanks


def _complete(game: AnyGame, top: Node) -> tuple[Side, Side]:
    sheet, key = _diagram(game, top), _diagram(game, top)
    for node in blank_nodes(top):
        sheet.cards[node].blank = key.cards[node].flagged = True
    task = (
        "Fill in the empty nodes. Each arrow is one move, every legal move has an arrow, and a "
        "branch stops where the game is over."
    )
    answer = (
        "The nodes with a thick border are empty on the sheet. The children of one parent may "
        "come in any order that fits the arrows."
    )
    return page.fit_pair(task, sheet, answer, key, page.BOARD_TO_FILL)


def _symmetry(game: AnyGame, position: Position) -> tuple[Side, Side]:
    groups = [moves for _, moves in branches(game, position, symmetry=True)]
    if len(game.moves(position)) > len(ascii_uppercase):
        raise page.too_big_for_the_page()
    letters = {
        str(m): letter for letter, g in zip(ascii_uppercase, groups, strict=False) for m in g
    }

    def drawing(answered: bool) -> Drawing:
        root = position_card(game, position)
        root.note = f"{game.players[game.to_move(position) - 1]} to move"
        cards = []
        for child, (move,) in branches(game, position):
            cards.append(position_card(game, child, position))
            cards[-1].note = f"move {move}"
            cards[-1].badge = Badge("value", letters[str(move)]) if answered else ROOM_TO_WRITE
        width = 400 if len(cards) <= 9 else page.PORTRAIT[0] / page.LEAST_SCALE
        return stacked(
            [draw_strip(each, page.BOARD_TO_FILL, width) for each in ([root], cards)], 22
        )

    change = (
        "with its piles reordered"
        if game.picture(position).kind == "sticks"
        else "turned or mirrored"
    )
    task = (
        "Under the position at the top is every move that can follow it. Two moves are the same "
        f"if one result is only the other {change}. Write the same "
        "letter under moves that are the same. How many different moves are there?"
    )
    listed = "; ".join(" = ".join(map(str, moves)) for moves in groups)
    answer = f"{counted(len(groups), 'different move')}: {listed}. Any letters will do."
    sheet = Side(task, drawing(answered=False))
    if sheet.millimetres < page.LEAST_SCALE:
        raise page.too_big_for_the_page()
    return sheet, Side(answer, drawing(answered=True))


def _alpha_beta(game: AnyGame, top: Node, equal: Equal) -> tuple[Side, Side]:
    sheet, key = _diagram(game, top), _diagram(game, top)
    for node, card in sheet.cards.items():
        card.badge = ROOM_TO_WRITE if node.children else None
    search, estimates = search_tree(game, top, equal)
    key.show_search(estimates, equal)
    leaves = [node for node in top.walk() if not node.children]
    cut = [str(number) for number, leaf in enumerate(leaves, 1) if leaf not in estimates]
    task = (
        "Search with alpha-beta, first branch first. Cross out all that the search never visits. "
        "In each other box write what the search has proved: a value, or a bound with ≤ or ≥. "
        f"{CONVENTIONS[equal]}"
    )
    answer = (
        f"The value is {number_text(search.value)}, by move {search.best_move}. Leaves never "
        f"visited (dashed), counting from the first: {', '.join(cut) or 'none'}. "
        f"{CONVENTIONS[equal]}"
    )
    return page.fit_pair(task, sheet, answer, key, page.BOARD_TO_READ)
