"""Stopping work that needs too much memory. Counting positions is not enough: they vary in size."""

import mmap
import sys
from pathlib import Path

from gametree.errors import LimitError, option

# For one piece of work. A table that doubles near the limit still stays within 1.5 GB.
MOST_MEGABYTES = 1_100


class MemoryGuard:
    """Call it now and then. It measures from its first call, so short work pays nothing."""

    def __init__(self, work: str) -> None:
        self._work = work
        self._at_first: int | None = None

    def __call__(self) -> None:
        now = _bytes_in_use()
        if self._at_first is None:
            self._at_first = now
        if now - self._at_first > MOST_MEGABYTES * 10**6:
            raise LimitError(
                f"This is too big to {self._work}: the limit is {MOST_MEGABYTES:,} MB of memory. "
                f"Try a later position ({option('moves')}) or a smaller game. In a game of your "
                "own, keep only what decides the rest of the game in a position, not its history."
            )


if sys.platform == "win32":

    def _bytes_in_use() -> int:
        import ctypes

        # PROCESS_MEMORY_COUNTERS: two 32-bit numbers, then sizes, of which the second is ours.
        counters = (ctypes.c_size_t * 10)()
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.psapi.GetProcessMemoryInfo(this_process, counters, ctypes.sizeof(counters))
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t) + 1])

else:

    def _bytes_in_use() -> int:
        try:
            return int(Path("/proc/self/statm").read_bytes().split()[1]) * mmap.PAGESIZE
        except OSError:  # macOS tells only the peak so far, which grows as the work does
            import resource

            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
            return peak if sys.platform == "darwin" else peak * 1024
