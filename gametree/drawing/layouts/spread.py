"""The only caller of Graphviz. It places empty boxes; we draw into them afterwards."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping

import graphviz

from gametree.drawing.model.diagram import Diagram, Key
from gametree.errors import BuildError

_POINTS_PER_INCH = 72
_HARMLESS = (b"Fontconfig", b"Warning: graph has")


def spread(diagram: Diagram[Key], extents: Mapping[Key, float], gap: float) -> dict[Key, float]:
    """Where the middle of each node goes along its ply, given the room that each takes up."""
    names = {key: str(index) for index, key in enumerate(diagram.nodes)}
    graph = graphviz.Digraph(
        graph_attr={"ordering": "out", "nodesep": "0.02", "splines": "none"},
        node_attr={"shape": "box", "fixedsize": "true", "label": "", "height": "0.5"},
    )
    for key, name in names.items():
        graph.node(name, width=_inches(extents[key] + gap - 1))
    for key, name in names.items():
        # A heavy edge to the middle child, or to a sliver in its place, keeps families apart.
        heads = [names[child] for child in diagram.children(key)]
        if heads and len(heads) % 2 == 0:
            heads.insert(len(heads) // 2, f"sliver{name}")
            graph.node(heads[len(heads) // 2], width="0.01")
        for index, head in enumerate(heads):
            graph.edge(name, head, weight="20" if index == len(heads) // 2 else None)
    rows = (line.split() for line in run_dot(graph.source).splitlines())
    found = {row[1]: float(row[2]) * _POINTS_PER_INCH for row in rows if row[0] == "node"}
    middles = {key: found[name] for key, name in names.items()}
    _centre_parents(diagram, middles, extents, gap)
    start = min(middles[key] - extents[key] / 2 for key in names)
    return {key: middle - start for key, middle in middles.items()}


def _centre_parents(
    diagram: Diagram[Key], middles: dict[Key, float], extents: Mapping[Key, float], gap: float
) -> None:
    """`dot` leaves parents off centre. Move each as far as its neighbours allow, and no further."""
    for ply in reversed(diagram.plies):
        indexes = range(len(ply))
        for index in [*indexes, *reversed(indexes)]:
            key = ply[index]
            if not (edges := diagram.edges_from[key]):
                continue
            middle = (middles[edges[0].child] + middles[edges[-1].child]) / 2
            room = extents[key] / 2 + gap
            for left in ply[max(index - 1, 0) : index]:
                middle = max(middle, middles[left] + extents[left] / 2 + room)
            for right in ply[index + 1 : index + 2]:
                middle = min(middle, middles[right] - extents[right] / 2 - room)
            middles[key] = middle


def _inches(points: float) -> str:
    return f"{points / _POINTS_PER_INCH:.4f}"


def run_dot(source: str) -> str:
    """Lay out with the Graphviz inside pygraphviz, or else with the system's."""
    try:
        import pygraphviz
    except (ImportError, OSError) as error:
        if not shutil.which("dot"):
            raise BuildError(
                f"Graphviz is missing: pygraphviz did not load ({error}), and there is no `dot` "
                "on the PATH. Install Graphviz, for instance with `apt-get install graphviz` or "
                "`brew install graphviz`."
            ) from error
        try:
            return str(graphviz.Source(source).pipe(format="plain", encoding="utf-8", quiet=True))
        except subprocess.CalledProcessError as failure:
            raise BuildError(f"Graphviz's `dot` failed: {failure}. Reinstall it.") from failure
    with _without_harmless_warnings():
        return bytes(pygraphviz.AGraph(string=source).draw(format="plain", prog="dot")).decode()


@contextlib.contextmanager
def _without_harmless_warnings() -> Iterator[None]:
    """Fontconfig complains about newer system files, and Graphviz about sizes that it handles."""
    sys.stderr.flush()
    real = os.dup(2)
    with tempfile.TemporaryFile() as caught:
        os.dup2(caught.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(real, 2)
            os.close(real)
            caught.seek(0)
            os.write(2, b"".join(line for line in caught if not line.startswith(_HARMLESS)))
