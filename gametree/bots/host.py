"""Runs one student's bot in a process of its own. Standard library only, to start quickly.

Usage: python host.py BOT.py SECONDS NOUN, where NOUN is what the game calls a move.
Each line of input is JSON that asks for a move or, if empty, for the bot to be loaded afresh.
Each line of output is JSON that responds to one.
If the bot hangs or crashes, the output ends with its traceback.
"""

import builtins
import contextlib
import faulthandler
import functools
import gc
import io
import json
import operator
import os
import random
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from importlib.machinery import PathFinder
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any, NoReturn

BOT = "<bot>"  # the file name in tracebacks
MEMORY_MB = 1_000
MOST_PRINTED = 100_000  # characters a move
LONGEST_MOVE = 1_000  # characters
LOADING_FACTOR = 3  # loading may take this many times the limit for a move
MOST_THREADS_LEFT = 32  # by earlier games; with more, the bot needs a new process
UNGUARDED = ' while loading; put that code under if __name__ == "__main__":'

Response = dict[str, Any]


class Sink(io.RawIOBase):
    """Swallows prints, up to a limit. Real text streams wrap it, so all their methods work."""

    name, mode = "<stdout>", "wb"

    def __init__(self, on_print: Callable[["Sink", int], None]) -> None:
        self._on_print = on_print

    def write(self, data: Any) -> int:
        written = bytes(data)
        self._on_print(self, len(written.decode(errors="replace")))
        return len(written)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return 1

    def close(self) -> None:
        """Stay open: a bot may wrap us in a new stream, and the old one then closes us."""

    def stream(self) -> io.TextIOWrapper:
        return io.TextIOWrapper(self, "utf-8", "backslashreplace", "\n", write_through=True)


class Host:
    """Loads a student's file and answers requests with it, within limits on time and printing."""

    wanted = "move(board)"  # the function that the file must define

    def __init__(self, path: Path, seconds: float, noun: str) -> None:
        self.path, self._seconds, self._noun = path, seconds, noun
        # Keep the pipes for ourselves, out of reach of the bot's print() and input().
        self._requests = os.fdopen(os.dup(0), encoding="utf-8")
        self._responses = os.fdopen(os.dup(1), "w", encoding="utf-8")
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        self._printed = 0
        self._loading = True
        builtins.input = lambda *_: self._give_up(
            f"called input(){UNGUARDED if self._loading else '; nobody is there to type'}"
        )
        faulthandler.enable(self._responses)
        self._libraries = tuple(each for each in sys.path if Path(each) != path.parent)
        self._search_path = [*sys.path, str(path.parent)]
        self.module = ModuleType("bot")
        self._own_modules = set(sys.modules)
        gc.freeze()  # so that collecting after each game looks only at what the bot made

    def serve(self) -> None:
        """Respond to each line of input, until it ends."""
        for line in self._requests:
            request = json.loads(line)
            self._loading = not request
            if request:
                self._send(self._guarded(functools.partial(self.answer, request), self._seconds))
            else:
                self._send(self._guarded(self._load, self._seconds * LOADING_FACTOR))

    def _load(self) -> Response:
        """Run the file afresh, and check that it defines the function that is wanted."""
        self._clear_up()
        if threading.active_count() > MOST_THREADS_LEFT:
            return {"fault": "left too many threads running"}
        random.seed(0)
        self.module.__file__ = str(self.path)
        sys.modules["bot"] = self.module
        exec(compiled(self.path), self.module.__dict__)
        if not callable(getattr(self.module, self.wanted.partition("(")[0], None)):
            return {"fault": f"has no function {self.wanted}; define one"}
        return {}

    def _clear_up(self) -> None:
        """Drop the bot and its helpers. Libraries stay, as they can take long to import."""
        self.module = ModuleType("bot")
        sys.modules.pop("bot", None)
        for name in sys.modules.keys() - self._own_modules:
            if not _is_library(name.partition(".")[0], self._libraries):
                del sys.modules[name]
        sys.path[:] = self._search_path
        sys.argv = [str(self.path)]
        self._sink = Sink(self._count_print)
        sys.stdout, sys.stderr = self._sink.stream(), self._sink.stream()
        gc.collect()
        # This comes last, as collecting one of the bot's files may have closed a descriptor.
        for descriptor in (0, 1, 2):
            os.dup2(self._nowhere, descriptor)

    def _count_print(self, sink: Sink, characters: int) -> None:
        if sink is self._sink:  # a logger may still write to an earlier game's sink too
            self._printed += characters
        if self._printed > MOST_PRINTED:
            self._give_up(f"printed more than {MOST_PRINTED:,} characters; remove the prints")

    def answer(self, request: dict[str, str]) -> Response:
        """Ask the bot for its move on the request's board."""
        random.seed(request["seed"])
        before = random.getstate()
        returned = self.module.move(request["board"])
        after = random.getstate()
        # If the generator's state has changed, the bot drew a random number.
        luck = 0 if after == before else hash(after[1])
        number = None
        with contextlib.suppress(TypeError):
            if not isinstance(returned, bool) and abs(operator.index(returned)) < 10**9:
                number = operator.index(returned)
        text, shown = str(returned)[:LONGEST_MOVE], repr(returned)[:40]
        return {"text": text, "shown": shown, "number": number, "luck": luck}

    def _guarded(self, work: Callable[[], Response], seconds: float) -> Response:
        """Do the work within the time limit, and turn any exception into a fault."""
        self._printed = 0
        # This timer runs outside Python, so no `except` and no long calculation can hold it up.
        faulthandler.dump_traceback_later(seconds, exit=True, file=self._responses)
        try:
            return work()
        except BaseException as error:
            lines = [at for f, at in traceback.walk_tb(error.__traceback__) if _is_in_bot(f)]
            if isinstance(error, SyntaxError) and error.filename == BOT:
                lines.append(error.lineno or 1)
            cause = _cause(error, self._loading, self._noun)
            return {"fault": cause, "line": lines[-1] if lines else None}
        finally:
            faulthandler.cancel_dump_traceback_later()

    def _give_up(self, cause: str) -> NoReturn:
        """Report a fault and end the process. An exception could be swallowed by the bot."""
        lines = [at for frame, at in traceback.walk_stack(sys._getframe()) if _is_in_bot(frame)]
        self._send({"fault": cause, "line": lines[0] if lines else None, "gone": True})
        leave()

    def _send(self, response: Response) -> None:
        print(json.dumps(response), file=self._responses, flush=True)


