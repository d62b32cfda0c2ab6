"""The studio's examples, and the first of them as the build draws it."""

import json
import tomllib
from pathlib import Path
from typing import Any

from gametree.site.sources import SOURCE
from gametree.studio.answers import answer
from gametree.studio.fields import form

EXAMPLES = tomllib.loads(Path(__file__).with_name("studio_examples.toml").read_text("utf-8"))


def own_game() -> dict[str, str]:
    """Where the Python tab starts."""
    code = (SOURCE / "docs/downloads/my_nim.py").read_text(encoding="utf-8")
    return {"code": code, "plies": "2", "ratings": "all"}


def own_search() -> dict[str, str]:
    return {"code": (SOURCE / "docs/downloads/search_starter.py").read_text(encoding="utf-8")}


def first_answers() -> dict[str, Any]:
    """What the engine will say of the first example, once it has loaded."""
    request = {"options": next(iter(EXAMPLES.values())), "width": 800}
    return {
        job: json.loads(answer(json.dumps({"job": job, **request})))
        for job in ("picture", "details")
    }


def constants() -> dict[str, object]:
    first = first_answers()
    first["details"]["kinds"] = ["svg", "png"]  # only the browser can tell what else loads there
    return {
        "STUDIO_FIELDS": form(),
        "STUDIO_EXAMPLES": {**EXAMPLES, "Check your own search": own_search()},
        "STUDIO_OWN_GAME": own_game(),
        "STUDIO_FIRST": first,
    }
