"""How a command ends, and how its notes and errors reach the terminal: never as a traceback."""

import codecs
import contextlib
import errno
import io
import os
import signal
import sys
import warnings
from collections.abc import Iterator
from typing import Any, NoReturn

from gametree.errors import GameTreeError, GameTreeWarning

_IN_ASCII = {
    "−": "-",
    "α": "alpha",
    "β": "beta",
    "≤": "<=",
    "≥": ">=",
    "≈": "~",
    "∞": "inf",
    "×": "x",
    "…": "...",
}


def as_flag(name: str, value: str) -> str:
    shown = "" if value == "True" else value.strip("'")
    if name in ("", "kind"):  # these have no flag
        return value.strip("'") or "KIND"
    return f"--{name.replace('_', '-')} {shown}".strip()


@contextlib.contextmanager
def reporting_errors() -> Iterator[None]:
    _spell_missing_characters()
    unwind_when_ended()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("default", GameTreeWarning)
            warnings.showwarning = _show_warning
            try:
                yield
            finally:
                if sys.stdout:
                    sys.stdout.flush()  # a full disk shows only now
    except GameTreeError as error:
        _fail(error.worded(as_flag))
    except MemoryError:
        _fail("This computer ran out of memory. Try a later position (--moves) or a smaller game.")
    except OSError as error:
        _discard_unwritten_results()
        if error.errno == errno.EPIPE:  # the reader, such as `head`, has had enough
            sys.exit(1)
        what = f"use {error.filename}" if error.filename else "write the results"
        _fail(f"Cannot {what}: {error.strerror or error}.")
    except KeyboardInterrupt:
        sys.exit(130)


def _fail(message: str) -> NoReturn:
    with contextlib.suppress(OSError):
        print(f"gametree: {message}", file=sys.stderr)
    sys.exit(2)


def unwind_when_ended() -> None:
    """If told to end, leave through the `finally` blocks, which end bots and remove drafts."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


def _discard_unwritten_results() -> None:
    """Or Python would try again as it exits, and print that failure."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _show_warning(message: Warning | str, *details: Any, **_: Any) -> None:
    if isinstance(message, GameTreeWarning):
        print(f"gametree: note: {message.worded(as_flag)}", file=sys.stderr)
    else:  # from somebody's game
        sys.stderr.write(warnings.formatwarning(message, *details[:3]))


def _spell_missing_characters() -> None:
    """Not every console has every character."""

    def spell(error: UnicodeError) -> tuple[str, int]:
        assert isinstance(error, UnicodeEncodeError)
        missing = error.object[error.start]
        return _IN_ASCII.get(missing) or ascii(missing)[1:-1], error.start + 1

    codecs.register_error("gametree", spell)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="gametree")
