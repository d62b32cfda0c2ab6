"""Installed outside the checkout, with no system Graphviz."""

import shutil
import subprocess
import sys

import pytest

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
