"""The commands that run students' bots: audit and tournament."""

from collections import Counter
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gametree.addresses import explorer_address
from gametree.analysis.solve import solve
from gametree.cli.arguments import AsJson, Seed
from gametree.cli.output import print_json, print_position, print_table, progress_bar
from gametree.cli.reporting import as_flag
from gametree.errors import InputError, note
from gametree.files import output_path
from gametree.game import counted
from gametree.games.mnk import MNK

if TYPE_CHECKING:
    from gametree.classroom.audit import Audit, Mistake, Record
    from gametree.classroom.tournament import Match

Seconds = Annotated[float, typer.Option("--seconds", metavar="S", help="Time for each move.")]
Picture = Annotated[
    Path | None, typer.Option("-o", "--output", metavar="FILE", help="Draw it: SVG, PNG or PDF.")
]
_DEFAULT_SECONDS = 2.0
_MOST_FAULTS = 5


def audit(
    bot: Annotated[Path, typer.Argument(metavar="BOT.py", help="Defines move(board) -> int.")],
    seed: Seed = 1,
    seconds: Seconds = _DEFAULT_SECONDS,
    output: Picture = None,
    as_json: AsJson = False,
) -> None:
    """Try every line against a bot, as X and as O.

    The bot's code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree audit rule_player.py
      gametree audit starter.py -o mistake.png
    """
    from gametree.classroom.audit import audit as run_audit
    from gametree.classroom.bots import Bot
    from gametree.classroom.entrants import matching

    if output:
        output = output_path(output, "svg", "png", "pdf")
    path, *others = matching(bot)
    if others:
        raise InputError(f"{bot} matches {len(others) + 1} files. Audit one bot at a time.")
    game = MNK()
    solution, shown = solve(game, game.start()), count(1)
    with Bot(path, seconds) as player, progress_bar("Auditing", "positions") as progress:
        report = run_audit(player, solution, seed, lambda: progress(next(shown), None))
    if as_json:
        records = {"as_x": _record_json(report.as_x), "as_o": _record_json(report.as_o)}
        print_json({**records, "deterministic": report.deterministic, "complete": report.complete})
    elif player.load_fault:
        cause = player.load_fault.worded(as_flag)
        print(f"{player.name} cannot be loaded, so it forfeits every game: {cause}")
    else:
        _print_audit(player.name, report)
    if output:
        from gametree.classroom.figures import audit_figure

        audit_figure(player.name, report, solution, as_flag).save(output)


def _record_json(record: "Record") -> dict[str, object]:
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
            "position": mistake.board,
            "move": str(mistake.move),
            "better": [str(move) for move in mistake.better],
            "address": explorer_address(mistake.before),
        },
        "faults": list(dict.fromkeys(fault.worded(as_flag) for fault in record.faults)),
    }


def _print_audit(name: str, report: "Audit") -> None:
    sides = report.sides
    rows = [[f"as {s}", r.wins, r.ties, r.losses, r.missed_wins] for s, r in sides.items()]
    print_table([name, "Wins", "Ties", "Losses", "Missed wins"], rows, "<>>>>")
    for side, record in sides.items():
        _print_record(side, record)
    if report.uses_chance:
        print("\nThis bot is not deterministic: it uses chance, or the clock.")
        print("Another game may go another way, so the audit is no proof.")
    elif report.real_games:
        print("\nThis bot remembers earlier boards, so each line was played from a fresh start,")
        print("as in a tournament. That is no proof of how it plays several games in a row.")
    if not report.complete:
        print("\nThe bot ran out of time again and again, so some lines were not tried.")
        print("If it is slow but not stuck, raise --seconds.")


def _print_record(side: str, record: "Record") -> None:
    if loss := record.shortest_loss:
        moves = " ".join(map(str, loss.moves))
        ending = f"{moves}, then a forfeit" if moves else "a forfeit on the first move"
        print(f"\nAs {side}, the shortest game that beats it: {ending if loss.fault else moves}.")
        if loss.mistake:
            _print_mistake("The mistake", loss.mistake)
    else:
        print(f"\nAs {side}, it lost no game.")
    if record.first_missed_win and not (loss and loss.mistake == record.first_missed_win):
        _print_mistake("A win that it let slip", record.first_missed_win)
    for fault, games in Counter(record.faults).most_common(_MOST_FAULTS):
        print(f"Forfeited {counted(games, 'game')}: {fault.worded(as_flag)}")
    if len(set(record.faults)) > _MOST_FAULTS:
        print("There are more causes of forfeits; --json lists them all.")


def _print_mistake(heading: str, mistake: "Mistake") -> None:
    better = " or ".join(map(str, mistake.better))
    print(f"{heading}: square {mistake.move} on ply {len(mistake.before) + 1}. Better: {better}.\n")
    print_position(MNK(), mistake.board)
    print(f"  See it: {explorer_address(mistake.before)}")


def tournament(
    bots: Annotated[list[Path], typer.Argument(metavar="BOT.py...", help="Files, or folders.")],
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
    """
    from gametree.classroom.bots import readable
    from gametree.classroom.entrants import find_bots
    from gametree.classroom.tournament import round_names, run_tournament

    if output:
        output = output_path(output, "svg", "png", "pdf")
    entrants = find_bots(bots)
    for path, reason in entrants.skipped.items():
        note(readable(f"Skipped {path}: {reason}."))
    with progress_bar("Playing", "matches") as progress:
        rounds = run_tournament(entrants.bots, seed, seconds, progress)
    winner = rounds[-1][0].winner
    if as_json:
        played = [list(map(_match_json, each)) for each in rounds]
        skipped = [{"path": str(path), "reason": why} for path, why in entrants.skipped.items()]
        print_json({"winner": winner, "rounds": played, "skipped": skipped})
    else:
        for name, matches in zip(round_names(len(rounds)), rounds, strict=True):
            print(name)
            for match in matches:
                _print_match(match)
            print()
        print(f"Winner: {winner}")
    if output:
        from gametree.classroom.figures import bracket_figure

        bracket_figure(rounds).save(output)


def _match_json(match: "Match") -> dict[str, object]:
    games = [
        {
            "x": game.x,
            "o": game.o,
            "moves": [str(move) for move in game.moves],
            "winner": game.winner,
            "fault": game.fault.worded(as_flag) if game.fault else None,
        }
        for game in match.games
    ]
    return {**match._asdict(), "games": games}


def _print_match(match: "Match") -> None:
    if match.decided_by == "bye":
        print(f"  {match.winner} has a bye")
        return
    loser = next(name for name in match.players if name != match.winner)
    print(f"  {match.winner} beats {loser} ({match.verdict})")
    for game in match.games:
        if game.fault:
            name, side = (game.o, "O") if game.winner == game.x else (game.x, "X")
            print(f"    {name} forfeits as {side}: {game.fault.worded(as_flag)}")
    if match.mistakes:
        counts = ("forfeits" if each is None else each for each in match.mistakes)
        listed = ", ".join(f"{name} {n}" for name, n in zip(match.players, counts, strict=True))
        print(f"    mistakes in the audit: {listed}")
