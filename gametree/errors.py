"""The errors and notes that gametree gives on purpose. Each names a cause and a remedy."""

import re
import shlex
import warnings
from collections.abc import Callable

# How an option is written, given its name and its value as Python prints it, if it has one.
Spelling = Callable[[str, str], str]

# Noncharacters, which `quoted` escapes in anybody's own text.
_OPTION = re.compile("\ufdd0(\\w*)=(.*?)\ufdd1")


def option(name: str, value: object = None) -> str:
    """An option in a message. Python reads it as `plies=`, and the command line as its flag.

    Without a name it is a bare value, which TOML writes in its own way.
    """
    return f"\ufdd0{name}={'' if value is None else repr(value)}\ufdd1"


def _as_argument(name: str, value: str) -> str:
    return f"{name}={value}" if name else value.strip("'")


class Message(Exception):
    """`template` is the message before its options are spelt."""

    def __init__(self, template: str) -> None:
        self.template = template
        super().__init__(self.worded(_as_argument))

    def worded(self, spelling: Spelling) -> str:
        return _OPTION.sub(lambda match: spelling(match[1], match[2]), self.template)


class GameTreeWarning(Message, UserWarning):
    """The work goes on, but perhaps not as it was meant."""


class GameTreeError(Message):
    """Base of every error below: catch this one."""

    about = ""  # the name of the option at fault, where that is known


class InputError(GameTreeError):
    """Text, a file or an option that cannot be read."""


class IllegalError(InputError):
    """A well-formed position or move that the rules do not allow."""


class LimitError(GameTreeError):
    """Work that is bigger than a documented limit."""


class RulesError(GameTreeError):
    """A game that breaks the protocol: it lacks a method, raises, or goes round in a loop."""


class UnequalError(RulesError):
    """A game whose positions cannot be recognised when they come up again."""


class BuildError(GameTreeError):
    """A figure, a file or the site could not be made."""


def note(message: str) -> None:
    warnings.warn(GameTreeWarning(message), stacklevel=2)


def quoted(text: object, limit: int = 60) -> str:
    """Quote somebody's text for a message: short, and with no control characters."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")


def shell_word(text: str) -> str:
    """Text for a command that somebody will paste."""
    if all(character.isalnum() or character in ".,:-_" for character in text):
        return text
    # Double quotes work in every shell, but do not shield these.
    return shlex.quote(text) if set(text) & set('"$`!\\') else f'"{text}"'


def wrong_type(what: str, value: object, wanted: str) -> InputError:
    return InputError(f"{what} cannot be {repr(value)[:60]}. Give {wanted}.")
