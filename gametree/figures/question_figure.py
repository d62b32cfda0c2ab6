"""A question as a figure, for `ratings="blank"` and for the studio's printed page."""

import contextlib
from dataclasses import replace

from gametree.analysis.induction import HiddenMoveError
from gametree.common.values import UnknownLeafError
from gametree.common.words import said
from gametree.drawing.diagram import NOT_RATED
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.layouts.slides import in_places_of
from gametree.drawing.views.looks import with_last_touches
from gametree.drawing.views.questions import Question, pose
from gametree.figures.marking import Marking
from gametree.searches.drawn_tree import with_estimate
from gametree.searches.table import method_for
from gametree.tasks.options import Options
from gametree.tasks.task import Task


def question_figure(task: Task) -> tuple[Question, Figure]:
    """Draw the tree with empty boxes, laid out like its answer so that the two pages line up."""
    if task.options.has_turns:
        task = task._replace(options=replace(task.options, ratings="all"))
    method, record, given = method_for(task), None, None
    tree = method.tree(task)
    task = with_estimate(tree, task)
    options = task.options
    with contextlib.suppress(UnknownLeafError, HiddenMoveError):  # a bare shape has no answer
        record = method.record_to_show(tree, task)
        tree = record.tree
    marking = Marking(task, tree)
    whole = marking.added()
    diagram = marking.trimmed(whole)
    # Leaves that do not show their own values are given them. But N and P start from nothing.
    if options.has_turns and any(diagram.nodes[key].value is None for key in diagram.leaves):
        plain = Options("draw", ratings="all", show=options.show & {"negamax"})
        rating = task._replace(options=plain)
        given = method_for(rating).record_to_show(tree, rating)
    question = pose(task.game, diagram, record, NOT_RATED, options, given)
    unsolved = question.diagram.with_footer(question.convention)
    key = asked = with_last_touches(unsolved, given, options)
    if record:
        solved = method.view.whole(marking.numbered(whole), record, options)
        key = with_last_touches(marking.trimmed(solved), record, options)
    title = said(task.game.title)
    placed, alt = in_places_of(key, asked), text_alternative(title, asked, marking.ways.naming)
    answer = key if record else None
    figure = Figure(placed, title, alt, asked, tree, ways=marking.ways, answer=answer)
    return question._replace(diagram=asked, key=key), figure
