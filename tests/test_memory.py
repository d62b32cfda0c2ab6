"""The memory guard costs short work nothing, and does without what a browser lacks."""

import subprocess
import sys
from types import SimpleNamespace

import psutil
import pytest

from gametree import GameTreeError
from gametree.common import memory


@pytest.fixture
def guard(monkeypatch):
    monkeypatch.setattr(memory, "MOST_MEGABYTES", 50)
    monkeypatch.setattr(memory, "_SECONDS_BETWEEN_LOOKS", 0)
    return memory.MemoryGuard("test")


def test_the_memory_in_use_is_measured_whatever_came_before(guard):
    held = [b"x" * (2 * 10**8)]
    held.clear()
    guard()
    guard()
    held.append(b"x" * 10**8)
    with pytest.raises(GameTreeError, match="50 MB"):
        guard()


def test_short_work_is_not_measured(monkeypatch):
    clock, looks = SimpleNamespace(monotonic=lambda: 0), []
    monkeypatch.setattr(memory, "time", clock)
    monkeypatch.setattr(memory, "_bytes_in_use", lambda: looks.append(1) or 0)
    guard = memory.MemoryGuard("test")
    guard()
    assert not looks
    clock.monotonic = lambda: 1
    guard()
    guard()
    assert len(looks) == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux reads /proc")
def test_without_proc_the_guard_does_nothing(guard, monkeypatch, tmp_path):
    monkeypatch.setattr(psutil, "PROCFS_PATH", str(tmp_path))
    guard()
    held = [b"x" * 10**8]
    guard()
    held.clear()


def test_work_goes_on_without_the_modules_that_a_browser_lacks():
    program = (
        "import sys\n"
        "sys.modules.update(dict.fromkeys(['psutil', 'resource', 'mmap', 'ctypes']))\n"
        "from gametree import count, load_game\n"
        "from gametree.common import memory\n"
        "memory.MOST_MEGABYTES = memory._SECONDS_BETWEEN_LOOKS = 0\n"
        "assert count(load_game()).games == 255_168\n"
    )
    subprocess.run([sys.executable, "-c", program], check=True)
