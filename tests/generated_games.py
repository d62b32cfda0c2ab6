"""Seeded games such as a user might write, with all that the built-in games lack."""

import math
from random import Random


class GeneratedGame:
    """Who moves next is arbitrary, so there are extra turns, and many routes meet.

    A position is a room and a side, such as "7b". The two sides of a room are copies: they have
    the same doors in opposite orders. Doors lead only to higher rooms, so every game ends.
    """

    def __init__(self, seed, rooms=12, scored=False):
        random = Random(seed)
        self.scored = scored
        results = [-math.inf, -7, -1.5, 0, 2, 3, 3, 40, math.inf] if scored else [1, 0, -1]
        self._players = [random.choice([1, 2]) for _ in range(rooms)]
        self._outcomes, self._doors = [], []
        for room in range(rooms):
            over = room >= rooms - 3 or (room > 2 and random.random() < 0.15)
            self._outcomes.append(random.choice(results) if over else None)
            ahead = [f"{r}{side}" for r in range(room + 1, min(room + 5, rooms)) for side in "ab"]
            self._doors.append([] if over else random.sample(ahead, random.randint(2, 3)))

    def start(self):
        return "0a"

    def to_move(self, position):
        return self._players[self.canonical(position)]

    def moves(self, position):
        return list("pqr"[: len(self._doors[self.canonical(position)])])

    def play(self, position, move):
        doors = self._doors[self.canonical(position)]
        return (doors if position.endswith("a") else doors[::-1])["pqr".index(move)]

    def outcome(self, position):
        return self._outcomes[self.canonical(position)]

    def canonical(self, position):
        return int(position[:-1])
