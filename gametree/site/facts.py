"""Every computed number and verdict that a page's prose uses, by name."""

from functools import cache
from math import factorial
from typing import Any

from gametree import worksheets
from gametree.analysis import limits
from gametree.analysis.count import Counts, count
from gametree.analysis.rating_rules import apply_rating_rules
from gametree.analysis.solve import solve
from gametree.analysis.tree import branches, build_tree
from gametree.api import search
from gametree.bots import host, matches, openings, opponent, playing, tournament
from gametree.common import memory
from gametree.drawing.layouts.merged import MOST_BENDS
from gametree.game import counted, rating_words
from gametree.games import in_a_row, load_game
from gametree.reading import pile_sizes, piles
from gametree.reading.trees import nodes
from gametree.site import subject
from gametree.site.catalogue import beyond, chance, estimates, growing, merging, payoffs, playouts
from gametree.site.markup import rating_html
from gametree.site.players import exact_chances
from gametree.site.subject import FULL, GAME, PLAYERS, POSITIONS, PRUNED, SOLUTION, START, listed
from gametree.site.tables import NEVER_STOPPING, percent

Facts = dict[str, Any]


def facts() -> Facts:
    finished = [board for board in POSITIONS if GAME.outcome(board) is not None]
    fork = subject.after(*subject.RULE_GAME[:5])
    unplayed = len(START) - len(growing.EARLY_WIN)
    named = {
        "x_wins": rating_html(1),
        "tie": rating_html(0),
        "o_wins": rating_html(-1),
        "start": rating_html(SOLUTION.rating(START)),
        "ending": rating_html(SOLUTION.rating(subject.ENDING)),
        "fork_squares": listed(GAME.completing_squares(fork, "X")),
        "rescue_square": listed(SOLUTION.best_moves(subject.after(*subject.RULE_GAME[:3]))),
        "move_orders": factorial(len(START)),
        "nodes_never_stopping": sum(NEVER_STOPPING),
        "early_win_orders": factorial(unplayed),
        "games_over_eight": FULL.games // len(GAME.symmetries),
        "final_positions": len(finished),
        "final_classes": len(set(map(GAME.canonical, finished))),
        "ply_2_by_turns_alone": _ply_2_by_turns_alone(),
        "misrated": _misrated_by_the_wrong_chooser(),
        "full": _size(FULL),
        "pruned": _size(PRUNED),
        "openings": _openings(),
        "chances": _chances(),
        "number_tree": _number_tree(),
        "ahead": estimates.facts(),
        "dice": chance.facts(),
        "payoffs": payoffs.facts(),
        "playouts": playouts.facts(),
        "seven_sticks": vars(count(merging.STICKS, merging.SEVEN)),
        "other": _other_games(),
        "limit": _limits(),
    }
    return {name: _written(value) for name, value in named.items()}


def _written(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _written(each) for name, each in value.items()}
    if isinstance(value, list):
        return [_written(each) for each in value]
    return f"{value:,}" if isinstance(value, int) else value


def _size(counts: Counts) -> Facts:
    by_ply = counts.nodes_by_ply
    return {
        **vars(counts),
        "two_ply_nodes": sum(by_ply[:3]),
        "widest_ply": by_ply.index(max(by_ply)),
    }


def _openings() -> Facts:
    return {
        name: {
            "branches": len(branches(GAME, subject.after(move), symmetry=True)),
            "safe_replies": len(SOLUTION.safe_moves(subject.after(move))),
        }
        for move, name in subject.OPENINGS.items()
    }


def _chances() -> Facts:
    pairs = [("blocker", "blocker"), ("perfect", "blocker"), ("blocker", "perfect")]
    return {
        f"{x}_v_{o}": {
            result: percent(each)
            for result, each in exact_chances(GAME, PLAYERS[x], PLAYERS[o])._asdict().items()
        }
        for x, o in pairs
    }


def _ply_2_by_turns_alone() -> int:
    turns = [each for each in GAME.symmetries if "mirror" not in each.name]
    boards = [board for board in POSITIONS if GAME.ply(board) == 2]
    return len({min(turn.apply(board) for turn in turns) for board in boards})


def _misrated_by_the_wrong_chooser() -> int:
    @cache
    def misread(board: str) -> int:
        if (outcome := GAME.outcome(board)) is not None:
            return outcome
        ratings = [misread(child) for child, _ in branches(GAME, board)]
        return apply_rating_rules(3 - GAME.to_move(board), ratings)[0]

    return sum(misread(board) != SOLUTION.rating(board) for board in POSITIONS)


def _number_tree() -> Facts:
    found, reordered = (
        search(beyond.NUMBERS, t) for t in (beyond.NUMBER_TREE, beyond.WELL_ORDERED)
    )
    top = build_tree(beyond.NUMBERS, beyond.NUMBERS.parse(beyond.NUMBER_TREE))
    return {
        "value": found.value,
        "first_of_second": beyond.NUMBERS.outcome(top.children[1].children[0].position),
        "cut": counted(len(found.cut_leaves or []), "leaf", "leaves"),
        "cut_reordered": counted(len(reordered.cut_leaves or []), "leaf", "leaves"),
        "equal_value": search(beyond.NUMBERS, beyond.WITH_EQUALS).value,
    }


def _other_games() -> Facts:
    found: Facts = {}
    for name in ("sticks:3", "sticks-misere:3", "hexapawn"):
        game = load_game(name)
        start = game.start()
        solution = solve(game, start)
        found[name.split(":")[0].replace("-", "_")] = {
            "start": game.format(start),
            "verdict": rating_words(game, solution.rating(start)),
            "plies": solution.plies_to_end(start),
            "best": listed(solution.best_moves(start)),
        }
    found["sticks_misere"]["losing_heaps"] = _losing_heaps("sticks-misere:3", most=7)
    return found


def _losing_heaps(name: str, most: int) -> str:
    """Those from which the player to move loses."""
    game = load_game(name)
    heaps = {size: game.parse(str(size)) for size in range(1, most + 1)}
    return listed(size for size, heap in heaps.items() if solve(game, heap).rating(heap) == -1)


def _limits() -> Facts:
    return {
        **{name.lower(): value for name, value in vars(limits).items() if isinstance(value, int)},
        "megabytes": memory.MOST_MEGABYTES,
        "name": nodes.MAX_NAME,
        "bends": MOST_BENDS,
        "board_side": in_a_row.MAX_SIDE,
        "pile": pile_sizes.MAX_PILE,
        "piles": piles.MAX_PILES,
        "number_depth": nodes.MAX_DEPTH,
        "variants": worksheets.MAX_VARIANTS,
        "title": worksheets.MAX_TITLE,
        "bots": tournament.MOST_BOTS,
        "audit_lines": opponent.MOST_LINES,
        "audit_sample": opponent.SAMPLED_GAMES,
        "audit_plies": opponent.MOST_PLIES_KEPT,
        "tie_break_positions": matches.MOST_AUDITED,
        "openings": openings.MOST_OPENINGS,
        "game_plies": playing.MOST_PLIES,
        "bot_memory_mb": host.MEMORY_MB,
        "bot_printed": host.MOST_PRINTED,
    }
