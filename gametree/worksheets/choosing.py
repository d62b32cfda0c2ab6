"""Choosing the variants of each question: a position and its images, or what the seed picks."""

from collections.abc import Sequence
from dataclasses import replace

from gametree.errors import InputError, note, option
from gametree.game import counted
from gametree.tasks.needs import IMPARTIAL, NUMBER_TREE, ONE_NUMBER, PAYOFFS, RULES, require
from gametree.tasks.options import NUMBER_SHEETS, PAYOFF_SHEET
from gametree.tasks.task import Task
from gametree.worksheets.exercises import Exercise, make_exercise
from gametree.worksheets.payoff_sheets import seeded_games
from gametree.worksheets.picking import seeded_exercises
from gametree.worksheets.picking_impartial import seeded_labellings
from gametree.worksheets.picking_numbers import seeded_trees


def choose_exercises(task: Task) -> list[Exercise]:
    """Make a page for each variant: of the position and its images, or else as the seed picks."""
    game, options = task.game, task.options
    kind, variants = options.kind, options.variants
    if kind == PAYOFF_SHEET:
        require(game, PAYOFFS)
    else:
        require(game, ONE_NUMBER, NUMBER_TREE if kind in NUMBER_SHEETS else RULES)
    if not options.has_turns:
        require(game, IMPARTIAL)
    if options.is_seeded and game.kind.typed:
        pick = seeded_games if kind == PAYOFF_SHEET else seeded_trees
        return [make_exercise(task._replace(root=root)) for root in pick(task)]
    if options.is_seeded and kind != PAYOFF_SHEET:
        return seeded_exercises(task) if options.has_turns else seeded_labellings(task)
    if game.outcome(task.root) is not None:
        raise InputError("That game is over, so there is no tree. Choose an earlier position.")
    images = list(dict.fromkeys(game.images(task.root)))
    if len(images) < variants:
        remedy = f"Use {option('variants', len(images))}"
        if game.kind.typed or not (kind == PAYOFF_SHEET or (options.merge and options.has_turns)):
            remedy += ", or leave out the position and let the seed pick"
        few = counted(len(images), "variant")
        raise InputError(f"Turning and mirroring gives this position only {few}. {remedy}.")
    made = [make_exercise(task._replace(root=image)) for image in images[:variants]]
    if kind == "alpha-beta" and len({len(each.answer().cut_leaves or []) for each in made}) > 1:
        note("The mirrored tree has other cuts, so the variants are not equally hard.")
    return made


def choose_for_a_paper(task: Task, all_tasks: Sequence[Task]) -> list[Exercise]:
    """The variants of one question of a paper.

    A position that is given is the same in all. Seeded questions of one kind share one long draw,
    so that no tree comes twice.
    """
    variants = task.options.variants

    def with_variants(number: int) -> list[Exercise]:
        return choose_exercises(task._replace(options=replace(task.options, variants=number)))

    def sort_of(each: Task) -> tuple[object, ...]:
        return each.options.kind, each.game.name, each.options.is_seeded

    if not task.options.is_seeded:
        return with_variants(1) * variants
    alike = [id(each) for each in all_tasks if sort_of(each) == sort_of(task)]
    start = alike.index(id(task)) * variants
    return with_variants(len(alike) * variants)[start : start + variants]
