"""What `calendar` tells its user: what changed, and what stays although they may not expect it."""

from collections import Counter
from collections.abc import Iterator
from datetime import date

from pipeline.game.answers import Selection, candidates, fair_but_for, pool_of, unfit
from pipeline.game.calendarfile import span_of
from pipeline.game.game import Game
from solver.base.errors import listed, plural
from solver.format.days import Days

_MOST_DOUBTS = 10  # a list from another game may have hundreds, and every run would repeat them
_NOTICE_DAYS = 30


def remarks(before: Days, after: Days, game: Game, today: date) -> Iterator[str]:
    words, selection, upper = game.words, game.selection, game.alphabet.upper
    reasons = unfit(words, selection)
    good = set(words.index[fair_but_for(words) | words["own"]]) | selection.added
    good |= set(pool_of(words, Selection(selection.inflected, selection.sensitive)))
    ended, uses, doubts = max(before, default=date.min), Counter(after.values()), []
    for day, new in after.items():
        if not (new and today <= day <= ended):
            continue
        if not (old := before.get(day)):
            yield f"{day} had no word, and is now {upper(new)}"
        elif old != new:
            yield f"{day} is now {upper(new)}, since {upper(old)} is {reasons[old]}"
        elif old in reasons:
            yield f"{day} stays {upper(old)}, which is {reasons[old]}: it is too near to change"
        elif old not in good:
            why = "is not a fair answer" if old in words.index else "is not in the lists"
            doubts.append(f"{day} stays {upper(old)}, although it {why}")
        elif uses[old] > 1:
            doubts.append(f"{day} stays {upper(old)}, although another day has it too")
    yield from doubts[:_MOST_DOUBTS]
    if later := doubts[_MOST_DOUBTS:]:
        yield f"the same goes for {plural(len(later), 'later day')}"
    if late := [day for day in after if before and ended < day <= today]:
        yield (
            f"the calendar had ended, so {plural(len(late), 'day')} up to today got new words, "
            f"from {late[0]}; if the game served others, type those in"
        )
    unmet = good.difference(reasons, selection.added, candidates(words, selection)[0])
    if selection.narrows and (kept := [d for d in after if d >= today and after[d] in unmet]):
        yield (
            f"these options would not draw the words of {listed(kept, 3)}, which stay; "
            "to draw a day again, empty its word"
        )
    if waiting := selection.added.difference(reasons, after.values()):
        yield (
            f"no day was open for {plural(len(waiting), 'word')} of your own; to use them, raise "
            "--days, or empty the words of some days to come"
        )
    if gaps := [str(day) for day in span_of(after) if not after.get(day)]:
        yield f"there is no word for {listed(gaps)}; type it in, as `export` stops without it"
    yield from ending(after, today)


def ending(days: Days, today: date) -> Iterator[str]:
    if (max(days) - today).days < _NOTICE_DAYS:
        yield (
            f"the calendar's last day is {max(days)}; to add days, give `wordsieve calendar` a "
            f"--days above {max(len(span_of(days)), (today - min(days)).days):,}"
        )
