"""Short definitions of a game's English answers, from WordNet, for the screen after a game."""

import re
import textwrap
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import ROOT
from pipeline.config.job import SOURCES_FILE, Job, custom_job
from pipeline.config.sources import load_sources
from pipeline.fetch.cache import fetch
from pipeline.game.game import Game
from pipeline.sources import formats
from pipeline.sources.judgements import read_judgements
from pipeline.sources.twins import read_twins
from pipeline.sources.wordnet import Sense, Synset, WordNet
from solver.base.errors import InputError, listed
from solver.format.tables import read_records

MAX_SENSES = 3
MAX_CHARACTERS = 120

_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
# WordNet marks some insults and brands by their usage, and files others under a kind of person.
_BAD_USAGES = {"disparagement", "ethnic_slur", "obscenity", "trademark", "trade_name"}
_BAD_PEOPLE = {"unwelcome_person", "simpleton", "drunkard", "libertine", "prostitute", "fat_person"}
_BAD_GLOSS = re.compile(
    r"\b((offensive|disparaging|obscene|vulgar|insulting) (terms?|names?|words?)|derogatory|slang"
    r"|pejorative|(ethnic|racial) slur|term of (abuse|contempt)|street names?|trade ?(mark|name)"
    r"|sexual(ly)? (?!repro)|(have|having) sex|intercourse|homosexuals?|prostitut\w+|penis"
    r"|cocaine|heroin|marijuana|effeminate|retarded|subnormal)\b"
)
_BARRED = ROOT / "raw" / "senses.csv"  # the unfit meanings that these rules miss
_BARRED_COLUMNS = ("word", "part", "synset", "reason")

Entry = dict[str, str]  # as in {"pos": "noun", "definition": "a large wading bird"}


def define(answers: Sequence[str], game: Game) -> dict[str, list[Entry]]:
    """Each answer's senses, in alphabetical order so that the file gives no day away."""
    if not re.match(r"en\b", game.language):
        raise InputError("there are definitions only for English lists; drop --definitions")
    job = custom_job(Path())
    dictionary, words = _Dictionary(job, game.rules.length), game.words
    found = {
        word: dictionary.entries(word, is_base=bool(words["base"].get(word, True)))
        for word in sorted(set(answers))
    }
    lacking = [word.upper() for word, entries in found.items() if not entries]
    named = f": {listed(lacking)}" if lacking else ""
    note(f"{len(lacking):,} of the {len(found):,} answers have no definition{named}")
    return found


def notice(subject: str) -> str:
    """The section that NOTICE.md needs beside the definitions, which `subject` names."""
    source = load_sources(SOURCES_FILE)["wordnet"]
    licence = textwrap.indent(Path(source.notice).read_text(encoding="utf-8"), "    ")
    return (
        f"\n## Definitions\n\n{subject} is selected and shortened from {source.title}, by "
        f"{source.producer}.\n{source.homepage}\n\n{licence}"
    )


class _Dictionary:
    def __init__(self, job: Job, lengths: Sequence[int]) -> None:
        english = job.language
        self._wordnet = WordNet(_fetched(job, "wordnet").parent)
        self._lemmas = defaultdict(list)
        for word, tag, lemma in formats.entries(_fetched(job, "lemmas"), "lemmas"):
            if word != lemma:
                self._lemmas[word].append((lemma, tag.removeprefix("inflected ")))
        twins = (read_twins(english.twins, english.alphabet, length) for length in lengths)
        self._twins = {pair.word: pair.twin for each in twins for pair in each}
        judged = read_judgements(english.offensive, english.judgements, english.alphabet)
        self._offensive = {j.word for j in judged if j.value and j.flag == "offensive"}
        rows = [row for _, row in read_records(_BARRED, _BARRED_COLUMNS, note)]
        # A sense that is only odd for TUMMY is still right for STOMACH.
        self._barred = {
            (row["part"], row["synset"].zfill(8), row["word"] if row["reason"] == "odd" else None)
            for row in rows
        }

    def entries(self, word: str, *, is_base: bool) -> list[Entry]:
        """An inflected word gets its base form's senses, and so does one with none of its own."""
        own = [(word, sense) for sense in self._fit_senses(word)]
        borrowed = [
            (lemma, sense)
            for lemma, part in self._lemmas.get(word, ())
            for sense in self._fit_senses(lemma)
            if sense.synset.part == part
        ]
        borrowed.sort(key=lambda pair: (-pair[1].uses, pair[1].number))
        chosen = (own or borrowed) if is_base else (borrowed or own)
        if not chosen and (twin := self._twins.get(word)):
            chosen = [(word, sense) for sense in self._fit_senses(twin)]
        distinct = {
            (text := shortened(sense.synset.gloss)): {
                "pos": _PARTS[sense.synset.part],
                "definition": text,
            }
            | ({"base": lemma} if lemma != word else {})
            for lemma, sense in chosen
        }
        return [*islice(distinct.values(), MAX_SENSES)]

    def _fit_senses(self, word: str) -> Iterator[Sense]:
        senses = [
            sense
            for sense in self._wordnet.senses(word)
            if self._barred.isdisjoint((*sense.synset[:2], scope) for scope in (word, None))
        ]
        nouns = [sense.synset for sense in senses if sense.synset.part == "noun"]
        for sense in senses:
            synset = sense.synset
            # To call a person after an animal or a thing, as with DOG or TART, is mostly an insult.
            is_figurative = synset.is_person and not nouns[0].is_person
            # ROOSTER shares its main sense with an offensive word; SCREW shares only a crude one.
            is_crude = sense != senses[0] and not self._offensive.isdisjoint(synset.words)
            if not (is_figurative or is_crude or self._is_insult(synset)):
                yield sense

    def _is_insult(self, synset: Synset) -> bool:
        usages = (self._wordnet.synset(key) for symbol, key in synset.pointers if symbol == ";u")
        kinds = self._wordnet.reached(synset, "@") if synset.is_person else ()
        return (
            bool(_BAD_GLOSS.search(_without_examples(synset.gloss)))
            or any(_BAD_USAGES.intersection(usage.words) for usage in usages)
            or any(_BAD_PEOPLE.intersection(kind.words) for kind in kinds)
        )


def _fetched(job: Job, name: str) -> Path:
    """The first of a source's files, once all of them are downloaded."""
    source = job.known_sources[name]
    for file, path in zip(source.files, job.files_of(source), strict=True):
        fetch(source, file, path, job.params.fetch, job.archives)
    return job.files_of(source)[0]


def _without_examples(gloss: str) -> str:
    return re.split(r'[;:,]? *(?:e\.g\.,? )?"', gloss)[0]


def shortened(gloss: str) -> str:
    """As many of a gloss's clauses as fit, without its examples.

    >>> shortened('used of hair; thick and poorly groomed; "bushy locks"')
    'used of hair; thick and poorly groomed'
    """
    text, *clauses = re.split(r"; *(?![^(]*\))", _without_examples(gloss).rstrip("; "))
    for clause in clauses:
        if len(longer := f"{text}; {clause}") > MAX_CHARACTERS:
            break
        text = longer
    if len(text) > MAX_CHARACTERS or text.count("(") != text.count(")"):
        text = re.sub(r" ?\([^)]*(\)|$)", "", text)
    return textwrap.shorten(text.replace("`", "'"), MAX_CHARACTERS, placeholder="…")
