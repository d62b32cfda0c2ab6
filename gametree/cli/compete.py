"""The commands that run students' bots: audit and tournament."""

from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gametree.addresses import explorer_address
from gametree.cli.arguments import AsJson, GameName, Seed
from gametree.cli.output import json_number, print_json, print_position, print_table, progress_bar
from gametree.cli.reporting import as_flag
from gametree.errors import InputError, note
from gametree.files import expanded, output_path
from gametree.game import AnyGame, counted
from gametree.games import load_game
from gametree.values import number_text

if TYPE_CHECKING:
    from gametree.bots.audit import Audit, Mistake, Record
    from gametree.bots.matches import Match
    from gametree.bots.playing import PlayedGame

Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help="Time for each move.")]
Picture = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="FILE", help="Draw it: SVG, PNG or PDF.")
]
_DEFAULT_SECONDS = 2.0
_MOST_FAULTS = 5


def audit(
    bot: Annotated[Path, typer.Argument(metavar="BOT.py", help="Defines move(board).")],
    game_name: GameName = "tictactoe",
    seed: Seed = 1,
    seconds: Seconds = _DEFAULT_SECONDS,
    output: Picture = None,
    as_json: AsJson = False,
) -> None:
    """Try every line against a bot, from both sides, in a game that can be solved.

    The bot's code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree audit rule_player.py
      gametree audit starter.py -o mistake.png
      gametree audit my_bot.py --game nim
    """
    from gametree.bots.audit import audit as run_audit
    from gametree.bots.audit import solve_for_audit
    from gametree.bots.bot import Bot
    from gametree.bots.entrants import matching

    if output:
        output = output_path(output, "svg", "png", "pdf")
    path, *others = matching(bot)
    if others:
        raise InputError(f"{bot} matches {len(others) + 1} files. Audit one bot at a time.")
    game, shown = load_game(game_name), count(1)
    with Bot(game, path, seconds) as player:
        with progress_bar("Solving", "positions") as progress:
            solution = solve_for_audit(game, progress)
        with progress_bar("Auditing", "positions") as progress:
            report = run_audit(player, solution, seed, lambda: progress(next(shown), None))
    if as_json:
        print_json(
            {
                "as_x": _record_json(game, report.as_x),
                "as_o": _record_json(game, report.as_o),
                "deterministic": report.deterministic,
                "complete": report.complete and not report.sampled,
            }
        )
    elif player.load_fault:
        cause = player.load_fault.worded(as_flag)
        print(f"{player.name} cannot be loaded, so it forfeits every game: {cause}")
    else:
        _print_audit(game, player.name, report)
    if output:
        from gametree.bots.figures import audit_figure

        audit_figure(player.name, report, solution, as_flag).save(output)


def _address(game: AnyGame, mistake: "Mistake") -> str | None:
    """None for a game that the explorer lacks."""
    from gametree.bots.replies import is_tic_tac_toe

    return explorer_address(mistake.before) if is_tic_tac_toe(game) else None


def _record_json(game: AnyGame, record: "Record") -> dict[str, object]:
    loss = record.shortest_loss
    mistake = loss.mistake if loss else None
    return {
        "wins": record.wins,
        "ties": record.ties,
        "losses": record.losses,
        "missed_wins": record.missed_wins,
        "shortest_loss": [str(move) for move in loss.moves] if loss else None,
        "mistake": mistake
        and {
            "position": game.format(mistake.position),
            "move": str(mistake.move),
            "better": [str(move) for move in mistake.better],
            "address": _address(game, mistake),
        },
        "faults": list(dict.fromkeys(fault.worded(as_flag) for fault in record.faults)),
    }


def _print_audit(game: AnyGame, name: str, report: "Audit") -> None:
    from gametree.bots.replies import position_noun

    sides = list(zip(game.players, (report.as_x, report.as_o), strict=True))
    rows = [[f"as {s}", r.wins, r.ties, r.losses, r.missed_wins] for s, r in sides]
    print_table([name, "Wins", "Ties", "Losses", "Missed wins"], rows, "<>>>>")
    for side, record in sides:
        _print_record(game, side, record)
    if report.uses_chance:
        print("\nThis bot is not deterministic: it uses chance, or the clock.")
        print("Another game may go another way, so the audit is no proof.")
    elif report.real_games:
        earlier = f"earlier {position_noun(game)}s"
        print(f"\nThis bot remembers {earlier}, so each line was played from a fresh start,")
        print("as in a tournament. That is no proof of how it plays several games in a row.")
    if report.sampled:
        print("\nThere are too many lines to play one by one, so these games are only a sample.")
        print("A bot that goes by the position alone is judged on all of them.")
    if not report.complete:
        print("\nThe bot ran out of time again and again, so some lines were not tried.")
        print("If it is slow but not stuck, raise --seconds.")


