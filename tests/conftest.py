import gc
import json
import os
import shutil
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock
from hypothesis import settings

from gametree.cli import main
from gametree.common.addresses import SETTING
from gametree.site.build import build_site
from tests import tools

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=300
)
settings.register_profile("quick", settings.get_profile("seeded"), max_examples=20)
settings.load_profile("seeded")  # unless --hypothesis-profile names the other
os.environ.pop(SETTING, None)
# Large trees would have the collector walk all that the tests import, over and over.
gc.set_threshold(100_000)


def pytest_addoption(parser):
    names = ", ".join(tools.TOOLS)
    parser.addoption("--require", default="", help=f"tools that must be there, from {names}")
    parser.addoption("--site", type=Path, help="a site just built with no address, to save a build")


def pytest_configure(config):
    if not hasattr(config, "workerinput"):  # once is enough, in the process that starts the others
        tools.require(config.getoption("require").replace(",", " ").split())


@pytest.hookimpl(tryfirst=True)  # before -m reads the marks
def pytest_collection_modifyitems(items):
    for item in items:
        if {"site", "launch"} & set(item.fixturenames):  # it builds the site, or starts a browser
            item.add_marker(pytest.mark.slow)


class Result(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        assert self.status == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        """The one message of a command that refused its input."""
        assert (self.status, self.out) == (2, "")
        assert self.err.startswith("gametree: ") and self.err.count("\n") == 1
        return self.err


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    """Runs the command line in an empty folder."""
    monkeypatch.chdir(tmp_path)

    def run(*arguments):
        with pytest.raises(SystemExit) as stopped:
            main([str(argument) for argument in arguments])
        return Result(stopped.value.code or 0, *capsys.readouterr())

    return run


@pytest.fixture(scope="session")
def site(tmp_path_factory, pytestconfig):
    """Built by the first worker that needs it, and read by all."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent
    folder = shared / "host" / "course" / "trees"
    with FileLock(shared / "site.lock", timeout=600):
        if folder.exists():
            return folder
        if built := pytestconfig.getoption("site"):
            shutil.copytree(pytestconfig.invocation_params.dir / built, folder)
        else:
            build_site(folder)
    return folder
