"""The published format: each file, each table's columns and order, and what a cell may hold.

The solver, `verify`, the manifest and docs/files.md all follow it. To add a column, put it at the
end of its table with the next `since`, and write its rule in pipeline/sql.
"""

from dataclasses import dataclass
from functools import partial
from typing import Literal

MAX_WORDS = 200_000
# Words in the order of words.csv fall into three tiers of this size, and then the rest.
TIER_SIZE = 4000
TIERS = 4
# The tables that the solver plays from. None is empty, or has more rows than MAX_WORDS.
LISTS = ("words.csv", "letters.csv", "lexicon.csv")
DAILY = ("daily.csv", "editor.csv", "editor.json")  # only in lists that have a history
BOOK = "openers.json"  # only in lists that were played
YEAR = 365.25  # days, for the weights of editor.json


def tier_of(rank: int) -> int:
    """
    >>> tier_of(4000), tier_of(4001), tier_of(15689)
    (1, 2, 4)
    """
    return min((rank - 1) // TIER_SIZE + 1, TIERS)


@dataclass(frozen=True)
class Column:
    name: str
    description: str
    kind: Literal["word", "letter", "written", "text", "effects", "date", "integer", "number"] = (
        "text"
    )
    # The revision of the format that added it. Lists of an earlier one lack it, and still open.
    since: int = 1
    required: bool = True
    minimum: int = 0  # an integer may equal it, and a number must be above it
    maximum: int | None = None
    may_be_fraction: bool = False  # in a list made by hand; a published one has none
    choices: tuple[str, ...] = ()  # all that a text may be, if it is a code
    label: str = ""  # for a flag of the lexicon: what `explain` calls a word that has it
    set_by: tuple[Literal["judgement", "override"], ...] = ()  # what may change that flag

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("integer", "number")


@dataclass(frozen=True)
class File:
    description: str
    columns: tuple[Column, ...] = ()
    order: tuple[str, ...] = ()  # a leading minus means descending
    key: str | None = None
    optional: bool = False  # written only when the lists are played, or have a history
    since: int = 1  # as for a column

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def headers(self) -> list[list[str]]:
        """Each header that the file has had, from the first to today's."""
        revisions = sorted({column.since for column in self.columns})
        return [[c.name for c in self.columns if c.since <= since] for since in revisions] or [[]]


_score = partial(Column, kind="integer", maximum=100, may_be_fraction=True)
_bit = partial(Column, kind="integer", maximum=1)
_overridable = partial(_bit, set_by=("override",))
_judged = partial(_bit, set_by=("judgement", "override"))
_optional = partial(Column, required=False)
_optional_bit = partial(_bit, required=False)

_WORD = Column("word", "The word, in lower case and in the game's alphabet", "word")
_SCORE = _score("score", "How good an answer the word looks, from 0 to 100; mostly how common")
_LEXICON = (
    _WORD,
    _SCORE,
    Column("likelihood", "Its chance of being a day's answer; these sum to 1", "number", maximum=1),
    _bit(
        "accepted",
        "1 if the game accepts it as a guess",
        label="an accepted guess",
        set_by=("judgement",),
    ),
    _bit("answer", "1 if it is on the game's answer list", label="on the answer list"),
    _overridable("plural", "1 if the plural rule lowered its score", label="an S-plural"),
    _overridable("slang", "1 if only the slang lists brought it in", label="slang"),
    _judged("offensive", "1 if it is a slur or an obscenity", label="offensive"),
    _judged(
        "base", "1 if it is a dictionary form, not an inflection", label="a base form", since=2
    ),
    _judged("familiar", "1 if most adults know it", label="familiar", since=2),
    _judged("name", "1 if it is mainly a proper name", label="known mainly as a name", since=2),
    _judged("sensitive", "1 if a family game would not serve it", label="sensitive", since=2),
    _overridable("fair", "1 if a game may use it as an answer", label="a fair answer", since=2),
    Column(
        "spelling",
        "us or uk if the word has a twin in the other spelling, and otherwise any",
        choices=("any", "us", "uk"),
        since=4,
    ),
    _judged(
        "child",
        "1 if most nine-year-olds know it, and it suits a classroom",
        label="a word for children",
        since=4,
    ),
    Column("written", "The word as a dictionary prints it, with its accents", "written", since=5),
)
_RECORD = (
    _WORD,
    _optional("sources", "The sources that hold it; a kind of entry may follow a colon"),
    _optional("count", "Its count in the corpus; empty if that is wordfreq", "integer", minimum=1),
    _score("first_score", "Its score from that count alone, before any rule", required=False),
    _optional_bit("name", "As in lexicon.csv; empty if the word is not listed"),
    _optional_bit("familiar", "As in lexicon.csv; empty if the word is not listed"),
    _optional("category", "The kind of offensive word, such as slur"),
    _optional("effects", "What moved its likelihood, by -3 to +3, as in recent+2", "effects"),
    _optional("grounds", "Why it has or lacks each flag, as in base:headword", since=2),
    _optional_bit("missed_plural", "1 if it is a familiar plural that the rule missed", since=3),
    _optional("overridden", "The flags that an override changed, parted by spaces", since=3),
    _optional("unfair", "The reasons why it is not a fair answer, parted by spaces", since=5),
)
_CHANGES = (
    _WORD,
    Column("rule", "What touched it: names, plurals, slang, floor or override"),
    _score("score", "The score that this left; empty if it set none", required=False),
    Column("reason", "Why, in words"),
)
_LETTERS = (
    Column("letter", "A letter of the game's alphabet, in lower case", "letter"),
    _score("score", "How common the letter is in the corpus, from 0 to 100"),
)
_REMOVED = (_WORD, Column("reason", "What removed it (a name rule or an override), and why"))
_DAYS = (Column("date", "The day on which it was the answer, as YYYY-MM-DD", "date"), _WORD)
_EDITOR = (
    _WORD,
    Column("unplayed", "Its relative chance until it is played; a usual answer has 1", "number"),
    Column("repeat", "Its relative chance as a repeat, before allowing for how long ago", "number"),
)
_DIFFICULTY = (
    _WORD,
    Column("guesses", "The mean guesses that people need; a loss counts as 7", "number", maximum=7),
)
_BY_SCORE = ("-score", "word")

FILES = {
    "words.csv": File("Every word and its score", (_WORD, _SCORE), _BY_SCORE, "word"),
    "letters.csv": File("Every letter and its score", _LETTERS, ("-score", "letter"), "letter"),
    "lexicon.csv": File(
        "Every word with its score, its chance of being an answer, and its flags",
        *(_LEXICON, _BY_SCORE, "word"),
    ),
    "removed.csv": File("The removed words, and why", _REMOVED, ("word",), "word"),
    "record.csv": File("What the build knew about each word", _RECORD, ("word",), "word"),
    "changes.csv": File("Each rule and override that touched a word, in turn", _CHANGES, ("word",)),
    "difficulty.csv": File(
        "How hard people find each familiar word", _DIFFICULTY, ("word",), "word", since=4
    ),
    "daily.csv": File("The daily game's past answers", _DAYS, ("date",), "date", optional=True),
    "editor.csv": File(
        "Each word's weight in the daily game, while it is unplayed and as a repeat",
        *(_EDITOR, ("word",), "word"),
        optional=True,
    ),
    "editor.json": File("The weights of the model of the daily game's editor", optional=True),
    "metrics.json": File("How many words each rule touched"),
    "model.json": File("The likelihood model's weights"),
    "evaluation.json": File("How the solver plays on these lists", optional=True),
    BOOK: File("The best first words, played out", optional=True),
    "distribution.csv": File("Per cent of games by guesses needed", optional=True),
    "distribution.svg": File("A plot of the guesses needed", optional=True),
    "card.html": File("The data card"),
    "NOTICE.md": File("Credits and licences"),
}
FLAGS = {column.name: column for column in _LEXICON if column.label}