def _print_record(game: AnyGame, side: str, record: "Record") -> None:
    if loss := record.shortest_loss:
        moves = " ".join(map(str, loss.moves))
        ending = f"{moves}, then a forfeit" if moves else "a forfeit on the first move"
        print(f"\nAs {side}, the shortest game that beats it: {ending if loss.fault else moves}.")
        if loss.mistake:
            _print_mistake(game, "The mistake", loss.mistake)
        elif loss.forced:
            print(f"It made no mistake there: against best play, {side} always loses.")
            if record.first_mistake and not record.first_mistake.misses_a_win:
                _print_mistake(game, "A mistake in another game", record.first_mistake)
    else:
        print(f"\nAs {side}, it lost no game.")
    if record.first_missed_win and not (loss and loss.mistake == record.first_missed_win):
        _print_mistake(game, "A win that it let slip", record.first_missed_win)
    for fault, games in record.faults.most_common(_MOST_FAULTS):
        print(f"Forfeited {counted(games, 'game')}: {fault.worded(as_flag)}")
    if len(record.faults) > _MOST_FAULTS:
        print("There are more causes of forfeits; --json lists them all.")


def _print_mistake(game: AnyGame, heading: str, mistake: "Mistake") -> None:
    move, better = f"{game.kind.move} {mistake.move}", " or ".join(map(str, mistake.better))
    print(f"{heading}: {move} on ply {len(mistake.before) + 1}. Better: {better}.\n")
    print_position(game, mistake.position)
    address = _address(game, mistake)
    print(
        f"  See it: {address}" if address else f"  The bot got: {game.format(mistake.position)!r}"
    )


def tournament(
    bots: Annotated[list[Path], typer.Argument(metavar="BOT.py...", help="Files, or folders.")],
    game_name: GameName = "tictactoe",
    seed: Seed = 1,
    seconds: Seconds = _DEFAULT_SECONDS,
    output: Picture = None,
    as_json: AsJson = False,
) -> None:
    """Play a knockout between 2 to 64 bots.

    In a folder, each .py file is a bot, and each subfolder gives one.
    The bots' code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree tournament bots --seed 3 -o bracket.pdf
      gametree tournament rule_player.py perfect_player.py --json
      gametree tournament four --game connect4
    """
    from gametree.bots.bot import readable
    from gametree.bots.entrants import find_bots
    from gametree.bots.tournament import round_names, run_tournament

    if output:
        output = output_path(output, "svg", "png", "pdf")
    game = load_game(game_name)
    game_file = expanded(Path(game_name)) if game_name.lower().endswith(".py") else None
    entrants = find_bots(bots, game_file)
    for path, reason in entrants.skipped.items():
        note(readable(f"Skipped {path}: {reason}."))
    with progress_bar("Playing", "matches") as progress:
        rounds = run_tournament(game, entrants.bots, seed, seconds, progress)
    winner = rounds[-1][0].winner
    if as_json:
        played = [[_match_json(game, match) for match in each] for each in rounds]
        skipped = [{"path": str(path), "reason": why} for path, why in entrants.skipped.items()]
        print_json({"winner": winner, "rounds": played, "skipped": skipped})
    else:
        for name, matches in zip(round_names(len(rounds)), rounds, strict=True):
            print(name)
            for match in matches:
                _print_match(game, match)
            print()
        print(f"Winner: {winner}")
    if output:
        from gametree.bots.figures import bracket_figure

        bracket_figure(rounds).save(output)


def _match_json(game: AnyGame, match: "Match") -> dict[str, object]:
    return {**match._asdict(), "games": [_game_json(game, played) for played in match.games]}


def _game_json(game: AnyGame, played: "PlayedGame") -> dict[str, object]:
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


def _print_match(game: AnyGame, match: "Match") -> None:
    if match.decided_by == "bye":
        print(f"  {match.winner} has a bye")
        return
    loser = next(name for name in match.players if name != match.winner)
    print(f"  {match.winner} beats {loser} ({match.verdict})")
    for number, pair in enumerate(zip(match.games[::2], match.games[1::2], strict=True)):
        if number or (game.kind.values == "points"):
            opening = " ".join(map(str, pair[0].opening))
            start = f"opening {number} ({opening})" if number else "from the start"
            print(f"    {start}: {', '.join(_result(game, played) for played in pair)}")
        for played in pair:
            if played.fault:
                player = 1 if played.winner == played.o else 2
                name, side = (played.x, played.o)[player - 1], game.players[player - 1]
                print(f"    {name} forfeits as {side}: {played.fault.worded(as_flag)}")
    if stopped := [played for played in match.games if played.stopped]:
        plies = counted(len(stopped[0].moves), "ply", "plies")
        print(f"    {counted(len(stopped), 'game')} stopped after {plies}, and tied")
    if match.mistakes:
        counts = ("forfeits" if each is None else each for each in match.mistakes)
        listed = ", ".join(f"{name} {n}" for name, n in zip(match.players, counts, strict=True))
        print(f"    mistakes in the audit: {listed}")


def _result(game: AnyGame, played: "PlayedGame") -> str:
    if played.winner is None:
        return "a tie"
    side = game.players[0 if played.winner == played.x else 1]
    margin = (
        f" by {number_text(abs(played.outcome))}"
        if (game.kind.values == "points") and played.outcome
        else ""
    )
    return f"{played.winner} wins as {side}{margin}"
