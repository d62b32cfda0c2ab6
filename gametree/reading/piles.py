"""Reading piles of sticks: as numbers, drawn with strokes, or as programs print them."""

import re
from collections import Counter
from string import ascii_lowercase

from gametree.errors import InputError, LimitError, blamed, note, option
from gametree.reading.pile_sizes import MARKS, MAX_PILE, may_be_several, read_amount, read_size
from gametree.reading.typed_text import split_turn, tidy

MAX_PILES = 100
_MAX_CHARACTERS = 1_000_000
# The player and then the piles, such as "(0): 1 3 5".
_OPEN_SPIEL = re.compile(r"\(([0-9]+)\):\s+([0-9][0-9\s]*)|\(([0-9]+)\):([0-9]+\s+[0-9][0-9\s]*)")
_TURN_LINE = re.compile(r"player ([12])(?:'s (?:turn|move)| to (?:move|play))[.:!]?", re.IGNORECASE)
_RULE_OR_FENCE = re.compile(r"[-=_]{3,}|```[a-z]*")
_HEADING = re.compile(r"[a-z_ ]{0,30}(?:piles|heaps|rows|board|state) ?[:=]", re.IGNORECASE)
# Such as "Pile 2" or "Heap A"; and without a noun, "A:" or "2)". One text keeps to one sort.
_LABELS = [
    r"""(?<![^\s,;{'"])(?:pile|heap|row|stack|line)[ _]?#?([0-9]{1,3}|[a-z])\b['"]?""",
    r"""(?<![^\s,;{'"])([a-z])['"]?(?:\)|(?= ?[:=]))""",
    r"""(?<![^\n,;{])[ '"]{0,2}([0-9]{1,3})['"]?(?:\)|\. |(?= ?[:=]))""",
]
# One pile and what follows it, such as "3:2", which only looks like a label.
_LONE_PILE = re.compile(rf"[{{'\"\s]*([0-9]+|[{MARKS}])(?![0-9])[^a-zA-Z{MARKS}]*")
# Before a pile, so that dropping it would change that pile's number in a move.
_EMPTY_CELL = re.compile(r"""(?m)(?:(?:^|[\[({,;]) *(?:"")? *[,;]|\S\t\t)(?=.*[^\s,;"\])}])""")
_DRAWN = re.compile(rf"(?:[{MARKS}\s,;/]|\(none\))+")

Reading = tuple[list[int], int]  # the size of each pile, and the player to move


def read_piles(text: str) -> tuple[tuple[int, ...], int]:
    """Read a position of Nim: the size of each pile, and the player to move."""
    body, named_player = _without_frame(text)
    sizes, player = _as_programs_print(body) or _as_people_type(body)
    if len(sizes) > MAX_PILES or sum(sizes) > MAX_PILE:
        raise LimitError(
            f"Nim has at most {MAX_PILES} piles and {MAX_PILE:,} sticks in all. Try fewer."
        )
    return tuple(sizes), max(player, named_player)


def read_heap(text: str) -> tuple[int, int]:
    """Read a single pile, which may be drawn in several rows: its size, and the player to move."""
    body, named_player = _without_frame(text)
    reading = _as_programs_print(body)
    if not reading:
        body, player = split_turn(re.sub(r"(?i)^([a-z ]{4,40})[:=]", r"\1 ", body))
        if re.fullmatch(r"[0-9]+([,; ]+[1-9][0-9]?)+", body):
            reading = _read_numbers(body), player
        else:
            reading = [read_amount(body, "21, or 21:2 with Player 2 to move")], player
    sizes, player = reading
    if len(sizes) > 1:
        raise InputError(
            f"Sticks has one pile, not {len(sizes)}. For several, use {option('game', 'nim')}."
        )
    return sizes[0], max(player, named_player)


def _without_frame(text: str) -> tuple[str, int]:
    """Take off a heading, ruled lines and a line that names the player. Gives that player too."""
    text = tidy(text)
    if len(text) > _MAX_CHARACTERS:
        raise LimitError("That is far too much text for piles. Give their sizes, like 3,4,5.")
    kept, player = [], 1
    for line in map(str.strip, text.splitlines()):
        if turn := _TURN_LINE.fullmatch(line):
            player = int(turn[1])
        elif line and not _RULE_OR_FENCE.fullmatch(line):
            kept.append(line)
    body = "\n".join(kept)
    heading = _HEADING.match(body)
    return body[heading.end() :].strip() if heading else body, player


