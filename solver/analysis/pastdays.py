"""What a player should know about the past answers that a daily game goes by."""

from solver.core.game import Game
from solver.core.home import UPDATE
from solver.reader.days import conflicts
from solver.reader.errors import listed


def history_notes(game: Game) -> tuple[str, ...]:
    if not (day := game.day):
        return ()
    if not (day.known or day.undated):
        return ("no past answers are known for this game, so every day is alike; give --played",)
    official, notes = {} if game.options.clone else game.lists.days, []
    if clashes := conflicts(day.known, official, game.lists.alphabet):
        notes.append(f"your past answers differ from the lists'; by yours, {listed(clashes, 3)}")
    if day.missing:
        is_fetched = official and game.lists.history and game.lists.history.is_official
        fix = f"run `{UPDATE}`" if is_fetched else "add the later ones to --played"
        notes.append(
            f"the past answers end on {day.before[-1][0]}, {day.missing:,} days short of this "
            f"game; for better guesses, {fix}"
        )
    return tuple(notes)
