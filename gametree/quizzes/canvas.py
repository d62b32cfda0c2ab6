"""A quiz as a zip of QTI 1.2, as Canvas imports it. A group deals one variant to each student."""

from collections.abc import Callable
from hashlib import sha256
from xml.etree.ElementTree import Element

from gametree.common.archives import zipped
from gametree.drawing.figure import Figure
from gametree.drawing.formats.stepper import as_html
from gametree.quizzes.platforms import Painter, child, picture, xml_file
from gametree.quizzes.quiz import Field, Item, Quiz

_QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
_PACKAGE = "http://www.imsglobal.org/xsd/imsccv1p1/imscp_v1p1"
_GO_ON = {"continue": "Yes"}  # to the next rule for marking


def canvas_file(quiz: Quiz, paint: Painter) -> bytes:
    files: dict[str, bytes] = {}

    def with_picture(words: str, figure: Figure) -> str:
        """Canvas opens a file for anybody in the course who has its name, so none is guessable."""
        name = f"images/{_digest(figure.svg())}.png"
        files[name] = paint(figure)
        return f"<p>{as_html(words)}</p><p>{picture(figure, f'%24IMS-CC-FILEBASE%24/{name}')}</p>"

    # Canvas replaces whatever it has under the same ident, so each quiz has its own.
    contents = [(each.text, each.figure.svg()) for items in quiz.questions for each in items]
    ident, root = f"g{_digest([quiz.title, contents])}", Element("questestinterop", xmlns=_QTI)
    assessment = child(root, "assessment", ident=ident, title=quiz.title)
    top = child(assessment, "section", ident="root_section")
    for number, items in enumerate(quiz.questions, 1):
        group = child(top, "section", ident=f"{ident}_{number}", title=quiz.name_of(number))
        selection = child(group, "selection_ordering/selection")
        child(selection, "selection_number", "1")
        child(selection, "selection_extension/points_per_item", str(len(items[0].fields)))
        for variant, item in enumerate(items, 1):
            own = {"ident": f"{ident}_{number}_{variant}", "title": quiz.name_of(number, variant)}
            _fill(child(group, "item", **own), item, with_picture)
    files[f"{ident}.xml"] = xml_file(root)
    return zipped({"imsmanifest.xml": _manifest(ident, [*files]), **files})


def _digest(contents: object) -> str:
    return sha256(ascii(contents).encode()).hexdigest()[:16]


def _manifest(ident: str, names: list[str]) -> bytes:
    """The list of the zip's files, of which the last is the quiz."""
    root = Element("manifest", identifier=f"{ident}_manifest", xmlns=_PACKAGE)
    child(root, "metadata/schema", "IMS Content")
    resources = child(root, "resources")
    *pictures, quiz = names
    child(child(resources, "resource", identifier=ident, type="imsqti_xmlv1p2"), "file", href=quiz)
    for index, name in enumerate(pictures):
        own = {"identifier": f"{ident}_picture_{index}", "type": "webcontent", "href": name}
        child(child(resources, "resource", **own), "file", href=name)
    return xml_file(root)


def _fill(element: Element, item: Item, with_picture: Callable[[str, Figure], str]) -> None:
    """Write one variant as a question with a drop-down list for each blank."""
    ident = element.attrib["ident"]
    metadata = child(element, "itemmetadata/qtimetadata")
    kind = {"question_type": "multiple_dropdowns_question", "points_possible": len(item.fields)}
    for label, entry in kind.items():
        field = child(metadata, "qtimetadatafield")
        child(field, "fieldlabel", label)
        child(field, "fieldentry", str(entry))
    # Canvas puts a list wherever it first finds [name], so names are such as nobody would write.
    blanks = {f"{ident[:7]}_{number}": each for number, each in enumerate(item.fields, 1)}
    lines = (f"<p>{as_html(each.prompt)} [{name}]</p>" for name, each in blanks.items())
    shown, marking = child(element, "presentation"), child(element, "resprocessing")
    text = with_picture(item.text, item.figure) + "".join(lines)
    child(shown, "material/mattext", text, texttype="text/html")
    child(
        marking, "outcomes/decvar", maxvalue="100", minvalue="0", varname="SCORE", vartype="Decimal"
    )
    always = child(marking, "respcondition", **_GO_ON)
    child(always, "conditionvar/other")
    child(always, "displayfeedback", feedbacktype="Response", linkrefid="general_fb")
    for name, each in blanks.items():
        _add_blank(shown, marking, f"{ident}_{name}", name, each, 100 / len(blanks))
    feedback = child(element, "itemfeedback", ident="general_fb")
    text = with_picture(item.answer, item.key)
    child(feedback, "flow_mat/material/mattext", text, texttype="text/html")


def _add_blank(
    shown: Element, marking: Element, ident: str, name: str, field: Field, share: float
) -> None:
    """Add a blank's list, and the `share` of the marks that each right choice earns."""
    response = child(shown, "response_lid", ident=f"response_{name}")
    child(response, "material/mattext", name)
    choices = child(response, "render_choice")
    for index, (answer, text) in enumerate(field.choices.items()):
        label = child(choices, "response_label", ident=f"{ident}_{index}")
        child(label, "material/mattext", text, texttype="text/plain")
        if answer in field.right:
            rule = child(marking, "respcondition", **_GO_ON)
            child(rule, "conditionvar/varequal", f"{ident}_{index}", respident=f"response_{name}")
            child(rule, "setvar", f"{share:.2f}", varname="SCORE", action="Add")
