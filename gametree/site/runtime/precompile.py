"""Copies Python's standard library, with bytecode for the modules that the studio starts with.

Pyodide has them as source, which a browser would compile on every visit. Bytecode suits only one
version of Python, so this runs in Pyodide itself.
"""

import ast
import marshal
import sys
from collections.abc import Iterator
from importlib import import_module
from importlib.util import MAGIC_NUMBER, source_hash
from zipfile import ZipFile, ZipInfo

# What a first picture needs, besides all that Pyodide has imported by now.
_FOR_A_PICTURE = """base64 csv dataclasses difflib encodings.cp437 fractions gettext graphlib html
    json pathlib random shlex shutil statistics string tempfile textwrap threading traceback typing
    urllib.parse zipfile"""

for name in _FOR_A_PICTURE.split():
    import_module(name)
_LOADED = {getattr(module, "__file__", None) for module in sys.modules.values()}


def _bytecode(source: bytes, path: str) -> bytes:
    """The content of a .pyc file, in the form of PEP 552."""
    # Level 2 drops docstrings, which keeps the download small. Pyodide reads its own as it starts.
    level = 0 if "pyodide/" in path else 2
    code = compile(source, path, "exec", dont_inherit=True, optimize=level)
    never_checked = (1).to_bytes(4, "little")
    return MAGIC_NUMBER + never_checked + source_hash(source) + marshal.dumps(code)


def _without_docstrings(source: bytes) -> bytes:
    """This makes room for the bytecode, which is larger than its source. Notices stay."""

    def documented(node: ast.Module | ast.stmt) -> Iterator[ast.stmt]:
        if isinstance(node, ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef):
            text = ast.get_docstring(node, clean=False)
            if text and "copyright" not in text.lower():
                yield node.body[0]
            for child in node.body:
                yield from documented(child)

    lines = source.splitlines(keepends=True)
    for each in documented(ast.parse(source)):
        first, last = each.lineno - 1, (each.end_lineno or each.lineno) - 1
        before, after = lines[first][: each.col_offset], lines[last][each.end_col_offset :]
        lines[first : last + 1] = [before + b'""' + after] + [b"\n"] * (last - first)
    return b"".join(lines)


def _copy(library: str) -> None:
    # The copy is not compressed file by file: as a whole, it comes out smaller.
    with ZipFile(library) as original, ZipFile("precompiled.zip", "w") as copy:
        for name in original.namelist():
            path, data = f"{library}/{name}", original.read(name)
            if path in _LOADED:
                name, data = f"{name}c", _bytecode(data, path)
            elif name.endswith(".py") and name.startswith("encodings/"):
                data = ast.unparse(ast.parse(data)).encode()  # most of it is comments
            elif name.endswith(".py") and "pyodide/" not in path:
                data = _without_docstrings(data)
            copy.writestr(ZipInfo(name), data)


_copy(next(place for place in sys.path if place.endswith(".zip")))
