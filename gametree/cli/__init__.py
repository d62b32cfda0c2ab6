"""The command line: parses, calls and prints. Heavy libraries load only where they are needed."""

import os
import signal


def main(arguments: list[str] | None = None) -> None:
    # While modules load there is nothing to tidy up, and an exception would print a traceback.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(130))
    from gametree.cli.app import run

    signal.signal(signal.SIGINT, usual)
    run(arguments)
