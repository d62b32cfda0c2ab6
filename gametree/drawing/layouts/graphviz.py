"""The only caller of Graphviz. It places empty boxes; we draw into them afterwards.

Give it no text to measure: that would start Fontconfig, which prints warnings on many systems.
"""

import shutil
import subprocess
import threading
from contextlib import closing

from gametree.errors import BuildError, note

POINTS_PER_INCH = 72
EMPTY_BOXES = 'node [shape=box fixedsize=true label=""]'
_ONE_AT_A_TIME = threading.Lock()  # Graphviz keeps its state in global variables


def inches(points: float) -> str:
    """A length as Graphviz takes it."""
    return f"{points / POINTS_PER_INCH:.4f}"


def note_if_the_systems() -> None:
    """Warn if the system's Graphviz stands in for ours, as that can change a figure."""
    try:
        import pygraphviz  # noqa: F401
    except (ImportError, OSError):
        note(
            "pygraphviz did not load, so the system's `dot` placed the nodes, and each version of "
            "it places them differently. That alone can make a file stale. Install pygraphviz "
            "wherever the files are made or checked."
        )


def run_dot(source: str) -> str:
    """Have Graphviz lay out a graph, in its format "plain".

    It is the Graphviz inside pygraphviz or, if that does not load, the system's.
    """
    try:
        import pygraphviz
    except (ImportError, OSError) as error:
        if not (dot := shutil.which("dot")):
            raise BuildError(
                f"Graphviz is missing: pygraphviz did not load ({error}), and there is no `dot` "
                "on the PATH. Install Graphviz, for instance with `apt-get install graphviz` or "
                "`brew install graphviz`."
            ) from error
        try:
            return subprocess.check_output(
                [dot, "-Tplain"], input=source, stderr=subprocess.DEVNULL, encoding="utf-8"
            )
        except subprocess.CalledProcessError as failure:
            raise BuildError(f"Graphviz's `dot` failed: {failure}. Reinstall it.") from failure
    with _ONE_AT_A_TIME, closing(pygraphviz.AGraph(string=source)) as graph:
        graph.number_of_nodes = lambda: 0  # or, above 1,000, `draw` prints a needless warning
        return bytes(graph.draw(format="plain", prog="dot")).decode()
