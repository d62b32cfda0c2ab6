"""The players of a tree with payoffs: who is at each node, and whose payoff comes first."""

import re
from collections.abc import Sequence

from gametree.errors import InputError, option, quoted, wrong_type
from gametree.game import CHANCE, MOST_PLAYERS
from gametree.reading.trees.checking import checked_word, chooser_by_label
from gametree.reading.trees.choosers import chooser_in, choosers_hinted
from gametree.reading.trees.drafts import QUOTED, Draft, unquoted
from gametree.reading.typed_text import tidy
from gametree.tasks.options import Players

_IN_A_SET = re.compile(rf"({QUOTED}|[^#]*+)\s*(?:#(.+))?", re.DOTALL)  # Bob#a
_NUMBERED = re.compile(r"(?i)(\D*?)([0-9]|\b(?:[iv]{1,3}|one|two|three))")  # Firm 2
_NUMERALS = ["1 2 3 4 5 6", "0 1 2 3 4 5", "i ii iii iv v vi", "one two three"]


def read_players(given: Players) -> tuple[str, ...]:
    """Read the option that names the players: a list, or text such as "Ann,Bob"."""
    if isinstance(given, str):
        given = re.findall(rf"\s*+({QUOTED}|[^,;]+)", tidy(given).strip().strip("[]()"))
        given = [unquoted(name.strip()) for name in given]
    if not isinstance(given, list | tuple):
        raise wrong_type(option("players"), given, "names, like Ann,Bob")
    names = tuple(" ".join(str(name).split()) for name in given)
    if not names or len({*names} - {""}) < len(names):
        raise wrong_type(option("players"), ",".join(names), "each name once, like Ann,Bob")
    return names


def take_player(parent: Draft) -> None:
    """Let a parent's `word` be its player, and its `name` its information set."""
    is_estimate = parent.value is not None and (parent.word or parent.name)  # which is no player
    typed = ("" if is_estimate else parent.typed) or parent.word or parent.name or ""
    if not (found := _IN_A_SET.fullmatch(typed)):
        raise InputError(f"{quoted(typed)} {parent.where} is no player. Write one like Bob#a.")
    parent.typed = found[1].strip()
    parent.word = unquoted(parent.typed) or None
    parent.name = found[2] and unquoted(found[2].strip())


def is_chance(parent: Draft, players: Sequence[str]) -> bool:
    """Whether nobody chooses at a parent. A name in quotes, or among the `players`, is a player."""
    if parent.word is None:
        return chooser_by_label(parent) == CHANCE
    if parent.is_quoted or parent.word in players:
        return False
    if chooser_in(parent.word) != CHANCE and CHANCE in choosers_hinted(parent.word):
        raise InputError(
            f"{quoted(parent.word)} {parent.where} could be chance, or a player. "
            "Write chance in its place, or put the player's name in quotes."
        )
    return chooser_in(parent.word) == CHANCE


def players_in_order(choosers: Sequence[Draft], count: int) -> tuple[str, ...]:
    """Name the `count` players: in the order of their numbers, or else as they first appear."""
    first: dict[str, Draft] = {}
    for each in choosers:
        if each.word:
            first.setdefault(checked_word(each.word, each), each)
    names = [*first]
    if by_number := _by_number(names, count):
        return by_number
    # A player without a name may only come after all that have one.
    unnamed = next((each for each in choosers if not each.word), None)
    is_in_doubt = first[names[-1]].where > unnamed.where if names and unnamed else len(names) > 1
    if len(names) > count or (len(names) < count and is_in_doubt):
        last = first[names[: count + 1][-1]]
        raise InputError(
            f"With {quoted(last.word)} {last.where} there are {len(names[: count + 1])} players, "
            f"{quoted(', '.join(names[: count + 1]))}, but a leaf has {count} payoffs. "
            f"Check the names, or list all the players with {option('players')}."
        )
    numbers = (str(n) for n in range(len(names) + 1, 2 * MOST_PLAYERS + 1) if str(n) not in names)
    return (*names, *numbers)[:count]


def _by_number(names: Sequence[str], count: int) -> tuple[str, ...] | None:
    """All the players, if their names end in numerals: Firm 1 and Firm 2, or I and II."""
    numbered = [found for name in names if (found := _NUMBERED.fullmatch(name))]
    if not names or len(numbered) < len(names):
        return None
    for numerals in [each.split()[:count] for each in _NUMERALS]:
        own = {each[2].lower(): each[0] for each in numbered if each[2].lower() in numerals}
        has_one_stem = len({found[1] for found in numbered}) == 1 and len(numerals) == count
        if len(own) == len(names) and (has_one_stem or len(own) == count):
            stem, spelled = numbered[0][1], str.upper if numbered[0][2].isupper() else str
            return tuple(own.get(numeral, stem + spelled(numeral)) for numeral in numerals)
    return None
