"""The Python tab, when it holds a search to compare and not a game to draw."""

from base64 import b64encode
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import Any

from gametree.comparing.attempts import attempt_afresh
from gametree.comparing.comparison import Comparison, compare
from gametree.drawing.formats.svg import inline_svg
from gametree.errors import InputError, Spot, in_code
from gametree.games.game_file import UNSAVED, load_module
from gametree.setting_up import set_up
from gametree.studio import recipes
from gametree.studio.fields import CODE_FILE, as_field, given_by
from gametree.studio.python_tab import FUNCTION

_USED = ["alpha_beta", "position", "language"]
_LEAST_SCALE = 0.7  # halves that would have to shrink more stand one under the other


def answer(request: dict[str, Any]) -> dict[str, Any]:
    """With the same keys as the answers about a drawing."""
    texts, code = request["options"], request["code"]
    used = {name: texts[name] for name in _USED if name in texts}
    given = given_by(used, None)
    found = _compared(tuple(given.items()), code, request.get("run"))
    if request["job"] == "picture":
        print(found.printed, end="")
        if found.line:  # so that the editor marks it
            words = f"{found.why} The tree was {found.tree}."
            return {"problem": {"words": words, "field": "code", "line": found.line, "column": 0}}
        placed = found.side_by_side(request["width"] / _LEAST_SCALE).placed
        unused = [name for name in texts if name not in _USED]
        return {
            "svg": inline_svg(placed, found.why),
            "width": placed.width,
            "height": placed.height,
            **{"caption": "", "step": 1, "steps": 0, "suited": _USED, "inView": _USED[:1]},
            "notes": [f"{as_field(name, '')} is not used for a search." for name in unused],
            "aside": unused,
            "offers": [],
            "nodes": [],
        }
    if request["job"] == "details":
        solved = {"alpha_beta": True} if given.get("alpha_beta") else {"ratings": "all"}
        return {
            "results": [*_results(found, given)],
            "notes": [],
            "kinds": ["svg", "png"],
            "command": recipes.command(given, f"compare {CODE_FILE}"),
            "block": recipes.block({"position": found.tree, **solved}),
        }
    if request["job"] == "file":
        svg = found.draw().render("svg")
        return {"name": "comparison", "base64": b64encode(svg).decode(), "notes": []}
    raise InputError("A comparison has no question to print or mark. Download its picture instead.")


@lru_cache(maxsize=1)
def _compared(given: tuple[tuple[str, Any], ...], code: str, run: object) -> Comparison:
    """`run` differs for each press of Run."""
    task = set_up("compare", {**dict(given), "game": "numbers"})
    UNSAVED[Path(CODE_FILE).absolute()] = code
    module = load_module(Path(CODE_FILE))
    if not callable(getattr(module, "search", None)):
        raise _no_search(code)
    return compare(partial(attempt_afresh, compile(code, CODE_FILE, "exec"), module), task)


def _no_search(code: str) -> InputError:
    """The error for code without `search`. A function that calls itself is taken to be meant."""
    functions = [*FUNCTION.finditer(code)]
    lack = "has no function search(game, position)"
    if not functions:
        return InputError(f"{CODE_FILE} {lack}. Define one.")
    ends = [each.start() for each in functions[1:]] + [len(code)]
    bodies = zip(functions, ends, strict=True)
    recursive = (each for each, end in bodies if f"{each[1]}(" in code[each.end() : end])
    meant = next(recursive, functions[0])
    return InputError(
        f"{in_code(CODE_FILE, Spot.at(code, meant.start()).line)}: the code {lack}, and no game. "
        f"If {meant[1]} is your search, make it search(game, position), outside any class, and "
        "give its other parameters defaults. The example “Check your own search” shows how."
    )


def _results(found: Comparison, given: dict[str, Any]) -> Iterator[tuple[str, str]]:
    yield "It agrees" if found.agrees else "It differs", found.why
    if not found.agrees:
        yield "Tree" if "position" in given else "Smallest tree", found.tree
    elif not given.get("alpha_beta"):
        yield "Next", f"Tick {as_field('alpha_beta', '')} to check which leaves it reads, too."
