"""Asking a student's bot for moves. This guards against mistakes; it is no sandbox."""

import contextlib
import json
import os
import queue
import re
import signal
import subprocess
import sys
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import IO, Any, NamedTuple, Self

from gametree.errors import InputError, option

_HOST = Path(__file__).with_name("bot_host.py")
_GRACE = 20  # seconds beyond the host's own watchdog, which starts only once Python has
_NUMBERING = "Squares are numbered 1 to 9"


class Fault(NamedTuple):
    """Why a bot lost a game without being beaten."""

    cause: str
    line: int | None = None
    timed_out: bool = False

    def __str__(self) -> str:
        return f"line {self.line}: {self.cause}" if self.line else self.cause


class Choice(NamedTuple):
    """`luck` differs between seeds if the bot drew random numbers."""

    square: int
    luck: int


def readable(text: str) -> str:
    """A student's text, safe for a terminal and for UTF-8."""
    return "".join(each if each.isprintable() else "\ufffd" for each in text)


class Bot:
    """Use it in a `with` block: leaving the block ends its process."""

    def __init__(self, path: Path, seconds: float, name: str = "") -> None:
        if path.is_dir():
            raise InputError(f"{path} is a folder. Give one bot's .py file.")
        if not path.is_file():
            raise InputError(f"There is no bot file {path}. Check its name.")
        if not 0 < seconds <= 600:
            raise InputError(
                f"The time for a move is above 0 and at most 600. Change {option('seconds')}."
            )
        self.name = readable(name or path.stem)
        self.load_fault: Fault | None = None
        self._path, self._seconds = path.resolve(), seconds
        self._process: subprocess.Popen[str] | None = None
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        self._too_slow: dict[str, Fault] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def forget(self) -> None:
        """Load the bot's file afresh, so that its variables hold nothing of an earlier game."""
        if self.load_fault:
            return
        if self._process is None:
            self._start()
        if isinstance(loaded := self._exchange({}), Fault):
            self.load_fault = loaded
            self._stop()

    def choose(self, board: str, seed: str) -> Choice | Fault:
        if board in self._too_slow:  # no need to wait for it twice
            return self._too_slow[board]
        if self._process is None:
            self.forget()
        if self.load_fault:
            return self.load_fault
        answer = self._exchange({"board": board, "seed": f"{seed} {board}"})
        if isinstance(answer, Fault):
            if answer.timed_out:
                self._too_slow[board] = answer
            return answer
        return _illegal(board, answer["move"]) or Choice(answer["move"], answer["luck"])

    def _start(self) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-P", str(_HOST), str(self._path), str(self._seconds)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
            # One thread for NumPy: its default pool alone can pass the memory limit.
            env={**os.environ, "PYTHONHASHSEED": "0", "OPENBLAS_NUM_THREADS": "1"},
            start_new_session=True,
        )
        self._lines = queue.SimpleQueue()
        threading.Thread(
            target=_relay, args=(self._process.stdout, self._lines), daemon=True
        ).start()

    def _exchange(self, request: dict[str, str]) -> dict[str, Any] | Fault:
        assert self._process and self._process.stdin
        with contextlib.suppress(OSError):  # a dead host shows below, as the end of its output
            print(json.dumps(request), file=self._process.stdin, flush=True)
        try:
            line = self._lines.get(timeout=3 * self._seconds + _GRACE)
        except queue.Empty:
            line = "Timeout"
        if not line.startswith("{"):
            return self._post_mortem(line, loading=not request)
        answer: dict[str, Any] = json.loads(line)
        if answer.get("gone"):
            self._stop()
        return Fault(readable(answer["fault"]), answer.get("line")) if "fault" in answer else answer

    def _post_mortem(self, report: str, loading: bool) -> Fault:
        with contextlib.suppress(queue.Empty):
            while report and (line := self._lines.get(timeout=1)):
                report += line
        self._stop()
        place = re.search(r'File "<bot>", line (\d+)', report)
        number = int(place[1]) if place else None
        if not report.startswith("Timeout"):
            return Fault("its process ended without an answer", number)
        took = "too long to load" if loading else f"more than {self._seconds:g} s for a move"
        return Fault(f"took {took}; is there an endless loop?", number, timed_out=True)

    def _stop(self) -> None:
        if self._process is None:
            return
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()
        self._process = None


def _relay(stream: IO[str], lines: queue.SimpleQueue[str]) -> None:
    """A thread reads, as only that can time out on every system. "" marks the end."""
    with stream:
        for line in stream:
            lines.put(line)
    lines.put("")


def _illegal(board: str, square: int) -> Fault | None:
    if square == 0:
        return Fault(f"returned 0. {_NUMBERING}: are you counting from 0? Add 1")
    if not 1 <= square <= 9:
        return Fault(f"returned {square}. {_NUMBERING}")
    if board[square - 1] == ".":
        return None
    return Fault("returned a square that is taken; check that it is free, counting from 1, not 0")


def find_bots(places: Iterable[Path]) -> dict[str, Path]:
    """Files, and the .py files in folders, each under a name of its own."""
    found: dict[Path, None] = {}
    for place in places:
        inside = sorted(place.iterdir()) if place.is_dir() else None
        files = [place] if inside is None else filter(_looks_like_a_bot, inside)
        found.update(dict.fromkeys(Path(os.path.abspath(file)) for file in files))  # noqa: PTH100
    stems = [path.stem for path in found]
    named: dict[str, Path] = {}
    for path in sorted(found):
        name = readable(
            path.stem if stems.count(path.stem) == 1 else f"{path.parent.name}/{path.stem}"
        )
        while name in named:
            name += "+"
        named[name] = path
    return dict(sorted(named.items()))


def _looks_like_a_bot(path: Path) -> bool:
    """Notepad adds .txt to a name without showing it."""
    name = path.name.lower()
    return path.is_file() and name.endswith((".py", ".py.txt")) and not name.startswith((".", "__"))
