"""Stopping work that needs too much memory. Counting positions is not enough: they vary in size."""

import time

from gametree.errors import LimitError, option

# For one piece of work. A table that doubles near the limit still stays within 1.5 GB.
MOST_MEGABYTES = 1_100
_SECONDS_BETWEEN_LOOKS = 0.05  # and before the first, so that short work never loads psutil


class MemoryGuard:
    """Stops work whose memory has grown too much since its first look. Call it now and then."""

    def __init__(self, work: str) -> None:
        self._work = work
        self._at_first: int | None = None
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS

    def __call__(self) -> None:
        if time.monotonic() < self._next_look:
            return
        now = _bytes_in_use()
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        if self._at_first is None:
            self._at_first = now
        if now - self._at_first > MOST_MEGABYTES * 10**6:
            raise LimitError(
                f"This is too big to {self._work}: the limit is {MOST_MEGABYTES:,} MB of memory. "
                f"Try a later position ({option('moves')}) or a smaller game. In a game of your "
                "own, keep only what decides the rest of the game in a position, not its history."
            )


def _bytes_in_use() -> int:
    """The memory of this process. It is 0 where the system does not tell, as in a browser."""
    try:
        import psutil

        return psutil.Process().memory_info().rss
    except Exception:  # psutil is missing, or fails in one of several ways without /proc
        return 0
