"""Finding every line that an opponent could play against a bot.

The quick way asks about each position once, which is right only if the bot goes by that alone.
The sure way plays each line as a real game, from a fresh start.
"""

from collections.abc import Callable, Iterable
from itertools import count
from random import Random
from typing import NamedTuple

from gametree.bots.bot import Bot, Choice, Fault
from gametree.errors import LimitError
from gametree.game import AnyGame, Position

MOST_TIMEOUTS = 2  # as each player; then the audit stops waiting
MOST_LINES = 1_000  # that are followed one by one; tic-tac-toe has at most 945
SAMPLED_GAMES = 200
MOST_PLIES_KEPT = 30_000_000  # summed over the routes that are followed, to bound time and memory

# The way from the start: each move by its place among the legal ones, as a game's own moves may
# not be fit to hash or sort.
Route = tuple[int, ...]


class Line(NamedTuple):
    """A game, up to its end, the bot's `fault`, or where the audit left it."""

    route: Route
    fault: Fault | None = None


class Lines(NamedTuple):
    """Where routes meet, one may go on for all: it then `stands_for` that many."""

    lines: list[Line]
    stands_for: dict[Route, int]


class Opponent:
    """Plays against a bot that is `player`. `tick` is called for each position that it is shown."""

    def __init__(
        self, game: AnyGame, bot: Bot, player: int, seed: int, tick: Callable[[], None]
    ) -> None:
        self._game, self._bot, self._seed, self._tick = game, bot, str(seed), tick
        self.player = player
        self.complete = True
        self.saw_chance = False
        self.too_many_lines = False
        self._by_position: dict[Position, Choice | Fault] = {}
        self._by_route: dict[Route, Choice] = {}

    def quick_lines(self) -> Lines:
        """Ply by ply. Once there are too many, those that meet go on as one."""
        game, found, timeouts = self._game, Lines([], {}), 0
        plies_kept = 0
        self._bot.forget()
        reached: list[tuple[Position, Route]] = [(game.start(), ())]
        while reached:
            self.too_many_lines |= len(found.lines) + len(reached) > MOST_LINES
            this_ply, reached = _joined(reached, found) if self.too_many_lines else reached, []
            for position, route in this_ply:
                places: Iterable[int] = ()
                if game.outcome(position) is not None:
                    found.lines.append(Line(route))
                elif game.to_move(position) != self.player:
                    places = range(len(game.moves(position)))
                elif timeouts >= MOST_TIMEOUTS:
                    self.complete = False
                    found.lines.append(Line(route))
                elif isinstance(answer := self._ask_once(position), Fault):
                    timeouts += answer.timed_out
                    found.lines.append(Line(route, answer))
                else:
                    places = [answer.place]
                for place in places:
                    reached.append((self._after(position, place), (*route, place)))
                    plies_kept += len(route) + 1
                    if route in found.stands_for:
                        found.stands_for[reached[-1][1]] = found.stands_for[route]
                if plies_kept > MOST_PLIES_KEPT:
                    raise LimitError(
                        f"{game.name} is too big to audit: the limit is {MOST_PLIES_KEPT:,} plies "
                        "in all the lines followed. Try a smaller game, or play a tournament."
                    )
        return found

    def answers_again(self) -> bool:
        """Whether the quick answers stand in the opposite order, chance apart."""
        self._bot.forget()
        for position, answer in reversed(self._by_position.items()):
            if isinstance(answer, Fault):
                continue
            if answer != self._ask(position, f"{self._seed} again"):
                self.saw_chance = bool(answer.luck)
                return self.saw_chance
        return True

    def happens(self, line: Line) -> bool:
        """Whether a real game goes as `line` does."""
        self._bot.forget()
        position = self._game.start()
        for place in line.route:
            if self._game.to_move(position) == self.player:
                answer = self._ask(position, self._seed)
                if isinstance(answer, Fault) or answer.place != place:
                    return False
            position = self._after(position, place)
        if line.fault is None:
            return True
        answer = self._ask(position, self._seed)
        # Not the cause, which may hold an address in memory.
        return isinstance(answer, Fault) and answer.line == line.fault.line

    def real_lines(self) -> Lines:
        """All of them or, if there are too many, a seeded sample."""
        lines: dict[Route, Line] = {}
        plans: list[list[int]] = [[]]
        timeouts, self.complete, random = 0, True, Random(self._seed)
        for played in count():
            self.too_many_lines |= len(plans) > MOST_LINES
            if played >= (SAMPLED_GAMES if self.too_many_lines else len(plans)):
                break
            if timeouts >= MOST_TIMEOUTS:
                self.complete = False
                break
            if self.too_many_lines:
                line, _ = self._play(random.getrandbits(32) for _ in count())
            else:
                line, widths = self._play(plan := plans[played])
                for turn in range(len(plan), len(widths)):
                    firsts = [0] * (turn - len(plan))
                    plans += [[*plan, *firsts, other] for other in range(1, widths[turn])]
            lines[line.route] = line
            timeouts += bool(line.fault and line.fault.timed_out)
        return Lines(list(lines.values()), {})

    def _play(self, plan: Iterable[int]) -> tuple[Line, list[int]]:
        """A real game, and how many moves we had on each of our turns.

        The plan says which of our moves to take on each turn; after it, we take the first.
        Unlike a route, it can be followed even if the bot does not repeat itself.
        """
        game, picks, widths = self._game, iter(plan), list[int]()
        self._bot.forget()
        position = game.start()
        route: Route = ()
        while game.outcome(position) is None:
            if game.to_move(position) != self.player:
                widths.append(len(game.moves(position)))
                place = next(picks, 0) % widths[-1]
            elif isinstance(answer := self._ask(position, self._seed), Fault):
                return Line(route, answer), widths
            else:
                earlier = self._by_route.setdefault(route, answer)
                self.saw_chance |= bool(answer.luck) or answer != earlier
                place = answer.place
            position, route = self._after(position, place), (*route, place)
        return Line(route), widths

    def _after(self, position: Position, place: int) -> Position:
        return self._game.play_listed(position, self._game.moves(position)[place])

    def _ask_once(self, position: Position) -> Choice | Fault:
        if position not in self._by_position:
            self._by_position[position] = self._ask(position, self._seed)
        return self._by_position[position]

    def _ask(self, position: Position, seed: str) -> Choice | Fault:
        self._tick()
        return self._bot.choose(position, seed)


def _joined(reached: list[tuple[Position, Route]], found: Lines) -> list[tuple[Position, Route]]:
    """The first route to each position. The others end here, and it stands for them too."""
    firsts: dict[Position, Route] = {}
    for position, route in reached:
        if (first := firsts.setdefault(position, route)) != route:
            found.stands_for[first] = found.stands_for.get(first, 1) + found.stands_for.get(
                route, 1
            )
            found.stands_for[route] = 0
            found.lines.append(Line(route))
    return list(firsts.items())
