"""Warnings about the daily game's past answers: missing, undated, conflicting or unused."""

from datetime import date

from solver.base.errors import listed
from solver.core.game import Game
from solver.core.home import UPDATE
from solver.format.days import conflicts


def history_notes(game: Game) -> tuple[str, ...]:
    if not (day := game.day):
        return ()
    if not (day.known or day.undated):
        return ("no past answers are known for this game, so every day is alike; give --played",)
    official, notes = {} if game.options.clone else game.lists.days, []
    if clashes := conflicts(day.known, official, game.lists.alphabet):
        notes.append(f"your past answers differ from the lists'; by yours, {listed(clashes, 3)}")
    if game.options.strategy != "search":
        notes.append(f"{game.options.strategy} ignores the day's chances; only search uses them")
    if day.unplaced and day.date < date.today():
        words = listed([*map(game.lists.alphabet.upper, day.unplaced)], 3)
        notes.append(f"no date is known for {words}, which are taken as played before {day.date}")
    if day.missing:
        is_fetched = official and game.lists.history and game.lists.history.is_official
        fix = f"run `{UPDATE}`" if is_fetched else "add the later ones to --played"
        notes.append(
            f"the answers of {day.missing:,} recent days are not known, and the latest that is "
            f"known is of {day.before[-1][0]}; for better guesses, {fix}"
        )
    return tuple(notes)
