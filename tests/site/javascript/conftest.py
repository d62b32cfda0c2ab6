"""Runs the JavaScript that needs no page in Deno, which is much quicker than a browser."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from deno import find_deno_bin

from tests.site.scripting import script_exposing


class Deno:
    def __init__(self, process):
        self.process = process

    def evaluate(self, code):
        print(json.dumps(code), file=self.process.stdin, flush=True)
        answer = json.loads(self.process.stdout.readline())
        assert "error" not in answer, answer["error"]
        return answer["value"]

    def call(self, function, argument=None):
        return self.evaluate(f"({function})({json.dumps(argument)})")


@pytest.fixture
def deno_with():
    """Gives a Deno whose global scope has these exports, given by module."""
    with subprocess.Popen(
        [find_deno_bin(), "run", "--no-config", Path(__file__).with_name("evaluate.js")],
        env={**os.environ, "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
    ) as process:

        def deno_with(exports):
            deno = Deno(process)
            deno.evaluate(script_exposing(exports))
            return deno

        yield deno_with
        process.kill()  # it may be stuck in a loop
