"""Joins ES modules into one classic script, as a page opened from disk cannot load modules.

Each module becomes a function that returns its exports, and runs after those that it imports.
Only the forms below are understood, unindented as `deno fmt` leaves them; others are refused.
"""

import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from gametree.errors import BuildError
from gametree.site.sources import script_modules

# In the MkDocs project. The scripts are joined anew without running the engine.
ENGINE_MODULE = "generated/engine.js"

_IMPORT = re.compile(r'^import \{((?:\s*\w+\s*,)*\s*\w*\s*)\} from "([^"]+)";$', re.MULTILINE)
# Not `let`: importers get a copy of the value, which would not follow a change.
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(
    r"^\s*(import|export)[\s{*\"']|\bimport(\(|\.meta)|^((const|let) .* = )?await "
)
_COMMENT_LINE = re.compile(r"\s*(//|/\*|\*)")
_WHOLE_LINE_COMMENT = re.compile(r"^ *(//.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
# Chromium heeds this only at the top of a script.
_COMPILE_ON_LOAD = "//# allFunctionsCalledOnLoad\n"


class _Module(NamedTuple):
    imports: list[tuple[str, list[str]]]  # a module's path, and the names taken from it
    exports: list[str]
    body: str


def page_scripts(engine_module: str) -> dict[str, str]:
    """A script for each module in pages/, by its path in the MkDocs project."""
    sources = {**script_modules(), "engine": engine_module}
    entries = [path for path in sources if path.startswith("pages/")]
    return {_script_path(entry): _page_script(sources, entry) for entry in entries}


def _script_path(entry: str) -> str:
    """As overrides/main.html asks for it."""
    name = posixpath.basename(entry)
    return "docs/assets/gametree.js" if name == "plain.js" else f"docs/assets/gametree-{name}"


def _page_script(sources: Mapping[str, str], entry: str) -> str:
    """Without comments, and with only those of the engine's exports, one a line, that it uses."""
    imports = [each for module in _reachable(sources, entry).values() for each in module.imports]
    used = {name for path, names in imports if path == "engine" for name in names}
    lines = [line for line in sources["engine"].split("\n") if used & {*_EXPORT.findall(line)}]
    script = join_modules({**sources, "engine": "\n".join(lines)}, entry)
    hint = _COMPILE_ON_LOAD if sources[entry].startswith(_COMPILE_ON_LOAD) else ""
    return hint + _WHOLE_LINE_COMMENT.sub("", script)


def join_modules(sources: Mapping[str, str], entry: str) -> str:
    """The script that runs `entry`. `sources` are by path, or by bare name if generated."""
    modules = _reachable(sources, entry)
    needs = {path: [other for other, _ in module.imports] for path, module in modules.items()}
    try:
        order = list(TopologicalSorter(needs).static_order())
    except CycleError as error:
        circle = " imports ".join(reversed(error.args[1]))
        raise BuildError(f"{circle}. Move what they share into a module of its own.") from None
    functions = "".join(_as_function(path, modules[path]) for path in order)
    return f'(() => {{\n"use strict";\nconst $modules = {{}};\n{functions}}})();\n'


def _reachable(sources: Mapping[str, str], entry: str) -> dict[str, _Module]:
    modules, paths = {entry: _read(entry, sources[entry])}, [entry]
    for path in paths:  # the loop sees the paths that we add
        for other, names in modules[path].imports:
            if other not in sources:
                raise BuildError(f"{path} imports {other}, but there is no such module.")
            if other not in modules:
                modules[other] = _read(other, sources[other])
                paths.append(other)
            if missing := [name for name in names if name not in modules[other].exports]:
                raise BuildError(f"{path} imports {missing[0]}, but {other} does not export it.")
    return modules


@lru_cache(maxsize=256)  # pages share most of their modules
def _read(path: str, source: str) -> _Module:
    # Imports leave their line breaks behind, so that an error can name its line.
    body = _EXPORT.sub("", _IMPORT.sub(lambda found: "\n" * found[0].count("\n"), source))
    for number, line in enumerate(body.split("\n"), 1):
        if _OTHER_MODULE_SYNTAX.search(line) and not _COMMENT_LINE.match(line):
            raise BuildError(
                f"{path}, line {number}: the build cannot join `{line.strip()}`. Use only "
                '`import { a, b } from "./c.js";` and `export` before const, function or class.'
            )
    imports = [
        (_resolved(path, target), re.findall(r"\w+", names))
        for names, target in _IMPORT.findall(source)
    ]
    return _Module(imports, _EXPORT.findall(source), body.strip())


def _resolved(importer: str, target: str) -> str:
    if not target.startswith("."):
        return target
    return posixpath.normpath(posixpath.join(posixpath.dirname(importer), target))


def _as_function(path: str, module: _Module) -> str:
    lines = [
        f'\n$modules["{path}"] = (() => {{',
        *(f'const {{ {", ".join(names)} }} = $modules["{at}"];' for at, names in module.imports),
        module.body,
        f"return {{ {', '.join(module.exports)} }};",
        "})();\n",
    ]
    return "\n".join(lines)
