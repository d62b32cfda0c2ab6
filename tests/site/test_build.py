import html
import os
import re
import shutil
import socket
import subprocess
import sys
import time
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest
import yaml
from PIL import Image

from gametree.errors import BuildError
from gametree.site import build, generate, project
from gametree.site.cards import card_files
from gametree.site.folders import claim, replacing
from gametree.site.sources import source_files
from tests.helpers import CHECKOUT, differing_files, folder_bytes


@pytest.fixture(scope="module")
def generated():
    """Stands in for `generate`, with its downloads left empty."""
    made = generate.generate(source_files())
    files = [(path, b"" if callable(content) else content) for path, content in made]
    return lambda sources: files


@pytest.fixture
def no_studio(monkeypatch):
    """Packing the studio's engine takes seconds, and a page needs only the list of licences."""
    monkeypatch.setattr(project, "studio_files", lambda: {"docs/assets/studio/licences.txt": b""})


@pytest.fixture
def earlier_build(tmp_path):
    with replacing(tmp_path / "site") as draft:
        (draft / "figures").mkdir()
        (draft / "figures/old.svg").write_text("old")
    return tmp_path / "site"


@pytest.fixture
def other_checkout(tmp_path):
    copy = tmp_path / "another plâce"
    for name in ("gametree", "docs", "overrides", "scripts"):
        shutil.copytree(CHECKOUT / name, copy / name)
    shutil.copy(CHECKOUT / "mkdocs.yml", copy)
    return copy


def elsewhere(checkout, **settings):
    """For a process in that checkout, on a machine that is set up unlike ours."""
    unlike = {
        "PYTHONPATH": str(checkout),
        "PYTHONHASHSEED": "4242",
        "TZ": "<+14>-14",
        "LC_ALL": "C",
        "PYTHONCOERCECLOCALE": "0",
    }
    return {"cwd": checkout, "env": {**os.environ, **unlike, **settings}}


def mkdocs_build(checkout, **settings):
    command = [sys.executable, "-m", "mkdocs", "build", "--strict"]
    done = subprocess.run(command, capture_output=True, **elsewhere(checkout, **settings))
    return done.returncode, (done.stdout + done.stderr).decode(errors="replace")


def test_a_build_does_not_hold_its_date(site):
    today = time.strftime("%Y-%m-%d").encode()
    assert [name for name, data in folder_bytes(site).items() if today in data] == []


@pytest.mark.parametrize(
    "faults",  # each line with what the error must name. Those that one step finds share a build
    [
        {"{{ facts.full.gamez }}": "gamez"},
        {"{{ nope }}": "nope"},
        {'--8<-- "figures/nope.html"': "figures/nope.html"},
        {"[a](nowhere.md)": "nowhere.md", "[a](rating.md#no-anchor)": "no-anchor"},
        {
            '<a href="raw.html">a</a>': "raw.html",
            '<a href="rating.html#raw-anchor">a</a>': "raw-anchor",
            '--8<-- "figures/two-ply.html"': "figure-two-ply twice",
        },
    ],
    ids=["fact", "name", "figure", "markdown links", "html"],
)
@pytest.mark.slow
@pytest.mark.usefixtures("no_studio")
def test_a_fault_in_a_page_is_named_and_the_old_site_stays(
    generated, earlier_build, monkeypatch, faults
):
    sources = source_files()
    sources["docs/trees.md"] += "".join(f"\n{line}\n" for line in faults).encode()
    monkeypatch.setattr(project, "source_files", lambda: sources)
    monkeypatch.setattr(generate, "generate", generated)
    before = folder_bytes(earlier_build.parent)
    with pytest.raises(BuildError) as failure:
        build.build_site(earlier_build)
    assert [named for named in faults.values() if named not in str(failure.value)] == []
    assert "trees." in str(failure.value) and "Traceback" not in str(failure.value)
    assert folder_bytes(earlier_build.parent) == before


@pytest.mark.usefixtures("no_studio")
def test_a_hand_written_file_may_not_take_the_name_of_a_download(generated, tmp_path, monkeypatch):
    sources = {**source_files(), "docs/figures/two-ply.pdf": b"mine"}
    monkeypatch.setattr(project, "source_files", lambda: sources)
    with pytest.raises(BuildError, match=r"docs/figures/two-ply\.pdf would be written twice"):
        project.write_project(tmp_path, generated)


@pytest.mark.usefixtures("no_studio")
def test_a_missing_graphviz_fails_the_build(earlier_build, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match="Graphviz is missing"):
        build.build_site(earlier_build)
    assert (earlier_build / "figures/old.svg").exists()


@pytest.mark.slow
@pytest.mark.usefixtures("no_studio")
def test_the_address_is_one_setting(tmp_path, monkeypatch, earlier_build):
    monkeypatch.setenv("GAMETREE_SITE_URL", "https://example.org/course/trees")
    build.build_site(earlier_build)
    built = {
        name: data.decode(errors="replace") for name, data in folder_bytes(earlier_build).items()
    }
    assert "<loc>https://example.org/course/trees/rating.html</loc>" in built["sitemap.xml"]
    assert 'href="/course/trees/index.html"' in built["404.html"]
    assert "https://example.org/course/trees/figures/two-ply.svg" in built["figures.html"]
    assert "https://example.org/course/trees/explore.html?moves=" in built["figures.html"]
    assert "figures/old.svg" not in built
    assert_links_have_cards(earlier_build, "https://example.org/course/trees/")


