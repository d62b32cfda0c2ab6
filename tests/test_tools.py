"""A run that requires a tool fails without it, and any other run skips that tool's tests."""

import os
import subprocess
import sys

import pytest

from tests.helpers import CHECKOUT
from tests.tools import TOOLS

NEEDS_DOT = "tests/drawing/test_trees.py::test_a_system_dot_stands_in_for_pygraphviz"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("required", "status", "said"),
    [("", 0, "1 skipped"), ("dot", 4, "dot is missing"), ("dto", 4, "but not dto")],
)
def test_a_missing_tool(tmp_path, required, status, said):
    bare = {**os.environ, "PATH": str(tmp_path), "CI": "true", "PYTEST_ADDOPTS": ""}
    command = [sys.executable, "-m", "pytest", f"--require={required}", NEEDS_DOT]
    done = subprocess.run(command, cwd=CHECKOUT, env=bare, capture_output=True, text=True)
    assert done.returncode == status and said in done.stdout + done.stderr


def test_ci_requires_every_tool():
    assert f"--require={','.join(TOOLS)} " in (CHECKOUT / ".ci/run").read_text(encoding="utf-8")
