"""Letting a game file import its siblings: the modules that lie beside it.

Python keeps one module for each name, so two games that each have a `helper` would share the
first. So each game gets a package of its own for its folder, and an `__import__` of its own that
turns `import helper` into an import from that package. Only the game and its siblings use it.
"""

import builtins
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

_PREFIX = "gametree_siblings_"
_NUMBERS = count(1)


def module_with_siblings(file: Path) -> ModuleType:
    """Make an empty module in which to run the file, with its own `__import__`."""
    package = ModuleType(f"{_PREFIX}{next(_NUMBERS)}")
    module = ModuleType(f"{package.__name__}_game")

    def own_import(
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        """Python's `__import__`, but a sibling comes from this game's own package."""
        top = name.partition(".")[0]
        sibling = f"{package.__name__}.{top}"
        if level or not (sibling in sys.modules or _is_sibling(top, file)):
            return __import__(name, globals, locals, fromlist, level)
        imported = __import__(f"{package.__name__}.{name}", fromlist=fromlist)
        return imported if fromlist else sys.modules[sibling]  # `import a.b` gives `a`

    package.__path__ = [str(file.parent)]
    for each in (package, module):
        vars(each)["__builtins__"] = {**vars(builtins), "__import__": own_import}
        sys.modules[each.__name__] = each  # a dataclass, too, looks for its module here
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))  # importlib.import_module does not call `__import__`
    return module


def _is_sibling(name: str, file: Path) -> bool:
    """Whether `import name` in the file should load a module from beside it."""
    if name in sys.stdlib_module_names or name in ("gametree", file.stem):
        return False
    script, folder = file.with_name(name).with_suffix(".py"), file.with_name(name)
    # If the calling program has already imported this very file, the game shares it.
    loaded = getattr(sys.modules.get(name), "__file__", None)
    if loaded and Path(loaded).resolve() in (script, folder / "__init__.py"):
        return False
    return script.is_file() or any(folder.glob("*.py"))


class _SiblingLoader(SourceFileLoader):
    """Hands a game's `__import__` on to its siblings, so that they can import each other."""

    @classmethod
    def find_spec(cls, name: str, path: Sequence[str] | None, _: Any = None) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path) if name.startswith(_PREFIX) else None
        if spec and isinstance(spec.loader, SourceFileLoader):
            spec.loader = cls(name, spec.loader.path)
        return spec

    def exec_module(self, module: ModuleType) -> None:
        package = sys.modules[self.name.partition(".")[0]]
        vars(module)["__builtins__"] = package.__builtins__
        super().exec_module(module)


sys.meta_path.insert(0, _SiblingLoader)
