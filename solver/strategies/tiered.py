"""The strategy of Rooter's Wordle Solver: common words with common letters, a tier at a time."""

import numpy as np

from solver.core.board import known_letters
from solver.core.feedback import Indices, Words, feedback_among, feedback_blocks, group_sizes
from solver.core.game import Pick, Position
from solver.strategies.groups import places

_PROBE_FROM, _PROBE_TO = 3, 40  # with this many candidates, play the guess that splits them best


def rank(position: Position, top: int) -> list[Pick]:
    game, candidates, playable = position.game, position.candidates, position.winning_guesses
    tier = game.tiers[playable if len(playable) else candidates].min()
    candidates, playable = (words[game.tiers[words] == tier] for words in (candidates, playable))
    worth_probing = _PROBE_FROM <= len(candidates) <= _PROBE_TO and position.rows_left >= 2
    if worth_probing or not len(playable):
        return _probes(position, candidates, top)
    known = known_letters(position.board)
    letter_scores = [
        0 if letter in known else game.lists.letter_scores.get(letter, 0)
        for letter in game.words.alphabet
    ]
    worth = game.scores[playable] + np.array(letter_scores) @ (game.words.places[:, playable] > 0)
    best = np.lexsort((game.lots[playable], -worth))[:top]
    return [Pick(int(playable[n]), {"worth": float(worth[n])}) for n in best]


def _probes(position: Position, candidates: Indices, top: int) -> list[Pick]:
    """The guesses that leave the fewest of these words, on average."""
    game, guesses = position.game, position.guesses
    if not len(guesses):
        return []
    left = _sum_of_squares(game.words, guesses, game.words[candidates])
    left -= np.isin(guesses, candidates, kind="table")
    useful = np.flatnonzero(left < len(candidates) ** 2)
    useful = useful[left[useful] <= np.sort(left)[:top][-1]]
    best = useful[np.lexsort((game.lots[guesses[useful]], left[useful]))[:top]]
    return [Pick(int(guesses[n]), {"left": round(left[n] / len(candidates), 4)}) for n in best]


def _sum_of_squares(words: Words, guesses: Indices, answers: Words) -> Indices:
    """For each guess, the sum of its groups' squared sizes."""
    if len(answers) > _PROBE_TO:
        blocks = feedback_blocks(words[guesses], answers)
        return np.hstack([(group_sizes(b, answers.length) ** 2).sum(axis=1) for b in blocks])
    # n² is 1 + 3 + ... + (2n - 1). The guess itself, at place 0, is a group of one.
    placed = places(feedback_among(words, guesses, answers), answers.length)
    sums = (placed + (placed == 0)).sum(axis=0, dtype=np.int16)
    return np.asarray(2 * sums - len(answers), np.intp)
