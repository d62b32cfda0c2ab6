"""Installed outside the checkout, with no system Graphviz."""

import functools
import os
import shutil
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.course.test_example import EXAMPLE, run_the_workflow
from tests.helpers import CHECKOUT, differing_files, folder_bytes

pytestmark = pytest.mark.install
on_the_wheel = pytest.mark.xdist_group("wheel")  # in one process, which then installs it only once


def call(*command, **options):
    subprocess.run([str(part) for part in command], check=True, **options)


@pytest.fixture(scope="module")
def programs_from(tmp_path_factory):
    """The programs of a new environment, into which the package came as a wheel or from git."""

    @functools.cache
    def install(origin):
        folder = tmp_path_factory.mktemp(origin)
        source, programs = folder / "source", folder / "venv/bin"
        shutil.copytree(CHECKOUT, source, ignore=shutil.ignore_patterns(".git", ".venv"))
        if origin == "wheel":
            call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", folder, source)
            (package,) = (wheel.as_uri() for wheel in folder.glob("*.whl"))
        else:
            identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
            for step in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Snapshot"]):
                call("git", *step, cwd=source)
            package = f"git+file://localhost{source}"  # an older pip insists on a host
        call(sys.executable, "-m", "venv", programs.parent)
        with_extra = f"gametree[studio] @ {package}"
        call(programs / "pip", "install", "-q", "-c", CHECKOUT / "requirements.txt", with_extra)
        shutil.rmtree(source)
        return programs

    return install


@pytest.mark.parametrize("origin", [pytest.param("wheel", marks=on_the_wheel), "git"])
def test_an_installed_copy_builds_the_same_site(programs_from, site, tmp_path, origin):
    programs, work = programs_from(origin), tmp_path / "work"
    (installed,) = programs.parent.glob("lib/*/site-packages/gametree")
    before = folder_bytes(installed)

    work.mkdir()
    for arguments in (
        "site -o public",
        "draw --symmetry -o tree.png",
        "worksheet rate -o sheet.pdf",
    ):
        # The rest of the environment tells Deno of its cache and its registry.
        alone = {**os.environ, "PATH": str(programs), "PYTHONPATH": ""}
        call(programs / "gametree", *arguments.split(), cwd=work, env=alone)

    assert differing_files(work / "public", site) == []
    assert {path.name for path in work.iterdir()} == {
        "public",
        "tree.png",
        "sheet.pdf",
        "sheet-key.pdf",
    }
    assert folder_bytes(installed) == before


@on_the_wheel
def test_the_wheel_builds_the_example_course(programs_from, tmp_path):
    run_the_workflow(programs_from("wheel"), tmp_path / "course")


@pytest.mark.parametrize("fences", [[], ["pymdownx.superfences"]])
@pytest.mark.parametrize("theme", ["mkdocs", "material"])
@on_the_wheel
def test_the_wheel_draws_blocks_in_a_fresh_site(programs_from, tmp_path, theme, fences):
    programs, extensions = programs_from("wheel"), [*fences, "gametree.markdown"]
    settings = f"site_name: A\ntheme: {theme}\nmarkdown_extensions: {extensions}\n"
    (tmp_path / "mkdocs.yml").write_text(settings)
    (tmp_path / "docs").mkdir()

    def build(page):
        (tmp_path / "docs/index.md").write_text(page, encoding="utf-8")
        command, alone = [programs / "mkdocs", "build"], {"PATH": str(programs)}
        return subprocess.run(command, cwd=tmp_path, env=alone, capture_output=True, text=True)

    page = (EXAMPLE / "docs/index.md").read_text(encoding="utf-8").partition("## From")[0]
    assert build(page + '````markdown\n```gametree\ngame = "quoted"\n```\n````\n').returncode == 0
    html = (tmp_path / "site/index.html").read_text(encoding="utf-8")
    assert html.count('<figure class="gametree"') == 2 and "quoted" in html
    failed = build(page.replace("ratings", "ratins"))
    assert failed.returncode and "index.md" in failed.stderr
    assert '    ratins = "all"' in failed.stderr and "Did you mean ratings?" in failed.stderr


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
    shutil.copytree(EXAMPLE, course)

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
    assert (course / "public/assets/studio/parts.json").read_text() == "{}"  # it has no Deno
