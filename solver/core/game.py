"""A game: which words may be the answer, which may be played, and how likely each is."""

import copy
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from solver.base.errors import InputError
from solver.core import priors
from solver.core.board import Board, fitting, legal_in_hard_mode
from solver.core.daily import Day
from solver.core.feedback import Floats, Indices, Mask, Words
from solver.core.lists import Lists
from solver.core.options import Options, as_date, dated
from solver.core.report import Report, silent
from solver.format.schema import MAX_WORDS, TIER_SIZE, TIERS

PLAUSIBLE = 0.01  # an unfamiliar word is shown if its chance is at least this


class Game:
    """The lists plus the options. Words are numbered as in the lists, and added ones follow."""

    def __init__(self, lists: Lists, options: Options, also: Iterable[str] = ()) -> None:
        """`also` holds possible answers beyond the lists and the pool."""
        self.lists, self.options = lists, options
        pool, guesses, played, extra = (
            [self.word(word) for word in words or ()]
            for words in (options.pool, options.guesses, options.played, also)
        )
        added = sorted({*pool, *guesses, *extra} - lists.index.keys())
        self.text = (*lists.words, *added)
        if len(self.text) > MAX_WORDS:
            raise InputError(
                f"the lists and sets hold over {MAX_WORDS:,} words, which is the limit"
            )
        self.index = {word: n for n, word in enumerate(self.text)} if added else lists.index
        self.words = Words.spell(self.text, lists.alphabet.letters)
        self.opener = options.opener and self.word(options.opener)

        def padded(values: Floats | Mask) -> Floats:
            return np.concatenate([values, np.zeros(len(added))])

        listed, pooled = np.arange(len(self.text)) < len(lists.words), self._mask_of(pool)
        named = pooled | self._mask_of(guesses)
        self.scores = padded(lists.scores)
        self.may_be_answer = (pooled if pool else listed) | self._mask_of(extra)
        # The words that the game accepts. Others become candidates only when none of these fits.
        self.in_dictionary = (padded(lists.accepted) > 0) | named | (listed & options.clone)
        # Offensive words, which are neither shown nor suggested while anything else fits.
        self.hidden = (padded(lists.offensive) > 0) & ~pooled & (not options.allow_offensive)
        # The words that the options `guesses` and `block` allow.
        self.within_limits = self.without(options.block) & (named if guesses else True)
        # `familiar` marks the words that most people know, if the lists say. `preferred` is the
        # same mask if the strategy should put those words first, and otherwise None.
        self.familiar = None if lists.familiar is None else padded(lists.familiar) > 0
        is_strict = options.any_word or guesses or options.effort == "best"
        self.preferred = None if is_strict or options.strategy != "search" else self.familiar
        # The preferred words that are also base forms and fair answers. They make the first guess.
        self.everyday = None
        base = None if options.clone else lists.base  # in a clone, plurals are far better openers
        if self.preferred is not None and base is not None and lists.fair is not None:
            self.everyday = self.preferred & (padded(base & lists.fair) > 0)
        tiers = np.minimum(np.arange(len(self.text)) // TIER_SIZE, TIERS - 1)
        self.tiers = np.zeros_like(tiers) if pool else tiers  # a pool's words are all one tier

        chances = np.maximum(padded(lists.likelihood), lists.likelihood.min())
        chances = np.ones_like(chances) if pool else chances
        chances = priors.normalised(chances * self.may_be_answer)
        if options.clone:
            chances = priors.flattened(chances)
        self.base_chances = chances  # before any past answer counts
        self.answer = pooled if pool else padded(lists.answer) > 0
        self._played = played
        self._user_days = {day: self.word(word) for day, word in dated(options.history).items()}
        self.day = self._day(as_date(options.date or date.today()), {}) if options.daily else None
        self.chances = self._chances()

    def word(self, text: str) -> str:
        return self.lists.alphabet.word(text, self.lists.length)

    def _day(self, today: date, table: Mapping[date, str]) -> Day:
        official = {} if self.options.clone else self.lists.days
        return Day(today, {**official, **self._user_days, **table}, self._played)

    def on(self, today: date, table: Mapping[date, str]) -> "Game":
        """A copy of this game for another day, with `table` added to the past answers."""
        game = copy.copy(self)
        vars(game).pop("likeliest_first", None)  # it is cached, and depends on the day
        game.day = self._day(today, table)
        game.chances = game._chances()
        return game

    def _chances(self) -> Floats:
        """Each word's chance: by the editor's model in the official game, or else by likelihood."""
        day, history, options = self.day, self.lists.history, self.options
        if day and history and not (options.pool or options.clone) and history.editor:
            chances = day.chances(self.lists, history.editor)
            added = np.full(len(self.text) - len(chances), chances.min())
            return priors.normalised(np.concatenate([chances, added]) * self.may_be_answer)
        played = [*day.ages] if day else [*self._played, *self._user_days.values()]
        if played:
            return priors.after_history(self.base_chances, self.answer, self._mask_of(played))
        return self.base_chances

    def knows(self, answer: str) -> bool:
        return answer in self.index and bool(self.may_be_answer[self.index[answer]])

    def _mask_of(self, words: Iterable[str]) -> Mask:
        mask = np.zeros(len(self.text), bool)
        mask[[self.index[word] for word in words if word in self.index]] = True
        return mask

    def without(self, letters: str) -> Mask:
        alphabet = self.lists.alphabet
        blocked = [*map(alphabet.letters.index, alphabet.some_letters(letters))]
        return np.asarray(~self.words.places[blocked].any(axis=0))

    def unrestricted(self) -> "Game":
        """This game with no blocked letters and no list of guesses."""
        game = copy.copy(self)
        game.within_limits = np.ones_like(self.within_limits)
        return game

    @cached_property
    def lots(self) -> NDArray[np.uint64]:
        """A random key for each word, from the options' seed, to break ties."""
        return _random_keys(len(self.text), self.options.seed)

    @cached_property
    def likeliest_first(self) -> Indices:
        """Every word's number. Ties are shuffled, so that the first few are a fair sample."""
        return np.lexsort((_random_keys(len(self.text), 0), -self.scores, -self.chances))

    def by_chance(self, words: Mask) -> Indices:
        """The numbers of the words in a mask, likeliest first."""
        return self.likeliest_first[words[self.likeliest_first]]

    def position(self, board: Board, report: Report = silent) -> "Position":
        fits = fitting(board, self.words) & self.may_be_answer
        return Position(self, board, self.by_chance(fits), report)


def _random_keys(count: int, seed: int) -> NDArray[np.uint64]:
    """Pseudo-random numbers from a hash, so a seed gives the same ones on any machine."""
    lots = np.arange(count, dtype=np.uint64)
    for salt in (seed % 2**64, 0x9E3779B97F4A7C15):
        lots = (lots + np.uint64(salt)) * np.uint64(0xBF58476D1CE4E5B9)
        lots ^= lots >> np.uint64(31)
    return lots


@dataclass(frozen=True, eq=False)
class Position:
    """A board in a game: all that a strategy needs."""

    game: Game
    board: Board
    fits: Indices  # every possible answer that fits, likeliest first
    report: Report = silent

    @property
    def rows_left(self) -> int:
        return self.game.options.row_limit - len(self.board)

    @cached_property
    def chances(self) -> Floats:
        """Every word's chance of being the answer, given this board."""
        chances, fitting = np.zeros(len(self.game.text)), self.game.chances[self.fits]
        chances[self.fits] = fitting / fitting.sum()
        return chances

    def chance(self, word: str) -> float:
        return float(self.chances[self.game.index[word]]) if word in self.game.index else 0.0

    @cached_property
    def listable(self) -> Mask:
        """The words worth a place among the suggestions: familiar, or plausible as the answer."""
        preferred = self.game.preferred
        return (self.chances >= PLAUSIBLE) | (True if preferred is None else preferred)

    @cached_property
    def shown(self) -> Indices:
        """The words that fit, without the offensive ones unless nothing else fits."""
        clean = self.fits[~self.game.hidden[self.fits]]
        return clean if len(clean) else self.fits

    @cached_property
    def candidates(self) -> Indices:
        """The words that a strategy aims at: those of `shown` that are accepted, if any are."""
        known = self.shown[self.game.in_dictionary[self.shown]]
        return known if len(known) else self.shown

    @cached_property
    def playable(self) -> Mask:
        """Which words the rules and the options allow on this board."""
        game = self.game
        words = game.in_dictionary & ~game.hidden
        words[self.candidates] = True
        words &= game.within_limits
        if game.options.hard:
            words &= legal_in_hard_mode(self.board, game.words)
        words[[game.index[row.word] for row in self.board if row.word in game.index]] = False
        return words

    @cached_property
    def may_suggest(self) -> Mask:
        """The playable words that a strategy may suggest: on the last row, those that can win."""
        if self.rows_left != 1:
            return self.playable
        words = np.zeros_like(self.playable)
        words[self.candidates] = self.playable[self.candidates]
        return words

    @cached_property
    def guesses(self) -> Indices:
        """The words that may be suggested, likeliest first, so that ties go to familiar ones."""
        return self.game.by_chance(self.may_suggest)

    @cached_property
    def winning_guesses(self) -> Indices:
        """The candidates that may be suggested, likeliest first."""
        return self.candidates[self.may_suggest[self.candidates]]


@dataclass(frozen=True)
class Pick:
    """A strategy's guess, with the figures that it was ranked by."""

    word: int
    figures: dict[str, float] = field(default_factory=dict)
    best: bool = False  # the best of all guesses, though a familiar word may be listed before it
