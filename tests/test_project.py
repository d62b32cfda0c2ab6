"""The shape of the package, and the README."""

import ast
import re
import sys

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
    "worksheets",
    "bots",
    "comparing",
    "api",
    "course",
    "markdown",
    "studio",
    "site",
    "cli",
]


def imports_of(layer):
    package = CHECKOUT / "gametree"
    for path in [*package.glob(f"{layer}.py"), *package.glob(f"{layer}/**/*.py")]:
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name.split(".") for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


def test_each_layer_imports_only_those_above_it():
    for index, layer in enumerate(LAYERS):
        allowed = set(LAYERS[: index + 1]) - (
            {"games"} if layer in ("analysis", "drawing") else set()
        )
        allowed -= {"worksheets"} if layer == "bots" else set()
        assert {parts[1] for parts in imports_of(layer) if parts[0] == "gametree"} <= allowed, layer


def test_the_engine_needs_only_the_standard_library():
    """The memory guard uses psutil if it can, and tests/test_memory.py runs the engine without.

    OpenSpiel is imported only for `openspiel:NAME`, and a test of its adapter runs without it.
    """
    optional = {"common": {"psutil", "ftfy"}, "games": {"pyspiel"}}
    for layer in LAYERS[: LAYERS.index("languages")]:
        used = {parts[0] for parts in imports_of(layer)} - sys.stdlib_module_names
        assert used - {"gametree"} == optional.get(layer, set()), layer


@pytest.mark.parametrize(
    ("step", "unknown"),
    [
        ("views", {"layouts", "formats"}),
        ("layouts", {"formats", "analysis"}),
        ("formats", {"analysis"}),
    ],
)
def test_each_step_of_drawing_knows_nothing_of_the_next(step, unknown):
    assert {part for parts in imports_of(f"drawing/{step}") for part in parts} & unknown == set()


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
