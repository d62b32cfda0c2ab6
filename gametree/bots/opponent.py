"""Finding every line that an opponent could play against a bot.

The quick way asks about each position once, which is right only if the bot goes by that alone.
The sure way plays each line as a real game, from a fresh start.
"""

from collections.abc import Callable, Iterable
from itertools import count
from random import Random

from gametree.analysis.solve import Solution
from gametree.bots.bot import Bot, ChosenMove
from gametree.bots.lines import Indexes, PlayedLine, shortest_first
from gametree.bots.replies import Fault
from gametree.errors import LimitError
from gametree.game import Position

MOST_TIMEOUTS = 2  # as each player; then the audit stops waiting
MOST_LINES = 1_000  # that are followed one by one; tic-tac-toe has at most 945
SAMPLED_GAMES = 200
MOST_PLIES_KEPT = 30_000_000  # summed over the lines that are followed, to bound time and memory


class Opponent:
    """Plays against a bot that is `player`. `tick` is called for each position that it is shown."""

    def __init__(
        self, solution: Solution, bot: Bot, player: int, seed: int, tick: Callable[[], None]
    ) -> None:
        self._solution, self._game = solution, solution.game
        self._bot, self._seed, self._tick = bot, str(seed), tick
        self.player = player
        self.complete = True
        self.saw_chance = False
        self.too_many_lines = False
        self._by_position: dict[Position, ChosenMove | Fault] = {}
        self._by_line: dict[Indexes, ChosenMove] = {}

    def quick_lines(self) -> list[PlayedLine]:
        """Find every line the quick way. It goes ply by ply, so the shortest come first."""
        game, ended, growing = self._game, list[PlayedLine](), [self._new_game()]
        timeouts = plies_kept = 0
        while growing:
            self.too_many_lines |= len(ended) + len(growing) > MOST_LINES
            if self.too_many_lines:
                _join(growing)
            this_ply, growing = growing, []
            for line in this_ply:
                position, longer = line.position, []
                if not line.stands_for or game.outcome(position) is not None:
                    pass  # the line ends here
                elif game.to_move(position) != self.player:
                    longer = [line.then(*each) for each in enumerate(game.moves(position))]
                elif timeouts >= MOST_TIMEOUTS:
                    self.complete = False
                elif isinstance(chosen := self._ask_once(position), Fault):
                    timeouts += chosen.timed_out
                    line.fault = chosen
                else:
                    longer = [line.then(chosen.at, game.moves(position)[chosen.at])]
                growing += longer
                if not longer:
                    ended.append(line)
                plies_kept += len(longer) * (len(line.moves) + 1)
                if plies_kept > MOST_PLIES_KEPT:
                    raise LimitError(
                        f"{game.name} is too big to audit: the limit is {MOST_PLIES_KEPT:,} plies "
                        "in all the lines followed. Try a smaller game, or play a tournament."
                    )
        return ended

    def repeats_its_choices(self) -> bool:
        """Whether the bot chooses alike when asked in the opposite order, chance apart."""
        self._bot.forget()
        for position, chosen in reversed(self._by_position.items()):
            if isinstance(chosen, Fault):
                continue
            if chosen != self._ask(position, f"{self._seed} again"):
                self.saw_chance = bool(chosen.luck)
                return self.saw_chance
        return True

    def happens(self, line: PlayedLine) -> bool:
        """Whether a real game goes as `line` does."""
        self._bot.forget()
        position = self._game.start()
        for index, move in zip(line.indexes, line.moves, strict=True):
            if self._game.to_move(position) == self.player:
                chosen = self._ask(position, self._seed)
                if isinstance(chosen, Fault) or chosen.at != index:
                    return False
            position = self._game.play_listed(position, move)
        if line.fault is None:
            return True
        chosen = self._ask(position, self._seed)
        # The causes are not compared, as they may hold addresses in memory, which change.
        return isinstance(chosen, Fault) and chosen.line == line.fault.line

    def real_lines(self) -> list[PlayedLine]:
        """Play every line as a real game or, if there are too many, a seeded sample.

        The shortest come first.
        """
        lines: dict[Indexes, PlayedLine] = {}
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
                # After the plan ran out we took first moves. Each other move gets a plan too.
                for turn in range(len(plan), len(widths)):
                    firsts = [0] * (turn - len(plan))
                    plans += [[*plan, *firsts, other] for other in range(1, widths[turn])]
            lines[line.indexes] = line
            timeouts += bool(line.fault and line.fault.timed_out)
        return sorted(lines.values(), key=shortest_first)

    def _play(self, plan: Iterable[int]) -> tuple[PlayedLine, list[int]]:
        """A real game, and how many moves we had on each of our turns.

        The plan says which move to take on each of our turns; after it, we take the first.
        It leaves out the bot's moves, so it can be followed even if the bot changes them.
        """
        game, picks, widths, line = self._game, iter(plan), list[int](), self._new_game()
        while game.outcome(line.position) is None:
            moves = game.moves(line.position)
            if game.to_move(line.position) != self.player:
                widths.append(len(moves))
                index = next(picks, 0) % len(moves)
            elif isinstance(chosen := self._ask(line.position, self._seed), Fault):
                line.fault = chosen
                break
            else:
                earlier = self._by_line.setdefault(line.indexes, chosen)
                self.saw_chance |= bool(chosen.luck) or chosen != earlier
                index = chosen.at
            line = line.then(index, moves[index])
        return line, widths

    def _new_game(self) -> PlayedLine:
        self._bot.forget()
        return PlayedLine(self._solution, self.player, self._game.start())

    def _ask_once(self, position: Position) -> ChosenMove | Fault:
        if position not in self._by_position:
            self._by_position[position] = self._ask(position, self._seed)
        return self._by_position[position]

    def _ask(self, position: Position, seed: str) -> ChosenMove | Fault:
        self._tick()
        return self._bot.choose(position, seed)


def _join(lines: list[PlayedLine]) -> None:
    """Let one line go on for all that have met in a position. The others then stand for none."""
    firsts: dict[Position, PlayedLine] = {}
    for line in lines:
        if (first := firsts.setdefault(line.position, line)) is not line:
            first.stands_for += line.stands_for
            line.stands_for = 0
