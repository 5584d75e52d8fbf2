"""The words that match a pattern, for a player who has no marks to give."""

import numpy as np

from solver.analysis.advice import in_order_shown
from solver.base.errors import InputError, quote
from solver.core.board import obeying
from solver.core.game import Game, Position

_BLANKS = "?._-*"


def find(game: Game, pattern: str, has: str, without: str) -> dict[str, float]:
    """The matches with their chances, likeliest first. A letter twice in `has` must occur twice."""
    alphabet = game.lists.alphabet
    placed = _tiles(game, pattern)
    wanted = {letter: alphabet.fold(has).count(letter) for letter in alphabet.some_letters(has)}
    barred = alphabet.some_letters(without)
    if clash := [letter for letter in barred if letter in wanted or letter in placed.values()]:
        raise InputError(
            f"{alphabet.upper(clash[0])} is both asked for and ruled out; leave it out of one"
        )
    number = alphabet.letters.index
    hints = [(number(letter), 1 << tile, 1) for tile, letter in placed.items()]
    hints += [(number(letter), 0, copies) for letter, copies in wanted.items()]
    fits = obeying(hints, game.words) & game.without(barred) & game.may_be_answer
    if not fits.any():
        return {}
    position = Position(game, (), game.by_chance(fits))
    shown = in_order_shown(position)
    words = np.array(game.text, object)[shown].tolist()
    return dict(zip(words, position.chances[shown].tolist(), strict=True))


def _tiles(game: Game, pattern: str) -> dict[int, str]:
    """The letters that a pattern fixes, by tile."""
    alphabet, length = game.lists.alphabet, game.lists.length
    tiles = alphabet.fold(pattern.replace("…", "..."))
    fix = f"give a letter or ? for each of the {length} tiles"
    if stray := [tile for tile in tiles if tile not in alphabet.letters + _BLANKS]:
        raise InputError(f"the pattern {quote(pattern)} has {quote(stray[0])}; {fix}")
    if tiles and len(tiles) != length:
        raise InputError(f"the pattern {quote(pattern)} has {len(tiles)} tiles; {fix}")
    return {tile: letter for tile, letter in enumerate(tiles) if letter not in _BLANKS}
