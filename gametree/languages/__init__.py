"""Gettext catalogues: ours, which are beside this file, or somebody's own."""

import gettext
import io
import re
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

from gametree.common.files import read_text
from gametree.common.words import GAP, Voice
from gametree.errors import InputError, note, option, quoted
from gametree.tasks.options import Options

if TYPE_CHECKING:
    from polib import POEntry, POFile

FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "template.pot"
_UNQUOTED = re.compile(r'(?m)^[ \t]*(?:msg\S+ ++(?!".*"\s*$)|"(?!.*"\s*$))')
_USUAL_PLURALS = "nplurals=2; plural=(n != 1);"


def voice_of(options: Options) -> Voice:
    name = str(options.language).strip()
    code = re.split("[-_]", name.lower())[0]  # es-MX is Spanish too
    if name.lower().endswith((".po", ".pot")):
        return _read(read_text(Path(name)), name)._replace(math=options.math)
    if code == "en":
        return Voice(math=options.math)
    if code not in (ours := sorted(path.stem for path in FOLDER.glob("*.po"))):
        raise InputError(
            f"{option('language')} cannot be {quoted(name)}. Give one of en, {', '.join(ours)}, "
            "or a .po file of your own."
        )
    return _ours(code)._replace(math=options.math)


@cache
def _ours(code: str) -> Voice:
    return _read((FOLDER / f"{code}.po").read_text("utf-8"), code)


def _read(text: str, name: str) -> Voice:
    import polib

    # polib takes whatever stands first and last for the quotes.
    if unquoted := _UNQUOTED.search(text):
        raise _not_a_catalogue(name, f"line {text.count(chr(10), 0, unquoted.start()) + 1}")
    try:
        # The line break keeps polib from taking the text for a file's name.
        catalogue = polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError) as error:
        line = re.search(r"line \d+", str(error))
        raise _not_a_catalogue(name, line[0] if line else "its first line") from None
    for entry in catalogue[:1]:  # polib gives the first entry no line
        entry.linenum = entry.linenum or text.count("\n", 0, text.find("msgid")) + 1
    wanted = polib.pofile(TEMPLATE.read_text("utf-8"), encoding="utf-8")
    done = _by_sentence(catalogue, {entry.msgid for entry in wanted}, name)
    catalogue[:] = done.values()
    missing = [entry.msgid for entry in wanted if entry.msgid not in done]
    if len(missing) == len(wanted):
        raise InputError(f"{name} translates none of our sentences. Start from {TEMPLATE.name}.")
    for entry in (entry for entry in wanted if entry.msgid in done):
        _check(done[entry.msgid], entry, name)
    language = re.match("[A-Za-z]{2,3}(?![A-Za-z])", catalogue.metadata.get("Language", ""))
    translations = _compiled(catalogue, name)
    if missing:
        note(
            f"{name} lacks {len(missing)} of {len(wanted)} sentences, such as "
            f"{quoted(missing[0])}, or marks them fuzzy. Those stay English."
        )
    code = language[0].lower() if language else "und"
    return Voice(Path(name).name, code, translations)


def _by_sentence(catalogue: "POFile", ours: set[str], name: str) -> dict[str, "POEntry"]:
    """The entry for each of our sentences that is translated.

    Ours have no context, so an entry's `msgctxt` is dropped. An entry that has none comes first.
    """
    entries = [entry for entry in catalogue.translated_entries() if entry.msgid in ours]
    plain = {entry.msgid: entry for entry in entries if entry.msgctxt is None}
    others: dict[str, POEntry] = {}
    for entry in (entry for entry in entries if entry.msgid not in plain):
        entry.msgctxt = None  # type: ignore[assignment]
        first = others.setdefault(entry.msgid, entry)
        if (first.msgstr, first.msgstr_plural) != (entry.msgstr, entry.msgstr_plural):
            raise InputError(
                f"{name} translates {quoted(entry.msgid)} in two ways, on lines {first.linenum} "
                f"and {entry.linenum}, and msgctxt cannot choose between them. Keep one."
            )
    return plain | others


def _not_a_catalogue(name: str, line: str) -> InputError:
    return InputError(
        f"{name} is not a .po file from {line} on. "
        'Each entry is msgid "English" and then msgstr "yours", in straight quotes.'
    )


def _check(entry: "POEntry", original: "POEntry", name: str) -> None:
    place, gaps = f"{name}, line {entry.linenum}", {*GAP.findall(original.msgid)}
    if bool(entry.msgid_plural) != bool(original.msgid_plural):
        raise InputError(f"{place}: copy this entry's msgid and msgid_plural from {TEMPLATE.name}.")
    for text in entry.msgstr_plural.values() or [entry.msgstr]:
        # A singular may do without its number.
        has_others = {*GAP.findall(text)} | (gaps & {"n"}) != gaps
        if has_others or re.search("[{}]", GAP.sub("", text)):
            listed = ", ".join(f"{{{gap}}}" for gap in sorted(gaps)) or "none"
            raise InputError(
                f"{place}: {quoted(text)} must have the same gaps as the English, "
                f"untranslated: {listed}."
            )


def _compiled(catalogue: "POFile", name: str) -> gettext.GNUTranslations:
    rule = catalogue.metadata.get("Plural-Forms") or _USUAL_PLURALS
    catalogue.metadata = {"Content-Type": "text/plain; charset=UTF-8", "Plural-Forms": rule}
    try:
        compiled = gettext.GNUTranslations(io.BytesIO(catalogue.to_binary()))
        forms = {compiled.plural(n) for n in range(200)}  # type: ignore[attr-defined]
    except (ValueError, IndexError, ArithmeticError):
        raise InputError(
            f"{name} has a Plural-Forms that cannot be read. Write it like {_USUAL_PLURALS}"
        ) from None
    for entry in catalogue.translated_entries():
        if entry.msgid_plural and not forms <= entry.msgstr_plural.keys():
            raise InputError(
                f"{name}, line {entry.linenum}: by its Plural-Forms, this needs "
                f"msgstr[0] to msgstr[{max(forms)}]."
            )
    return compiled
