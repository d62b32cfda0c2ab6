"""Game trees: rate them, count them, search them and draw them."""

from gametree.api import count, draw, search, solve
from gametree.errors import GameTreeError
from gametree.game import Game, Picture
from gametree.games import load_game

__all__ = ["Game", "GameTreeError", "Picture", "count", "draw", "load_game", "search", "solve"]
