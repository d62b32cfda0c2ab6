"""What the page may ask of the engine. A request and its answer are both JSON."""

import contextlib
import io
import json
from base64 import b64encode
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, lru_cache, partial
from importlib import import_module
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

from gametree.drawing import formats
from gametree.drawing.figure import Figure
from gametree.drawing.formats.svg import inline_svg
from gametree.drawing.frames import Frames
from gametree.drawing.layouts.fitting import LEAST_BOARD, PHONE, fit_width
from gametree.drawing.layouts.placed import Placed
from gametree.drawing.layouts.slides import in_common_places
from gametree.errors import BuildError, GameTreeError
from gametree.studio import nodes, recipes
from gametree.studio.fields import given_by, in_view, suited
from gametree.studio.other_games import draw_as_it_fits
from gametree.studio.problems import Offer, collecting_notes, problem
from gametree.studio.python_tab import holds_a_search, refuse_code, refusing_input
from gametree.studio.setting_aside import draw_what_suits
from gametree.tasks.task import Task

Json = dict[str, Any]

_LEAST_SCALE = 0.7  # a figure that would have to shrink more is arranged again, if it can be
_MOST_PRINTED = 5_000  # characters


class Drawn(NamedTuple):
    """A finished figure. The last is kept, so that a step or a download costs no second search."""

    given: Json
    task: Task
    drawn: Figure | Frames
    notes: list[str]
    aside: list[str]  # the options that do not suit the text
    offers: list[Offer]
    places: dict[int, list[Placed]]  # for each width that was asked for

    @property
    def figures(self) -> tuple[Figure, ...]:
        return self.drawn.figures if isinstance(self.drawn, Frames) else (self.drawn,)

    def index_of(self, step: int) -> int:
        return min(max(step, 1), len(self.figures)) - 1


def answer(request_as_json: str) -> str:
    """Answer a request: a `job`, `options` as texts, and `code` if the reader has run it."""
    request, printed = json.loads(request_as_json), io.StringIO()
    try:
        with (
            contextlib.redirect_stdout(printed),
            contextlib.redirect_stderr(printed),
            refusing_input(),
        ):
            reply = _job_for(request)(request)
    except GameTreeError as error:
        reply = {"problem": problem(error, request.get("options", {}).get("position", ""))}
    return json.dumps({**reply, "printed": printed.getvalue()[-_MOST_PRINTED:]})


def _job_for(request: Json) -> Callable[[Json], Json]:
    if not holds_a_search(request.get("code")):
        return _JOBS[request["job"]]
    from gametree.studio import own_search

    return own_search.answer


def _drawing(request: Json) -> Drawn:
    return _kept_drawing(tuple(request["options"].items()), request.get("code"), request.get("run"))


@lru_cache(maxsize=1)
def _kept_drawing(texts: tuple[tuple[str, str], ...], code: str | None, run: object) -> Drawn:
    """Draw, or give the last drawing again. `run` differs for each press of Run."""
    given = given_by(dict(texts), code)
    if code is not None:
        return Drawn(*draw_what_suits(given, code), [], {})
    text = given.get("position", "")
    try:
        drawing, offers = draw_as_it_fits(given)
    except GameTreeError:
        refuse_code(text, is_readable=False)
        raise
    refuse_code(text, is_readable=True)
    return Drawn(*drawing, offers, {})


def _picture(request: Json) -> Json:
    drawing, width = _drawing(request), request["width"]
    if width not in drawing.places:
        drawing.places[width] = _fitted(drawing.figures, width, request.get("height", inf))
    index, kind = drawing.index_of(request.get("step", 1)), drawing.task.game.kind
    figure = drawing.figures[index]
    placed = nodes.revealed(drawing.places[width][index], figure, request.get("revealed", []))
    has_steps = isinstance(drawing.drawn, Frames)
    return {
        "svg": inline_svg(placed, f"The tree at step {index + 1}." if has_steps else figure.alt),
        "width": placed.width,
        "height": placed.height,
        "nodes": nodes.listed(placed, figure),
        "caption": figure.alt if has_steps else "",
        "step": index + 1,
        "steps": len(drawing.figures) if has_steps else 0,
        "notes": drawing.notes,
        "aside": drawing.aside,
        "offers": drawing.offers,
        "suited": suited(kind),
        "inView": in_view(kind, drawing.task.options),
    }


