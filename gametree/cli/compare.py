"""The compare command: a student's search against the right one, or a whole class's."""

import os
import sys
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from gametree.bots.entrants import TO_CONVERT, find_bots
from gametree.cli.arguments import working
from gametree.cli.output import json_fields, json_text
from gametree.cli.reporting import as_flag
from gametree.cli.workers import on_every_core
from gametree.common.files import expanded, output_path, read_text, write_files
from gametree.common.tables import Table, csv_file
from gametree.common.words import speaking
from gametree.comparing import comparison
from gametree.comparing.feedback import OF_A_DIFFERENCE, Feedback, feedback_on
from gametree.comparing.guarded import search_in
from gametree.errors import InputError, shell_word
from gametree.languages import voice_of

_KEYS = ("agrees", *OF_A_DIFFERENCE)
_LONGEST_TREE = 30  # characters, in the printed table


def compare(
    file: Path, tree: str | None, output: Path | None, json: bool, **given: Any
) -> Iterator[str]:
    """Check a file's search(game, position) against minimax, on TREE or on seeded trees.

    Exits with 1 if they differ. In a folder, it checks each student's file, and exits with 0.
    The code runs with your permissions: this is no sandbox.

    \b
    Examples:
      gametree compare search_starter.py
      gametree compare search_starter.py --alpha-beta -o difference.png
      gametree compare search_starter.py "[[3,5],[2,9]]" --alpha-beta
      gametree compare submissions --alpha-beta -o feedback.pdf
    """
    if tree and tree.lower().endswith(".py"):
        raise InputError(
            "compare holds one file against the right search, not against another file. "
            f"Give their folder, or run it for each, as in: gametree compare {shell_word(tree)}"
        )
    command = _compare_class if os.path.isdir(expanded(file)) else _compare_file  # noqa: PTH112
    yield from command(file, output, json, given | {"game": "numbers", "position": tree})


def _compare_file(
    file: Path, output: Path | None, json: bool, given: dict[str, Any]
) -> Iterator[str]:
    if reason := TO_CONVERT.get(file.suffix.lower()):
        raise InputError(f"Cannot run {file}: {reason}.")
    output = output and output_path(output, "svg", "png", "pdf")
    with working("compare", given, "Comparing", "trees") as task:
        read_text(file, notes=False)  # for its refusal of a file that cannot be read
        with search_in(file, task.options.seconds, as_flag) as run:
            found = comparison.compare(run, task)
    if output:
        found.draw().save(output)
    if json:
        yield json_text(_verdict_json(vars(found)))
    else:
        yield found.why + ("" if found.agrees else "\n")
        yield from found.details
        if output:
            yield f"Wrote {output}"
        elif not found.agrees:
            yield "To see both searches, add -o difference.png."
    if not found.agrees:
        sys.exit(1)


def _compare_class(
    folder: Path, output: Path | None, json: bool, given: dict[str, Any]
) -> Iterator[str]:
    output = output and output_path(output, "csv", "pdf")
    is_drawn = bool(output and output.suffix.lower() == ".pdf")
    os.listdir(expanded(folder))  # noqa: PTH208 (for its error, if the folder is closed to us)
    entrants = find_bots([folder], wanted="search(game, position)")
    skipped = entrants.noted_skips()
    with working("compare", given, "Comparing", "files") as task:
        voice, given["position"] = voice_of(task.options), task.options.position
        check = partial(feedback_on, given=given, spelling=as_flag, is_drawn=is_drawn)
        results = on_every_core(check, entrants.bots.items(), task.progress)
    results.sort(key=lambda each: each.name)
    listed = [{"name": each.name, **_verdict_json(each.fields)} for each in results]
    if json:
        yield json_text({"results": listed, "skipped": skipped})
    else:
        yield str(Table(["Name", "Result", "Tree", "Why"], [*map(_row, results)], "<<<<"))
        yield f"\nRight: {sum(each.fields['agrees'] for each in results)} of {len(results)}."
    if output and is_drawn:
        from gametree.comparing.feedback_pdf import feedback_pdf

        with speaking(voice):
            write_files({output: feedback_pdf(results)})
    elif output:
        write_files({output: csv_file(["name", *_KEYS], listed)})
    if not json:
        yield f"Wrote {output}" if output else "For a page for each student, add -o feedback.pdf."


def _verdict_json(fields: Mapping[str, Any]) -> dict[str, object]:
    keys = ["agrees"] if fields["agrees"] else _KEYS
    return json_fields({key: fields[key] for key in keys}, always=keys)


def _row(feedback: Feedback) -> list[str]:
    """A student's line in the printed table."""
    tree, why = feedback.fields["tree"], feedback.fields["why"]
    if feedback.fields["agrees"]:
        return [feedback.name, "agrees", "", ""]
    if tree is None:
        return [feedback.name, "not loaded", "", why]
    short = tree if len(tree) <= _LONGEST_TREE else f"{tree[:_LONGEST_TREE]}…"
    return [feedback.name, "differs", short, why]
