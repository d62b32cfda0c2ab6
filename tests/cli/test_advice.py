"""Advice works when it is followed."""

import shlex

import pytest

from tests import tools

LEDUC = "--game openspiel:leduc_poker"
HIDDEN = "A[u:B#a[l:(2,1),r:(0,0)],d:B#a[l:(0,0),r:(1,2)]]"
WIDE = "A[" + ",".join(f"m{n}:B[l:({n},1),r:(0,{n})]" for n in range(17)) + "]"
WIDE_AND_HIDDEN = f"{WIDE[:-1]},x:{HIDDEN}]"
LONG = str([[[1] * 13] * 13] * 13).replace(" ", "")
SVG, EFG, PDF = "-o a.svg", "-o a.efg", "-o a.pdf"
ENDING = "..OXXOXO."

# A command, and for each piece of advice in its refusal, the command that follows it.
ADVICE = {
    f"search {HIDDEN} --game payoffs": {
        "gametree equilibria": f"equilibria {HIDDEN}",
        "draw the tree without values": f"draw {HIDDEN} --game payoffs {SVG}",
    },
    f"search {WIDE_AND_HIDDEN} --game payoffs": {
        "(--moves)": f"search {WIDE_AND_HIDDEN} --game payoffs --moves 1",
        "--plies 2": f"draw {WIDE_AND_HIDDEN} --game payoffs --plies 2 {SVG}",
    },
    f"equilibria {WIDE}": {
        "(--moves)": f"equilibria {WIDE} --moves 1",
        "use search.": f"search {WIDE} --game payoffs",
        ".efg files, with --plies all": f"draw {WIDE} --game payoffs --plies all {EFG}",
    },
    "equilibria --game connect4": {"search, with --plies": "search --game connect4 --plies 2"},
    "equilibria 2,3 --game nim": {
        "use search.": "search 2,3 --game nim",
        ".efg files, with --plies all": f"draw 2,3 --game nim --plies all {EFG}",
    },
    f"draw {HIDDEN} --game payoffs --merge {SVG}": {
        "Leave it out": f"draw {HIDDEN} --game payoffs {SVG}"
    },
    f"rate {HIDDEN} --game payoffs": {"equilibria": f"equilibria {HIDDEN}"},
    f"draw --playouts 5 {EFG}": {
        "(--moves). Use --plies all, with no --playouts": f"draw --moves 5192 --plies all {EFG}"
    },
    # The one playout ends the game, so only the untried moves show that the tree is not whole.
    f"draw XX.OO.OX. --playouts 1 {EFG}": {"no --playouts": f"draw XX.OO.OX. --plies all {EFG}"},
    f"draw {ENDING} --plies 1 --merge {EFG}": {"--merge": f"draw {ENDING} --plies all {EFG}"},
    f"draw {LONG} {SVG}": {"fewer --plies": f"draw {LONG} --plies 1 {SVG}"},
    f"draw --plies 4 {SVG}": {"--symmetry": f"draw --plies 4 --symmetry {SVG}"},
    f"draw --game connect4 --ratings all {SVG}": {
        "search with --plies": "search --game connect4 --plies 2 --order best --remember",
        "add --evaluate own": f"draw --game connect4 --ratings all --evaluate own {SVG}",
    },
    f"draw {ENDING} --steps --json -o -": {"out --json and --steps": f"draw {ENDING} -o -"},
    f"draw {ENDING} --playouts 200 --steps {PDF}": {
        "leave out --steps": f"draw {ENDING} --playouts 200 {PDF}"
    },
    f"draw {ENDING} --merge --alpha-beta {SVG}": {
        "or --alpha-beta": f"draw {ENDING} --merge {SVG}"
    },
    f"draw 2,2 --game nim-misere --ratings grundy {SVG}": {
        "--ratings pn": f"draw 2,2 --game nim-misere --ratings pn {SVG}"
    },
    f"draw --symmetry --plies 1 --evaluate corner.py {SVG}": {
        "Leave out --symmetry": f"draw --plies 1 --evaluate corner.py {SVG}"
    },
    f"draw 5 --game sticks:3 --merge --plies 2 --evaluate corner.py --ratings pn {SVG}": {
        "Leave one out": f"draw 5 --game sticks:3 --merge --plies 2 --ratings pn {SVG}"
    },
    "search --game nim --plies 1": {".py file": "search --game nim --plies 1 --evaluate corner.py"},
    "search --game misere --plies 1 --evaluate open-lines": {
        ".py file": "search --game misere --plies 1 --evaluate corner.py"
    },
    f"search {ENDING} --playouts 2 --trace": {
        "draw with --steps": f"draw {ENDING} --playouts 2 --steps {SVG}"
    },
    "search --deepen": {"--plies a number": "search --deepen --plies 1"},
    f"worksheet minimax --shape 5,5,5 {PDF}": {
        "smaller --shape": f"worksheet minimax --shape 2,2 {PDF}"
    },
    f"worksheet alpha-beta --shape 4 {PDF}": {
        "--shape 3,2,2": f"worksheet alpha-beta --shape 3,2,2 {PDF}"
    },
    f"worksheet rate 3 --game sticks:2 --merge --variants 2 {PDF}": {
        "Use --variants 1.": f"worksheet rate 3 --game sticks:2 --merge --variants 1 {PDF}"
    },
    f"worksheet minimax [[3,5],[2,9]] --variants 3 {PDF}": {
        "--variants 2": f"worksheet minimax [[3,5],[2,9]] --variants 2 {PDF}",
        "leave out the position": f"worksheet minimax --variants 3 {PDF}",
    },
    f"worksheet rate --merge {PDF}": {"give a position": f"worksheet rate {ENDING} --merge {PDF}"},
}


@pytest.mark.slow
@pytest.mark.parametrize("command", ADVICE, ids=lambda command: command[:60])
def test_it_works(run, tmp_path, command):
    (tmp_path / "corner.py").write_text("def evaluate(board):\n    return int(board[0] == 'X')\n")
    refusal = run(*shlex.split(command)).refusal
    for advice, followed in ADVICE[command].items():
        assert advice in refusal
        result = run(*shlex.split(followed))
        assert result.status == 0, result.err


@pytest.mark.parametrize(
    ("command", "useless"),
    [
        (f"search {WIDE_AND_HIDDEN} --game payoffs", "equilibria"),
        (f"equilibria {WIDE_AND_HIDDEN}", "search"),
        ("equilibria --game tictactoe", ".efg"),
        (f"draw --game sticks:3 --plies all {SVG}", "--symmetry"),
        ("count --game chomp:15,15", "--symmetry"),
        (f"worksheet rate --game nim 3,4,5 --merge {PDF}", "leave out the position"),
    ],
    ids=lambda text: text[:40],
)
def test_what_would_fail_is_not_advised(run, command, useless):
    assert useless not in run(*shlex.split(command)).refusal


@pytest.mark.slow
def test_leduc_poker_is_not_sent_round_in_a_circle(run):
    tools.library("pyspiel")
    searched, tabulated = (run(each, *LEDUC.split()).refusal for each in ("search", "equilibria"))
    assert "equilibria" not in searched and "search" not in tabulated and ".efg" not in tabulated
    assert "--plies 2" in searched and run("draw", *LEDUC.split(), "--plies", 2, "-o", "a.svg").out
    later = "Chance outcome:0, Chance outcome:1, Call, Call, Chance outcome:2"
    assert "--moves" in tabulated
    assert run("equilibria", *LEDUC.split(), "--moves", later).status == 0
