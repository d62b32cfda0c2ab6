"""The same figure away from the studio: as a command, and as a block in a Markdown page."""

import json
import re
from collections.abc import Mapping
from typing import Any

from gametree.errors import shell_word
from gametree.studio.fields import DRAW


def command(given: Mapping[str, Any], start: str = "draw") -> str:
    words, position = [], given.get("position")
    for name, value in _changed(given).items():
        flag = f"--{name.replace('_', '-')}"
        if isinstance(value, bool):
            words.append(flag)
        elif name != "position":
            for text in value if isinstance(value, list) else [str(value)]:
                words.append(f"{flag}{'=' if text.startswith('-') else ' '}{shell_word(text)}")
    words += ["-o", "slides.pdf" if given.get("steps") or given.get("deepen") else "tree.svg"]
    if position and position.startswith("-"):  # an outline's bullet would pass for an option
        words += ["--", shell_word(position)]
    elif position:
        words.insert(0, shell_word(position))
    return " ".join(["gametree", start, *words])


def block(given: Mapping[str, Any]) -> str:
    keys = _changed(given) or {"game": "tictactoe"}
    body = "".join(f"{name} = {_as_toml(value)}\n" for name, value in keys.items())
    fence = "`" + max(["``", *re.findall("`+", body)], key=len)
    return f"{fence}gametree\n{body}{fence}\n"


def _changed(given: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: given[name] for name in DRAW if name in given and given[name] != DRAW[name].default
    }


def _as_toml(value: object) -> str:
    if isinstance(value, str) and "\n" in value and "'" not in value:
        return f"'''\n{value}'''"  # an outline stays readable
    return json.dumps(value, ensure_ascii=False)
