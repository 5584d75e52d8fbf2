"""The public names. `solver` imports this module when one of them is first used."""

from solver.analysis.advice import Advice, Suggestion
from solver.analysis.openers import Opener
from solver.analysis.review import Review
from solver.analysis.simulate import Simulation
from solver.base.errors import InputError
from solver.core.board import Row
from solver.core.feedback import mark
from solver.core.home import edition_folder, user_history
from solver.core.lists import Lists, load_lists
from solver.core.options import Options
from solver.core.sets import word_set
from solver.engine import Solver
from solver.page.index import page_html, page_languages
from solver.page.portable import browser_lists
