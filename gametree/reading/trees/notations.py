"""Which notation a tree is written in. Each has a reader of its own, and each gives a draft."""

import re

from gametree.errors import InputError, quoted
from gametree.reading.trees import dictionaries, latex, objects, outlines
from gametree.reading.trees.choosers import chooser_in
from gametree.reading.trees.doubts import refuse_other_notations
from gametree.reading.trees.drafts import Draft, Place, require_short_text
from gametree.reading.trees.named_lists import with_first_words_as_names
from gametree.reading.trees.syntax import read_brackets
from gametree.reading.trees.unwrapping import other_notation, unwrapped, without_variable


def may_be_a_tree(text: str) -> bool:
    return bool(re.search(r"[\[({]", text) or other_notation(text)) or outlines.is_indented(text)


def read_draft(typed: str, payoffs: bool) -> tuple[Draft, str]:
    """Read a tree of either game in any notation. Gives its draft, and the text that follows it."""
    require_short_text(typed)
    text = unwrapped(typed)
    if read_latex := latex.reader_for(text):
        return read_latex(text), ""
    if dictionary := dictionaries.from_statements(text, payoffs):
        return dictionary, ""
    text = without_variable(text, has_node_names=not payoffs)
    if objects.has_objects(text):
        draft, rest = read_brackets(Place(text, 0), payoffs=False)
        return objects.from_objects(draft, payoffs), rest
    if outlines.is_outline(text):
        return outlines.read_outline(text, payoffs), ""
    root, rest = read_brackets(Place(text, 0, by_line="\n" in text.rstrip()), payoffs)
    if root.label and not root.name and chooser_in(root.label) is not None:  # MIN: [3, 5]
        root.name, root.label = root.label, None
    if root.label is not None:
        raise InputError(
            f"No move leads to the root, so it has no label. Take {quoted(root.label + ':')} out."
        )
    refuse_other_notations(root)
    if dictionaries.is_dictionary(root):
        return dictionaries.joined(root), rest
    return with_first_words_as_names(root), rest
