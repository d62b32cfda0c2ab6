"""A tree as lists that begin with a name, such as ['A', ['B', ('D', 3), ('E', 5)]]."""

from gametree.reading.trees.drafts import Draft


def with_first_words_as_names(root: Draft) -> Draft:
    """Take the first word of each list for its name, unless those are more likely leaves."""
    return _named(root) if _may_be_named(root) else root


def _may_be_named(root: Draft) -> bool:
    """Whether the root, or each of its children, has a word and then only numbers and lists."""

    def has_one_word(draft: Draft) -> bool:
        rest = (draft.children or [])[1:]
        return bool(_first_word(draft)) and not any(each.is_word for each in rest)

    children = root.children or []
    is_one_leaf = len(children) == 2 and children[1].children is None
    all_have_one = bool(children) and all(map(has_one_word, children))
    return all_have_one or (has_one_word(root) and not is_one_leaf)


def _first_word(draft: Draft) -> Draft | None:
    """The word that opens a list and could be its name, if there is one."""
    is_named = draft.word is not None or draft.value is not None
    first, *rest = draft.children or [draft]
    return first if rest and not is_named and first.is_word and first.label is None else None


def _named(draft: Draft) -> Draft:
    """Make each list's first word, if it is in quotes, the name of that list."""
    children = draft.children or []
    if (first := _first_word(draft)) and first.is_quoted:
        draft.name, draft.word, children = None, first.word, children[1:]
        only = children[0]
        if len(children) == 1 and (only.is_number or only.is_tuple):  # ('D', 3)
            return Draft(draft.where, draft.label, name=first.word).take(only.typed)
        if len(children) == 1 and only.is_plain_list and not _first_word(only):  # ('B', [3, 5])
            children = only.children or []
    draft.children = [*map(_named, children)] if draft.children else draft.children
    return draft
