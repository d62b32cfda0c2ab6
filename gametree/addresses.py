"""The site's address: one setting, which every absolute link follows."""

import os
import re
from collections.abc import Iterable

from gametree.errors import InputError, quoted

SETTING = "GAMETREE_SITE_URL"


def site_url() -> str:
    """With a closing slash, or empty if it is not set: links are then relative."""
    url = os.environ.get(SETTING, "").strip()
    if url and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~%+@-]*)?", url):
        raise InputError(f"{SETTING} is {quoted(url)}. Write it like https://example.org/trees/.")
    return url and url.rstrip("/") + "/"


def explorer_address(moves: Iterable[int]) -> str:
    return f"{site_url()}explore.html?moves={''.join(map(str, moves))}"
