"""The errors that gametree raises on purpose. Each message names a cause and a remedy."""


class GameTreeError(Exception):
    """Base of every error below: catch this one."""


class InputError(GameTreeError):
    """Text, a file or an option that cannot be read."""


class IllegalError(InputError):
    """A well-formed position or move that the rules do not allow."""


class LimitError(GameTreeError):
    """Work that is bigger than a documented limit."""


class RulesError(GameTreeError):
    """A game that breaks the protocol: it lacks a method, raises, or goes round in a loop."""


class BuildError(GameTreeError):
    """A figure, a file or the site could not be made."""


def quoted(text: object, limit: int = 60) -> str:
    """Quote somebody's text for a message: short, and with no control characters."""
    shown = str(text)
    return repr(shown if len(shown) <= limit else shown[:limit] + "…")
