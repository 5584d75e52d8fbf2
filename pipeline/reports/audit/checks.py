"""The audit itself: it opens the game's files and our lists, and compares them."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from pipeline.common.edition import DEFAULT
from pipeline.editions.store import edition_job
from pipeline.game.answers import fair_but_for, pool_of
from pipeline.game.calendarfile import span_of
from pipeline.game.game import Game, words_in
from pipeline.reports import grounds
from pipeline.reports.audit.entries import Words, dated, entries_of, lengths_of, order_of
from pipeline.reports.audit.result import CODES, Audit, Finding
from pipeline.reports.audit.verdicts import Verdict, Verdicts
from solver.base.alphabet import LENGTHS, Alphabet
from solver.base.errors import InputError, listed, plural
from solver.userfiles.choice import split_choice
from solver.userfiles.wordfile import Entry

_FEW = 5  # so few unknown words say nothing about a list's language
_REPLACEMENTS = 20  # the fewest to offer
_NOT_A_GUESS = "The game's guesses lack it, so no player can type it."


@dataclass(frozen=True)
class Request:
    answers: Words
    guesses: Words | None = None
    language: str | None = None
    lengths: Sequence[int] = ()
    lists: Path | None = None
    exclude: Sequence[Words] = ()
    accept: Sequence[Words] = ()
    start: date | None = None
    today: date | None = None


def audit(request: Request) -> Audit:
    return _Auditor(request).run()


class _Auditor:
    def __init__(self, request: Request) -> None:
        self.request, self.verdicts = request, Verdicts()
        self.label = str(request.answers) if isinstance(request.answers, Path) else "the list"
        entries, self.lengths = self._open()
        self.alphabet = alphabet = self.game.alphabet
        self.entries = dated(entries, request.start, self.label)
        self.words = [alphabet.fold(entry.word) for entry in self.entries]
        self.excluded = self.game.selection.excluded | _decided(request.exclude, alphabet)
        self.accepted = _decided(request.accept, alphabet)
        self.result = Audit(
            *(self.label, alphabet, self.game.language, self.lengths, len(entries)),
            request.today or date.today(),
        )

    def _open(self) -> tuple[list[Entry], list[int]]:
        """Open the game, and read its entries. If nothing states its lengths, the entries do."""
        request, calendar = self.request, _calendar(self.request.answers)
        options = {
            "language": request.language,
            "length": [*request.lengths],
            "lists": request.lists,
        }
        if calendar or request.lengths or request.lists:
            self.game = Game(calendar, options, self.verdicts.take)
            lengths = sorted({*self.game.rules.length})
            return entries_of(request.answers, self.game.alphabet, lengths), lengths
        alphabet = edition_job(request.language, None).language.alphabet
        entries = entries_of(request.answers, alphabet, ())
        words = [alphabet.fold(entry.word) for entry in entries]
        lengths = lengths_of(word for word in words if not alphabet.fault(word))
        options["length"] = [n for n in lengths if n in LENGTHS] or [DEFAULT.length]
        self.game = Game(None, options, self.verdicts.take)
        return entries, lengths or [DEFAULT.length]

    def run(self) -> Audit:
        result, commonness = self.result, self.verdicts.commonness()
        checked = {w for w in self.words if not self.alphabet.fault(w, self.game.rules.length)}
        self._require_language(checked)
        guessable = self._guessable(checked)
        self._count_days()
        self._find(self.verdicts.on(checked, self.game.words), guessable)
        result.order = order_of(self.words, commonness)
        if guessable is not None:
            everyday = self.game.words.index[fair_but_for(self.game.words, "plural", "inflected")]
            lacking = {*everyday} - guessable - self.excluded
            result.missing_guesses = [word for word in commonness.index if word in lacking]
        self._offer_replacements(guessable)
        return result

    def _require_language(self, checked: set[str]) -> None:
        game, foreign = self.game, {word for word in self.words if self.alphabet.fault(word)}
        decided = self.accepted | self.excluded | game.accepted | game.selection.added
        unknown = (checked | foreign).difference(game.words.index[game.words["accepted"]], decided)
        if len(unknown) > max(_FEW, len(checked | foreign) / 2):
            raise InputError(
                f"{self.label}: {len(unknown):,} of its {len({*self.words}):,} words are unknown "
                f"in '{game.language}', so the language is probably wrong; give the game's "
                "--language. If they are your game's own words, give --accept a file of them"
            )

    def _guessable(self, checked: set[str]) -> set[str] | None:
        """The words that the game lets a player guess, if its guesses were given."""
        if self.request.guesses is None:
            return None
        entries = entries_of(self.request.guesses, self.alphabet, self.lengths, whole=False)
        guesses = {self.alphabet.fold(entry.word) for entry in entries}
        # No game could run with most of its answers refused, so such a game joins its two files.
        self.result.guesses_joined = 2 * len(checked & guesses) < len(checked)
        if self.result.guesses_joined:
            guesses.update(self.words)
        return guesses | self.game.accepted | self.accepted

    def _count_days(self) -> None:
        result = self.result
        if not (days := {entry.date for entry in self.entries if entry.date}):
            return
        left = {day for day in days if day >= result.today}
        result.days_left = len(left)
        said = f"{plural(len(left), 'day')} of words {'is' if len(left) == 1 else 'are'} left"
        result.remarks.append(
            f"{said if left else 'No words are left'}: the last is for {max(days)}."
        )
        if gaps := [day for day in span_of(days) if day >= result.today and day not in days]:
            result.remarks.append(f"There is no word for {listed(gaps, 3)}.")
        coming = [
            (e.date, w) for e, w in zip(self.entries, self.words, strict=True) if e.date in left
        ]
        uses = Counter((day, len(word)) for day, word in coming)
        if doubled := sorted({str(day) for (day, _), count in uses.items() if count > 1}):
            result.remarks.append(f"There are several words for {listed(doubled, 3)}.")
        if banned := [
            f"{self.alphabet.upper(w)} on {day}" for day, w in coming if w in self.excluded
        ]:
            result.remarks.append(
                f"Words that you have banned are still to come: {listed(banned)}."
            )

    def _find(self, verdicts: dict[str, list[Verdict]], guessable: set[str] | None) -> None:
        result, upper = self.result, self.alphabet.upper
        first: dict[str, dict[str, Entry]] = {}  # by word, the first entry of each spelling
        for word, entry in zip(self.words, self.entries, strict=True):
            if fault := self.alphabet.fault(word, self.lengths) if word else "is empty":
                found = [("unplayable", grounds.said_of_fault(fault))]
            else:
                found = [*verdicts.get(word, ()), *self._repeat(entry, first.setdefault(word, {}))]
                if guessable is not None and word not in guessable:
                    found.append(("unguessable", _NOT_A_GUESS))
            shown = entry.word if self.alphabet.fault(word) else word
            for code, reason in found:
                if self._is_decided(word, code, reason):
                    result.silenced += 1
                else:
                    result.findings.append(
                        Finding(shown, entry.line, CODES[code], code, reason, entry.date)
                    )
        worst_first = [*CODES]
        result.findings.sort(key=lambda f: (result.is_past(f), worst_first.index(f.code)))
        if alike := [
            f"{upper(word)} (lines {listed([entry.line for entry in spellings.values()])})"
            for word, spellings in first.items()
            if len(spellings) > 1 and word not in self.accepted | self.excluded
        ]:
            result.remarks.append(
                f"Entries that differ only in their accents are played alike: {listed(alike, 10)}."
            )
        if others := [word for word in first if len(word) not in LENGTHS]:
            result.remarks.append(
                f"Our lists have words of {LENGTHS[0]} to {LENGTHS[-1]} letters, so "
                f"{plural(len(others), 'word')} of other lengths could not be looked up."
            )

    def _repeat(self, entry: Entry, earlier: dict[str, Entry]) -> Iterator[Verdict]:
        """Spanish papa and papá are played alike, but are two words, and so are no error."""
        before = earlier.setdefault(self.alphabet.tidied(entry.word).lower(), entry)
        if before is not entry:
            where = f"It is the word for {before.date} too" if before.date else "It is also"
            yield "duplicate", f"{where} on line {before.line}."

    def _is_decided(self, word: str, code: str, reason: str) -> bool:
        """Whether the keeper's files or the calendar's settings show that this is meant."""
        rules = self.game.rules
        if word in self.excluded or (word in self.accepted and code != "unplayable"):
            return True
        if word in self.game.selection.added and code not in ("sensitive", "spelling"):
            return code == "unknown" or CODES[code] != "error"
        return {
            # A calendar's accepted guesses are often a whole dictionary, and no choice of answers.
            "unknown": word in self.game.accepted,
            "sensitive": rules.sensitive,
            "inflected": rules.inflected,
            "spelling": reason == grounds.SPELLINGS.get(rules.spelling or ""),
        }.get(code, False)

    def _offer_replacements(self, guessable: set[str] | None) -> None:
        """One fair word for each that should go. Those that players can already guess go first."""
        result, taken = self.result, self.excluded.union(self.words)
        selection = self.game.selection
        spelling = selection.spelling or "neutral" if "spelling" in self.game.words else None
        pool = pool_of(self.game.words, replace(selection, spelling=spelling))
        unused = [word for word in pool if word not in taken]
        unused.sort(key=lambda word: guessable is not None and word not in guessable)
        bad = {f.word for f in result.findings if f.level != "note" and not result.is_past(f)}
        result.replacements = unused[: max(_REPLACEMENTS, len(bad))]


def _calendar(answers: Words) -> Path | None:
    """The file of answers, if it is a calendar that has settings beside it."""
    if not isinstance(answers, Path):
        return None
    path, _ = split_choice(answers)
    is_table = path.is_file() and path.suffix.lower() in (".csv", ".tsv")
    return path if is_table and path.resolve().with_suffix(".toml").is_file() else None


def _decided(sources: Collection[Words], alphabet: Alphabet) -> frozenset[str]:
    each = (words_in(s, alphabet) if isinstance(s, Path) else s for s in sources)
    return frozenset(alphabet.fold(str(word)) for words in each for word in words)
