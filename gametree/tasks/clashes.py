"""How the options of one command bear on each other: which clash, and which have no effect."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from gametree.errors import InputError, note, option
from gametree.tasks.options import NUMBER_SHEETS, OPTIONS, PAYOFF_SHEET, Options, in_use

_ON_LEAVES = (*NUMBER_SHEETS, PAYOFF_SHEET)
_NOT_WITH_PLAYOUTS = (
    "symmetry",
    "merge",
    "ratings",
    "evaluate",
    "equal",
    "pruning",
    "remember",
    "strategy",
)


def check_options(command: str, given: Mapping[str, Any]) -> Options:
    """Check each value by itself, and then whether it goes with the others."""
    options = Options(command, **{name: OPTIONS[name].checked(given[name]) for name in given})
    for each in in_use(options):
        if why := next(_clashes(each.name, options), None):
            raise InputError(why)
        if why := _why_unused(each.name, options):
            note(f"{each.written} {why}")
            options = replace(options, **{each.name: each.default})
    return options


def _why_unused(name: str, given: Options) -> str | None:
    """The end of a note that begins with the option, if it would have no effect."""
    match name, given.command:
        case "from_zero", _ if given.moves is None:
            return f"is not used without {option('moves')}."
        case "ratings", "worksheet" if given.kind != "rate" or given.has_turns:
            return "is used only by the rate sheet, as pn or grundy."
        case "ratings", "draw" if given.searching and given.ratings != "blank":
            return f"is not used, as {given.searching} shows what the search proves."
        case "evaluate", "search" if given.horizon is None and given.order == "given":
            return f"is not used without {option('plies')}."
        case "equal", "worksheet" if given.kind != "alpha-beta":
            return "is used only by the alpha-beta sheet."
        case "distinct", _ if not given.is_seeded or given.kind not in _ON_LEAVES:
            return "is used only where the seed picks the leaves of a tree."
        case "equal", "draw" if not given.searching:
            return f"is not used without {option('alpha_beta', True)}."
        case "equal", "search" if not given.pruning:
            return "is not used, as nothing is cut."
        case "explore" | "seed", "search" | "draw" if given.playouts is None:
            return f"is not used without {option('playouts')}."
        case "steps", _ if given.deepen:
            return f"is not used, as {option('deepen', True)} gives a frame for each depth."
    return None


def _clashes(name: str, given: Options) -> Iterator[str]:
    """Each reason why the option cannot go with the others."""
    own, steps, plies = OPTIONS[name].written, option("steps", True), option("plies")
    ratings, trace = option("ratings", given.ratings), option("trace", True)
    match name:
        case "shape":
            if given.command == "worksheet" and given.kind not in _ON_LEAVES:
                sheets = f"the minimax and alpha-beta sheets, and for {PAYOFF_SHEET}"
                yield f"{own} is for {sheets}. Leave it out."
        case "merge":
            if given.searching:
                yield (
                    f"A search meets a merged position more than once, so {own} cannot show it. "
                    f"Leave out that, or {given.searching}."
                )
            if given.kind != "rate":
                yield f"{own} is for the rate sheet. Leave it out."
            if given.is_seeded and given.has_turns:
                yield f"The seed picks only trees. With {own}, give a position."
        case "ratings":
            if given.ratings == "blank" and given.steps:
                yield f"{ratings} is one question, and {steps} answers it. Leave one out."
            if not given.has_turns and "negamax" in given.show:
                yield f"{ratings} is for the mover already. Leave out {option('show', 'negamax')}."
            if not given.has_turns and given.evaluate is not None:
                yield f"{ratings} is exact, and takes no {option('evaluate')}. Leave one out."
        case "playouts":
            if given.trace:
                yield f"{own} has no {trace}. Use draw with {steps}."
            if given.plies is not None and (given.steps or given.command != "draw"):
                yield f"{own} plays every game to its end, so leave out {plies}."
            others = [each.written for each in in_use(given) if each.name in _NOT_WITH_PLAYOUTS]
            others += [option("show", each) for each in sorted(given.show & {"order", "negamax"})]
            for other in filter(None, [given.searching, *others]):
                yield f"{own} is a search of its own, which takes no {other}. Leave one out."
        case "deepen":
            if not given.horizon:
                yield f"{own} needs a depth to stop at. Give {plies} a number from 1 up."
            if given.trace or given.ratings == "blank":
                other = trace if given.trace else ratings
                yield f"{own} makes several searches, and {other} is for one. Leave one out."
        case "show" if given.command == "worksheet":
            if given.show != {"window"} or given.kind != "alpha-beta":
                yield f"A worksheet takes only {option('show', 'window')}, and only for alpha-beta."
        case "circle" | "equilibrium" | "show" if given.merge:
            for each in sorted(given.show & {"subgames"}) if name == "show" else [None]:
                yield (
                    f"{option(name, each)} needs each node to have one way to it, and "
                    f"{option('merge', True)} joins those ways. Leave one out."
                )
        case "open" if given.deepen:
            yield f"{own} goes past {plies}, where {option('deepen', True)} stops. Leave one out."
        case "strategy" if given.merge and not given.has_turns:
            yield f"{own} needs to know whose turn it is. Leave out that, or {ratings}."
        case "hide":
            if "best" in given.hide and "line" in given.show:
                yield f"{option('show', 'line')} draws best moves, so they cannot be hidden."
