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
    wanted: str  # the function that it should define, such as "move(board)"
    has_wanted: bool
    imports: frozenset[str]


def read_student_file(path: Path, wanted: str) -> StudentFile:
    try:
        text = read_text(path, notes=False).replace("\r", "\n")
    except GameTreeError:
        text = ""  # if it enters, loading it will tell what is wrong
    listed = ",".join("".join(groups) for groups in _IMPORT.findall(text))
    names = frozenset(re.findall(r"(?:^|,)\s*(\w+)", listed))
    imports = names - sys.stdlib_module_names - {path.stem}
    return StudentFile(path, wanted, _defines(text, wanted), imports)


def _defines(text: str, wanted: str) -> bool:
    """Whether the code defines the function that is wanted."""
    function, parameters = wanted.partition("(")[0], wanted.count(",") + 1
    try:
        with warnings.catch_warnings(action="ignore"):
            return _binds(ast.parse(text), function, parameters)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return bool(re.search(rf"^def\s+{function}\b", text, re.MULTILINE))


def _binds(node: ast.AST, function: str, parameters: int) -> bool:
    """Whether this statement, or one in it, could give the function that is wanted."""
    match node:
        case ast.FunctionDef(name=name, args=arguments) if name == function:
            # A helper's move(board, square) makes a move, and does not choose one.
            return (
                len(arguments.posonlyargs + arguments.args) - len(arguments.defaults) <= parameters
            )
        case ast.Assign(targets=[ast.Name(id=name)], value=value) if name == function:
            return not isinstance(value, ast.Constant)
        case ast.alias(name=name, asname=alias):
            return (alias or name) == function
        case ast.Module() | ast.If() | ast.Try() | ast.ImportFrom():
            return any(_binds(each, function, parameters) for each in ast.iter_child_nodes(node))
    return False
