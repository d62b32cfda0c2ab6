"""A file that imports the modules beside it."""

import sys
from concurrent.futures import ThreadPoolExecutor

from gametree.games.game_file import load_module

FILES = {
    "game.py": "import kit.rules\ndef size():\n    import settings\n    return settings.SIZE\n",
    "kit/__init__.py": "",
    "kit/rules.py": "from .sizes import SIZE",
    "kit/sizes.py": "from settings import SIZE",
}


def write_game(folder, size):
    (folder / "kit").mkdir(parents=True)
    for name, source in {**FILES, "settings.py": f"SIZE = {size}"}.items():
        (folder / name).write_text(source)
    return folder / "game.py"


def test_threads_load_their_own_siblings_without_standard_error(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    monkeypatch.setattr(sys, "path", [*sys.path])
    files = [write_game(tmp_path / str(size), size) for size in range(8)]
    with ThreadPoolExecutor(8) as pool:
        modules = list(pool.map(load_module, files))
    assert [(each.size(), each.kit.rules.SIZE) for each in modules] == [(n, n) for n in range(8)]


def test_loading_again_does_not_slow_other_imports(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "path", [*sys.path])
    load_module(file := write_game(tmp_path, 1))
    before = [*sys.meta_path, *sys.path]
    load_module(file)
    assert [*sys.meta_path, *sys.path] == before
