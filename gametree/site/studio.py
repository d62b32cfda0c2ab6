"""The studio's examples, and the first of them as the build draws it."""

import json
from typing import Any

from gametree.site.sources import SOURCE
from gametree.studio.answers import answer
from gametree.studio.fields import form

_TEXTBOOK = "A[\n  B[3, 12, 8],\n  C[2, 4, 6],\n  D[14, 5, 2]\n]"
_OUTLINE = """Me
  attack: You
    defend: 2
    counter: -3
  wait: You
    advance: 1
    retreat: 4
    swap: Me
      accept: 0
      refuse: 5"""
_ENTRY = """Entrant
  In: Incumbent
    Share: (2, 1)
    Fight: (0, 0)
  Out: (1, 2)"""
_UNSEEN = """Ann
  opera: Bob#guess
    opera: (2, 1)
    football: (0, 0)
  football: Bob#guess
    opera: (0, 0)
    football: (1, 2)"""
_DICE = "[\n  keep: 3,\n  roll: chance[1, 2, 3, 4, 5, 6]\n]"
_DEEP = "[\n  [[5, 6], [7, 4, 5], [3]],\n  [[6], [6, 9]],\n  [[5], [9, 8], [6]]\n]"
_CONNECT = ".......\n.......\n.......\n.......\n..OO...\n..XX..."

# By title, the options as a link writes them.
EXAMPLES: dict[str, dict[str, str]] = {
    "A textbook's alpha-beta": {"position": _TEXTBOOK, "alpha_beta": "true"},
    "Alpha-beta, step by step": {
        "position": _TEXTBOOK,
        "alpha_beta": "true",
        "steps": "true",
    },
    "Minimax, step by step": {"position": _DEEP, "steps": "true"},
    "An outline": {"position": _OUTLINE, "ratings": "all"},
    "A question to fill in": {
        "position": "[[[4, 8], [9, 3]], [[2, -2], [9, -1]]]",
        "ratings": "blank",
    },
    "Dice": {"position": _DICE, "ratings": "all"},
    "An entry game": {"position": _ENTRY, "game": "payoffs", "ratings": "all"},
    "An information set": {"position": _UNSEEN, "game": "payoffs"},
    "Nim, each position once": {
        "position": "2, 2",
        "game": "nim",
        "merge": "true",
        "ratings": "all",
    },
    "Sticks: N and P positions": {
        "position": "10",
        "game": "sticks:3",
        "merge": "true",
        "ratings": "pn",
    },
    "Chomp's Grundy numbers": {
        "position": "3, 3",
        "game": "chomp:3,2",
        "merge": "true",
        "ratings": "grundy",
    },
    "A tic-tac-toe ending": {"position": ". . O\nX X O\nX O .", "ratings": "all"},
    "Monte Carlo, round by round": {
        "position": ". . O\nX O X\nX . .",
        "playouts": "8",
        "steps": "true",
    },
    "Connect Four, estimated": {
        "position": _CONNECT,
        "game": "connect4",
        "plies": "1",
        "evaluate": "own",
    },
}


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
