"""What work needs of a game, and the one place that refuses a game of the wrong kind."""

from collections.abc import Callable
from typing import NamedTuple

from gametree.errors import InputError, if_installed, option
from gametree.game import AnyGame, Kind


class Need(NamedTuple):
    """Something that work needs of a game, and what to say to a game that lacks it.

    In the `refusal`, {game} stands for the game's name, and {option} for the option that asked.
    """

    is_met: Callable[[Kind], bool]
    refusal: str


def require(game: AnyGame, *needs: Need, asker: str = "") -> None:
    """Refuse the game unless it meets all the needs. The `asker` is an option, as written."""
    for need in needs:
        if not need.is_met(game.kind):
            raise InputError(need.refusal.replace("{option}", asker).replace("{game}", game.name))


def is_typed(kind: Kind) -> bool:
    return kind.typed


def has_board(kind: Kind) -> bool:
    return kind.move != "move"


def has_payoffs(kind: Kind) -> bool:
    return kind.values == "payoffs"


def may_have_copies(game: AnyGame) -> bool:
    """Whether pruning by symmetry is worth a try."""
    has_images = len(game.images(game.start())) > 1
    return has_images and not (is_typed(game.kind) or has_payoffs(game.kind))


ONE_NUMBER = Need(
    lambda kind: not has_payoffs(kind),
    "{game} has a payoff for each player, and this needs a game in which one player's gain is "
    "the other's loss."
    + if_installed(
        " Use draw or equilibria or, if no move is hidden, search or the worksheet "
        "backward-induction."
    ),
)
PAYOFFS = Need(
    has_payoffs,
    "{game} has one number for each outcome, not a payoff for each player. "
    f"Use {option('game', 'payoffs')} with a tree like [(2,1),(0,0)].",
)
_ON_SHEETS = (
    "The minimax and alpha-beta worksheets are for number trees, and only they are. Use those with "
    "a number tree, or rate, complete or symmetry with another game."
)
NUMBER_TREE = Need(is_typed, _ON_SHEETS)
RULES = Need(lambda kind: not kind.typed, _ON_SHEETS)
WINS_AND_TIES = (
    ONE_NUMBER,
    Need(
        lambda kind: kind.typed or not kind.chance,
        "{game} has chance, so its positions have average values, not wins and ties. "
        "Use it with search or draw.",
    ),
    Need(
        lambda kind: kind.typed or kind.values == "ratings",
        "{game} is scored in points, so it has values, not wins and ties. Use it with search or "
        "draw. If only who wins matters, set scored = False in its class.",
    ),
    Need(
        lambda kind: kind.values == "ratings",
        "A number tree, like any game that is scored in points, has values, not wins and ties. "
        "Use it with search, draw or worksheet (which takes only number trees).",
    ),
)
ESTIMATE = Need(
    lambda kind: kind.estimate,
    f"{{game}} has no estimate of an unfinished position. Use {option('evaluate')} with a .py file "
    "that defines evaluate(position), or give a game of your own an estimate(position) method.",
)
PLAYABLE = (
    ONE_NUMBER,
    RULES._replace(
        refusal="Bots cannot play a number tree: it is one exercise, whose text gives away every "
        "result, and not a game with rules. Use search on it, or choose another game.",
    ),
    Need(
        lambda kind: not kind.chance,
        "Bots cannot play {game}, as it has chance: a match of two games would go to the luckier "
        "bot. Use search on it, or choose another game.",
    ),
)
AUDITABLE = Need(
    lambda kind: kind.values == "ratings",
    "{game} has no audit: it is scored in points, and an audit judges each move by whether it "
    f"keeps a win or a tie. To compare bots, play a tournament with the same {option('game')}.",
)
IMPARTIAL = Need(
    lambda kind: bool(kind.impartial),
    "{game} is not impartial, so it has no N and P positions and no Grundy numbers. They are for "
    "nim, sticks, subtract, chomp, and a game of your own with impartial = True.",
)
NORMAL_PLAY = (
    IMPARTIAL,
    Need(
        lambda kind: kind.impartial == "normal",
        "{game} is a misère game, and Grundy numbers hold only where whoever cannot move loses. "
        f"Use {option('ratings', 'pn')}.",
    ),
)


# For options.
ZERO_SUM = ONE_NUMBER._replace(
    refusal="{option} is not for a game with a payoff for each player, "
    "which is solved by backward induction on its whole tree. Leave it out."
)


COUNTABLE_WINS = Need(
    lambda kind: kind.values == "ratings" or (kind.typed and kind.values == "points"),
    f"{option('playouts')} counts wins and ties, and {{game}} has points, payoffs or chance. "
    "Leave it out. If it is a game of your own in which only who wins matters, set scored = False.",
)
NAMED_PLAYERS = Need(
    lambda kind: kind.typed and has_payoffs(kind),
    f"{option('players')} is for typed trees with payoffs; {{game}} names its own. Leave it out.",
)
X_OR_O = Need(
    has_board,
    f"{option('first')} is for boards of X and O; in {{game}} the position says who moves. "
    "Leave it out, and in our own games end the position with :2 for Player 2.",
)
NUMBERED_MOVES = Need(
    has_board,
    f"{option('from_zero', True)} is for the squares or columns of a board; "
    "{game} names its moves in its own way. Leave it out.",
)
OPEN_ROOT = Need(
    lambda kind: kind.typed and kind.values == "points",
    f"{option('root')} is for number trees; in {{game}} the position says who moves. Leave it out.",
)
LEAVES = Need(
    is_typed,
    f"{option('shape')} is for number trees. Use {option('game', 'numbers')}, or leave it out.",
)
