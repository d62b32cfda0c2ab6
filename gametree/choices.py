"""The words of options that several layers share. Here they load none of the work behind them."""

from typing import Literal

Ratings = Literal["all", "leaves", "none"]
SheetKind = Literal["rate", "complete", "symmetry", "minimax", "alpha-beta"]
Paper = Literal["a4", "letter"]
