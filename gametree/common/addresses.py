"""The site's address, which every absolute link follows, and the addresses of its two tools."""

import os
import re
from collections.abc import Iterable
from urllib.parse import urlencode

from gametree.errors import InputError, quoted

SETTING = "GAMETREE_SITE_URL"
EXPLORER_NODES = 300  # the most that it draws
ON_SQUARES = ("tictactoe", "misere")  # a move is one digit


def site_url() -> str:
    """The site's address, with a closing slash. It is empty if it is not set, and links are then
    relative.
    """
    url = os.environ.get(SETTING, "").strip()
    if url and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w./~%+@-]*)?", url):
        raise InputError(f"{SETTING} is {quoted(url)}. Write it like https://example.org/trees/.")
    return url and url.rstrip("/") + "/"


def explorer_address(moves: Iterable[int]) -> str:
    """A full link to a position of tic-tac-toe, for use away from the site."""
    return site_url() + explorer_link(moves=moves)


def explorer_link(
    game: str = "tictactoe",
    position: str = "",
    moves: Iterable[object] = (),
    plies: int | None = 1,
    symmetry: bool = False,
    ratings: str = "all",
) -> str:
    """A link from a page of the site to the explorer. `plies=None` is the whole tree."""
    query = {
        "game": "" if game == "tictactoe" else game,
        "position": position,
        "moves": moves_text(game, moves),
        "plies": "" if plies == 1 else plies or "all",
        "symmetry": "1" if symmetry else "",
        "ratings": {"all": "", "leaves": "leaves", "none": "0"}[ratings],
    }
    given = "&".join(f"{name}={value}" for name, value in query.items() if value)
    return f"explore.html?{given}".removesuffix("?")


def studio_link(**options: str) -> str:
    """A link from a page of the site to the studio, with `draw`'s options as texts."""
    query = urlencode(options, safe=",:")
    return "studio.html#" + re.sub(r"\.$", "%2E", query)  # mail drops a last dot


def moves_text(game: str, moves: Iterable[object]) -> str:
    """Moves as the explorer's address holds them."""
    return ("" if game in ON_SQUARES else ",").join(map(str, moves))
