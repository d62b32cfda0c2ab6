"""How much work each analysis takes on, and the errors that stop it."""

from gametree.errors import LimitError, if_installed, option
from gametree.game import AnyGame
from gametree.tasks.needs import may_have_copies

RATE_CLASSES = 2_000_000
RATE_MOVES = 25_000_000
BY_RULE_MOVES = 100_000  # above this, several heaps are rated by the nim-sum
COUNT_PLIES = 2_000
COUNT_POSITIONS = 10_000_000
COUNT_MOVES = 60_000_000
TABLE_ROWS = 200_000
SEARCH_NODES = 2_000_000
WATCHED_NODES = 600_000  # all of tic-tac-toe
TRACE_NODES = 200_000
DEEPEN_PLIES = 100
PLAYOUTS = 1_000_000
PLAYOUT_PLIES = 100_000  # no built-in game is longer
PAYOFF_NODES = 400_000  # more than a typed tree can have
PROFILES = 100_000
DRAWN_CELLS = 1_024  # of a strategic form as a figure
TIE_RESULTS = 1_000  # of one chance node
TREE_NODES = 2_000
COPIES = 100_000  # positions on one ply of a pruned tree, with their copies
FRAMES = 500
NODES_IN_FRAMES = 250_000
PAGES_MEGABYTES = 400  # of SVG, for the frames of one PDF or deck
FEEDBACK_MEGABYTES = 20  # of SVG, for a class's pages; Typst needs some 60 times as much memory
SMALL_TREE = 100  # nodes: drawn whole unless the caller says otherwise
MOST_VISITED = 25  # nodes: what is drawn of a larger Monte Carlo tree
CHECK_EVERY = 1_000  # moves between two looks at the limits

LATER = f"a later position ({option('moves')})"


def too_big(work: str, limit: int, unit: str, remedy: str = "") -> LimitError:
    """The error for work that passes a limit, with what to try instead."""
    remedy = remedy or f"Try {LATER} or a smaller game."
    return LimitError(f"This is too big to {work}: the limit is {limit:,} {unit}. {remedy}")


def require_within(amount: int, limit: int, unit: str, work: str, remedy: str = "") -> None:
    """Refuse work that takes more than the `limit` of something."""
    if amount > limit:
        raise too_big(work, limit, unit, remedy)


def draw_less(game: AnyGame, symmetry: bool) -> str:
    """The remedy for a tree that is too big to draw."""
    if symmetry or not may_have_copies(game):
        return f"Try fewer {option('plies')}, or {LATER}."
    return f"Try fewer {option('plies')}, {option('symmetry', True)}, or {LATER}."


def look_less_far(pruning: bool, best_first: bool, remember: bool) -> str:
    """The remedy for a search with a horizon. It names only what is not in use yet."""
    if not pruning:
        return f"Try fewer {option('plies')}. Or let it prune."
    in_use = {option("order", "best"): best_first, option("remember", True): remember}
    unused = " and ".join(name for name, is_used in in_use.items() if not is_used)
    further = if_installed(f" With {unused}, search sees further.") if unused else ""
    return f"Try fewer {option('plies')}.{further}"


def look_ahead(game: AnyGame) -> str:
    """The remedy for a game that is too big to finish, if it has an estimate."""
    if not game.kind.estimate:
        return ""
    searching = if_installed(
        f"Use search with {option('plies')} to look a few plies ahead and estimate; with "
        f"{option('order', 'best')} and {option('remember', True)} it sees further. "
    )
    return f"{searching}To draw estimates, add {option('evaluate', 'own')}. Or try {LATER}."
