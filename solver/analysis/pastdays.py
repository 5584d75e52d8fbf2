"""Warnings about the daily game's past answers: missing, undated, conflicting or unused."""

from datetime import date

from solver.analysis.messages import Message
from solver.base.errors import listed
from solver.base.puzzles import FIRST_DAY
from solver.core.game import Game
from solver.core.home import UPDATE
from solver.format.days import conflicts


def history_notes(game: Game) -> tuple[str, ...]:
    if not (day := game.day):
        return ()
    if not (day.known or day.undated):
        return (Message("no_history"),)
    official, notes = {} if game.options.clone else game.lists.days, []
    if official and day.date < FIRST_DAY:
        notes.append(Message("before_first", date=str(FIRST_DAY)))
    if clashes := conflicts(day.known, official, game.lists.alphabet):
        notes.append(Message("history_differs", days=listed(clashes, 3)))
    if game.options.strategy != "search":
        notes.append(Message("day_ignored", strategy=game.options.strategy))
    if day.unplaced and day.date < date.today():
        words = listed([*map(game.lists.alphabet.upper, day.unplaced)], 3)
        notes.append(Message("undated", words=words, date=str(day.date)))
    if day.missing:
        is_fetched = official and game.lists.history and game.lists.history.is_official
        fix = f"run `{UPDATE}`" if is_fetched else "add the later ones to --played"
        notes.append(
            Message("days_missing", count=day.missing, date=str(day.before[-1][0]), fix=fix)
        )
    return tuple(notes)
