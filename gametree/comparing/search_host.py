"""Runs somebody's search in a process of its own, guarded as a bot is.

Usage: python search_host.py SEARCH.py SECONDS value
"""

import random
import sys
from pathlib import Path
from typing import Any

sys.path.insert(0, str(Path(__file__).parents[2]))  # to import the copy that this file is in
from gametree.bots.host import Host, Response, compiled, run
from gametree.comparing.attempts import attempt_afresh


class SearchHost(Host):
    """Asks the file for the values of trees, where a bot is asked for moves."""

    wanted = "search(game, position)"

    def answer(self, request: dict[str, Any]) -> Response:
        random.seed(request["tree"])
        tree, follows_values = request["tree"], request["follows_values"]
        return {"attempt": attempt_afresh(compiled(self.path), self.module, tree, follows_values)}


if __name__ == "__main__":
    del sys.path[0]
    run(SearchHost)
