"""Collects the sentences of figures and sheets into the template, and updates each catalogue."""

import ast

import polib

from gametree.languages import FOLDER, TEMPLATE

_HEADER = """gametree's figures and sheets. To translate them, copy this to a file that ends in .po,
set Language and Plural-Forms, and fill in each msgstr. Leave the words in {braces} as they are.
A ply is one player's move, and a rating says who wins with best play."""


def template() -> polib.POFile:
    found: dict[str, polib.POEntry] = {}
    for path in sorted(FOLDER.parent.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and (texts := _texts(call)):
                flags = ["python-brace-format"] if "{" in texts[0] else []
                entry = polib.POEntry(msgid=texts[0], flags=flags)
                if texts[1:]:
                    entry.msgid_plural, entry.msgstr_plural = texts[1], {0: "", 1: ""}
                found.setdefault(texts[0], entry)
    catalogue = polib.POFile(wrapwidth=100)
    catalogue.header = _HEADER
    catalogue.metadata = {
        "Language": "",
        "Content-Type": "text/plain; charset=UTF-8",
        "Plural-Forms": "nplurals=2; plural=(n != 1);",
    }
    catalogue.extend(found[sentence] for sentence in sorted(found))
    return catalogue


def _texts(call: ast.Call) -> list[str]:
    name = call.func.id if isinstance(call.func, ast.Name) else ""
    given = {"say": call.args[:1], "phrase": call.args[:1], "say_for": call.args[1:3]}.get(name, [])
    return [str(each.value) for each in given if isinstance(each, ast.Constant)]


if __name__ == "__main__":
    TEMPLATE.write_text(str(template()), "utf-8")
    for file in FOLDER.glob("*.po"):
        own = polib.pofile(str(file), wrapwidth=100)
        own.merge(template())
        own[:] = [entry for entry in own if not entry.obsolete]
        own.save()
        print(f"{file.name} lacks {len(own.untranslated_entries())} sentences")
