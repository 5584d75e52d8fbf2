"""A Wordle solver that plays from Wordsieve's published lists. See docs/solver.md."""

from solver.analysis.advice import Advice, Suggestion
from solver.analysis.review import Review
from solver.analysis.simulate import Simulation
from solver.core.board import Row
from solver.core.feedback import mark
from solver.core.lists import Lists, load_lists
from solver.core.options import Options
from solver.core.sets import word_set
from solver.engine import Solver
from solver.reader.errors import InputError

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
