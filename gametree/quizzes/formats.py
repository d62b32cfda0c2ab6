"""The kinds of file that a quiz can become."""

from collections.abc import Callable

from gametree.quizzes.canvas import canvas_file
from gametree.quizzes.moodle import moodle_file
from gametree.quizzes.platforms import Painter
from gametree.quizzes.practice import practice_page
from gametree.quizzes.quiz import Quiz

QUIZ_FORMATS: dict[str, Callable[[Quiz, Painter], bytes]] = {
    "html": lambda quiz, _: practice_page(quiz),
    "xml": moodle_file,
    "zip": canvas_file,
}
