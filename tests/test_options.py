"""Each option is declared once, and means the same in Python, on the command line and in TOML."""

import inspect
import json
import re
from pathlib import Path

import pytest

import gametree
from gametree import GameTreeError
from gametree.cli.arguments import flag_of
from gametree.tasks.options import OPTIONS, options_of
from tests.helpers import CHECKOUT

TREE = "[[3,5],[2,9]]"
FUNCTIONS = {
    "rate": "solve",
    **{name: name for name in ["count", "search", "equilibria", "draw", "worksheet"]},
}
COMMANDS = sorted({name for each in OPTIONS.values() for name in each.commands.split()} - {"block"})


@pytest.mark.parametrize("command", FUNCTIONS)
def test_a_function_takes_its_commands_options_with_their_defaults(command):
    parameters = dict(inspect.signature(getattr(gametree, FUNCTIONS[command])).parameters)
    parameters.pop("progress", None)
    assert parameters.keys() == options_of(command).keys()
    for name, parameter in parameters.items():
        assert parameter.annotation is not parameter.empty
        if parameter.default is not parameter.empty:
            assert OPTIONS[name].checked(parameter.default) == OPTIONS[name].default, name


@pytest.mark.parametrize("command", COMMANDS)
def test_the_manual_has_every_option_of_a_command_and_no_other(run, command):
    pages = [
        CHECKOUT / "docs/commands.md",
        CHECKOUT / "docs/bots.md",
        CHECKOUT / "docs/questions.md",
    ]
    manual = "".join(page.read_text(encoding="utf-8") for page in pages)
    sections = dict(re.findall(r"^## (\w+)(.*?)(?=^## |\Z)", manual, re.MULTILINE | re.DOTALL))
    on_bots = sections["Bots"] * (command in ("audit", "tournament"))
    if command == "worksheet":
        sections[command] += sections["Options"]
    told = sections["Shared"] + sections[command] + on_bots
    named = options_of(command).keys() - {"kind", "position"}
    flags = {flag_of(OPTIONS[name]) for name in named}
    assert {flag for flag in flags if not re.search(rf"`{flag}[` ]", told)} == set()
    assert set(re.findall(r"^  (--[\w-]+)", run(command, "-h").out, re.M)) == {*flags, "--json"}
    assert set(re.findall(r"^\| `(--[\w-]+)", sections[command], re.M)) <= {*flags, "--json"}


@pytest.fixture
def everywhere(run):
    """What each of the three ways gives: the figure's bytes, or the refusal."""

    def outcome(*arguments):
        result = run(*arguments)
        return result.refusal if result.status else Path("a.svg").read_bytes()

    def everywhere(name, value):
        Path("a.toml").write_text(f'["a.svg"]\nposition = "{TREE}"\n{name} = {json.dumps(value)}')
        try:
            in_python = gametree.draw(TREE, **{name: value}).render("svg")
        except GameTreeError as error:
            in_python = str(error)
        typed = outcome("draw", TREE, flag_of(OPTIONS[name]), value, "-o", "a.svg")
        return in_python, typed, outcome("render", "a.toml")

    return everywhere


@pytest.mark.parametrize(
    ("name", "value"), [("ratings", "ALL"), ("root", "MIN"), ("show", "Names, LINE"), ("plies", 1)]
)
def test_a_good_value_gives_one_figure_everywhere(everywhere, name, value):
    (figure,) = set(everywhere(name, value))
    assert figure.startswith(b"<svg") and figure != gametree.draw(TREE).render("svg")


@pytest.mark.parametrize(
    ("name", "value", "advice"),
    [
        ("plies", True, "Give a whole number, or all."),
        ("plies", 1.5, "Give a whole number, or all."),
        ("plies", -1, "Choose 0 or more."),
        ("ratings", "some", "Give one of all, leaves, none, blank, pn, grundy."),
        ("show", "names,colours", "Give one of names, "),
        ("first", "o", "is for boards of X and O"),
    ],
)
def test_a_bad_value_gets_one_refusal_everywhere(everywhere, name, value, advice):
    in_python, typed, listed = everywhere(name, value)
    assert f"{name}=" in in_python and f"--{name}" in typed and f": {name} " in listed
    assert all(advice in each for each in (in_python, typed, listed.replace('"', "")))


def test_a_value_may_begin_with_a_hyphen(run):
    options = ["--title", "---xo---", "--seed", "-3", "--paper", "LETTER", "-o", "-a.pdf"]
    assert run("worksheet", *options, "minimax").out == "Wrote -a.pdf and -a-key.pdf\n"
