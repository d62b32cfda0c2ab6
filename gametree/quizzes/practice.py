"""A quiz as one web page that marks itself. It holds its answers, so it is for practice."""

import json
from hashlib import sha256
from html import escape
from pathlib import Path

from gametree.common.words import say, voice
from gametree.drawing.formats import html
from gametree.drawing.formats.stepper import as_html
from gametree.drawing.formats.words import printable
from gametree.quizzes.quiz import Field, Item, Quiz


def practice_page(quiz: Quiz) -> bytes:
    """The page, with each variant in a fold of its own."""
    variants, parts = [*zip(*quiz.questions, strict=True)], []
    for variant, items in enumerate(variants, 1):
        forms = "".join(
            _form(item, f"{number}." if len(items) > 1 else "", f"note-{variant}-{number}")
            for number, item in enumerate(items, 1)
        )
        name = escape(say("Variant {number} of {pages}", number=variant, pages=len(variants)))
        fold = "<details open>" if variant == 1 else "<details>"
        parts.append(f"{fold}<summary>{name}</summary>{forms}</details>" if variants[1:] else forms)
    body, title = "\n".join(parts), escape(quiz.title)
    styles, script = (Path(__file__).with_suffix(end).read_text("utf-8") for end in (".css", ".js"))
    dark = f"@media screen and (prefers-color-scheme:dark){{{html.dark_rules('.gametree')}}}"
    # Answers are kept under this, so that another page's never fill these blanks.
    digest = sha256(printable(body).encode()).hexdigest()[:16]
    page = (
        f'<!doctype html>\n<html lang="{voice().language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{title}</title>'
        f"<style>{html.LAYOUT}{dark}{styles}</style></head>\n"
        f'<body><main data-kept-as="gametree-{digest}"><h1>{title}</h1>\n{body}</main>\n'
        f"<script>{script}</script></body></html>\n"
    )
    return printable(page).encode()


def _form(item: Item, number: str, ident: str) -> str:
    """One question: its figure beside its fields, and its key, which shows once it is checked."""
    words = {
        "right": say("Right."),
        "empty": say("Not answered yet."),
        "unreadable": say("Write a number, such as −3, 2.5 or 7/3."),
        "score": say("Right: {right} of {all}.", right="{right}", all=len(item.fields)),
    }
    check, clear, key = map(escape, [say("Check"), say("Clear"), say("Answer key")])
    fields = (_field(field, f"{ident}-{index}") for index, field in enumerate(item.fields))
    return (
        f'<form autocomplete="off" data-words="{escape(json.dumps(words))}">'
        f"<p><b>{number}</b> {as_html(item.text)}</p>"
        f'<div class="work"><div class="gametree">{html.art([item.figure])}</div>'
        f'<div><ol>{"".join(fields)}</ol><p class="buttons"><button>{check}</button> '
        f'<button type="reset">{clear}</button> <output></output></p></div></div>'
        f'<details class="key" hidden><summary>{key}</summary><p>{as_html(item.answer)}</p>'
        f'<div class="gametree">{html.art([item.key])}</div></details></form>'
    )


def _field(field: Field, ident: str) -> str:
    """One blank, and under it a note with this `ident`, for its verdict and its rule."""
    right = escape(json.dumps(field.right))
    data = f'data-letter="{escape(field.letter)}" data-right="{right}" aria-describedby="{ident}"'
    control = f'<input {data} autocapitalize="off" spellcheck="false">'
    if not field.is_number:
        choices = {"": "", **field.choices}.items()
        options = (
            f'<option value="{escape(own)}">{escape(text)}</option>' for own, text in choices
        )
        control = f"<select {data}>{''.join(options)}</select>"
    return (
        f'<li><label><span>{as_html(field.prompt)}</span> {control}</label><div id="{ident}">'
        f'<p class="verdict"></p><p class="why">{as_html(field.why)}</p></div></li>'
    )
