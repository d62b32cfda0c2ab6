"""Reading the report of a host that died."""

import pytest

from gametree.bots.process import last_line

HELPER = 'Thread 0x01 (most recent call first):\n  File "<bot>", line 9 in wait\n\n'
MAIN = 'Current thread 0x02 [python] (most recent call first):\n  File "<bot>", line 3 in move\n\n'
# From Python 3.14 on.
C_STACK = 'Current thread\'s C stack trace (most recent call first):\n  Binary file "python"\n'


@pytest.mark.parametrize("ending", ["", C_STACK])
def test_the_line_is_that_of_the_main_thread(ending):
    assert last_line(f"Fatal Python error: Aborted\n\n{HELPER}{MAIN}{ending}") == 3
