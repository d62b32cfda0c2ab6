"""The shape of the package, and the README."""

import ast
import sys

import gametree
from tests.helpers import CHECKOUT, SOLUTION, TICTACTOE, nodes_of, with_class

LAYERS = [
    "errors",
    "files",
    "addresses",
    "game",
    "games",
    "analysis",
    "drawing",
    "api",
    "classroom",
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
        assert {parts[1] for parts in imports_of(layer) if parts[0] == "gametree"} <= allowed, layer


def test_the_engine_needs_only_the_standard_library():
    used = {parts[0] for layer in LAYERS[: LAYERS.index("drawing")] for parts in imports_of(layer)}
    assert used - sys.stdlib_module_names == {"gametree"}


def test_the_public_names():
    promised = ["Game", "GameTreeError", "Picture", "count", "draw", "load_game", "search", "solve"]
    assert gametree.__all__ == promised


def test_the_readme_figure_is_current():
    committed = (CHECKOUT / ".github/two-ply-rated.svg").read_text(encoding="utf-8")
    fresh = gametree.draw(TICTACTOE, symmetry=True, ratings="all").svg()
    assert nodes_of(committed) == nodes_of(fresh)
    assert [int(rating) for _, rating in nodes_of(committed)] == [
        SOLUTION.rating(board) for board, _ in nodes_of(committed)
    ]
    edges = [[each.get("class") for each in with_class(svg, "edge")] for svg in (committed, fresh)]
    assert edges[0] == edges[1] and len(edges[0]) == 15
