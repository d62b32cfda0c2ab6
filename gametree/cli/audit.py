"""The audit command: every line against one bot."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

from gametree.bots.audit import Audit, Tally, audit_bot, solve_for_audit
from gametree.bots.bot import Bot
from gametree.bots.entrants import matching
from gametree.bots.lines import Mistake
from gametree.bots.replies import LoadError, is_tic_tac_toe, position_noun
from gametree.cli.output import json_text, position_text, progress_bar
from gametree.cli.reporting import as_flag
from gametree.common.addresses import explorer_address
from gametree.common.tables import Table
from gametree.errors import InputError
from gametree.game import AnyGame, counted
from gametree.setting_up import set_up

_MOST_FAULTS = 5


def audit(bot: Path, output: Path | None, json: bool, **given: Any) -> Iterator[str]:
    """Try every line against a bot, from both sides, in a game that can be solved.

    The bot's code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree audit rule_player.py
      gametree audit starter.py -o mistake.png
      gametree audit my_bot.py --game nim
    """
    path, *others = matching(bot)
    if others:
        raise InputError(f"{bot} matches {len(others) + 1} files. Audit one bot at a time.")
    task, shown = set_up("audit", given), count(1)
    game, options = task.game, task.options
    with Bot(game, path, options.seconds) as player:
        with progress_bar("Solving", "positions") as progress:
            solution = solve_for_audit(game, progress)
        player.forget()
        if player.load_fault:
            raise LoadError(path, player.load_fault)
        with progress_bar("Auditing", "positions") as progress:
            report = audit_bot(player, solution, options.seed, lambda: progress(next(shown), None))
    if json:
        yield json_text(_audit_json(game, report))
    else:
        yield from _audit_lines(game, player.name, report)
    if output:
        from gametree.bots.figures import audit_figure

        audit_figure(player.name, report, solution, as_flag).save(output)


def _address(game: AnyGame, mistake: Mistake) -> str | None:
    """Only tic-tac-toe gets a link to the explorer."""
    return explorer_address(mistake.before) if is_tic_tac_toe(game) else None


def _audit_json(game: AnyGame, report: Audit) -> dict[str, object]:
    return {
        "as_x": _tally_json(game, report.sides[0]),
        "as_o": _tally_json(game, report.sides[1]),
        "deterministic": not report.uses_chance and not report.real_games,
        "complete": report.complete and not report.sampled,
    }


def _tally_json(game: AnyGame, tally: Tally) -> dict[str, object]:
    loss = tally.shortest_loss
    mistake = loss.fatal_mistake if loss else None
    return {
        "wins": tally.wins,
        "ties": tally.ties,
        "losses": tally.losses,
        "missed_wins": tally.missed_wins,
        "shortest_loss": [str(move) for move in loss.moves] if loss else None,
        "mistake": mistake
        and {
            "position": game.format(mistake.position),
            "move": str(mistake.move),
            "better": [str(move) for move in mistake.better],
            "address": _address(game, mistake),
        },
        "faults": list(dict.fromkeys(fault.worded(as_flag) for fault in tally.faults)),
    }


def _audit_lines(game: AnyGame, name: str, report: Audit) -> Iterator[str]:
    sides = list(zip(game.players, report.sides, strict=True))
    rows = [[f"as {side}", t.wins, t.ties, t.losses, t.missed_wins] for side, t in sides]
    yield str(Table([name, "Wins", "Ties", "Losses", "Missed wins"], rows, "<>>>>"))
    for side, tally in sides:
        yield from _tally_lines(game, side, tally)
    if report.uses_chance:
        yield "\nThis bot is not deterministic: it uses chance, or the clock."
        yield "Another game may go another way, so the audit is no proof."
    elif report.real_games:
        earlier = f"earlier {position_noun(game)}s"
        yield f"\nThis bot remembers {earlier}, so each line was played from a fresh start,"
        yield "as in a tournament. That is no proof of how it plays several games in a row."
    if report.sampled:
        yield "\nThere are too many lines to play one by one, so these games are only a sample."
        yield "A bot that goes by the position alone is judged on all of them."
    if not report.complete:
        yield "\nThe bot ran out of time again and again, so some lines were not tried."
        yield "If it is slow but not stuck, raise --seconds."


def _tally_lines(game: AnyGame, side: str, tally: Tally) -> Iterator[str]:
    fatal = None
    if loss := tally.shortest_loss:
        moves = " ".join(map(str, loss.moves))
        ending = f"{moves}, then a forfeit" if moves else "a forfeit on the first move"
        yield f"\nAs {side}, the shortest game that beats it: {ending if loss.fault else moves}."
        if fatal := loss.fatal_mistake:
            yield from _mistake_lines(game, "The mistake", fatal)
        elif not loss.fault:
            yield f"It made no mistake there: against best play, {side} always loses."
            if tally.first_mistake and not tally.first_mistake.misses_a_win:
                yield from _mistake_lines(game, "A mistake in another game", tally.first_mistake)
    else:
        yield f"\nAs {side}, it lost no game."
    if (missed := tally.first_missed_win) and missed != fatal:
        yield from _mistake_lines(game, "A win that it let slip", missed)
    for fault, games in tally.faults.most_common(_MOST_FAULTS):
        yield f"Forfeited {counted(games, 'game')}: {fault.worded(as_flag)}"
    if len(tally.faults) > _MOST_FAULTS:
        yield "There are more causes of forfeits; --json lists them all."


def _mistake_lines(game: AnyGame, heading: str, mistake: Mistake) -> Iterator[str]:
    move, better = f"{game.kind.move} {mistake.move}", " or ".join(map(str, mistake.better))
    yield f"{heading}: {move} on ply {len(mistake.before) + 1}. Better: {better}.\n"
    yield position_text(game, mistake.position)
    if address := _address(game, mistake):
        yield f"  See it: {address}"
    else:
        yield f"  The bot got: {game.format(mistake.position)!r}"