@functools.cache
def compiled(path: Path) -> CodeType:
    source: bytes | str = path.read_bytes()
    if source[:2] in (b"\xff\xfe", b"\xfe\xff"):  # Notepad's "Unicode"
        source = path.read_text(encoding="utf-16")
    return compile(source, BOT, "exec")


@functools.cache
def _is_library(name: str, libraries: tuple[str, ...]) -> bool:
    """Whether a module is installed, and so not one of the student's own."""
    if name in sys.builtin_module_names:
        return True
    found = PathFinder.find_spec(name, libraries)
    return bool(found and found.origin)  # without an origin, it is only a folder of that name


def _is_in_bot(frame: Any) -> bool:
    """Whether a frame of the stack is in the bot's file."""
    return bool(frame.f_code.co_filename == BOT)


def _cause(error: BaseException, loading: bool, noun: str) -> str:
    """Say what went wrong, in a few words for the student."""
    if isinstance(error, SystemExit):
        return "called sys.exit()" + (UNGUARDED if loading else f"; return a {noun} instead")
    if isinstance(error, MemoryError):
        return f"ran out of memory (the limit is {MEMORY_MB:,} MB)"
    detail = error.msg if isinstance(error, SyntaxError) else str(error)
    return f"{type(error).__name__}: {detail[:200]}".removesuffix(": ")


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        with contextlib.suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MB * 2**20,) * 2)
            threading.stack_size(4 * 2**20)  # each thread's whole stack counts towards the limit


def _seed_every_generator() -> None:
    """Make `random.Random()` and `random.seed()` repeatable: they would ask the system."""
    seed = random.Random.seed

    def seeded(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    shared = random.seed.__self__  # type: ignore[attr-defined]
    random.Random.seed = seeded  # type: ignore[method-assign]
    random.seed = shared.seed


def leave() -> NoReturn:
    """End this process and any that the bot started, as our parent may be gone and cannot."""
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        os.killpg(0, signal.SIGKILL)
    os._exit(0)


def run(host: type[Host]) -> NoReturn:
    """Serve the file that the command line names, until the input ends."""
    _limit_memory()
    _seed_every_generator()
    try:
        host(Path(sys.argv[1]), float(sys.argv[2]), sys.argv[3]).serve()
    finally:
        leave()


if __name__ == "__main__":
    run(Host)
