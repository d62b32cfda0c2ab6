"""Taking off what stands round a pasted board: a program's syntax, drawn lines and labels."""

import re
from collections.abc import Iterator, Sequence
from string import ascii_lowercase

# A line drawn between two rows, such as ---+---+---
DIVIDER = re.compile(r"(?=.*(\+|[-=]{2}))[-+=|:\s]+")
_BOX_DRAWING = str.maketrans(
    {
        **dict.fromkeys(map(chr, range(0x2500, 0x2580)), "+"),
        **dict.fromkeys("─━═┄┅┈┉╌╍", "-"),
        **dict.fromkeys("│┃║┆┇┊┋╎╏", "|"),
        "╳": "X",
    }
)
_CODE_FENCE = re.compile(r"^[^\S\n]*```\w*[ \t]*$", re.MULTILINE)
# What stands round the board in `board = […];`
_ASSIGNMENT = re.compile(r"^\s*[A-Za-z][\w .:\[\]]*=\s*(?=[\w.]*[\[({\"'])|;\s*$")
# Such as np.array([…], dtype=int)
_CALL = re.compile(r"(?s)\s*[A-Za-z_][\w.]*\(\s*([\[(].*[\])])\s*(,\s*\w+\s*=[^()\[\]]*)*\)\s*")
# As NumPy prints a list's items.
_SCALAR = re.compile(r"\b(?:np|numpy)\.\w+\(([^()\[\]]*)\)", re.ASCII)
_ENUM_MEMBER = re.compile(r"<([\w.]+): [^<>]*>")  # <Cell.X: 1>


def unframed(text: str, columns: int, rows: int) -> Iterator[str]:
    """The texts that might be the bare board: the whole, then with more and more taken off."""
    text = _without_syntax(text).translate(_BOX_DRAWING)
    yield text
    lines = [line for line in text.split("\n") if line.strip()]
    if len(beside := _beside_square_names(lines, columns)) == rows:
        yield "\n".join(beside)
    if len(lines) > rows + 1 or any("|" in line for line in lines):
        lines = [line for line in lines if not DIVIDER.fullmatch(line.replace("_", "-"))]
    for end in (0, -1):
        if len(lines) > rows and _counts_off(re.findall(r"\w+", lines[end]), columns):
            del lines[end]
    if len(lines) == rows:
        yield "\n".join(lines)
        yield from _without_row_labels(lines)


def _without_syntax(text: str) -> str:
    """Take off the code round a board, as in `board = np.array([…]);`."""
    bare = _ENUM_MEMBER.sub(r"\1", _SCALAR.sub(r"\1", _CODE_FENCE.sub("", text)))
    if re.search(r"[\[({=]", bare):  # this is code; elsewhere, a last ; ends an empty square
        bare = _ASSIGNMENT.sub("", bare)
    return call[1] if (call := _CALL.fullmatch(bare)) else bare


def _beside_square_names(lines: list[str], columns: int) -> list[str]:
    """The marks of each row that is as the command line prints it: `X O .     1 2 3`."""
    row = re.compile(rf"\s*((?:[XO.] +){{{columns}}})(?:[a-z]?\d+ *){{{columns}}}")
    return [match[1] for line in lines if len(line) < 200 and (match := row.fullmatch(line))]


def _without_row_labels(lines: list[str]) -> Iterator[str]:
    """If the rows are numbered or lettered, each way to take those labels off."""
    found = [re.fullmatch(r"[\s|]*(\d+|[A-Za-z])\b(.*)", line) for line in lines]
    parts = [(match[1], match[2]) for match in found if match]
    if not _counts_off([label for label, _ in parts], len(lines)):
        return
    rests = [rest for _, rest in parts]
    if all(rest.split()[-1:] == [label] for label, rest in parts):  # on both sides
        yield "\n".join(rest.rstrip().removesuffix(label) for label, rest in parts)
    yield "\n".join(rests)
    yield "\n".join(re.sub(r"^([.:)\t]| *[|,;])", "", rest) for rest in rests)


def _counts_off(labels: Sequence[str], length: int) -> bool:
    """Whether the labels count off as 1 2 3, 0 1 2 or a b c, in either direction."""
    words = [label.lower() for label in labels]
    runs = [range(1, length + 1), range(length), ascii_lowercase[:length]]
    return any([*map(str, run)] in (words, words[::-1]) for run in runs)
