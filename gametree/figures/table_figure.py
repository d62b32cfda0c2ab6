"""The strategic form as a figure, with best responses underlined and equilibria boxed."""

from itertools import product

from gametree.analysis import limits
from gametree.analysis.strategic_form import StrategicForm
from gametree.common.values import number_text, payoffs_text
from gametree.common.words import first_few, say, sentences, speaking
from gametree.drawing.figure import Figure
from gametree.drawing.layouts.fitting import with_footer
from gametree.drawing.layouts.matrix import Cell, matrix
from gametree.drawing.mathematics import marked, on_one_level
from gametree.errors import InputError
from gametree.game import player_words
from gametree.languages import voice_of
from gametree.tasks.options import Options

_MOST_TOLD = 36  # cells, in the text alternative


def table_figure(form: StrategicForm, options: Options) -> Figure:
    if len(form.players) != 2:
        raise InputError(
            f"A drawn table is for two players, and this game has {len(form.players)}. "
            "Print its tables instead."
        )
    if len(form.table) > limits.DRAWN_CELLS:
        raise limits.too_big("draw", limits.DRAWN_CELLS, "cells", "Print the table instead.")
    with speaking(voice_of(options)):
        players = [marked(player_words(name)) for name in form.players]
        rows, columns = (["/".join(map(marked, s)) or "–" for s in own] for own in form.strategies)
        cells = _cells(form)
        footer = sentences(
            say("Payoffs are in the order {players}.", players=", ".join(players)),
            say("Best responses are underlined, and equilibria are boxed.")
            if form.equilibria
            else say("Best responses are underlined. There is no equilibrium in pure strategies."),
        )
        told = [
            f"{row}, {column}: ({payoffs_text(payoffs)})"
            for (row, column), payoffs in zip(product(rows, columns), form.table, strict=True)
        ]
        boxed = [words for words, cell in zip(told, cells, strict=True) if all(cell.is_best)]
        title = say("Strategic form")
        alt = sentences(
            f"{title}. {'; '.join(first_few(told, _MOST_TOLD))}.",
            footer,
            say("Boxed: {cells}.", cells="; ".join(first_few(boxed, _MOST_TOLD))) if boxed else "",
        )
        placed = with_footer(matrix(players, rows, columns, cells), footer)
        return Figure(placed, title, on_one_level(alt))


def _cells(form: StrategicForm) -> list[Cell]:
    """The first player does best against a column, and the second against a row."""
    table, across = form.table, len(form.strategies[1])
    in_column = [max(first for first, _ in table[start::across]) for start in range(across)]
    starts = range(0, len(table), across)
    in_row = [max(second for _, second in table[start : start + across]) for start in starts]
    return [
        Cell([*map(number_text, payoffs)], [payoffs[0] == first, payoffs[1] == second])
        for payoffs, (second, first) in zip(table, product(in_row, in_column), strict=True)
    ]
