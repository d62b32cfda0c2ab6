"""One figure from rules to file: tree, search, record, diagram, layout. `gametree.draw` is this."""

from collections.abc import Iterable
from dataclasses import replace

from gametree.analysis.record import AnyRecord
from gametree.common.words import said, speaking
from gametree.drawing.figure import Figure
from gametree.drawing.formats.words import text_alternative
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import fit_file
from gametree.drawing.layouts.slides import in_common_places, under_captions
from gametree.drawing.mathematics import on_one_level
from gametree.drawing.views.looks import with_last_touches
from gametree.drawing.views.steps import Frame
from gametree.figures.marking import Marking
from gametree.figures.question_figure import question_figure
from gametree.languages import voice_of
from gametree.searches.drawn_tree import with_estimate
from gametree.searches.table import method_for
from gametree.tasks.options import Options
from gametree.tasks.task import Task


def draw(task: Task) -> Figure | Frames:
    with speaking(voice_of(task.options)):
        return question_figure(task)[1] if task.options.ratings == "blank" else _figure(task)


def _figure(task: Task) -> Figure | Frames:
    method, record = method_for(task), None
    tree = method.tree(task)
    task = with_estimate(tree, task)
    options = task.options
    if method.asker(options) or options.shows_values:
        record = method.record_to_show(tree, task)
        tree = record.tree  # a search may reorder it, or grow its own
    marking = Marking(task, tree)
    diagram = marking.numbered(marking.added())
    if record and options.has_frames:
        return _frames(method.view.frames(diagram, record, options), record, options, marking)
    if record:
        diagram = method.view.whole(diagram, record, options)
    diagram = with_last_touches(marking.trimmed(diagram), record, options)
    title = said(task.game.title)
    alt = text_alternative(title, diagram, marking.ways.naming)
    return Figure(fit_file(diagram), title, alt, diagram, tree, ways=marking.ways)


def _frames(
    frames: Iterable[Frame], record: AnyRecord, options: Options, marking: Marking
) -> Frames:
    """Lay out all the steps alike, so that no node moves from one to the next."""
    diagrams, captions = [], []
    for whole, caption in frames:
        diagram = marking.trimmed(whole)
        hidden = whole.nodes.keys() - diagram.nodes.keys()
        if not any(whole.nodes[key].look == "flagged" for key in hidden):  # or nothing would change
            diagrams.append(with_last_touches(diagram, record, options))
            captions.append(caption)
    bare, title = in_common_places(diagrams, fit_file), said(record.tree.game.title)
    parts = zip(under_captions(bare, captions), diagrams, captions, bare, strict=True)
    figures = []
    for placed, diagram, caption, uncaptioned in parts:
        figure = Figure(placed, title, on_one_level(caption), diagram, ways=marking.ways)
        figures.append(replace(figure, caption=caption, uncaptioned=uncaptioned))
    return Frames(tuple(figures))
