"""The strategy of Rooter's Wordle Solver: common words with common letters, a tier at a time."""

import numpy as np

from solver.core.board import known_letters
from solver.core.feedback import Indices, feedback_blocks, group_sizes
from solver.core.game import Pick, Position

_PROBE_FROM, _PROBE_TO = 3, 40


def rank(position: Position, top: int) -> list[Pick]:
    game, candidates, playable = position.game, position.candidates, position.winning_guesses
    tier = game.tiers[playable if len(playable) else candidates].min()
    candidates, playable = (words[game.tiers[words] == tier] for words in (candidates, playable))
    worth_probing = _PROBE_FROM <= len(candidates) <= _PROBE_TO and position.rows_left >= 2
    if worth_probing or not len(playable):
        return _probes(position, candidates, top)
    known = known_letters(position.board)
    unknown = [
        0 if letter in known else game.lists.letter_scores.get(letter, 0)
        for letter in game.words.alphabet
    ]
    worth = game.scores[playable] + np.array(unknown) @ (game.words.places[:, playable] > 0)
    best = np.lexsort((game.lots[playable], -worth))[:top]
    return [Pick(int(playable[n]), {"worth": float(worth[n])}) for n in best]


def _probes(position: Position, candidates: Indices, top: int) -> list[Pick]:
    """The guesses that leave the fewest of these words, on average."""
    game, guesses = position.game, position.guesses
    if not len(guesses):
        return []
    answers = game.words[candidates]
    if len(candidates) <= _PROBE_TO:
        # The sum of n² over the groups is the number of ordered pairs that share a group.
        codes = np.hstack([*feedback_blocks(game.words[guesses], answers, 2**23)])
        squares = np.full(len(guesses), len(codes))
        for word, row in enumerate(codes):
            squares += 2 * (codes[:word] == row).sum(axis=0, dtype=np.uint8)
    else:
        blocks = feedback_blocks(game.words[guesses], answers)
        squares = np.hstack([(group_sizes(b, answers.length) ** 2).sum(axis=1) for b in blocks])
    left = squares - np.isin(guesses, candidates)
    useful = np.flatnonzero(left < len(candidates) ** 2)
    useful = useful[left[useful] <= np.sort(left)[:top][-1]]
    best = useful[np.lexsort((game.lots[guesses[useful]], left[useful]))[:top]]
    return [Pick(int(guesses[n]), {"left": round(left[n] / len(candidates), 4)}) for n in best]
