"""Recursion to any depth, as games can be longer than Python's stack.

A function that would call itself yields that call instead: `result = yield search(child)`.
"""

from collections.abc import Generator
from typing import Any, TypeVar

Result = TypeVar("Result")
Call = Generator[Any, Result, Result]  # it yields further calls, and is sent their results


def run(call: Call[Result]) -> Result:
    """Make a call, and each that it yields, on a stack of our own."""
    stack = [call]
    result: Any = None
    while stack:
        try:
            stack.append(stack[-1].send(result))
            result = None
        except StopIteration as finished:
            stack.pop()
            result = finished.value
    return result  # type: ignore[no-any-return]
