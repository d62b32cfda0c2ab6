"""A quiz as one web page that marks itself. It holds its answers, so it is for practice."""

import json
from hashlib import sha256
from html import escape
from pathlib import Path

from gametree.common.words import say, voice
from gametree.drawing.formats import html, stepper
from gametree.drawing.formats.stepper import as_html
from gametree.drawing.formats.words import printable
from gametree.quizzes.quiz import Field, Item, Quiz


def practice_page(quiz: Quiz) -> bytes:
    """The page, with each variant in a fold of its own."""
    variants, parts = [*zip(*quiz.questions, strict=True)], []
    for number, items in enumerate(variants, 1):
        numbered = enumerate(items, 1)
        forms = "".join(_form(item, f"{n}." if len(items) > 1 else "") for n, item in numbered)
        name = escape(say("Variant {number} of {pages}", number=number, pages=len(variants)))
        fold = (
            f"<details{' open' if number == 1 else ''}><summary>{name}</summary>{forms}</details>"
        )
        parts.append(fold if len(variants) > 1 else forms)
    body, title = "\n".join(parts), escape(quiz.title)
    styles = Path(__file__).with_name("practice.css").read_text("utf-8")
    dark = f"@media screen and (prefers-color-scheme:dark){{{html.dark_rules('.gametree')}}}"
    # Answers are kept under this, so that another page's never fill these blanks.
    digest = sha256(printable(body).encode()).hexdigest()[:16]
    page = (
        f'<!doctype html>\n<html lang="{voice().language}"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width,initial-scale=1">'
        f'<link rel="icon" href="data:,"><title>{title}</title>'
        f"<style>{html.LAYOUT}{dark}{styles}</style></head>\n"
        f'<body><main data-kept-as="gametree-{digest}"><h1>{title}</h1>\n{body}</main>\n'
        f"<script>{stepper.script('practice', __file__)}</script></body></html>\n"
    )
    return printable(page).encode()


def _form(item: Item, number: str) -> str:
    """One question: its figure beside its fields, and its key, which shows once it is checked."""
    words = {
        "right": say("Right."),
        "empty": say("Not answered yet."),
        "unreadable": say("Write a number, such as −3, 2.5 or 7/3."),
        "score": say("Right: {right} of {all}.", right="{right}", all=len(item.fields)),
    }
    check, clear, key = map(escape, [say("Check"), say("Clear"), say("Answer key")])
    return (
        f'<form data-words="{escape(json.dumps(words))}">'
        f"<p><b>{number}</b> {as_html(item.text)}</p>"
        f'<div class="work"><div class="gametree">{html.art([item.figure])}</div>'
        f"<div><ol>{''.join(map(_field, item.fields))}</ol><p><button>{check}</button> "
        f'<button type="reset">{clear}</button> <output></output></p></div></div>'
        f'<details class="key" hidden><summary>{key}</summary><p>{as_html(item.answer)}</p>'
        f'<div class="gametree">{html.art([item.key])}</div></details></form>'
    )


def _field(field: Field) -> str:
    data = f'data-letter="{field.letter}" data-right="{escape(json.dumps(field.right))}"'
    control = f'<input {data} size="6" autocomplete="off" autocapitalize="off">'
    if not field.is_number:
        choices = {"": "", **field.choices}.items()
        options = (
            f'<option value="{escape(own)}">{escape(text)}</option>' for own, text in choices
        )
        control = f"<select {data}>{''.join(options)}</select>"
    return (
        f"<li><label><span>{as_html(field.prompt)}</span> {control}</label>"
        f'<p class="verdict"></p><p class="why">{as_html(field.why)}</p></li>'
    )
