"""The errors and notes that gametree gives on purpose. Each names a cause and a remedy.

Whoever raises one writes `option(...)`, `placed(...)` or `blamed(...)` into its sentence. Each of
these leaves a hidden mark, from which the error fills in its attributes. So a program can point at
the fault without reading English, even after the sentence has been built into a longer one.
"""

import contextlib
import re
import shlex
import warnings
from collections.abc import Callable, Iterator
from typing import NamedTuple

# How an option is written, given its name and its value as Python prints it, if it has one.
Spelling = Callable[[str, str], str]

# The marks are made of noncharacters, which `quoted` escapes in anybody's own text.
_OPTION = re.compile("\ufdd0(\\w*)=(.*?)\ufdd1")
_SPOT = re.compile("\ufde0([0-9]+),([0-9]+),(.*?)\ufde1")
_CULPRIT = re.compile("\ufde2(.*?)\ufde3")
_IF_INSTALLED = re.compile("\ufde4(.*?)\ufde5(.*?)\ufde6")


class Spot(NamedTuple):
    """Where a fault is: in the typed text, or in somebody's `file` of code. Both count from 1."""

    line: int
    column: int = 0  # 0 if only the line is known
    file: str = ""

    @staticmethod
    def at(text: str, offset: int) -> "Spot":
        lines = text[:offset].split("\n")
        return Spot(len(lines), len(lines[-1]) + 1)


def option(name: str, value: object = None) -> str:
    """An option in a message. Python reads it as `plies=`, and the command line as its flag.

    Without a name it is a bare value, which TOML writes in its own way.
    """
    return f"\ufdd0{name}={'' if value is None else repr(value)}\ufdd1"


def placed(words: str, spot: Spot) -> str:
    """Words in a message, such as "at character 7", that give the error its `spot`."""
    return f"{words}\ufde0{spot.line},{spot.column},{spot.file}\ufde1"


def in_code(file: str, line: int) -> str:
    """A line of somebody's code in a message."""
    return placed(f"{file}, line {line}", Spot(line, file=file))


def blamed(word: object) -> str:
    """Quote the word at fault, for a reader that does not know its place. It is the `culprit`."""
    return f"{quoted(word)}\ufde2{quoted(word)[1:-1]}\ufde3"


def if_installed(advice: str, otherwise: str = "") -> str:
    """Advice that takes another command or a file. The studio has neither, and says `otherwise`."""
    return f"\ufde4{advice}\ufde5{otherwise}\ufde6"


def _as_argument(name: str, value: str) -> str:
    return f"{name}={value}" if name else value.strip("'")


class Message(Exception):
    """Something to tell the user. `template` is its text with the marks still in it.

    `options` are the names of all that it mentions. Of several spots or culprits, the first counts.
    """

    def __init__(self, template: str) -> None:
        spot, culprit = _SPOT.search(template), _CULPRIT.search(template)
        self.template = template
        self.options = [name for name, _ in _OPTION.findall(template) if name]
        self.spot = Spot(int(spot[1]), int(spot[2]), spot[3]) if spot else None
        self.culprit = culprit[1] if culprit else None
        super().__init__(self.worded(_as_argument))

    def worded(self, spelling: Spelling, is_installed: bool = True) -> str:
        """The text to show, with each option written as `spelling` has it."""
        text = _CULPRIT.sub("", _SPOT.sub("", self.template))
        text = _IF_INSTALLED.sub(r"\1" if is_installed else r"\2", text)
        return _OPTION.sub(lambda match: spelling(match[1], match[2]), text)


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


@contextlib.contextmanager
def about(name: str) -> Iterator[None]:
    """Blame this option for any error in the block that does not know its own."""
    try:
        yield
    except GameTreeError as error:
        error.about = error.about or name
        raise


def note(message: str) -> None:
    """Warn the user, and go on."""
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
    """The error for an argument that is not of the kind that was `wanted`."""
    return InputError(f"{what} cannot be {repr(value)[:60]}. Give {wanted}.")
