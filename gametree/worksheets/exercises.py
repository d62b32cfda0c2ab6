"""The kinds of exercise. Each is a function of its code alone: kind, game and position."""

import contextlib
import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from string import ascii_uppercase
from typing import NamedTuple

from gametree.analysis.impartial import impartial_record
from gametree.analysis.solve import solve
from gametree.analysis.tree import Tree, TreeNode, branches
from gametree.analysis.upwards import rated
from gametree.common.words import said, say, say_for, sentences, voice
from gametree.drawing.diagram import ROOM_TO_WRITE, Badge, Board, EmptyBoard, Node, side_by_side
from gametree.drawing.layouts.placed import Placed, stacked
from gametree.drawing.layouts.strips import strip
from gametree.drawing.mathematics import marked
from gametree.drawing.views.impartial import turnless_diagram
from gametree.drawing.views.questions import Question, pose
from gametree.drawing.views.trees import TreeDiagram, position_node, tree_diagram
from gametree.drawing.views.upwards import solved, with_rating_rules
from gametree.errors import LimitError, shell_word
from gametree.game import AnyGame, Position, chooser_name, rating_numeral, rating_words
from gametree.games.tree_text import player_word
from gametree.quizzes.blanks import Blank, UnmarkableError, blanks_of
from gametree.searches.found import TieResult
from gametree.searches.table import method_for
from gametree.tasks.options import NUMBER_SHEETS, PAYOFF_SHEET, Options, SheetKind
from gametree.tasks.task import Task
from gametree.worksheets import number_sheets, page, payoff_sheets
from gametree.worksheets.page import Printout


class Answer(NamedTuple):
    """One variant's answer, for programs. From `cut_leaves` to `results`, it is a `Search`."""

    position: str
    code: str
    value: float | None  # the root's; None if the game is too big to rate
    cut_leaves: list[int] | None = None
    exact: Fraction | float | None = None
    payoffs: list[float] | None = None
    players: list[str] | None = None
    results: list[TieResult] | None = None
    blanks: Sequence[Blank] = ()  # none, if a machine cannot mark it


class Exercise(NamedTuple):
    """One variant: its page on the sheet, and its page on the key."""

    kind: SheetKind
    code: str
    about: str
    sheet: Printout
    key: Printout
    question: Question | None  # a symmetry sheet has no tree
    answer: Callable[[], Answer]  # not worked out unless asked for: a symmetry sheet needs none


def about_the_game(task: Task) -> str:
    """What a student must know of the game, before any question."""
    game, has_turns = task.game, task.options.has_turns
    return sentences(f"{said(game.title)}.", game.goal, game.legend if has_turns else "")


def make_exercise(task: Task) -> Exercise:
    """One page of a sheet and of its key, for the task's position."""
    game, options, kind = task.game, task.options, task.options.kind
    code = _code(task)
    question = None
    if kind == "symmetry":
        sheet, key = _symmetry(game, task.root)
    else:
        question = _ON_A_TREE[kind](page.whole_tree(task), options)
        board = page.BOARD_TO_FILL if kind == "complete" else page.BOARD_TO_READ
        sheet, key = page.fit_pair(question, board)
    about = about_the_game(task)
    if options.task is not None:
        wording = marked(" ".join(options.task.split()))
        question = question and question._replace(on_screen=wording)
        # Without its convention, alpha-beta would have two right answers.
        sheet = sheet._replace(text=sentences(wording, question.convention if question else ""))
    return Exercise(kind, code, about, sheet, key, question, partial(_answer, task, code, question))


def _code(task: Task) -> str:
    """What to type after `gametree worksheet` to get this page again."""
    game, options = task.game, task.options
    is_needed = {
        f"--players {shell_word(','.join(map(player_word, game.players)))}": game.name == "payoffs",
        f"--game {shell_word(game.name)}": game.name not in ("tictactoe", "numbers", "payoffs"),
        "--first o": game.first == 2,
        "--merge": options.merge,
        "--math": voice().math,
        f"--language {shell_word(voice().name)}": voice().name != "en",
        f"--equal {options.equal}": options.kind == "alpha-beta",
        "--show window": "window" in options.show,
        f"--ratings {options.ratings}": options.ratings != "none",
    }
    flags = (flag for flag, needed in is_needed.items() if needed)
    return " ".join([options.kind, shell_word(game.format(task.root)), *flags])


def _answer(task: Task, code: str, question: Question | None) -> Answer:
    game, kind = task.game, task.options.kind
    position, rating, blanks = game.format(task.root), None, []
    with contextlib.suppress(UnmarkableError):
        blanks = [blank for _, blank in blanks_of(question)]
    if kind in (*NUMBER_SHEETS, PAYOFF_SHEET):
        found = method_for(task).report(task)
        cut = found.cut_leaves if kind == "alpha-beta" else None
        payoffs = found.payoffs, found.players, found.results
        return Answer(position, code, found.value, cut, found.exact, *payoffs, blanks)
    with contextlib.suppress(LimitError):
        rating = solve(game, task.root).rating(task.root)
    return Answer(position, code, rating, blanks=blanks)


def _for_paper(diagram: TreeDiagram) -> TreeDiagram:
    """Leave out the dotted sticks that were just taken, which pass for real ones in a photocopy."""

    def plain(_: TreeNode, node: Node) -> Node:
        if isinstance(node.face, Board) and node.face.picture.kind in ("sticks", "bar"):
            return replace(node, face=Board(node.face.picture))
        return node

    return diagram.with_nodes(plain)


