"""What a student's file shows without being run, even if it does not compile."""

import ast
import re
import sys
import warnings
from pathlib import Path
from typing import NamedTuple

from gametree.common.files import read_text
from gametree.errors import GameTreeError

# Such as `from helper import x`, `import a, b` or `import_module("helper")`.
_IMPORT = re.compile(
    r"(?:^|[;:])[ \t]*(?:from[ \t]+\.*(\w+)[\w.]*[ \t]+import\b|import[ \t]+([\w., \t]+))"
    r"""|(?:import_module|__import__)\(["'](\w+)""",
    re.MULTILINE,
)


class StudentFile(NamedTuple):
    """What we know of one file that was handed in.

    `imports` are the first parts of the names that it imports, less the standard library's.
    """

    path: Path
    has_move: bool
    imports: frozenset[str]


def read_student_file(path: Path) -> StudentFile:
    try:
        text = read_text(path, notes=False).replace("\r", "\n")
    except GameTreeError:
        text = ""  # if it enters, loading it will tell what is wrong
    listed = ",".join("".join(groups) for groups in _IMPORT.findall(text))
    names = frozenset(re.findall(r"(?:^|,)\s*(\w+)", listed))
    return StudentFile(path, _has_move(text), names - sys.stdlib_module_names - {path.stem})


def _has_move(text: str) -> bool:
    """Whether the code defines move(board)."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _binds_move(ast.parse(text))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(re.search(r"^def\s+move\b", text, re.MULTILINE))


def _binds_move(node: ast.AST) -> bool:
    """Whether this statement, or one in it, makes `move` something that could be a bot."""
    match node:
        case ast.FunctionDef(name="move", args=arguments):
            # A helper's move(board, square) makes a move, and does not choose one.
            return len(arguments.posonlyargs + arguments.args) - len(arguments.defaults) <= 1
        case ast.Assign(targets=[ast.Name(id="move")], value=value):
            return not isinstance(value, ast.Constant)
        case ast.alias(name=name, asname=alias):
            return (alias or name) == "move"
        case ast.Module() | ast.If() | ast.Try() | ast.ImportFrom():
            return any(map(_binds_move, ast.iter_child_nodes(node)))
    return False
