"""Exercises and their PDFs, a step at a time."""

from gametree import worksheets
from gametree.setting_up import set_up
from gametree.tasks.options import Options


def exercises_of(kind, game, position=None, seed=1, variants=1, **options):
    given = {"kind": kind, "game": game, "position": position, "seed": seed, "variants": variants}
    return worksheets.choose_exercises(set_up("worksheet", given | options))


def exercise_of(kind, game, position, **options):
    return exercises_of(kind, game, position, **options)[0]


def printed(exercises):
    return worksheets.worksheet_of([exercises], Options("worksheet"))