def assert_links_have_cards(site, address):
    pictures = {}
    for name in (f"{page.stem}.html" for page in (CHECKOUT / "docs").glob("*.md")):
        text = (site / name).read_text(encoding="utf-8")
        tags = dict(re.findall(r'<meta (?:name|property)="([\w:]+)" content="([^"]*)">', text))
        assert re.search(f"<h1[^>]*>{re.escape(tags['og:title'])}<", text)
        assert html.unescape(tags["og:description"]) == tags["description"]
        assert (tags["og:url"], tags["og:type"]) == (address + name, "website")
        assert tags["twitter:card"] == "summary_large_image" and tags["og:image:alt"]
        assert tags["og:image"].startswith(address)
        path = site / tags["og:image"].removeprefix(address)
        with Image.open(path) as picture:
            assert picture.size == (1200, 630)
        assert (tags["og:image:width"], tags["og:image:height"]) == ("1200", "630")
        pictures[name] = path.read_bytes()
    assert pictures["commands.html"] == pictures["python.html"]
    assert len(set(pictures.values())) == len(list(site.glob("assets/cards/*"))) == 18


def test_without_an_address_there_are_no_cards(site):
    assert not (site / "assets/cards").exists()
    assert [page for page in site.glob("*.html") if b'"og:' in page.read_bytes()] == []


@pytest.mark.parametrize(
    ("front_matter", "named"),
    [("hide: [toc]", "a description"), ("description: A.\npicture: nope", "the picture nope")],
)
def test_a_page_that_can_have_no_card_is_named(front_matter, named):
    page = f"---\n{front_matter}\n---\n\n# A page\n"
    with pytest.raises(BuildError, match=f"docs/a.md .*{named}"):
        list(card_files({"docs/a.md": page.encode(), "docs/assets/icon.svg": b""}, []))


@pytest.mark.parametrize("renames_before_the_interrupt", [0, 1])
def test_an_interrupt_during_the_swap_leaves_the_old_site(
    earlier_build, monkeypatch, renames_before_the_interrupt
):
    before, rename, calls = folder_bytes(earlier_build.parent), Path.rename, []

    def interrupted(self, target):
        calls.append(target)
        if len(calls) == renames_before_the_interrupt + 1:
            raise KeyboardInterrupt
        return rename(self, target)

    monkeypatch.setattr(Path, "rename", interrupted)
    with pytest.raises(KeyboardInterrupt), replacing(earlier_build) as draft:
        (draft / "new.html").write_text("new")
    assert folder_bytes(earlier_build.parent) == before


@pytest.mark.parametrize("name", ["site/CNAME", "site/figures/mine.svg", "other/index.html"])
def test_a_folder_with_somebodys_file_is_left_alone(run, earlier_build, tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = folder_bytes(tmp_path)
    folder, stranger = name.split("/", 1)
    assert f"holds {stranger}" in run("site", "-o", folder).refusal
    assert folder_bytes(tmp_path) == before


def test_what_mkdocs_spares_in_a_folder_does_not_become_ours(tmp_path):
    for name in ("index.html", ".nojekyll"):
        (tmp_path / name).write_text("")
    claim(tmp_path)
    with pytest.raises(BuildError, match=r"holds \.nojekyll, which"), replacing(tmp_path):
        pass


@pytest.mark.usefixtures("no_studio")
def test_the_project_needs_no_hook(generated, tmp_path):
    project.write_project(tmp_path, generated)
    assert "hooks" not in yaml.safe_load((tmp_path / "mkdocs.yml").read_bytes())


@pytest.mark.slow
def test_plain_mkdocs_names_a_bad_address(other_checkout):
    status, log = mkdocs_build(other_checkout, GAMETREE_SITE_URL="example.org")
    assert status and "GAMETREE_SITE_URL is 'example.org'" in log and "Traceback" not in log


def test_plain_mkdocs_elsewhere_builds_the_same_bytes(site, other_checkout):
    pages = folder_bytes(other_checkout / "docs")
    status, log = mkdocs_build(other_checkout)
    assert status == 0, log
    assert differing_files(site, other_checkout / "site") == []
    assert folder_bytes(other_checkout / "docs") == pages


def edit(path, old, new):
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


@pytest.mark.slow
def test_the_preview_follows_edits_and_warns_of_a_broken_link(other_checkout):
    checkout = other_checkout
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def shows(text, name="trees.html"):
        for _ in range(600):
            with suppress(OSError), urllib.request.urlopen(f"http://{address}/{name}") as page:
                if text in page.read().decode():
                    return True
            time.sleep(0.2)
        return False

    def times(said):
        return log.read_bytes().count(said)

    command, log = [sys.executable, "-m", "mkdocs", "serve", "-a", address], checkout / "log"
    with (
        log.open("ab") as output,
        subprocess.Popen(command, stdout=output, stderr=output, **elsewhere(checkout)) as preview,
    ):
        try:
            assert shows("One more ply")
            edit(checkout / "docs/trees.md", "One more ply", '<a href="raw.html">Edited prose</a>')
            edit(checkout / "docs/assets/js/widgets/guess.js", "Keep my guess", "Edited script")
            assert shows("Edited prose")
            assert shows("Edited script", "assets/gametree-story.js")
            edit(checkout / "gametree/site/catalogue/growing.py", "The first ply", "Edited engine")
            assert shows("Edited engine")
            assert times(b"Building documentation...") == 3
            assert re.search(rb"WARNING.*trees.html links to raw.html", log.read_bytes())
        finally:
            preview.terminate()
