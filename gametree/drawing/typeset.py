"""The only caller of Typst. People's text reaches it as data, never as markup."""

import json
import unicodedata
from functools import cache
from typing import Literal

import typst

from gametree.drawing.fonts import FONT_FOLDER, missing_characters
from gametree.errors import BuildError, InputError

# PDF/A forbids the box that Typst otherwise prints, without a warning, for a missing character.
_PROBE = b"""#set document(date: datetime(year: 2000, month: 1, day: 1))
#set text(font: "Inter")
#sys.inputs.text"""


@cache
def _fonts(with_system: bool) -> typst.Fonts:
    return typst.Fonts(include_system_fonts=with_system, font_paths=[str(FONT_FOLDER)])


def typeset(
    template: bytes, data: object, text: str, kind: Literal["pdf", "png"], ppi: float = 144
) -> bytes:
    """`text` is all that will be printed. System fonts are used only if ours cannot show it."""
    missing = missing_characters(text)
    for character in missing:
        _refuse_if_no_font_has(character)
    try:
        compiler = typst.Compiler(template, font_paths=_fonts(bool(missing)))
        made = compiler.compile(format=kind, ppi=ppi, sys_inputs={"data": json.dumps(data)})
    except typst.TypstError as error:
        raise BuildError(f"The {kind.upper()} could not be made: {error.message}.") from error
    assert isinstance(made, bytes), "a picture is one page"
    return made


@cache
def _refuse_if_no_font_has(character: str) -> None:
    if unicodedata.category(character) not in ("Cc", "Cs"):
        compiler = typst.Compiler(_PROBE, font_paths=_fonts(True))
        try:
            compiler.compile(format="pdf", pdf_standards="a-2b", sys_inputs={"text": character})
        except typst.TypstError as error:
            if "could not be displayed" not in error.message:
                return  # some other rule of PDF/A, which our files need not keep
        else:
            return
    name = unicodedata.name(character, "a character without a name")
    raise InputError(
        f"No font on this computer has {character!r} (U+{ord(character):04X}, {name}). "
        "Install a font that has it, or leave it out."
    )
