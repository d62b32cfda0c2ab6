"""Every computed number and verdict that a page's prose uses, by name."""

from functools import cache
from math import factorial
from typing import Any

from gametree.analysis.count import Counts
from gametree.analysis.rating_rules import apply_rating_rules
from gametree.analysis.tree import branches
from gametree.api import count, search, solve
from gametree.game import counted, rating_words
from gametree.site import subject
from gametree.site.catalogue import beyond, chance, estimates, growing, merging, payoffs, playouts
from gametree.site.markup import rating_html
from gametree.site.players import PLAYERS, RULE_GAME, exact_chances
from gametree.site.subject import FULL, GAME, POSITIONS, PRUNED, SOLUTION, START, listed
from gametree.site.tables import NEVER_STOPPING, percent

Facts = dict[str, Any]


def facts() -> Facts:
    finished = [board for board in POSITIONS if GAME.outcome(board) is not None]
    fork = subject.after(*RULE_GAME[:5])
    unplayed = len(START) - len(growing.EARLY_WIN)
    perfect, blocker = PLAYERS["perfect"], PLAYERS["blocker"]
    named = {
        "x_wins": rating_html(1),
        "tie": rating_html(0),
        "o_wins": rating_html(-1),
        "start": rating_html(SOLUTION.rating(START)),
        "ending": rating_html(SOLUTION.rating(subject.ENDING)),
        "fork_squares": listed(GAME.completing_squares(fork, "X")),
        "rescue_square": listed(SOLUTION.best_moves(subject.after(*RULE_GAME[:3]))),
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
        "perfect_wins_first": percent(exact_chances(perfect, blocker).first_wins),
        "perfect_wins_second": percent(exact_chances(blocker, perfect).second_wins),
        "number_tree": _number_tree(),
        "ahead": estimates.facts(),
        "dice": chance.facts(),
        "payoffs": payoffs.facts(),
        "playouts": playouts.facts(),
        "seven_sticks": vars(count(merging.STICKS, "7")),
        "sticks": _solved("sticks:3"),
        "sticks_misere": _solved("sticks-misere:3"),
        "losing_heaps": listed(heap for heap in range(1, 8) if _is_lost(heap)),
        "hexapawn": _solved("hexapawn"),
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
    widest = by_ply.index(max(by_ply))
    return {**vars(counts), "two_ply_nodes": sum(by_ply[:3]), "widest_ply": widest}


def _openings() -> Facts:
    return {
        name: {
            "branches": len(branches(GAME, subject.after(move), symmetry=True)),
            "safe_replies": len(SOLUTION.safe_moves(subject.after(move))),
        }
        for move, name in subject.OPENINGS.items()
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
    found, reordered = search(beyond.NUMBER_TREE), search(beyond.WELL_ORDERED)
    return {
        "value": found.value,
        "first_of_second": search(beyond.NUMBER_TREE, moves=[2, 1]).value,
        "cut": counted(len(found.cut_leaves or []), "leaf", "leaves"),
        "cut_reordered": counted(len(reordered.cut_leaves or []), "leaf", "leaves"),
        "equal_value": search(beyond.WITH_EQUALS).value,
    }


def _solved(name: str) -> Facts:
    """What best play makes of a game, from its start."""
    solution = solve(name)
    game, start = solution.game, solution.root
    return {
        "start": game.format(start),
        "verdict": rating_words(game, solution.rating(start)),
        "plies": solution.plies_to_end(start),
        "best": listed(solution.best_moves(start)),
    }


def _is_lost(heap: int) -> bool:
    """Whether the player to move loses misère sticks from this heap."""
    solution = solve("sticks-misere:3", str(heap))
    return solution.rating(solution.root) == -1
