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
from PIL import Image

from gametree.errors import BuildError
from gametree.site import build, generate
from gametree.site.cards import card_files
from gametree.site.folders import replacing, synchronise
from tests.helpers import CHECKOUT, differing_files, folder_bytes


@pytest.fixture(scope="module")
def files():
    return generate.project_files()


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


def test_two_builds_are_the_same_bytes(site, other_checkout):
    elsewhere = {
        "PYTHONPATH": str(other_checkout),
        "PYTHONHASHSEED": "4242",
        "TZ": "<+14>-14",
        "LC_ALL": "C",
        "PYTHONCOERCECLOCALE": "0",
    }
    command = [sys.executable, "scripts/build.py"]
    subprocess.run(command, cwd=other_checkout, env={**os.environ, **elsewhere}, check=True)
    assert differing_files(site, other_checkout / "site") == []
    today = time.strftime("%Y-%m-%d").encode()
    assert [name for name, data in folder_bytes(site).items() if today in data] == []


@pytest.mark.parametrize(
    ("line", "named"),
    [
        ("{{ facts.full.gamez }}", "gamez"),
        ("{{ nope }}", "nope"),
        ("[a](nowhere.md)", "nowhere.md"),
        ("[a](rating.md#no-anchor)", "no-anchor"),
        ('<a href="raw.html">a</a>', "raw.html"),
        ('<a href="rating.html#raw-anchor">a</a>', "raw-anchor"),
        ('--8<-- "figures/two-ply.html"', "figure-two-ply twice"),
    ],
)
def test_a_fault_in_a_page_is_named_and_the_old_site_stays(
    files, earlier_build, monkeypatch, line, named
):
    faulty = {**files, "docs/trees.md": files["docs/trees.md"] + f"\n{line}\n".encode()}
    monkeypatch.setattr(generate, "project_files", lambda progress: faulty)
    before = folder_bytes(earlier_build.parent)
    with pytest.raises(BuildError, match=named) as failure:
        build.build_site(earlier_build)
    assert "trees." in str(failure.value) and "Traceback" not in str(failure.value)
    assert folder_bytes(earlier_build.parent) == before


def test_an_unknown_figure_is_named(monkeypatch):
    monkeypatch.setattr(
        generate, "source_files", lambda: {"docs/a.md": b'--8<-- "figures/nope.html"'}
    )
    with pytest.raises(BuildError, match=r"docs/a\.md includes figures/nope\.html"):
        generate.project_files()


def test_a_missing_graphviz_fails_the_build(earlier_build, monkeypatch):
    monkeypatch.setitem(sys.modules, "pygraphviz", None)
    monkeypatch.setenv("PATH", "")
    with pytest.raises(BuildError, match="Graphviz is missing"):
        build.build_site(earlier_build)
    assert (earlier_build / "figures/old.svg").exists()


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
    assert len(set(pictures.values())) == len(list(site.glob("assets/cards/*"))) == 15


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


def test_synchronising_touches_only_what_changed(tmp_path):
    synchronise(tmp_path, {"same": b"1", "changed": b"1", "gone/file": b"1"})
    os.utime(tmp_path / "same", (0, 0))
    synchronise(tmp_path, {"same": b"1", "changed": b"2"})
    assert (tmp_path / "same").stat().st_mtime == 0
    assert (tmp_path / "changed").read_bytes() == b"2"
    assert not (tmp_path / "gone").exists()


def test_the_preview_follows_pages_scripts_and_engine(other_checkout):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def shows(text, name="trees.html"):
        for _ in range(240):
            with suppress(OSError), urllib.request.urlopen(f"http://{address}/{name}") as page:
                if text in page.read().decode():
                    return True
            time.sleep(0.5)
        return False

    def edit(name, old, new):
        path = other_checkout / name
        path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")

    command = [sys.executable, "scripts/build.py", "--serve", address]
    environment = {**os.environ, "PYTHONPATH": str(other_checkout)}
    with subprocess.Popen(command, cwd=other_checkout, env=environment) as preview:
        try:
            assert shows("One more ply")
            edit("docs/trees.md", "One more ply", "Edited prose")
            assert shows("Edited prose")
            edit("docs/assets/js/widgets/guess.js", "Keep my guess", "Edited script")
            assert shows("Edited script", "assets/gametree-story.js")
            edit("gametree/site/catalogue/growing.py", "The first ply", "Edited engine")
            assert shows("Edited engine")
        finally:
            preview.terminate()
