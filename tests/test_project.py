"""The shape of the package, and the README."""

import ast
import re
import sys
from functools import cache
from graphlib import TopologicalSorter

import pytest

import gametree
from tests.helpers import CHECKOUT, TICTACTOE

LAYERS = [
    "errors",
    "common",
    "game",
    "tasks",
    "reading",
    "games",
    "analysis",
    "setting_up",
    "languages",
    "drawing",
    "searches",
    "figures",
    "quizzes",
    "worksheets",
    "bots",
    "comparing",
    "api",
    "course",
    "markdown",
    "studio",
    "site",
    "cli",
    "__init__",
    "__main__",
]
# Beyond the order of the layers, what a part must not import.
STRANGERS = {
    "analysis": ["reading", "games"],
    "drawing": ["reading", "games"],
    "drawing.views": ["drawing.layouts", "drawing.formats"],
    "drawing.layouts": ["drawing.views", "drawing.formats", "analysis"],
    "drawing.formats": ["drawing.views", "analysis"],
    "searches": ["reading", "games", "drawing.layouts", "drawing.formats"],
    "bots": ["worksheets"],
}
WRITES_THE_TREE_ITSELF = "drawing.formats.efg"


def name_of(path):
    parts = path.relative_to(CHECKOUT / "gametree").with_suffix("").parts
    return ".".join(parts).removesuffix(".__init__")


FILES = {name_of(path): path for path in (CHECKOUT / "gametree").rglob("*.py")}


@cache
def imports_of(module):
    """Every name that a module imports, also inside its functions or only for the type checker."""
    names = set()
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            names |= {f"{node.module}.{alias.name}" for alias in node.names}
    return names


def own_imports_of(module):
    own = [name.partition(".")[2] for name in imports_of(module) if is_in(name, "gametree")]
    return {name if name in FILES else name.rpartition(".")[0] or "__init__" for name in own}


def is_in(module, part):
    return f"{module}.".startswith(f"{part}.")


def layer_of(module):
    return LAYERS.index(module.partition(".")[0])


def test_no_file_imports_from_a_later_layer():
    pairs = [(module, other) for module in FILES for other in own_imports_of(module)]
    assert len(pairs) > len(FILES)
    assert [(module, other) for module, other in pairs if layer_of(other) > layer_of(module)] == []


def test_no_imports_go_round_in_a_circle():
    graph = {module: own_imports_of(module) for module in FILES}
    assert {*TopologicalSorter(graph).static_order()} == {*FILES}


@pytest.mark.parametrize("part", STRANGERS)
def test_a_part_knows_nothing_of_its_strangers(part):
    modules = [each for each in FILES if is_in(each, part) and each != WRITES_THE_TREE_ITSELF]
    used = {other for module in modules for other in own_imports_of(module)}
    assert used
    assert [each for each in used for stranger in STRANGERS[part] if is_in(each, stranger)] == []


def test_the_engine_needs_only_the_standard_library():
    """The memory guard uses psutil if it can, and tests/test_memory.py runs the engine without.

    OpenSpiel is imported only for `openspiel:NAME`, and ftfy only to read a file.
    """
    engine = [module for module in FILES if layer_of(module) < LAYERS.index("languages")]
    used = {(module, name.partition(".")[0]) for module in engine for name in imports_of(module)}
    assert {each for each in used if each[1] not in {*sys.stdlib_module_names, "gametree"}} == {
        ("common.files", "ftfy"),
        ("common.memory", "psutil"),
        ("games.adapters.open_spiel", "pyspiel"),
    }


def test_only_the_command_line_knows_the_flags():
    for path in (CHECKOUT / "gametree").rglob("*.py"):
        # The code on a worksheet is a command, and the site runs MkDocs.
        if not {"cli", "site", "exercises.py"} & set(path.relative_to(CHECKOUT).parts):
            assert (
                re.findall(r"(?<![\w-])(?<!var\()--(?!gt-)[a-z]+", path.read_text("utf-8")) == []
            ), path


def test_the_readme_figure_is_current():
    committed = (CHECKOUT / ".github/two-ply-rated.svg").read_text(encoding="utf-8")
    assert committed.strip() == gametree.draw(TICTACTOE, symmetry=True, ratings="all").svg().strip()


def test_a_class_name_means_one_thing():
    sources = [path.read_text("utf-8") for path in (CHECKOUT / "gametree").rglob("*.py")]
    names = [name for source in sources for name in re.findall(r"^class ([A-Z]\w*)", source, re.M)]
    assert {name for name in names if names.count(name) > 1} == set()
