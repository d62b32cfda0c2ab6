"""Doing one piece of work for each of many items, on every core."""

import io
import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Collection
from typing import TypeVar

from gametree.cli.reporting import unwind_when_ended
from gametree.tasks.task import Progress

Item = TypeVar("Item")
Result = TypeVar("Result")


def on_every_core(
    work: Callable[[Item], Result], items: Collection[Item], progress: Progress
) -> list[Result]:
    """The results, in the order in which they were finished."""
    cores = min(os.cpu_count() or 1, len(items) or 1)
    # Or a new Python would import a student's signal.py, if that is in the current folder.
    safe_path, os.environ["PYTHONSAFEPATH"] = os.environ.get("PYTHONSAFEPATH", ""), "1"
    # Workers inherit this, so Ctrl-C reaches only us. Leaving the `with` block then ends them.
    usual = signal.signal(signal.SIGINT, signal.SIG_IGN)
    with multiprocessing.get_context("spawn").Pool(cores, _start_worker) as pool:
        signal.signal(signal.SIGINT, usual)
        os.environ["PYTHONSAFEPATH"] = safe_path
        results: list[Result] = []
        progress(0, len(items))
        for result in pool.imap_unordered(work, items):
            results.append(result)
            progress(len(results), len(items))
    return results


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # on Windows it is not inherited
    unwind_when_ended()
    # The command gives the notes, and is handed any error. All that is left is Python's complaint
    # if a worker is told to end while it is ending.
    sys.stderr = io.StringIO()
