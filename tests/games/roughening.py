"""Exercises as lecturers type them, and what Word, a PDF or a chat window then does to the text."""

import json
import re
import textwrap
from fractions import Fraction
from typing import NamedTuple

NAMES = {
    max: ["MAX", "Top (MAX)", "maximizer", "MAX1"],
    min: ["MIN", "Left (MIN)", "minimiser", "MIN node"],
    "chance": ["chance", "Nature", "Chance node", "avg", "Zufall"],
}
PLAYERS = ["Player I", "Player II"]
ODDS = [("1/2", "1/2"), ("3/4", "1/4"), ("0.9", "0.1"), ("25%", "75%")]


class Typed(NamedTuple):
    label: str
    text: str
    children: list


def random_exercise(random, has_payoffs):
    """A tree with choosers by name and chances in labels, and its value, worked out here."""

    def node(label, depth, chooser=None):
        if not depth or (depth < 3 and not chooser and random.random() < 0.3):
            if has_payoffs:
                pair = [random.randint(-9, 12) for _ in range(2)]
                return Typed(label, f"({pair[0]}, {pair[1]})", []), pair
            leaf = random.choice(["-12", "-3", "0", "5", "100", "250", "1/2", "-3/4", "2.5"])
            return Typed(label, leaf, []), [Fraction(leaf)]
        chooser = chooser or random.choice([max, min, "chance"])
        if chooser == "chance":
            odds = random.choice(ODDS)
            form = random.choice(["{1}", "{0} ({1})"])
            below = [node(form.format(*each), depth - 1) for each in zip("HT", odds, strict=True)]
            shares = [Fraction(p.rstrip("%")) / (100 if "%" in p else 1) for p in odds]
            columns = zip(*(value for _, value in below), strict=True)
            value = [shares[0] * first + shares[1] * second for first, second in columns]
            name = random.choice(NAMES[chooser])
        else:
            moves = ["up", "go on", "down"][: random.randint(2, 3)]
            below = [node(move, depth - 1) for move in moves]
            values, player = [value for _, value in below], int(chooser is min)
            value = max(values, key=lambda each: each[player]) if has_payoffs else chooser(values)
            name = PLAYERS[player] if has_payoffs else random.choice(NAMES[chooser])
        return Typed(label, name, [child for child, _ in below]), value

    tree, value = node("", 3, random.choice([max, min]))
    return tree, [*map(float, value)] if has_payoffs else float(value[0])


def in_brackets(node, random):
    inside = random.choice([",", ", "]).join(in_brackets(each, random) for each in node.children)
    text = f"{node.text}[{inside}]" if inside else node.text
    return f"{node.label}: {text}" if node.label else text


def in_an_outline(root, random):
    indent, bullet = random.choice(["  ", "    ", "\t"]), random.choice(["", "- ", "• "])

    def lines(node, depth):
        yield indent * depth + bullet + (f"{node.label}: {node.text}" if node.label else node.text)
        for child in node.children:
            yield from lines(child, depth + 1)

    return "\n".join(lines(root, 0))


def in_json(root, random):
    def data(node):
        below = {"name": node.text, "children": [*map(data, node.children)]}
        return {"move": node.label or None, **(below if node.children else {"value": node.text})}

    return json.dumps(data(root), indent=random.choice([None, 2]))


def in_forest(root, _):
    def text(node):
        label = node.label.replace("%", "\\%")
        edge = f", edge label={{node[left]{{{label}}}}}" if label else ""
        return f"[{{{node.text}}}{edge} {' '.join(map(text, node.children))}]"

    return f"\\begin{{forest}}\n{text(root)}\n\\end{{forest}}"


def replacing(pattern, new, share=1.0):
    def roughen(text, random):
        return re.sub(pattern, lambda m: m.expand(new) if random.random() < share else m[0], text)

    return roughen


def with_fraction_signs(text, _):
    signs = {"1/2": "½", "1/4": "¼", "3/4": "¾", "1/3": "⅓"}
    return re.sub(r"(?<!\d)\d/\d(?!\d)", lambda each: signs.get(each[0], each[0]), text)


def with_a_title(text, random):
    title = random.choice(["Exercise 3", "# Exercise 3", "Figure 5.2", "Tree:", "// week 2", "Q3"])
    return f"{title}\n{textwrap.indent(text, random.choice(['', '  ']))}"


def wrapped(text, random):
    width = random.randint(30, 70)
    lines = (textwrap.fill(line, width, break_long_words=False) for line in text.split("\n"))
    return "\n".join(lines)


TYPISTS = [in_brackets, in_an_outline, in_json, in_forest]
ROUGHENINGS = [  # in the order in which they happen
    with_a_title,
    replacing(r"'([^']*)'", r"‘\1’"),
    replacing(r'"([^"]*)"', r"“\1”"),
    replacing(r"-(?=\d)", "−"),
    replacing(r"-(?=\d)", "− "),
    replacing(r"-(?=\d)", "–"),
    replacing(r"-(?= )", "–"),
    replacing(r"(?<=\d)%", "\u202f%"),
    replacing(r"(?<=\d)/(?=\d)", "⁄"),
    replacing(r", ", ",", 0.5),
    replacing(r",(?! )", ", ", 0.5),
    replacing(r"\r?\n", "\r\n"),
    replacing(r"\n", "\n\n"),
    replacing(r"(?m)^[ \t]+", ""),
    replacing(r"(?m)^ {4}", "\t", 0.5),
    replacing(r"(?s)\A.*\Z", "```\n\\g<0>\n```"),
    replacing(r"(?s)\A.*\Z", "\ufeff\\g<0>\u200b\n"),
    replacing(r"(?s)\A.*\Z", "\\g<0>\n\n12"),
    replacing(r" ", "\xa0", 0.3),
    with_fraction_signs,
    wrapped,
]
