"""Runs one student's bot in a process of its own. Standard library only, to start quickly.

Usage: python bot_host.py BOT.py SECONDS. Each line of input is JSON that asks for a move or, if
empty, for the bot to be loaded afresh. Each line of output answers.
If the bot hangs or crashes, the output ends with its traceback.
"""

import builtins
import contextlib
import faulthandler
import io
import json
import operator
import os
import random
import signal
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import Any, NoReturn

BOT = "<bot>"  # the file name in tracebacks
MEMORY_MB = 1_000
MOST_PRINTED = 100_000  # characters a move
LOADING_FACTOR = 3  # loading may take this many times the limit for a move

Answer = dict[str, Any]


class Sink(io.TextIOBase):
    """Swallows prints, up to a limit."""

    def __init__(self, on_flood: Callable[[str], NoReturn]) -> None:
        self.printed = 0
        self._on_flood = on_flood

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > MOST_PRINTED:
            self._on_flood(f"printed more than {MOST_PRINTED:,} characters; remove the prints")
        return len(text)


class Host:
    def __init__(self, path: Path, seconds: float) -> None:
        self._path, self._seconds = path, seconds
        # Keep the pipes for ourselves, out of reach of the bot's print() and input().
        self._requests = os.fdopen(os.dup(0), encoding="utf-8")
        self._answers = os.fdopen(os.dup(1), "w", encoding="utf-8")
        nowhere = os.open(os.devnull, os.O_RDWR)
        for descriptor in (0, 1, 2):
            os.dup2(nowhere, descriptor)
        self._sink = sys.stdout = sys.stderr = Sink(self._give_up)
        builtins.input = lambda *_: self._give_up("called input(); nobody is there to type")
        faulthandler.enable(self._answers)
        sys.path.append(str(path.parent))
        self._module = ModuleType("bot")

    def serve(self) -> None:
        for line in self._requests:
            if request := json.loads(line):
                self._send(self._guarded(self._move, self._seconds, **request))
            else:
                self._send(self._guarded(self._load, self._seconds * LOADING_FACTOR))

    def _load(self) -> Answer:
        source: bytes | str = self._path.read_bytes()
        if source[:2] in (b"\xff\xfe", b"\xfe\xff"):  # Notepad's "Unicode"
            source = self._path.read_text(encoding="utf-16")
        random.seed(0)
        self._module = ModuleType("bot")
        self._module.__file__ = str(self._path)
        sys.modules["bot"] = self._module
        exec(compile(source, BOT, "exec"), self._module.__dict__)
        if not callable(getattr(self._module, "move", None)):
            return {"fault": "has no function move(board); define one"}
        return {}

    def _move(self, board: str, seed: str) -> Answer:
        random.seed(seed)
        before = random.getstate()
        returned = self._module.move(board)
        after = random.getstate()
        # Two seeds give the same luck only if the bot drew no random number from them.
        answer: Answer = {"luck": 0 if after == before else hash(after[1])}
        with contextlib.suppress(TypeError):
            if not isinstance(returned, bool) and abs(operator.index(returned)) < 10**9:
                return {**answer, "move": operator.index(returned)}
        return {"fault": f"returned {repr(returned)[:40]}; return a whole number from 1 to 9"}

    def _guarded(self, work: Callable[..., Answer], seconds: float, **request: str) -> Answer:
        self._sink.printed = 0
        # A watchdog outside the interpreter: no `except` and no long sum can hold it up.
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._answers)
        try:
            return work(**request)
        except BaseException as error:
            lines = [at for f, at in traceback.walk_tb(error.__traceback__) if _is_bots(f)]
            if isinstance(error, SyntaxError) and error.filename == BOT:
                lines.append(error.lineno or 1)
            return {"fault": _cause(error), "line": lines[-1] if lines else None}
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _give_up(self, cause: str) -> NoReturn:
        """Report and leave: an exception could be swallowed by the bot."""
        lines = [at for frame, at in traceback.walk_stack(sys._getframe()) if _is_bots(frame)]
        self._send({"fault": cause, "line": lines[0] if lines else None, "gone": True})
        leave()

    def _send(self, answer: Answer) -> None:
        print(json.dumps(answer), file=self._answers, flush=True)


def _is_bots(frame: Any) -> bool:
    return bool(frame.f_code.co_filename == BOT)


def _cause(error: BaseException) -> str:
    if isinstance(error, SystemExit):
        return "called sys.exit(); return a square instead"
    if isinstance(error, MemoryError):
        return f"ran out of memory (the limit is {MEMORY_MB:,} MB)"
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail[:200]}".removesuffix(": ")


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MB * 2**20,) * 2)


def _seed_every_generator() -> None:
    """`random.Random()` and `random.seed()` would take their seed from the system."""
    seed = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    shared = random.seed.__self__  # type: ignore[attr-defined]
    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = shared.seed


def leave() -> NoReturn:
    """Take along whatever the bot started, even if our parent is no longer there to do it."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


if __name__ == "__main__":
    _limit_memory()
    _seed_every_generator()
    try:
        Host(Path(sys.argv[1]), float(sys.argv[2])).serve()
    finally:
        leave()
