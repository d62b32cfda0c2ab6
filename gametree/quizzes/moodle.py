"""A quiz as Moodle XML: a category for each question, with a Cloze question for each variant."""

import re
from base64 import b64encode
from html import escape
from xml.etree.ElementTree import Element

from gametree.drawing.figure import Figure
from gametree.drawing.formats.stepper import as_html
from gametree.quizzes.platforms import Painter, child, picture, xml_file
from gametree.quizzes.quiz import Field, Item, Quiz

_WHOLE = re.compile(r"-?\d+")


def moodle_file(quiz: Quiz, paint: Painter) -> bytes:
    root = Element("quiz")
    for number, items in enumerate(quiz.questions, 1):
        folder = f"/{number}" if len(quiz.questions) > 1 else ""
        path = f"$course$/top/{escape(quiz.title, quote=False).replace('/', '//')}{folder}"
        child(child(root, "question", type="category"), "category/text", path)
        for variant, item in enumerate(items, 1):
            question = child(root, "question", type="cloze")
            child(question, "name/text", escape(quiz.name_of(number, variant), quote=False))
            text = _as_text(f"<p>{as_html(item.text)}</p>{_picture(item.figure, 'tree')}")
            _add(question, "questiontext", text + _blanks(item), "tree", paint(item.figure))
            feedback = f"<p>{as_html(item.answer)}</p>{_picture(item.key, 'key')}"
            _add(question, "generalfeedback", feedback, "key", paint(item.key))
    return xml_file(root)


def _picture(figure: Figure, name: str) -> str:
    return picture(figure, f"@@PLUGINFILE@@/{name}.png")


def _add(question: Element, tag: str, html: str, name: str, png: bytes) -> None:
    """Add a text to a question, with the file of its picture."""
    part = child(question, tag, format="html")
    child(part, "text", html)
    child(part, "file", b64encode(png).decode(), name=f"{name}.png", path="/", encoding="base64")


def _as_text(html: str) -> str:
    """Keep somebody's brace from starting a blank."""
    return html.replace("{", "&#123;")


def _blanks(item: Item) -> str:
    """A line for each blank. Moodle takes no typed fraction and no ∞, so those are chosen.

    Then all numbers are, or the sort of field would tell which is which.
    """
    numbers = [each for field in item.fields if field.is_number for each in field.choices]
    are_typed = all(map(_WHOLE.fullmatch, numbers))
    return "".join(
        f"<p>{_as_text(as_html(field.prompt))} {_cloze(field, are_typed)}</p>"
        for field in item.fields
    )


def _cloze(field: Field, numbers_are_typed: bool) -> str:
    if field.is_number and numbers_are_typed:
        return f"{{1:NUMERICAL:={field.right[0]}:0}}"
    choices = field.choices.items()
    listed = (("=" if each in field.right else "") + _choice(text) for each, text in choices)
    return f"{{1:MULTICHOICE:{'~'.join(listed)}}}"


def _choice(text: str) -> str:
    """Somebody's text as one choice. Moodle decodes it once, and then takes it as HTML."""
    html = escape(escape(text, quote=False), quote=False)
    return re.sub(r"[{}#~\\]|^[=%]", lambda sign: f"&#{ord(sign[0])};", html)
