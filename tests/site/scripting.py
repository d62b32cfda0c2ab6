"""Reaching the exports of the site's modules from a test."""

from functools import cache

from gametree.site.script_constants import constants_module
from gametree.site.scripts import join_modules
from gametree.site.sources import script_modules


@cache
def _modules():
    return {**script_modules(), "constants": constants_module()}


def script_exposing(exports):
    """A script, joined as the site's are, that makes these exports global. They are by module."""
    lines = [f'import {{ {names} }} from "./{path}";' for path, names in exports.items()]
    lines.append(f"Object.assign(globalThis, {{ {', '.join(exports.values())} }});")
    return join_modules({**_modules(), "test.js": "\n".join(lines)}, "test.js")
