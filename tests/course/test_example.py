"""The example course."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import CHECKOUT

EXAMPLE = CHECKOUT / "examples/course"


def call(*command, **options):
    return subprocess.run([*map(str, command)], capture_output=True, text=True, **options)


def run_the_workflow(programs, folder):
    shutil.copytree(EXAMPLE, folder)
    workflow = (folder / ".github/workflows/course.yml").read_text(encoding="utf-8")
    steps = re.findall(r"- run: (\w+) (.*)", workflow)
    assert [program for program, _ in steps] == ["gametree", "mkdocs"]
    for program, arguments in steps:
        done = call(programs / "python", "-m", program, *shlex.split(arguments), cwd=folder)
        assert done.returncode == 0, done.stdout + done.stderr
    assert (folder / "site/index.html").read_text(encoding="utf-8").count("<figcaption>") == 2
    assert [path.name for path in folder.glob("site/**/*.pdf")] == ["alpha-beta.pdf"]


@pytest.mark.slow
def test_the_example_passes_its_own_workflow(tmp_path):
    run_the_workflow(Path(sys.executable).parent, tmp_path / "course")
