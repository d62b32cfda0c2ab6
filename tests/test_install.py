"""Installed outside the checkout, with no system Graphviz."""

import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.helpers import CHECKOUT, differing_files, folder_bytes

pytestmark = pytest.mark.install


def call(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installed_copy_builds_the_same_site(site, tmp_path, origin):
    source, programs, work = tmp_path / "source", tmp_path / "venv/bin", tmp_path / "work"
    shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".git", ".venv"))
    if origin == "wheel":
        call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Snapshot"]):
            call("git", *step, cwd=source)
        package = f"git+{source.as_uri()}"
    call(sys.executable, "-m", "venv", programs.parent)
    call(programs / "pip", "install", "-q", "-c", CHECKOUT / "requirements.txt", package)
    shutil.rmtree(source)
    (installed,) = programs.parent.glob("lib/*/site-packages/gametree")
    before = folder_bytes(installed)

    work.mkdir()
    for arguments in (
        "site -o public",
        "draw --symmetry -o tree.png",
        "worksheet rate -o sheet.pdf",
    ):
        call(programs / "gametree", *arguments.split(), cwd=work, env={"PATH": str(programs)})

    assert differing_files(work / "public", site) == []
    assert {path.name for path in work.iterdir()} == {
        "public",
        "tree.png",
        "sheet.pdf",
        "sheet-key.pdf",
    }
    assert folder_bytes(installed) == before


def lower_bounds():
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for requirement in map(Requirement, project["dependencies"]):
        (bound,) = (each.version for each in requirement.specifier if each.operator == ">=")
        yield f"{requirement.name}=={bound}"


def test_the_lowest_versions_that_we_allow_do_every_job(site, tmp_path):
    programs, course = tmp_path / "venv/bin", tmp_path / "course"
    uv = [sys.executable, "-m", "uv", "--quiet"]
    call(*uv, "venv", "--python", sys.executable, programs.parent)
    # Pinned, as `--resolution lowest-direct` would pass over a bound that cannot be installed.
    call(*uv, "pip", "install", "--python", programs / "python", CHECKOUT, *lower_bounds())
    shutil.copytree(CHECKOUT / "examples/course", course)

    def use(command, **options):
        program, *arguments = command.split()
        alone = {"PATH": str(programs), "TERM": "xterm"}
        call(programs / program, *arguments, cwd=course, env=alone, **options)

    use("gametree draw --help")
    for kind, start in {
        "svg": b"<svg",
        "png": b"\x89PNG",
        "pdf": b"%PDF",
        "dot": b"digraph",
    }.items():
        use(f"gametree draw --first O --symmetry --ratings all -o tree.{kind}")
        assert (course / f"tree.{kind}").read_bytes().startswith(start)

    terminal, screen = os.openpty()
    use("gametree table -o all.csv", stderr=screen)
    assert b"Listing" in os.read(terminal, 10_000)

    use("gametree render figures.toml")
    assert (course / "docs/exercises/alpha-beta-key.pdf").read_bytes().startswith(b"%PDF")
    use("mkdocs build --strict")
    assert "data-position" in (course / "site/index.html").read_text(encoding="utf-8")

    use("gametree site -o public")
    ours, theirs = (
        {path.relative_to(folder): path.read_bytes() for path in folder.glob("figures/*.svg")}
        for folder in (site, course / "public")
    )
    assert ours and theirs == ours
