"""The knockout, with real files and real processes."""

import re
import shutil
import sys
from itertools import pairwise

import pytest

from tests.bots.students import FIRST_FREE, PERFECT, write_bot
from tests.helpers import EXAMPLE_BOTS, overlaps, rectangles, texts_of, with_class


def test_a_bot_starts_each_game_afresh(run, tmp_path):
    once = (
        "side = None\ndef move(board):\n    global side\n"
        "    side = side or 'XO'[1 - board.count('.') % 2]\n"
        "    assert side == 'XO'[1 - board.count('.') % 2]\n    return board.index('.') + 1\n"
    )
    bots = [write_bot(tmp_path, "remembers", once), write_bot(tmp_path, "plain", FIRST_FREE)]
    ((match,),) = run("tournament", *bots, "--json").json["rounds"]
    assert [game["fault"] for game in match["games"]] == [None, None]
    assert match["decided_by"] == "coin"


@pytest.mark.slow
def test_a_level_match_goes_to_the_audit_and_then_to_a_coin(run, tmp_path):
    rules = EXAMPLE_BOTS / "rule_player.py"
    perfect = (EXAMPLE_BOTS / "perfect_player.py").read_text(encoding="utf-8")
    # Perfect, but for a position that two perfect examples never reach together.
    flaw = "best = move\ndef move(board): return 1 if board == '........X' else best(board)\n"
    bots = [write_bot(tmp_path, "flawed", perfect + flaw), write_bot(tmp_path, "perfect", perfect)]
    ((match,),) = run("tournament", *bots, "--json", "-o", "audit.svg").json["rounds"]
    assert (match["winner"], match["decided_by"]) == ("perfect", "audit")
    assert "fewer mistakes" in texts_of((tmp_path / "audit.svg").read_text(encoding="utf-8"))
    twins = [rules, shutil.copy(rules, tmp_path / "twin.py")]
    finals = [
        run("tournament", *twins, "--seed", s, "--json", "-o", "coin.svg").json for s in range(6)
    ]
    assert {each["rounds"][0][0]["decided_by"] for each in finals} == {"coin"}
    assert {each["winner"] for each in finals} == {"rule_player", "twin"}
    assert {game["x"] for game in finals[0]["rounds"][0][0]["games"]} == {"rule_player", "twin"}
    assert "coin toss" in texts_of((tmp_path / "coin.svg").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "entrants", [3, 5, *(pytest.param(many, marks=pytest.mark.slow) for many in (30, 64))]
)
def test_a_knockout_with_byes(run, tmp_path, entrants):
    shutil.copy(EXAMPLE_BOTS / "perfect_player.py", tmp_path)
    for number in range(entrants - 1):
        shutil.copy(EXAMPLE_BOTS / "random_player.py", tmp_path / f"bot {number}.py")
    result = run("tournament", ".", "--seed", 4, "--json", "-o", "bracket.svg").json
    rounds = result["rounds"]
    assert result["winner"] == "perfect_player"
    assert len({name for match in rounds[0] for name in match["players"]}) == entrants
    assert sum(len(match["games"]) for matches in rounds for match in matches) == 2 * (entrants - 1)
    for earlier, later in pairwise(rounds):
        assert [m["winner"] for m in earlier] == [name for m in later for name in m["players"]]
    assert overlaps(rectangles((tmp_path / "bracket.svg").read_text(encoding="utf-8"))) == []
    assert (
        run("tournament", *sorted(tmp_path.glob("*.py"))[::-1], "--seed", 4, "--json").json
        == result
    )


@pytest.mark.parametrize("entrants", [1, 65])
def test_the_size_of_the_field_is_checked(run, tmp_path, entrants):
    for number in range(entrants):
        write_bot(tmp_path, number, FIRST_FREE)
    assert f"2 to 64 bots, not {entrants}" in run("tournament", ".").refusal


@pytest.mark.slow
def test_names_stay_text(run, tmp_path):
    names = ["Zoë O'Neil", '<b>&amp; "x"', "[red]#x \\N $y$"]
    if sys.platform == "win32":  # where no file's name holds < > " or \
        names = [re.sub(r'[<>"\\]', "", name) for name in names]
    bots = [write_bot(tmp_path, name, FIRST_FREE) for name in names]
    for kind in ("svg", "png", "pdf"):
        printed = run("tournament", *bots, "-o", f"bracket.{kind}")
        assert printed.status == 0 and all(name in printed.out for name in names)
    assert set(names) <= set(texts_of((tmp_path / "bracket.svg").read_text(encoding="utf-8")))


@pytest.mark.parametrize("command", [("audit", "a.py"), ("tournament", ".")])
@pytest.mark.slow
def test_a_bad_output_is_noticed_before_any_bot_runs(run, tmp_path, command):
    for name in "ab":
        write_bot(tmp_path, name, f"open('ran', 'w').close()\n{PERFECT}")
    assert "Cannot write" in run(*command, "-o", "a.py/picture.svg").refusal
    assert not (tmp_path / "ran").exists()
    assert run(*command, "-o", "new/picture.svg").status == 0
    assert (tmp_path / "new/picture.svg").exists()


def test_the_bracket_draws_each_winners_line_bold(run, tmp_path):
    assert run("tournament", EXAMPLE_BOTS, "-o", "bracket.svg").status == 0
    svg = (tmp_path / "bracket.svg").read_text("utf-8")
    assert (len(with_class(svg, "edge")), len(with_class(svg, "best"))) == (6, 3)
