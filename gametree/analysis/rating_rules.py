"""The three rules that rate a parent from its children."""

from collections.abc import Sequence
from enum import StrEnum

from gametree.game import win_for


class Rule(StrEnum):
    ALL_AGREE = "all agree"
    TAKES_THE_WIN = "takes the win"
    SETTLES_FOR_A_TIE = "settles for a tie"

    def __repr__(self) -> str:
        return f"Rule({self.value!r})"


def apply_rating_rules(chooser: int, child_ratings: Sequence[int]) -> tuple[int, Rule]:
    """The parent's rating and the rule that gave it. `chooser` moves at the parent."""
    if len(set(child_ratings)) == 1:
        return child_ratings[0], Rule.ALL_AGREE
    if win_for(chooser) in child_ratings:
        return win_for(chooser), Rule.TAKES_THE_WIN
    return 0, Rule.SETTLES_FOR_A_TIE
