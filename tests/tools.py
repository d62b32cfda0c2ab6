"""The programs, libraries and fonts that some tests need, and that not every system has.

A test that lacks one skips. So that CI cannot pass by skipping, each job names those that it
must have, as in `pytest --require=chromium,tex`, and pytest stops at once if one is missing.
"""

import functools
import os
import shutil
import subprocess
from importlib import import_module
from importlib.util import find_spec

import pytest

from gametree import GameTreeError, draw


def chromium_path():
    usual = ["chromium", "chromium-browser", "google-chrome"]
    names = [os.environ["CHROMIUM"]] if os.environ.get("CHROMIUM") else usual
    return next(filter(None, map(shutil.which, names)), None)


def lightest_chromium_path():
    """The headless shell has the same engine but no window, and loads a page in half the time."""
    if os.environ.get("CHROMIUM"):
        return chromium_path()
    return shutil.which("chromium-headless-shell") or chromium_path()


def _has_tex(*files):
    if not all(map(shutil.which, ["pdflatex", "kpsewhich", "pdftoppm"])):
        return False
    lookup = subprocess.run(["kpsewhich", "beamer.cls", "tikz.sty", *files], capture_output=True)
    return lookup.returncode == 0


def _has_fonts():
    try:
        draw("[אב[1], جذر[2], राम[3]]").render("png")
    except GameTreeError:
        return False
    return True


# By name: how to tell that it is there, and how to get it.
TOOLS = {
    "chromium": (chromium_path, "apt-get install chromium, or set CHROMIUM to a browser's path"),
    "dot": (lambda: shutil.which("dot"), "apt-get install graphviz"),
    "fonts": (_has_fonts, "apt-get install fonts-noto-core"),
    "tex": (_has_tex, "apt-get install texlive-pictures texlive-latex-recommended poppler-utils"),
    "standalone": (lambda: _has_tex("standalone.cls"), "apt-get install texlive-latex-extra"),
    "easyAI": (lambda: find_spec("easyAI"), "pip install easyAI"),
    "pygambit": (lambda: find_spec("pygambit"), "pip install pygambit"),
    "pyspiel": (lambda: find_spec("pyspiel"), "pip install open-spiel"),
}


@functools.cache
def _complaint(name):
    """What to say if the tool is missing, and otherwise None."""
    is_there, advice = TOOLS[name]
    return None if is_there() else f"{name} is missing ({advice})"


def need(name):
    """Skips the test if the tool is missing."""
    if complaint := _complaint(name):
        pytest.skip(complaint)


def library(name):
    need(name)
    return import_module(name)


def require(names):
    """Stops the whole run if any of the tools is missing."""
    if unknown := [name for name in names if name not in TOOLS]:
        raise pytest.UsageError(f"--require takes {', '.join(TOOLS)}, but not {unknown[0]}.")
    if complaints := [*filter(None, map(_complaint, names))]:
        raise pytest.UsageError(f"This run may not skip their tests: {'; '.join(complaints)}.")
