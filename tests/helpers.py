"""Reading figures back, and other things that several tests need."""

import re
import sys
import xml.etree.ElementTree as ET
from itertools import combinations, count
from pathlib import Path

import pytest

from gametree import load_game, solve
from gametree.analysis.table import positions_below

CHECKOUT = Path(__file__).resolve().parents[1]
EXAMPLE_BOTS = CHECKOUT / "docs/downloads/bots"
TICTACTOE = load_game("tictactoe")
SOLUTION = solve(TICTACTOE)
POSITIONS = positions_below(TICTACTOE, TICTACTOE.start())
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such thing")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has it")


def with_class(svg, name):
    return [each for each in ET.fromstring(svg).iter() if name in each.get("class", "").split()]


def nodes_of(svg):
    return [
        (each.get("data-position"), each.get("data-rating")) for each in with_class(svg, "node")
    ]


def texts_of(svg):
    return [each.text for each in ET.fromstring(svg).iter("{http://www.w3.org/2000/svg}text")]


def size_of(svg):
    root = ET.fromstring(svg)
    return float(root.get("width")), float(root.get("height"))


def rectangles(svg):
    """Every card and rectangular badge, as left, top, right and bottom."""

    def below(element, x, y):
        if move := re.fullmatch(r"translate\((\S+) (\S+)\)", element.get("transform", "")):
            x, y = x + float(move[1]), y + float(move[2])
        if element.tag.endswith("rect") and re.match("card|badge", element.get("class")):
            yield x, y, x + float(element.get("width")), y + float(element.get("height"))
        for child in element:
            yield from below(child, x, y)

    return list(below(ET.fromstring(svg), 0, 0))


def overlaps(boxes):
    return [
        (a, b)
        for a, b in combinations(boxes, 2)
        if a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
    ]


def folder_bytes(folder):
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def differing_files(one, other):
    first, second = folder_bytes(one), folder_bytes(other)
    return sorted(name for name in first | second if first.get(name) != second.get(name))


def random_number_tree(random, depth=4):
    """Uneven, and with few different values, so that equal values are common."""

    def below(depth):
        if depth == 0 or random.random() < 0.2:
            return random.choice(["-inf", "-2.5", "0", "1", "1", "2", "3", "3", "4", "0.25", "inf"])
        return listed(depth)

    def listed(depth):
        most = 3 if depth < 4 else 2
        return "[" + ",".join(below(depth - 1) for _ in range(random.randint(1, most))) + "]"

    return listed(depth)


def random_textbook_tree(random, depth=4):
    """With names and labels of any length, chance, and choosers in any order."""
    words = ["a", "Q7", "left", "WWWWWWWWWWWWWWWWWWWWWWWW", "take the <b>second</b> road & wait"]
    names = count(1)

    def node(depth, is_root=False):
        name = f"'{random.choice(words)} {next(names)}'=" if random.random() < 0.3 else ""
        if not is_root and (depth == 0 or random.random() < 0.25):
            return f"{name}{random.choice([-12, 0, 1, 1, 2, 3, 3, 4, 250])}"
        kind = random.choice(["", "", "", "max", "min", "chance"])
        children = [node(depth - 1) for _ in range(random.randint(1, 3))]
        if kind == "chance":
            shares = [random.randint(1, 4) for _ in children]
            labels = [f"{share}/{sum(shares)}:" for share in shares]
        else:
            labels = [f"'{random.choice(words)}':" * (random.random() < 0.4) for _ in children]
        return f"{name}{kind}[{', '.join(map(str.__add__, labels, children))}]"

    return node(depth, is_root=True)
