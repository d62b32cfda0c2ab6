"""The tournament command: a knockout between bots."""

import math
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from gametree.bots.entrants import find_bots
from gametree.bots.matches import Match
from gametree.bots.playing import PlayedGame
from gametree.bots.tournament import round_names, run_tournament
from gametree.cli.output import json_number, json_text, progress_bar
from gametree.cli.reporting import as_flag
from gametree.common.files import expanded
from gametree.common.values import number_text
from gametree.game import AnyGame, counted
from gametree.setting_up import set_up


def tournament(
    bots: Sequence[Path], output: Path | None, json: bool, **given: Any
) -> Iterator[str]:
    """Play a knockout between 2 to 64 bots.

    In a folder, each .py file is a bot, and each subfolder gives one.
    The bots' code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree tournament bots --seed 3 -o bracket.pdf
      gametree tournament rule_player.py perfect_player.py --json
      gametree tournament four --game connect4
    """
    task, name = set_up("tournament", given), given.get("game", "")
    game, options = task.game, task.options
    game_file = expanded(Path(name)) if name.lower().endswith(".py") else None
    entrants = find_bots(bots, game_file)
    skipped = entrants.noted_skips()
    with progress_bar("Playing", "matches") as progress:
        rounds = run_tournament(game, entrants.bots, options.seed, options.seconds, progress)
    winner = rounds[-1][0].winner
    if json:
        played = [[_match_json(game, match) for match in each] for each in rounds]
        yield json_text({"winner": winner, "rounds": played, "skipped": skipped})
    else:
        for name, matches in zip(round_names(len(rounds)), rounds, strict=True):
            yield name
            for match in matches:
                yield from _match_lines(game, match)
            yield ""
        yield f"Winner: {winner}"
    if output:
        from gametree.bots.figures import bracket_figure

        bracket_figure(rounds).save(output)


def _match_json(game: AnyGame, match: Match) -> dict[str, object]:
    return {
        **match._asdict(),
        "games": [_game_json(game, played) for played in match.games],
        "mistakes": [None if each == math.inf else each for each in match.mistakes],
    }


def _game_json(game: AnyGame, played: PlayedGame) -> dict[str, object]:
    data: dict[str, object] = {
        "x": played.x,
        "o": played.o,
        "moves": [str(move) for move in played.moves],
        "winner": played.winner,
        "fault": played.fault.worded(as_flag) if played.fault else None,
    }
    if played.opening:
        data["opening"] = [str(move) for move in played.opening]
    if game.kind.values == "points":
        data["points"] = None if played.outcome is None else json_number(played.outcome)
    if played.stopped:
        data["stopped"] = True
    return data


def _match_lines(game: AnyGame, match: Match) -> Iterator[str]:
    if match.decided_by == "bye":
        yield f"  {match.winner} has a bye"
        return
    loser = next(name for name in match.players if name != match.winner)
    yield f"  {match.winner} beats {loser} ({match.verdict})"
    for number, pair in enumerate(zip(match.games[::2], match.games[1::2], strict=True)):
        if number or game.kind.values == "points":
            opening = " ".join(map(str, pair[0].opening))
            start = f"opening {number} ({opening})" if number else "from the start"
            yield f"    {start}: {', '.join(_result(game, played) for played in pair)}"
        for played in pair:
            if played.fault:
                player = 1 if played.winner == played.o else 2
                name, side = (played.x, played.o)[player - 1], game.players[player - 1]
                yield f"    {name} forfeits as {side}: {played.fault.worded(as_flag)}"
    if stopped := [played for played in match.games if played.stopped]:
        plies = counted(len(stopped[0].moves), "ply", "plies")
        yield f"    {counted(len(stopped), 'game')} stopped after {plies}, and tied"
    if match.mistakes:
        counts = ("forfeits" if each == math.inf else each for each in match.mistakes)
        listed = ", ".join(f"{name} {n}" for name, n in zip(match.players, counts, strict=True))
        yield f"    mistakes in the audit: {listed}"


def _result(game: AnyGame, played: PlayedGame) -> str:
    if played.winner is None:
        return "a tie"
    side = game.players[0 if played.winner == played.x else 1]
    if game.kind.values == "points" and played.outcome:
        return f"{played.winner} wins as {side} by {number_text(abs(played.outcome))}"
    return f"{played.winner} wins as {side}"
