"""The results that the studio shows beside a figure: the value, best play and equilibria."""

from collections.abc import Callable, Iterator

from gametree.analysis.equilibria import strategic_form
from gametree.analysis.induction import HiddenMoveError
from gametree.analysis.strategic_form import strategy_text
from gametree.common.values import payoffs_text
from gametree.errors import GameTreeError
from gametree.game import player_words
from gametree.searches.table import method_for
from gametree.searches.wording import Fact, WordingBesideFigure
from gametree.studio.problems import giving_up_after, in_words
from gametree.tasks.needs import has_payoffs
from gametree.tasks.options import Options
from gametree.tasks.task import Task

_SECONDS = 1.0  # the next figure has to wait for the search
_MOST_LISTED = 12
_ONLY_MIXED = (
    "There are none. But a mixed equilibrium exists, as in every finite game: "
    "in it, players choose at random."
)


def results(task: Task) -> list[Fact]:
    """Every result for the tree in view. One that cannot be worked out gives the reason."""
    parts: dict[str, Callable[[Task], Iterator[Fact]]] = {"Value": _solved}
    if has_payoffs(task.game.kind):
        parts = {"Result": _solved, "Equilibria": _equilibria}
    if task.options.playouts:
        parts = {"Most visited": _facts, **parts}
    facts: list[Fact] = []
    for heading, part in parts.items():
        try:
            facts += [*part(task)]
        except HiddenMoveError:
            pass  # the equilibria are the answer
        except GameTreeError as error:
            facts.append(Fact(heading, in_words(error)))
    return facts


def _facts(task: Task) -> Iterator[Fact]:
    method = method_for(task)
    parts = method.words(method.report(task), WordingBesideFigure(task))
    return (part for part in parts if isinstance(part, Fact))


def _solved(task: Task) -> Iterator[Fact]:
    """Search to the end of the game or, if the figure has estimates, as far as it is drawn."""
    has_estimates = task.estimate or task.game.outline(task.root).has_estimates
    options = Options(
        "search",
        plies=task.options.horizon if has_estimates else None,
        equal=task.options.equal,
        remember=task.game.kind.values == "ratings",
    )
    return _facts(task._replace(options=options, progress=giving_up_after(_SECONDS)))


def _equilibria(task: Task) -> Iterator[Fact]:
    form = strategic_form(task.game, task.root)
    lines = []
    for each in sorted(form.equilibria, key=lambda each: not each.subgame_perfect)[:_MOST_LISTED]:
        choices = zip(form.players, each.strategies, strict=True)
        plays = "; ".join(f"{player_words(who)}: {strategy_text(s)}" for who, s in choices)
        perfect = ", subgame perfect" if each.subgame_perfect else ""
        lines.append(f"{plays}. Pays {payoffs_text(each.payoffs)}{perfect}.")
    if more := len(form.equilibria) - len(lines):
        lines.append(f"And {more:,} more.")
    yield Fact("Pure equilibria", "\n".join(lines) or _ONLY_MIXED)
