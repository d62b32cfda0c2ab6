"""For each figure that `draw` can make, its options. A test compares the two trees."""

from gametree.site.catalogue import beyond, chance, payoffs, playouts
from gametree.site.catalogue.rating import QUICK_OR_SLOW
from gametree.site.subject import ENDING, RULE_GAME, after

_RATED = {"ratings": "all"}
_MERGED = {"merge": "true"}
_PRUNED = {"plies": "2", "symmetry": "true"}
_SEARCHED = {"alpha_beta": "true"}
_PAYOFFS = {"game": "payoffs"}

OPTIONS_OF_FIGURE: dict[str, dict[str, str]] = {
    "small-tree": {"position": ENDING, "plies": "all"},
    "first-ply": {"plies": "1"},
    "two-ply": {"plies": "2"},
    "two-ply-pruned": _PRUNED,
    "two-ply-rated": {**_PRUNED, **_RATED},
    "two-ply-estimates": {**_PRUNED, "evaluate": "open-lines"},
    "ending-leaves": {"position": ENDING, "ratings": "blank"},
    "ending-rated": {"position": ENDING, **_RATED},
    "rule-mistake": {"position": after(*RULE_GAME[:3]), "plies": "1", **_RATED},
    "quicker-win": {"position": QUICK_OR_SLOW, "plies": "1", **_RATED},
    "number-tree": {"position": beyond.NUMBER_TREE, **_RATED},
    "alpha-beta-cut": {"position": beyond.NUMBER_TREE, **_SEARCHED},
    "equal-cut": {"position": beyond.WITH_EQUALS, **_SEARCHED},
    "equal-keep": {"position": beyond.WITH_EQUALS, "equal": "keep", **_SEARCHED},
    "move-order": {"position": beyond.WELL_ORDERED, **_SEARCHED},
    "sticks": {"position": "4", "game": "sticks:3", **_RATED},
    "nim": {"position": "1,2", "game": "nim", **_RATED},
    "hexapawn": {"game": "hexapawn", **_PRUNED, **_RATED},
    "misere": {"game": "misere", **_PRUNED, "plies": "1", **_RATED},
    **{key.replace("_", "-"): {"position": tree, **_RATED} for key, tree in chance.TREES.items()},
    "shop": {"position": payoffs.SHOP, **_PAYOFFS},
    "shop-solved": {"position": payoffs.SHOP, **_PAYOFFS, **_RATED},
    "centipede": {"position": payoffs.centipede(), **_PAYOFFS, **_RATED},
    "shop-unseen": {"position": payoffs.UNSEEN, **_PAYOFFS},
    "playouts-rounds": {"position": playouts.ENDING, "playouts": str(playouts.ROUNDS)},
    "playouts-growing": {"position": playouts.ENDING, "playouts": str(playouts.GROWN)},
    "playouts-trap": {"position": playouts.TRAP, "playouts": str(playouts.FEW), "plies": "1"},
    "playouts-trap-rated": {"position": playouts.TRAP, "plies": "1", **_RATED},
    "sticks-tree": {"position": "7", "game": "sticks:3", "plies": "all"},
    "sticks-merged": {"position": "7", "game": "sticks:3", **_MERGED, **_RATED},
    "sticks-row": {"position": "12", "game": "sticks:3", **_MERGED, "ratings": "pn"},
    "nim-grundy": {"position": "1,3", "game": "nim", **_MERGED, "ratings": "grundy"},
}
