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
# What would part two choices, escape a sign, weigh a choice, or be part of a smiley.
_SIGNS = re.compile(r"[~\\()]|^[=%]|(?<=:)-")


def moodle_file(quiz: Quiz, paint: Painter) -> bytes:
    root = Element("quiz")
    for number, items in enumerate(quiz.questions, 1):
        folder = f" /{number}" if len(quiz.questions) > 1 else ""  # the title may end in a slash
        path = f"$course$/top/{escape(quiz.title, quote=False).replace('/', '//')}{folder}"
        child(child(root, "question", type="category"), "category/text", path)
        for variant, item in enumerate(items, 1):
            question = child(root, "question", type="cloze")
            child(question, "name/text", escape(quiz.name_of(number, variant), quote=False))
            _add(question, "questiontext", item.text, item.figure, paint, _blanks(item))
            _add(question, "generalfeedback", item.answer, item.key, paint)
    return xml_file(root)


def _add(
    question: Element, tag: str, words: str, figure: Figure, paint: Painter, more: str = ""
) -> None:
    """Add words and a picture to a question, and then `more` HTML."""
    part, name = child(question, tag, format="html"), f"{tag}.png"
    image = picture(figure, f"@@PLUGINFILE@@/{name}")
    child(part, "text", f"<p>{_untouched(as_html(words))}</p><p>{_untouched(image)}</p>{more}")
    child(part, "file", b64encode(paint(figure)).decode(), name=name, path="/", encoding="base64")


def _untouched(html: str) -> str:
    """Keep a brace from starting a blank, and Moodle's filters from making a smiley of L:(1,2)."""
    return f'<span class="nolink">{html.replace("{", "&#123;")}</span>'


def _blanks(item: Item) -> str:
    """A line for each blank. Moodle takes no typed fraction and no ∞, so those are chosen.

    Then all numbers are, or the sort of field would tell which is which.
    """
    numbers = [each for field in item.fields if field.is_number for each in field.choices]
    are_typed = all(map(_WHOLE.fullmatch, numbers))
    return "".join(
        f"<p>{_untouched(as_html(field.prompt))} {_cloze(field, are_typed)}</p>"
        for field in item.fields
    )


def _cloze(field: Field, numbers_are_typed: bool) -> str:
    if field.is_number and numbers_are_typed:
        return f"{{1:NUMERICAL:={field.right[0]}:0}}"
    choices = field.choices.items()
    listed = [("=" if each in field.right else "") + _choice(text) for each, text in choices]
    listed += ["–"] if len(listed) == 1 else []  # or Moodle refuses the whole file
    return f"{{1:MULTICHOICE:{'~'.join(listed)}}}"


def _choice(text: str) -> str:
    """Somebody's text as one choice.

    Moodle decodes its entities, takes the backslash from } and #, and shows the rest as HTML. It
    would leave a backslash before any other sign, so those go as entities of that HTML.
    """
    html = _SIGNS.sub(lambda sign: f"&#{ord(sign[0])};", escape(text, quote=False))
    return html.replace("&", "&amp;").replace("#", r"\#").replace("}", r"\}")
