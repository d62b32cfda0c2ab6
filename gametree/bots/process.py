"""Starting a bot's host, talking to it, and ending it."""

import contextlib
import json
import os
import queue
import re
import signal
import subprocess
import sys
import threading
from pathlib import Path
from typing import IO, Any

from gametree.bots.replies import Fault, readable
from gametree.errors import InputError, option

_HOST = Path(__file__).with_name("host.py")
_GRACE = 20  # seconds for Python to start, as the host cannot time itself until then
_SETTINGS = {
    "PYTHONHASHSEED": "0",
    # NumPy and the C library reserve memory for each thread, enough to pass the bot's limit.
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}


class BotProcess:
    """The process in which the script `host` runs one student's file.

    `noun` is what the file returns: the game's word for a move, or "value" for a search.
    """

    def __init__(self, path: Path, seconds: float, noun: str, host: Path = _HOST) -> None:
        self._seconds, self._work = seconds, "tree" if noun == "value" else "move"
        if not 0 < seconds <= 600:
            raise InputError(
                f"The time for a {self._work} is above 0 and at most 600. "
                f"Change {option('seconds')}."
            )
        self._command = [sys.executable, "-B", "-P", str(host), str(path), str(seconds), noun]
        self.running = False

    def load(self) -> Fault | None:
        """Load the bot afresh. A used process may fail by its leftovers, so a new one tries too."""
        if self.running and not isinstance(self.exchange({}), Fault):
            return None
        self.stop()
        self._start()
        if isinstance(loaded := self.exchange({}), Fault):
            self.stop()
            return loaded
        return None

    def stop(self) -> None:
        """End the host, and whatever the bot started."""
        if not self.running:
            return
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                tree = ["taskkill", "/F", "/T", "/PID", str(self._host.pid)]
                subprocess.run(tree, capture_output=True)
            else:
                os.killpg(self._host.pid, signal.SIGKILL)
        self._host.kill()
        self._host.wait()
        self.running = False
        with contextlib.suppress(OSError):
            assert self._host.stdin
            self._host.stdin.close()

    def _start(self) -> None:
        """Start the host, and a thread that collects its output."""
        self._host = subprocess.Popen(
            self._command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, **_SETTINGS},
            # A process group of its own, on Unix and on Windows, so that Ctrl-C reaches only us.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.running = True
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(target=_relay, args=(self._host.stdout, self._lines), daemon=True).start()

    def exchange(self, request: dict[str, Any]) -> dict[str, Any] | Fault:
        """Send the host one request, and wait for its response. An empty one loads the file."""
        with contextlib.suppress(OSError):  # if the host has died, its output ends, as seen below
            print(json.dumps(request), file=self._host.stdin, flush=True)
        try:
            line = self._lines.get(timeout=3 * self._seconds + _GRACE)
        except queue.Empty:
            line = "Timeout"
        if not line.startswith("{"):
            return self._cause_of_death(line, loading=not request)
        response: dict[str, Any] = json.loads(line)
        if response.get("gone"):
            self.stop()
        if "fault" in response:
            return Fault(readable(response["fault"]), response.get("line"))
        return response

    def _cause_of_death(self, report: str, loading: bool) -> Fault:
        """Find out why the host gave no response.

        `report` is the first line of the traceback that a dying host prints, or is empty.
        """
        with contextlib.suppress(queue.Empty):
            while report and (more := self._lines.get(timeout=1)):
                report += more
        self.stop()
        line = last_line(report)
        if not report.startswith("Timeout"):
            return Fault("its process ended without an answer", line)
        took = (
            "too long to load" if loading else f"more than {self._seconds:g} s for a {self._work}"
        )
        advice = f"if it is slow, and not in an endless loop, raise {option('seconds')}"
        return Fault(f"took {took}; {advice}", line, timed_out=True)


def last_line(report: str) -> int | None:
    """The line that the bot had reached, from the tracebacks of all its threads."""
    threads = report.partition("C stack trace")[0]  # which Python 3.14 adds after them
    main_thread = threads.rpartition("(most recent call first)")[2]  # it is listed last
    place = re.search(r'File "<bot>", line (\d+)', main_thread)
    return int(place[1]) if place else None


def _relay(stream: IO[str], lines: queue.SimpleQueue[str]) -> None:
    """Copy the host's output into a queue, with "" to mark the end.

    Windows cannot read a pipe with a time limit, but can read a queue so.
    """
    with stream:
        for line in stream:
            lines.put(line)
    lines.put("")
