"""The only caller of Graphviz. It places empty boxes; we draw into them afterwards."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping

import graphviz

from gametree.drawing.cards import Card
from gametree.errors import BuildError

_POINTS_PER_INCH = 72
_HARMLESS = (b"Fontconfig", b"Warning: graph has")


def spread(root: Card, extents: Mapping[Card, float], gap: float) -> dict[Card, float]:
    """Where the middle of each card goes along its ply, given the room that each takes up."""
    cards = list(root.walk())
    names = {card: str(index) for index, card in enumerate(cards)}
    graph = graphviz.Digraph(
        graph_attr={"ordering": "out", "nodesep": "0.02", "splines": "none"},
        node_attr={"shape": "box", "fixedsize": "true", "label": "", "height": "0.5"},
    )
    for card in cards:
        graph.node(names[card], width=_inches(extents[card] + gap - 1))
    for card in cards:
        # A heavy edge to the middle child, or to a sliver in its place, keeps families apart.
        heads = [names[child] for child in card.children]
        if heads and len(heads) % 2 == 0:
            heads.insert(len(heads) // 2, f"sliver{names[card]}")
            graph.node(heads[len(heads) // 2], width="0.01")
        for index, head in enumerate(heads):
            graph.edge(names[card], head, weight="20" if index == len(heads) // 2 else None)
    rows = (line.split() for line in run_dot(graph.source).splitlines())
    found = {row[1]: float(row[2]) * _POINTS_PER_INCH for row in rows if row[0] == "node"}
    middles = {card: found[names[card]] for card in cards}
    _centre_parents(root, middles, extents, gap)
    start = min(middles[card] - extents[card] / 2 for card in cards)
    return {card: middle - start for card, middle in middles.items()}


def _centre_parents(
    root: Card, middles: dict[Card, float], extents: Mapping[Card, float], gap: float
) -> None:
    """`dot` leaves parents off centre. Move each as far as its neighbours allow, and no further."""
    for ply in reversed(root.plies()):
        indexes = range(len(ply))
        for index in [*indexes, *reversed(indexes)]:
            card = ply[index]
            if not card.children:
                continue
            middle = (middles[card.children[0]] + middles[card.children[-1]]) / 2
            room = extents[card] / 2 + gap
            for left in ply[max(index - 1, 0) : index]:
                middle = max(middle, middles[left] + extents[left] / 2 + room)
            for right in ply[index + 1 : index + 2]:
                middle = min(middle, middles[right] - extents[right] / 2 - room)
            middles[card] = middle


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
