"""Joins ES modules into one classic script, as a page opened from disk cannot load modules.

Each module becomes a function that returns its exports, and runs after those that it imports.
Only the forms below are understood, unindented as `deno fmt` leaves them; others are refused.
"""

import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from gametree.errors import BuildError
from gametree.site.sources import script_modules

CONSTANTS_MODULE = "generated/constants.js"  # its path in the MkDocs project

_IMPORT = re.compile(r'^import \{((?:\s*\w+\s*,)*\s*\w*\s*)\} from "([^"]+)";$', re.MULTILINE)
# `export let` is refused: an importer gets a copy of the value, and would miss a later change.
_EXPORT = re.compile(r"^export (?=(?:const|class|(?:async )?function\*?) (\w+))", re.MULTILINE)
_OTHER_MODULE_SYNTAX = re.compile(
    r"^\s*(import|export)[\s{*\"']|\bimport(\(|\.meta)|^((const|let) .* = )?await "
)
_COMMENT_LINE = re.compile(r"\s*(//|/\*|\*)")
_WHOLE_LINE_COMMENT = re.compile(r"^ *(//.*|/\*(?:[^*]|\*(?!/))*\*/)\n", re.MULTILINE)
_INDENT = re.compile(r"^ +", re.MULTILINE)
# As a script's first line, this makes Chromium compile all of it at once. Otherwise a first click
# would wait for its functions to be compiled.
_COMPILE_ON_LOAD = "//# allFunctionsCalledOnLoad\n"


class _Module(NamedTuple):
    imports: list[tuple[str, list[str]]]  # a module's path, and the names taken from it
    exports: list[str]
    body: str


def page_scripts(constants_module: str) -> dict[str, bytes]:
    """A script for each module in pages/, by its path in the MkDocs project."""
    sources = {**script_modules(), "constants": constants_module}
    entries = [path for path in sources if path.startswith("pages/")]
    return {_script_path(entry): _page_script(sources, entry).encode() for entry in entries}


def _script_path(entry: str) -> str:
    """The name must be the one that overrides/main.html loads."""
    name = posixpath.basename(entry)
    return "docs/assets/gametree.js" if name == "plain.js" else f"docs/assets/gametree-{name}"


def _page_script(sources: Mapping[str, str], entry: str) -> str:
    """To keep the page light, it has no comments or indents, and only the constants it imports."""
    imports = [each for module in _in_order(sources, entry).values() for each in module.imports]
    used = {name for path, names in imports if path == "constants" for name in names}
    lines = [line for line in sources["constants"].split("\n") if used & {*_EXPORT.findall(line)}]
    script = join_modules({**sources, "constants": "\n".join(lines)}, entry)
    return _COMPILE_ON_LOAD + _INDENT.sub("", _WHOLE_LINE_COMMENT.sub("", script))


def join_modules(sources: Mapping[str, str], entry: str) -> str:
    """The script that runs `entry`. `sources` are by path, or by bare name if generated."""
    functions = "".join(_as_function(*each) for each in _in_order(sources, entry).items())
    return f'(() => {{\n"use strict";\nconst $modules = {{}};\n{functions}}})();\n'


def _in_order(sources: Mapping[str, str], entry: str) -> dict[str, _Module]:
    """`entry` and all that it needs, each after the modules that it imports."""
    modules: dict[str, _Module] = {}

    def add(path: str, importers: list[str]) -> None:
        if path in importers:
            circle = " imports ".join([*importers[importers.index(path) :], path])
            raise BuildError(f"{circle}. Move what they share into a module of its own.")
        module = _read(path, sources[path])
        for other, names in module.imports:
            if other not in sources:
                raise BuildError(f"{path} imports {other}, but there is no such module.")
            if other not in modules:
                add(other, [*importers, path])
            if missing := [name for name in names if name not in modules[other].exports]:
                raise BuildError(f"{path} imports {missing[0]}, but {other} does not export it.")
        modules[path] = module

    add(entry, [])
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