def _as_programs_print(text: str) -> Reading | None:
    """Read piles as OpenSpiel prints them, or with a label for each. None if it is neither."""
    if state := _OPEN_SPIEL.fullmatch(text):
        player, sizes = state[1] or state[3], state[2] or state[4]
        if player not in ("0", "1"):
            raise InputError(f"{blamed(player)} is not a player. Before the piles, it is 0 or 1.")
        return [read_size(size) for size in sizes.split()], int(player) + 1
    for sort in _LABELS:
        labels = list(re.finditer(sort, text, re.IGNORECASE | re.ASCII))
        if labels and not text[: labels[0].start()].strip("{'\" \n"):
            # A lone number or mark before a colon is a pile, as in 3:2, unless marks follow it.
            is_pile = len(labels) == 1 and _LONE_PILE.fullmatch(text)
            return None if is_pile else _labelled(text, labels)
    return None


def _labelled(text: str, labels: list[re.Match[str]]) -> Reading:
    """Read the amount that follows each label, as in "Pile 1: 3, Pile 2: |||"."""
    ends = [label.start() for label in labels[1:]] + [len(text)]
    amounts = [
        re.sub(r"^ ?(\([0-9]+\))? ?(:|=>?|->|- )", r"\1 ", text[label.end() : end])
        for label, end in zip(labels, ends, strict=True)
    ]
    amounts[-1], turn = split_turn(amounts[-1]) if amounts[-1][-2:-1] == ":" else (amounts[-1], 1)
    found = [
        read_amount(amount, "Pile 1: 3") if amount.strip(",;{}'\" \t\n") else 0
        for amount in amounts
    ]
    _check_names([label[1].lower() for label in labels])
    return found, turn


def _check_names(names: list[str]) -> None:
    """Refuse a pile's name that comes twice, and warn if moves will number them otherwise."""
    ((name, times),) = Counter(names).most_common(1)
    if times > 1:
        raise InputError(f"Pile {name.upper()} is given twice. Give one position alone.")
    if names not in ([str(n + 1) for n in range(len(names))], [*ascii_lowercase[: len(names)]]):
        note("In moves, the piles are numbered from 1, in the order that they were given.")


def _as_people_type(text: str) -> Reading:
    """Read piles that are plain numbers, or drawn with marks."""
    body, player = split_turn(text)
    if _EMPTY_CELL.search(body):
        raise InputError(
            f"{blamed(body.strip())} has an empty cell, which could be an empty pile or a slip. "
            "Write 0 for an empty pile, or take the cell out."
        )
    is_drawn = _DRAWN.fullmatch(body) and re.search(r"[^\s,;/]", body)
    return _read_drawn(body.strip()) if is_drawn else _read_numbers(body), player


def _read_drawn(text: str) -> list[int]:
    """Read piles such as "||| ||".

    A pile is a line of marks or, if there is only one line, a group of them.
    """
    rows = [row.strip() for row in re.split(r"[\n,;/]", text) if row.strip()]
    return [*map(read_amount, rows if len(rows) > 1 else _groups(rows[0]))]


def _groups(row: str) -> list[str]:
    """Part a row at its gaps.

    Marks that stand apart, as in "| | |", are one group until a wider gap.
    """
    if any(len(word) > 1 for word in row.split()):
        return row.split()
    gaps = set(re.findall(r"\s+", row))
    return re.split(r"\s{2,}|\t", row) if len(gaps) > 1 else [row]


def _read_numbers(text: str) -> list[int]:
    """Read piles such as "3,4,5" or "[3, 4, 5]"."""
    rows = [re.findall(r"""[^\s,"]+""", row) for row in re.split(r"[\n;()\[\]{}]", text)]
    rows = [row for row in rows if row]
    words = [word for row in rows for word in row]
    if not words:
        raise InputError("There are no piles here. Write their sizes like 3,4,5.")
    if may_be_several(text.strip()):
        raise InputError(
            f"{blamed(words[0])} could be several piles or one. "
            f"Write {','.join(words[0])} for several, or [{words[0]}] for one."
        )
    sizes = [*map(read_size, words)]
    is_table, is_binary = len(words) > len(rows) > 1, not "".join(words).strip("01")
    if is_table and max(sizes) <= 1 and not any("01" in "".join(row) for row in rows):
        return [row.count("1") for row in rows]  # sticks, padded with 0s
    if len(rows) > 1 and is_binary and (is_table or max(sizes) > 1):
        raise InputError(
            "These rows of 1s could be sticks, or numbers, perhaps in binary. "
            "Write each pile's size on one line, like 3,4,5."
        )
    if is_table:
        raise InputError(
            "There are several rows or several lists, so not every number may be a pile. Give one, "
            "with each pile's size, like 3,4,5; end it with :2 if Player 2 is to move."
        )
    return sizes
