"""The exercise on backward induction, and the trees that a seed picks for it."""

from collections.abc import Iterator
from itertools import islice
from math import prod
from random import Random

from gametree.analysis.induction import induction_record, move_name, passed_over
from gametree.analysis.tree import Tree, grow_tree
from gametree.common.values import payoffs_text
from gametree.common.words import say, sentences
from gametree.drawing.diagram import ROOM_TO_WRITE
from gametree.drawing.mathematics import marked
from gametree.drawing.views.findings import best_line
from gametree.drawing.views.payoffs import order_of_payoffs, payoff_diagram, whose_is_on_top
from gametree.drawing.views.questions import Question, pose
from gametree.drawing.views.upwards import solved
from gametree.drawing.views.values import style_of
from gametree.errors import InputError, option
from gametree.game import Position
from gametree.games.payoffs import Subgame
from gametree.reading.trees.nodes import TypedNode
from gametree.tasks.options import Options
from gametree.tasks.task import Task
from gametree.worksheets import page

_USUAL_PLIES = 3
_TRIES_FOR_A_NEW_ANSWER = 50


def backward_induction(tree: Tree, options: Options) -> Question:
    game, diagram, record = tree.game, payoff_diagram(tree), induction_record(tree)
    question = pose(game, diagram, record, ROOM_TO_WRITE, options)
    question = question._replace(instruction=order_of_payoffs(game)).adding(question.instruction)
    if any(passed_over(record, node) for node in tree.nodes):
        question = question.adding(say("Of equally good moves, take the first."))
    play = ", ".join(marked(move_name(game, edge.child)) for edge in best_line(diagram, record))
    result = sentences(
        say("The result is {payoffs}.", payoffs=payoffs_text(record.at_root.value)),
        say("Play begins {moves}.", moves=play) if play else "",
    )
    answer = sentences(
        order_of_payoffs(game),
        whose_is_on_top(game),
        result if len(record.at_root.results) == 1 else "",
        style_of(record).caveat(record),
        say("Bold branches are the moves chosen."),
    )
    return question._replace(answer=answer, key=solved(diagram, record))


def seeded_games(task: Task) -> list[Position]:
    """Pick so many games, with different results if it can.

    No player has the same payoff twice, so there are no ties.
    """
    game, players = task.game, task.game.players
    random = Random(f"backward-induction {task.options.seed}")
    levels = page.seeded_shape(task, (2,) * max(_USUAL_PLIES, len(players)))
    if len(players) < 2:
        raise InputError(f"The seed makes games for two or more. Change {option('players')}.")

    def grown(depth: int, payoffs: Iterator[tuple[int, ...]]) -> TypedNode:
        if depth == len(levels):
            return TypedNode(payoffs=next(payoffs))
        children = tuple([grown(depth + 1, payoffs) for _ in range(levels[depth])])
        labels = {2: ("L", "R"), 3: ("L", "M", "R")}.get(len(children), ())
        return TypedNode(children, kind=depth % len(players) + 1, labels=labels)

    def trees() -> Iterator[tuple[object, Subgame]]:
        while True:
            columns = [random.sample(range(max(10, prod(levels))), prod(levels)) for _ in players]
            root = Subgame(grown(0, zip(*columns, strict=True)), (), players)
            yield induction_record(grow_tree(game, root)).at_root.value, root

    picked, results = [], set()
    for _ in range(task.options.variants):
        for result, root in islice(trees(), _TRIES_FOR_A_NEW_ANSWER):  # noqa: B007
            if result not in results:
                break
        picked.append(root)
        results.add(result)
    return picked
