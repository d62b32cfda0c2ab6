"""The only caller of Graphviz. It places empty boxes; we draw into them afterwards."""

import contextlib
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator

import graphviz

from gametree.errors import BuildError

POINTS_PER_INCH = 72
_HARMLESS = (b"Fontconfig", b"Warning: graph has")


def inches(points: float) -> str:
    return f"{points / POINTS_PER_INCH:.4f}"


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