def _label(tree: Tree, options: Options) -> Question:
    """The rate sheet of an impartial game, with N and P or with Grundy numbers."""
    diagram, record = _for_paper(turnless_diagram(tree)), impartial_record(tree, options.ratings)
    question = pose(tree.game, diagram, record, ROOM_TO_WRITE, options)
    root = record.at_root
    best = [edge.move for edge in diagram.edges_from[tree.root] if edge.child in root.best]
    start = diagram.nodes[tree.root].position
    answer = sentences(
        say("The start, {position}, is {value}.", position=start, value=root.value),
        say("Winning moves from there: {moves}.", moves=", ".join(best))
        if best
        else say("Winning moves from there: none."),
        say("Bold arrows are winning moves."),
    )
    return question._replace(answer=answer, key=solved(diagram, record))


def _rate(tree: Tree, options: Options) -> Question:
    """The sheet on which every node is to be rated."""
    if not options.has_turns:
        return _label(tree, options)
    game, top, diagram = tree.game, tree.root, _for_paper(tree_diagram(tree))
    solution = solve(game, top.position)
    record = rated(tree, solution)
    question, key = pose(game, diagram, record, ROOM_TO_WRITE, options), solved(diagram, record)
    once = say("Each position is drawn once, with the player to move under it.")
    task = sentences(
        once if diagram.merged else "",
        question.instruction,
        say(
            "Start with the finished games. Then rate each parent from its children: the player "
            "to move there picks the child that is best for them."
        ),
    )
    rating = solution.rating(top.position)
    best = [str(move) for move in solution.best_moves(top.position)]
    gaps = {"rating": rating_numeral(rating), "result": rating_words(game, rating)}
    answer = sentences(
        say("The root is rated {rating}: {result}.", **gaps),
        say_for(len(best), "Best move: {moves}.", "Best moves: {moves}.", moves=", ".join(best)),
        say("Bold arrows are best moves.")
        if diagram.merged
        else say("Each parent names the rule that rates it, and bold arrows are best moves."),
    )
    key = key if diagram.merged else with_rating_rules(key, solution)
    return question._replace(instruction=task, on_screen=task, answer=answer, key=key)


def blank_nodes(top: TreeNode) -> set[TreeNode]:
    """Choose the nodes to leave empty: one whole branch, then more from the bottom up, to two
    fifths.
    """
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


def _complete(tree: Tree, _: Options) -> Question:
    """The sheet on which missing nodes are to be drawn."""
    game, diagram, blanks = tree.game, _for_paper(tree_diagram(tree)), blank_nodes(tree.root)
    sheet, key = diagram, diagram.with_nodes_set(blanks, look="flagged")
    for at in blanks:
        sheet = sheet.with_nodes_set([at], face=EmptyBoard(game.picture(at.position)))
    task = say(
        "Fill in the empty nodes. Each arrow is one move, every legal move has an arrow, and a "
        "branch stops where the game is over."
    )
    answer = say(
        "The nodes with a thick border are empty on the sheet. The children of one parent may "
        "come in any order that fits the arrows."
    )
    return Question(task, sheet, key, answer)


def _symmetry(game: AnyGame, position: Position) -> tuple[Printout, Printout]:
    """The sheet on which moves that are the same are to be grouped."""
    groups = [moves for _, moves in branches(game, position, symmetry=True)]
    if len(game.moves(position)) > len(ascii_uppercase):
        raise page.too_big_for_the_page()
    letters = {str(move): ascii_uppercase[n] for n, moves in enumerate(groups) for move in moves}

    def placed(answered: bool, board: float) -> Placed:
        turn = say("{player} to move", player=chooser_name(game, position))
        root = replace(position_node(game, position), note=turn)
        children = [
            replace(
                position_node(game, child, position),
                note=say("move {move}", move=move),
                badge=Badge("value", letters[str(move)]) if answered else ROOM_TO_WRITE,
            )
            for child, (move,) in branches(game, position)
        ]
        width = 400 if len(children) <= 9 else page.PORTRAIT[0] / page.LEAST_SCALE
        rows = [side_by_side([root]), side_by_side(children)]
        return stacked([strip(row, board, width) for row in rows], 22)

    task = sentences(
        say("Under the position at the top is every move that can follow it."),
        say("Two moves are the same if one result is only the other with its piles reordered.")
        if game.picture(position).kind == "sticks"
        else say("Two moves are the same if one result is only the other turned or mirrored."),
        say("Write the same letter under moves that are the same."),
        say("How many different moves are there?"),
    )
    answer = say_for(
        len(groups),
        "{n} different move: {moves}. Any letters will do.",
        "{n} different moves: {moves}. Any letters will do.",
        moves="; ".join(" = ".join(map(str, moves)) for moves in groups),
    )
    for board in (page.BOARD_TO_FILL, page.BOARD_TO_READ):
        if (sheet := Printout(task, placed(False, board))).millimetres >= page.LEAST_SCALE:
            return sheet, Printout(answer, placed(True, board))
    raise page.too_big_for_the_page()


_ON_A_TREE: dict[SheetKind, Callable[[Tree, Options], Question]] = {
    "rate": _rate,
    "complete": _complete,
    "minimax": number_sheets.minimax,
    "alpha-beta": number_sheets.alpha_beta,
    "backward-induction": payoff_sheets.backward_induction,
}
