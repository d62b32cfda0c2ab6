"""A search in a file, run in a process of its own as a bot is, so that it can be stopped."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from gametree.bots.process import BotProcess
from gametree.bots.replies import Fault, LoadError, readable
from gametree.common.files import expanded
from gametree.comparing.attempts import Attempt, Run
from gametree.errors import Message, Spelling

_HOST = Path(__file__).with_name("search_host.py")


@contextlib.contextmanager
def search_in(path: Path, seconds: float, spelling: Spelling) -> Iterator[Run]:
    """Start the file's search. Gives a function that tries it on a tree's text.

    `spelling` is for the options that a fault may name.
    """
    process = BotProcess(expanded(path).resolve(), seconds, "value", _HOST)

    def run(tree: str, follows_values: bool) -> Attempt:
        if not process.running and (fault := process.load()):
            raise LoadError(path, fault)
        response = process.exchange({"tree": tree, "follows_values": follows_values})
        if isinstance(response, Fault):
            return Attempt(fault=Message(response.cause).worded(spelling), line=response.line)
        attempt = Attempt(*response["attempt"])
        printed = "\n".join(map(readable, attempt.printed.expandtabs().splitlines()))
        return attempt._replace(
            shown=readable(attempt.shown), fault=readable(attempt.fault), printed=printed
        )

    try:
        yield run
    finally:
        process.stop()
