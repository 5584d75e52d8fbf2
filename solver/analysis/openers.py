"""First words compared by playing them out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from solver.analysis.simulate import walk
from solver.core.game import Game
from solver.core.report import Report
from solver.strategies.search.estimate import LOSS

_DRAWS = 4000


@dataclass(frozen=True)
class Opener:
    word: str
    mean: float  # guesses
    won: float  # the share of games solved within the row limit
    worst: int
    games: int


def usual_games(game: Game) -> Counter[str]:
    """The answers on which openers are compared, each with the number of times that it counts.

    They are the pool or the answer list. A daily game, a fan-made game or lists with no answer list
    take a systematic sample instead, in which each word counts in proportion to its chance.
    """
    options = game.options
    if (options.pool or not options.clone) and not game.day and game.answer.any():
        return Counter(game.text[n] for n in np.flatnonzero(game.answer).tolist())
    words = game.by_chance(game.may_be_answer)
    cumulative = np.cumsum(game.chances[words])
    drawn = np.searchsorted(cumulative, (np.arange(_DRAWS) + 0.5) / _DRAWS * cumulative[-1])
    return Counter(game.text[n] for n in words[drawn].tolist())


def compare(
    game: Game, words: Sequence[str], answers: Mapping[str, int], report: Report
) -> tuple[Opener, ...]:
    """Each opener's results, best first. A lost game costs LOSS guesses, as it does in `search`."""
    numbers = np.array([game.index[answer] for answer in answers], np.intp)
    count, results = sum(answers.values()), list[Opener]()
    for word in words:
        lengths = Counter[int]()
        for played, rows in enumerate(walk(game, numbers, word), 1):
            lengths[len(rows)] += answers[rows[-1].word]
            report((len(results) + played / len(answers)) / len(words))
        mean = sum(length * games for length, games in lengths.items()) / count
        won = sum(games for n, games in lengths.items() if n <= game.options.row_limit) / count
        results.append(Opener(word, mean, won, max(lengths), len(answers)))
    return tuple(sorted(results, key=lambda opener: opener.mean + LOSS * (1 - opener.won)))
