"""Every word of a figure or a sheet goes through here, as a whole sentence with named gaps.

scripts/sentences.py collects the texts given to `say`, `say_for` and `phrase`, so they are literal.
"""

import contextlib
import re
from collections.abc import Iterator, Mapping, Sequence
from contextvars import ContextVar
from gettext import NullTranslations
from typing import NamedTuple

GAP = re.compile(r"\{(\w+)\}")


class Voice(NamedTuple):
    """The language of a figure, by its `name` as an option. With `math`, $…$ is mathematics."""

    name: str = "en"
    language: str = "en"
    translations: NullTranslations | None = None
    math: bool = False


_VOICE = ContextVar("voice", default=Voice())  # noqa: B039 (it is immutable)
voice = _VOICE.get


@contextlib.contextmanager
def speaking(new: Voice) -> Iterator[None]:
    """Let `say` use this voice for as long as the block lasts."""
    before = _VOICE.set(new)
    try:
        yield
    finally:
        _VOICE.reset(before)


class Phrase(str):
    """English that was made before the language was known, such as a game's title."""

    sentence: str
    gaps: Mapping[str, object]


def phrase(sentence: str, **gaps: object) -> str:
    """Make a sentence now that `said` can translate later."""
    made = Phrase(GAP.sub(lambda gap: str(gaps.get(gap[1], gap[0])), sentence))
    made.sentence, made.gaps = sentence, gaps
    return made


def said(text: object, **gaps: object) -> str:
    """A phrase in the language of the moment. Anybody's own text stays as it is."""
    return say(text.sentence, **text.gaps, **gaps) if isinstance(text, Phrase) else str(text)


def say(sentence: str, **gaps: object) -> str:
    """A sentence in the language of the moment, with its gaps filled."""
    translations = voice().translations
    return _filled(translations.gettext(sentence) if translations else sentence, gaps)


def say_for(n: int, singular: str, plural: str, **gaps: object) -> str:
    """`say`, in the form that suits a count. The gap {n} is that count."""
    if translations := voice().translations:  # in many languages, 1,000 would be one
        number = f"{n:,}".replace(",", "\xa0")
        return _filled(translations.ngettext(singular, plural, n), {"n": number, **gaps})
    return _filled(singular if n == 1 else plural, {"n": f"{n:,}", **gaps})


def first_few(items: Sequence[str], most: int) -> list[str]:
    """The start of a list, with "…" in place of all that is beyond the `most`."""
    return [*items] if len(items) <= most else [*items[:most], "…"]


def sentences(*parts: str) -> str:
    """Join the sentences that are not empty."""
    return " ".join(said(part) for part in parts if part)


def _filled(sentence: str, gaps: Mapping[str, object]) -> str:
    return GAP.sub(lambda gap: said(gaps[gap[1]]), sentence) if gaps else sentence
