"""From text to SVG in unusual surroundings: few libraries, many threads, no standard error."""

import json
import os
import subprocess
import sys
import textwrap

import pytest

from scripts.font_widths import WIDTHS_FILE, widths_in_fonts

DRAWING = """
import os, sys
from gametree import draw, load_game

def drawn():
    tree = draw(load_game("numbers"), "A[a:[3,5], b:[2,9]]", alpha_beta=True)
    merged = draw(load_game("sticks:3"), "7", merge=True, ratings="all", show="moves")
    steps = draw(load_game("tictactoe"), "..OXXOXO.", steps=True)
    return tree.svg() + tree.dot + merged.svg() + steps[0].svg()
"""


def run_python(code, **environment):
    """In a process of its own, which must succeed in silence. Gives what it printed."""
    command = [sys.executable, "-c", DRAWING + textwrap.dedent(code)]
    done = subprocess.run(command, capture_output=True, text=True, env=os.environ | environment)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout.strip()


def test_drawing_imports_no_library_but_graphviz():
    loaded = run_python("""
        import pygraphviz
        before = set(sys.modules)
        sys.modules["resource"] = None
        drawn()
        print(*{name.partition(".")[0] for name in sys.modules.keys() - before})
    """)
    assert set(loaded.split()) - sys.stdlib_module_names == {"gametree"}


@pytest.mark.slow
def test_threads_draw_the_same_bytes_and_leave_standard_error_alone():
    code = """
        from concurrent.futures import ThreadPoolExecutor
        sys.setswitchinterval(1e-5)
        before = os.fstat(2)
        with ThreadPoolExecutor(8) as threads:
            results = {*threads.map(lambda _: drawn(), range(32))}
        print(results == {drawn()}, os.path.samestat(before, os.fstat(2)))
    """
    assert run_python(code) == "True True"


@pytest.mark.parametrize("change", ["sys.stderr = None", "os.close(2)"])
def test_drawing_needs_no_standard_error(change):
    code = f"""
        expected = drawn()
        {change}
        draw(load_game("sticks:1"), "1100", plies=1100)
        print(drawn() == expected)
    """
    assert run_python(code) == "True"


def test_graphviz_is_silent_about_fonts_and_large_graphs(tmp_path):
    (tmp_path / "fonts.conf").write_text("<fontconfig><unknown/></fontconfig>")
    code = 'drawn(), draw(load_game("sticks:1"), "1100", plies=1100)'
    run_python(code, FONTCONFIG_FILE=str(tmp_path / "fonts.conf"))


def test_the_table_of_widths_is_true_to_the_fonts():
    committed = json.loads(WIDTHS_FILE.read_text(encoding="utf-8"))
    assert committed == widths_in_fonts(), "Run scripts/font_widths.py."
