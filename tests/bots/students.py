"""Bots as students write them."""

import sys

from tests.helpers import EXAMPLE_BOTS

PERFECT = (EXAMPLE_BOTS / "perfect_player.py").read_text(encoding="utf-8")
FIRST_FREE = "def move(board):\n    return board.index('.') + 1\n"
CARELESS = {
    "syntax": ("def move(board)\n    return 1\n", "line 1: SyntaxError"),
    "import": ("\nimport no_such_module\n", "line 2: ModuleNotFoundError"),
    "no function": ("x = 1\n", "has no function move(board)"),
    "exception": ("def move(board):\n    return 1 // 0\n", "line 2: ZeroDivisionError"),
    "recursion": ("def move(board):\n    return move(board)\n", "line 2: RecursionError"),
    "loop": ("def move(board):\n    while True: pass\n", "line 2: took more than 1 s"),
    "long sum": (
        "def move(board):\n    return 9 ** 9 ** len(board)\n",
        "line 2: took more than 1 s",
    ),
    "loop on loading": ("while True: pass\n", "line 1: took too long to load"),
    "input": ("def move(board):\n    return int(input('?'))\n", "line 2: called input()"),
    "exit": ("import sys\ndef move(board):\n    sys.exit()\n", "line 3: called sys.exit()"),
    "hard exit": ("import os\ndef move(board):\n    os._exit(0)\n", "ended without an answer"),
    "crash": ("import os\ndef move(board):\n    os.abort()\n", "line 3: its process ended"),
    "flood": ("def move(board):\n    while True: print('x' * 999)\n", "line 2: printed more than"),
    "from zero": ("def move(board):\n    return board.index('.')\n", "counting from 0"),
    "off the board": ("def move(board):\n    return 10\n", "returned 10"),
    "taken": ("def move(board):\n    return 5\n", "a square that is taken"),
    "nothing": ("def move(board):\n    pass\n", "returned None"),
    "text": ("def move(board):\n    return '5'\n", "returned '5'"),
    "true": ("def move(board):\n    return True\n", "returned True"),
}
if sys.platform == "linux":
    CARELESS["memory"] = (
        "def move(board):\n    return bytes(4 * 10**9)\n",
        "line 2: ran out of memory",
    )


def write_bot(folder, name, source):
    path = folder / f"{name}.py"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, encoding="utf-8")
    return f"{name}.py"
