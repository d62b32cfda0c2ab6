"""The example course, and the block in other people's MkDocs sites."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import CHECKOUT

EXAMPLE = CHECKOUT / "examples/course"
PAGE = (EXAMPLE / "docs/index.md").read_text(encoding="utf-8").partition("## From")[0]
QUOTED = '\n````markdown\n```gametree\ngame = "quoted"\n```\n````\n'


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


def test_the_example_passes_its_own_workflow(tmp_path):
    run_the_workflow(Path(sys.executable).parent, tmp_path / "course")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The programs of a new environment that has our wheel."""
    folder = tmp_path_factory.mktemp("wheel")
    programs = folder / "venv/bin"
    call(sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", folder, CHECKOUT, check=True)
    call(sys.executable, "-m", "venv", programs.parent, check=True)
    pins = CHECKOUT / "requirements.txt"
    call(programs / "pip", "install", "-c", pins, *folder.glob("*.whl"), check=True)
    return programs


@pytest.mark.install
class TestTheInstalledWheel:
    @pytest.fixture
    def build(self, installed, tmp_path):
        def build(page, theme, extensions):
            (tmp_path / "docs").mkdir(exist_ok=True)
            (tmp_path / "docs/index.md").write_text(page, encoding="utf-8")
            settings = f"site_name: A\ntheme: {theme}\nmarkdown_extensions: {extensions}\n"
            (tmp_path / "mkdocs.yml").write_text(settings)
            return call(installed / "mkdocs", "build", cwd=tmp_path, env={"PATH": str(installed)})

        return build

    def test_the_example(self, installed, tmp_path):
        run_the_workflow(installed, tmp_path / "course")

    @pytest.mark.parametrize("fences", [[], ["pymdownx.superfences"]])
    @pytest.mark.parametrize("theme", ["mkdocs", "material"])
    def test_a_fresh_site(self, build, tmp_path, theme, fences):
        extensions = [*fences, "gametree.markdown"]
        assert build(PAGE + QUOTED, theme, extensions).returncode == 0
        html = (tmp_path / "site/index.html").read_text(encoding="utf-8")
        assert html.count('<figure class="gametree"') == 2 and "quoted" in html
        failed = build(PAGE.replace("ratings", "ratins"), theme, extensions)
        assert failed.returncode and "index.md" in failed.stderr
        assert '    ratins = "all"' in failed.stderr and "Did you mean ratings?" in failed.stderr
