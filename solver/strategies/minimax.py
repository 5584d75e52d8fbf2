"""The cautious strategy: make the largest group of words that could be left as small as can be."""

import numpy as np

from solver.core.feedback import Indices, Words, feedback, feedback_blocks, group_sizes
from solver.core.game import Pick, Position
from solver.strategies.groups import places

_BATCH = 1024
_FEW = 64


def rank(position: Position, top: int) -> list[Pick]:
    """Best first. Among equals, candidates come first, and then the alphabet decides."""
    game, answers = position.game, position.game.words[position.candidates]
    # The all-grey group is far cheaper to count than the rest, and no largest group is smaller.
    floors = _all_grey(position)
    order = np.argsort(floors, kind="stable")
    is_candidate = set(position.candidates.tolist())
    best: list[tuple[int, bool, str, int]] = []
    step = _BATCH if len(answers) > _FEW else 16 * _BATCH
    for start in range(0, len(order), step):
        bound = best[-1][0] if len(best) == top else len(answers)
        batch = order[start : start + step]
        guesses = position.guesses[batch[floors[batch] <= bound]]
        if not len(guesses):
            break
        largest = _largest_groups(game.words[guesses], answers)
        close = largest <= min(bound, np.sort(largest)[:top][-1])
        best += [
            (size, word not in is_candidate, game.text[word], word)
            for size, word in zip(largest[close].tolist(), guesses[close].tolist(), strict=True)
            if size < len(is_candidate) or word in is_candidate
        ]
        best = sorted(best)[:top]
        position.report(start / len(order))
    return [Pick(word, {"largest": size}) for size, _, _, word in best]


def _largest_groups(guesses: Words, answers: Words) -> Indices:
    if len(answers) <= _FEW:  # comparing their codes is quicker than counting every pattern
        return np.asarray(places(feedback(guesses, answers), answers.length).max(axis=0, initial=1))
    blocks = feedback_blocks(guesses, answers)
    return np.hstack([group_sizes(block, answers.length).max(axis=1) for block in blocks])


def _all_grey(position: Position) -> Indices:
    """For each guess, how many candidates share no letter with it."""
    words = position.game.words
    lacks = np.packbits(words.places[:, position.candidates] == 0, axis=1)  # a bit for each word
    counts = np.zeros(len(position.guesses), np.intp)
    for start in range(0, len(counts), _BATCH):
        letters = words.letters[position.guesses[start : start + _BATCH]]
        grey = np.bitwise_and.reduce(lacks[letters.T], axis=0)
        counts[start : start + _BATCH] = np.bitwise_count(grey).sum(axis=1)
    return counts
