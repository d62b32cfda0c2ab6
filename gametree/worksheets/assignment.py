"""What is set: one question or a whole paper, in all its variants. Every format is made of this."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gametree.common.words import say
from gametree.quizzes.quiz import Quiz, item_of
from gametree.tasks.options import Options
from gametree.worksheets.exercises import Exercise


class Assignment(NamedTuple):
    """The variants of each question. A sheet has one question, and a paper numbers its own."""

    title: str
    questions: Sequence[Sequence[Exercise]]
    options: Options
    is_paper: bool = False

    def variants(self) -> Iterator[tuple[str, Sequence[Exercise]]]:
        """What each student gets, with the words that tell it from the other variants."""
        dealt = [*zip(*self.questions, strict=True)]
        for number, exercises in enumerate(dealt, 1):
            gaps = {"number": number, "pages": len(dealt)}
            if len(dealt) == 1:
                yield "", exercises
            elif len({each[0].about for each in dealt}) == 1:
                yield say("Variant {number} of {pages}", **gaps), exercises
            else:  # pages of different games are not variants of each other
                yield say("Page {number} of {pages}", **gaps), exercises

    def quiz(self) -> Quiz:
        items = [[item_of(each.question, each.about) for each in own] for own in self.questions]
        return Quiz(" ".join(self.title.split()) or say("Game trees"), items)
