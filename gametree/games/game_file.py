"""Loading the game that somebody's Python file defines, with the helpers that lie beside it."""

import builtins
import contextlib
import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from itertools import count
from pathlib import Path
from types import ModuleType
from typing import Any

from gametree.errors import RulesError
from gametree.files import expanded, read_text
from gametree.game import AnyGame
from gametree.games.custom import CheckedGame, blame

_NUMBERS = count(1)


def load_game_file(path: Path) -> AnyGame:
    module = load_module(path)
    if not hasattr(module, "game"):
        raise RulesError(f"{path} does not define `game`. End it with a line like game = MyGame().")
    return CheckedGame(module.game, expanded(path))


def load_module(path: Path) -> ModuleType:
    path = expanded(path)
    source = read_text(path)
    module = _Siblings(path.resolve()).game_module
    module.__file__ = str(path)
    try:
        with contextlib.redirect_stdout(sys.stderr):
            exec(compile(source, str(path), "exec"), module.__dict__)
    except (Exception, SystemExit) as error:
        raise RulesError(
            f"{blame(error, str(path), str(path))}. Mend the file and try again."
        ) from error
    return module


class _Siblings:
    """Imports the modules beside one game file under names of their own.

    Python keeps one module for each name, so two games would otherwise share a `helper`.
    """

    def __init__(self, file: Path) -> None:
        self._file, self._prefix = file, f"gametree_siblings_{next(_NUMBERS)}"
        self._builtins = {**vars(builtins), "__import__": self._import}
        sys.modules[self._prefix] = ModuleType(self._prefix)
        sys.modules[self._prefix].__path__ = [str(file.parent)]
        self.game_module = ModuleType(f"{self._prefix}_game")
        self.game_module.__dict__["__builtins__"] = self._builtins
        sys.modules[self.game_module.__name__] = (
            self.game_module
        )  # dataclasses look their module up
        sys.meta_path.insert(0, self)
        if str(file.parent) not in sys.path:
            sys.path.append(str(file.parent))  # for importlib, which does not ask `__import__`

    def _import(
        self,
        name: str,
        globals: Any = None,
        locals: Any = None,
        fromlist: Sequence[str] = (),
        level: int = 0,
    ) -> ModuleType:
        top = name.partition(".")[0]
        if level or not self._is_sibling(top):
            return builtins.__import__(name, globals, locals, fromlist, level)
        module = builtins.__import__(f"{self._prefix}.{name}", fromlist=fromlist)
        return module if fromlist else sys.modules[f"{self._prefix}.{top}"]

    def _is_sibling(self, name: str) -> bool:
        if f"{self._prefix}.{name}" in sys.modules:
            return True
        if name in sys.stdlib_module_names or name in ("gametree", self._file.stem):
            return False
        place = self._file.with_name(name)
        # One that the calling program has imported from this very place stays shared with it.
        if (loaded := getattr(sys.modules.get(name), "__file__", None)) and (
            Path(loaded).resolve() in (place.with_suffix(".py"), place / "__init__.py")
        ):
            return False
        return place.with_suffix(".py").is_file() or any(place.glob("*.py"))

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        """Python's hook. It lets the helpers' own imports come through `_import` too."""
        spec = PathFinder.find_spec(name, path) if name.startswith(f"{self._prefix}.") else None
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _Loader(name, spec.origin, self._builtins)
        return spec


class _Loader(SourceFileLoader):
    def __init__(self, name: str, path: str, names: dict[str, Any]) -> None:
        super().__init__(name, path)
        self._builtins = names

    def exec_module(self, module: ModuleType) -> None:
        module.__dict__["__builtins__"] = self._builtins
        super().exec_module(module)
