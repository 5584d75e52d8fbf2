"""A user's function as the player of simulated games, held to the game's rules."""

from collections.abc import Callable

from solver.analysis.rownotes import broken_rules
from solver.analysis.simulate import Player
from solver.base.errors import InputError, quote
from solver.core.board import Row
from solver.core.game import Position

OwnStrategy = Callable[[tuple[Row, ...], list[str]], str]

MOST_GUESSES = 100  # a game is played to its end, so one that would never end must be stopped


def player_for(strategy: OwnStrategy) -> Player:
    if not callable(strategy):
        raise InputError(
            f"strategy is {quote(str(strategy))}; give a function of the rows and the candidates, "
            "or name one of ours as in Solver(lists, Options(strategy='minimax'))"
        )

    def play(position: Position, answer: str) -> str:
        game, rows = position.game, tuple(position.board)
        if game.opener and not rows:
            return game.opener
        day = f" of {game.day.date}" if game.day else ""
        name = f"the game{day} whose answer is {game.lists.alphabet.upper(answer)}"
        if len(rows) >= MOST_GUESSES:
            raise InputError(f"the strategy has not won {name} in {MOST_GUESSES} guesses")
        try:
            guess = strategy(rows, [game.text[number] for number in position.candidates])
        except Exception as error:
            error.add_note(f"The strategy was choosing guess {len(rows) + 1} of {name}.")
            raise
        if fault := _fault(guess, position):
            played = f", after {' '.join(map('='.join, rows))}" if rows else ""
            raise InputError(f"the strategy made an illegal guess in {name}{played}: {fault}")
        return game.word(guess)

    return play


def _fault(guess: object, position: Position) -> str | None:
    game, alphabet = position.game, position.game.lists.alphabet
    if not isinstance(guess, str):
        return f"it returned a {type(guess).__name__}, and must return a word"
    word = alphabet.fold(guess)
    if fault := alphabet.fault(word, game.lists.length):
        return f"{quote(guess)} {fault}"
    number = game.index.get(word)
    # A word that may be the answer can always be played, or its game could never be won.
    if number is None or number not in position.candidates:
        if number is None or not game.in_dictionary[number]:
            return f"{alphabet.upper(word)} is not an accepted guess"
        if not game.within_limits[number]:
            return f"the options `guesses` and `block` do not allow {alphabet.upper(word)}"
    rows = [*position.board, Row(word, "." * len(word))]
    return next(iter(broken_rules(rows, alphabet.upper)), None) if game.options.hard else None
