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
from typing import IO, Any, NamedTuple

_HOST = Path(__file__).with_name("host.py")
_GRACE = 20  # seconds beyond the host's own watchdog, which starts only once Python has
_SETTINGS = {
    "PYTHONHASHSEED": "0",
    # These reserve so much for each thread that a few idle ones would pass the memory limit.
    "OPENBLAS_NUM_THREADS": "1",
    "MALLOC_ARENA_MAX": "1",
}


class Death(NamedTuple):
    """The host ended without an answer, with the bot at `line`."""

    timed_out: bool
    line: int | None


class BotProcess:
    def __init__(self, path: Path, seconds: float, noun: str) -> None:
        self._patience = 3 * seconds + _GRACE
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-P", str(_HOST), str(path), str(seconds), noun],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, **_SETTINGS},
            # A group of its own, on Unix and on Windows: Ctrl-C is meant for us.
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._lines: queue.SimpleQueue[str] = queue.SimpleQueue()
        threading.Thread(
            target=_relay, args=(self._process.stdout, self._lines), daemon=True
        ).start()

    def exchange(self, request: dict[str, str]) -> dict[str, Any] | Death:
        with contextlib.suppress(OSError):  # a dead host shows below, as the end of its output
            print(json.dumps(request), file=self._process.stdin, flush=True)
        try:
            line = self._lines.get(timeout=self._patience)
        except queue.Empty:
            line = "Timeout"
        if not line.startswith("{"):
            return self._post_mortem(line)
        answer: dict[str, Any] = json.loads(line)
        return answer

    def _post_mortem(self, report: str) -> Death:
        with contextlib.suppress(queue.Empty):
            while report and (line := self._lines.get(timeout=1)):
                report += line
        main_thread = report.rpartition("(most recent call first)")[2]  # it is listed last
        place = re.search(r'File "<bot>", line (\d+)', main_thread)
        return Death(report.startswith("Timeout"), int(place[1]) if place else None)

    def stop(self) -> None:
        """End the host, and whatever the bot started."""
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                tree = ["taskkill", "/F", "/T", "/PID", str(self._process.pid)]
                subprocess.run(tree, capture_output=True)
            else:
                os.killpg(self._process.pid, signal.SIGKILL)
        self._process.kill()
        self._process.wait()
        with contextlib.suppress(OSError):
            assert self._process.stdin
            self._process.stdin.close()


def _relay(stream: IO[str], lines: queue.SimpleQueue[str]) -> None:
    """A thread reads, as only that can time out on every system. "" marks the end."""
    with stream:
        for line in stream:
            lines.put(line)
    lines.put("")
