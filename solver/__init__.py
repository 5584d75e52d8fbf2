"""A Wordle solver that plays from Wordsieve's published lists. See docs/solver.md."""

from solver.advice import Advice, Suggestion
from solver.board import Row
from solver.engine import Solver
from solver.feedback import mark
from solver.lists import Lists, load_lists
from solver.options import Options
from solver.reader.errors import InputError
from solver.review import Review
from solver.sets import word_set
from solver.simulate import Simulation

__all__ = [
    "Advice",
    "InputError",
    "Lists",
    "Options",
    "Review",
    "Row",
    "Simulation",
    "Solver",
    "Suggestion",
    "load_lists",
    "mark",
    "word_set",
]
