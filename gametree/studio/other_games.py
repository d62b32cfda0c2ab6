"""A text that does not fit the chosen game, but fits another.

If there is no doubt about which, it is drawn as that one. Either way the page gets a button.
"""

from collections.abc import Mapping
from typing import Any

from gametree.errors import GameTreeError, IllegalError
from gametree.reading.trees.notations import may_be_a_tree
from gametree.setting_up import set_up
from gametree.studio.fields import as_field
from gametree.studio.problems import Offer, OfferingError, collecting_notes
from gametree.studio.setting_aside import Suited, draw_what_suits

_AUTOMATIC = ""
_TREES = ("numbers", "payoffs")
_SECONDS = 1.5  # for a search that was asked of another game, which may be far smaller


def draw_as_it_fits(given: Mapping[str, Any]) -> tuple[Suited, list[Offer]]:
    """Draw the text in the chosen game or else, with an offer to change, in the one it is for."""
    chosen, text = given.get("game", _AUTOMATIC), given.get("position")
    try:
        return draw_what_suits(given, None), []
    except GameTreeError as error:
        if not text or error.about == "game" or _refusal(chosen, text) is None:
            raise
        refusal = error
    # A position that is only against the chosen game's rules was most likely meant for it.
    is_foreign = not isinstance(refusal, IllegalError)
    for game in (_AUTOMATIC, *_board_games(text)) if is_foreign else ():
        if _refusal(game, text) is None:
            return _drawn_as(game, given), [_offer(game)]
    if is_foreign and chosen not in (_AUTOMATIC, *_TREES) and may_be_a_tree(text):
        refusal = _refusal(_AUTOMATIC, text) or refusal  # what is wrong with it as a tree
    others = [*_TREES, "tictactoe"]
    if not may_be_a_tree(text):
        others += ["hexapawn", "connect4", "nim"]
    offers = [_offer(game) for game in others if _refusal(game, text) is None]
    raise OfferingError(refusal, offers)


def _refusal(game: str, text: str) -> GameTreeError | None:
    """Why the text is no position of this game, or None if it is one."""
    try:
        with collecting_notes():
            set_up("draw", {"game": game or None, "position": text})
    except GameTreeError as error:
        return error
    return None


def _board_games(text: str) -> list[str]:
    """The games for a board of another size than 3×3. One line alone may be half typed."""
    rows = ["".join(line.split()) for line in text.strip().splitlines()]
    if len(rows) < 2:
        return []
    columns = len(rows[0])
    if min(columns, len(rows)) < 3 or columns == len(rows) == 3 or columns == 7:
        return ["connect4"]
    return ["connect4", f"mnk:{columns},{len(rows)},{min(columns, len(rows), 4)}"]


def _drawn_as(game: str, given: Mapping[str, Any]) -> Suited:
    others = {name: value for name, value in given.items() if name != "game"}
    suited = draw_what_suits({**others, "game": game} if game else others, None, _SECONDS)
    shown = as_field("game", suited.task.game.name)
    if "game" not in given:
        return suited._replace(notes=[f"This fits {shown}, and is drawn so.", *suited.notes])
    note = f"This does not fit {as_field('game', given['game'])}. It is drawn with {shown}."
    return suited._replace(notes=[note, *suited.notes], aside=["game", *suited.aside])


def _offer(game: str) -> Offer:
    label = f"Change the game to {game}" if game else "Make the game automatic"
    return {"label": label, "field": "game", "text": game}