def _fitted(figures: tuple[Figure, ...], width: int, height: float) -> list[Placed]:
    """Place the frames as in a file, unless another layout would be shown larger."""

    def scale(frames: list[Placed]) -> float:
        return min(width / frames[0].width, height / frames[0].height)

    diagrams = [each.diagram for each in figures if each.diagram]
    if answer := figures[0].answer:  # a question keeps room for it
        diagrams.append(replace(answer, edges=diagrams[0].edges))
    usual = [each.uncaptioned or each.placed for each in figures]  # the page has the captions
    room = width / _LEAST_SCALE
    if diagrams and usual[0].width > room:
        for most in (width, room):
            with contextlib.suppress(BuildError):
                layout = partial(fit_width, width=most, least_board=LEAST_BOARD[PHONE])
                return max(usual, in_common_places(diagrams, layout), key=scale)
    return usual


def _node(request: Json) -> Json:
    drawing = _drawing(request)
    figure = drawing.figures[drawing.index_of(request.get("step", 1))]
    return nodes.menu(request["way"], figure, given_by(request["options"], request.get("code")))


def _details(request: Json) -> Json:
    """The results, downloads and recipes, which the picture should not wait for."""
    from gametree.studio.results import results

    drawing = _drawing(request)
    with collecting_notes() as notes:
        rows = results(drawing.task)
    return {
        "results": rows,
        "notes": notes,
        "kinds": [*_kinds_offered(drawing.figures[0])],
        "command": recipes.command(drawing.given),
        "block": recipes.block(drawing.given),
    }


def _kinds_offered(figure: Figure) -> Iterator[str]:
    for kind in figure.kinds:
        with contextlib.suppress(GameTreeError):
            if formats.FORMATS[kind].needs == "tree":  # not every tree will do
                figure.render(kind)
            if kind == "png" or _loads(kind):  # the browser makes a PNG from the SVG
                yield kind


@cache
def _loads(kind: str) -> bool:
    """Whether a format can be written here. Some need a library that the browser lacks."""
    try:
        import_module(formats.FORMATS[kind].module, formats.__name__)
    except ImportError:
        return False
    return True


def _file(request: Json) -> Json:
    """A download: of all the steps if the format has pages, and otherwise of the step in view."""
    drawing, kind = _drawing(request), request["kind"]
    has_steps, index = isinstance(drawing.drawn, Frames), drawing.index_of(request.get("step", 1))
    with collecting_notes() as notes:
        if isinstance(drawing.drawn, Frames) and formats.FORMATS[kind].has_pages:
            name, (data,) = "steps", drawing.drawn.files(Path(f"steps.{kind}")).values()
        else:
            name = f"step-{index + 1:02}" if has_steps else "tree"
            data = drawing.figures[index].render(kind)
    return {"name": name, "base64": b64encode(data).decode(), "notes": notes}


def _sheets(request: Json) -> Json:
    from gametree.studio.sheets import sheets

    task = _drawing(request).task
    with collecting_notes():  # they are those of the picture
        return sheets(task)


def _quiz(request: Json) -> Json:
    from gametree.studio.quizzes import quiz_file

    drawing = _drawing(request)
    with collecting_notes():
        return quiz_file(drawing.task, drawing.given, request)


_JOBS: dict[str, Callable[[Json], Json]] = {
    "picture": _picture,
    "node": _node,
    "details": _details,
    "file": _file,
    "sheets": _sheets,
    "quiz": _quiz,
}
