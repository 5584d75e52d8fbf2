"""The roles that a source can play. A language's profile gives each role to some sources."""

from collections.abc import Mapping
from pathlib import Path
from typing import Literal, NamedTuple

from pipeline.config.sources import Source
from pipeline.config.validation import unknown
from solver.base.errors import InputError

MODEL_LENGTH = 5  # the length of Wordle's words, on which the likelihood model is trained

LONGEST_ENDING = 2  # the name flag counts a word's inflected forms up to this many letters longer

SourcesByRole = Mapping[str, list[str]]  # as in {"corpus": ["wordfreq"]}


class Role(NamedTuple):
    meaning: str
    holds: Literal["words", "counts", "either"] = "words"
    single: bool = False  # it takes one source at most; the others take any number
    needed_by: Literal["build", "model"] | None = None


ROLES = {
    "dictionary": Role("the accepted guesses", needed_by="build"),
    "additions": Role("more guesses, accepted if recent text uses them"),
    "corpus": Role("the counts behind the scores", "counts", single=True, needed_by="build"),
    "answers": Role("the answer list, whose words get a minimum score"),
    "daily": Role("the five-letter daily game's past answers, with their dates", single=True),
    "reference": Role("more words, listed if the corpus has them too"),
    "slang": Role("more words, listed as slang if nothing else brings them"),
    "profanity": Role("words that are sensitive, unless a judgement says otherwise"),
    "names": Role("names, which are removed unless they are accepted guesses"),
    "nouns": Role("common nouns, which stay although they have a capital"),
    "everyday": Role("the words in everyday use, with their capitals"),
    "norms": Role("the words that most people know"),
    "children": Role("the words that children know"),
    "lemmas": Role("base forms and their inflections"),
    "scrabble": Role("the words of a word game", needed_by="model"),
    "recent": Role("counts from recent text", "counts", single=True, needed_by="model"),
    "known_guesses": Role("the five-letter guesses that the model learns from", needed_by="model"),
    "known_answers": Role("the answers among those", needed_by="model"),
    "signals": Role("any further evidence for the model", "either"),
}
# The roles whose sources supply the accepted guesses, and those that supply any listed word.
GUESS_ROLES = ("dictionary", "additions", "answers", "nouns")
LIST_ROLES = (*GUESS_ROLES, "reference", "slang")


def needed_by(what: str) -> list[str]:
    return [name for name, role in ROLES.items() if role.needed_by == what]


def check_roles(
    roles: SourcesByRole, known_sources: Mapping[str, Source], profile: Path, table: str
) -> None:
    place = f"{profile}: {table}"
    for name, ids in roles.items():
        if name not in ROLES:
            raise InputError(f"{profile}: {unknown(f'{table}.{name}', ROLES, 'role')}")
        role = ROLES[name]
        if role.single and len(ids) > 1:
            raise InputError(f"{place}.{name} takes one source, and has {len(ids)}; keep one")
        for source in ids:
            if source not in known_sources:
                raise InputError(
                    f"{place}.{name} names the source {source}; add it to raw/sources.toml, or "
                    f"use {', '.join(known_sources)}"
                )
            if role.holds not in ("either", known_sources[source].holds):
                raise InputError(
                    f"{place}.{name} is {role.meaning}, so it takes a source of {role.holds}, "
                    f"and {source} holds {known_sources[source].holds}; name another source"
                )
