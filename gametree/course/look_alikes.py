"""The characters that a word processor or a web page slips into TOML."""

import re
import unicodedata

# A string, in any of TOML's four kinds of quotes.
STRING = r"""(?s:"{3}(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5})|"(?:\\.|[^"\\\n])*"|'[^'\n]*'"""
COMMENT = r"#[^\n\r\v\x85\u2028\u2029]*"
# By Unicode category: spaces of any width, and marks that do not show.
_BLANKS = {"Zs": " ", "Cf": ""}


def with_plain_blanks(toml: str) -> str:
    """Replace odd spaces and line endings outside strings, where only plain ones can be meant."""
    odd = rf"({STRING}|{COMMENT}|\r\n)|[^ -~]"
    return re.sub(odd, lambda found: found[1] or _plain(found[0]), toml)


def trimmed(text: str) -> str:
    """The text without odd blanks at its ends."""
    return text.strip("".join(each for each in set(text) if _plain(each) != each))


def advice_on_look_alike(line: str, column: int) -> str:
    """Name the look-alike that stopped TOML at `column` of a line. Empty if none is to blame."""
    outside = re.sub(rf"{STRING}|{COMMENT}", "", line)
    # An apostrophe after a letter is part of somebody's text.
    quotes = re.findall("[“”„«»″\uff02]|(?<!\\w)[\u2018\u2019\u201a\u2032\xb4`]", outside)
    if quotes:
        return f"It has {_named(quotes[0])}. Type straight quotes: \" or '."
    stop = line[column : column + 1]
    if stop.isascii() or (stop.isalpha() and "=" in line[:column]):  # text that lacks its quotes
        return ""
    return f"It has {_named(stop)}. Type the plain character in its place."


def _plain(character: str) -> str:
    """The plain space or line ending that a character stands for, or else the character."""
    is_line_ending = character.splitlines() == [""]
    return "\n" if is_line_ending else _BLANKS.get(unicodedata.category(character), character)


def _named(character: str) -> str:
    """A character as a message names it."""
    name = unicodedata.name(character, "character").lower()
    return f"the {name} {character!r} (U+{ord(character):04X})"
