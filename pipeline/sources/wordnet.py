"""Reading WordNet's database. A synset is one meaning, with the words that can have it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

# By the first digit of a sense's key. 5 is an adjective that WordNet files under another.
_PARTS = {"1": "noun", "2": "verb", "3": "adj", "4": "adv", "5": "adj"}
_POINTED_PARTS = {"n": "noun", "v": "verb", "a": "adj", "r": "adv", "s": "adj"}
_PEOPLE = "18"  # the number of the file noun.person

Key = tuple[str, str]  # a synset's part of speech and its number


class Synset(NamedTuple):
    part: str
    number: str
    words: list[str]  # with their capitals, and _ for a space
    gloss: str
    is_person: bool
    pointers: list[tuple[str, Key]]  # "@" leads to a broader meaning, and ";u" to a kind of usage


class Sense(NamedTuple):
    uses: int  # in the texts that WordNet's makers tagged
    number: int  # among the word's senses in this part of speech, from 1
    synset: Synset


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._lines = {
            (part, line[:8]): line
            for part in set(_PARTS.values())
            for line in (folder / f"data.{part}").read_text(encoding="ascii").splitlines()
        }
        self._index = defaultdict(list)
        for line in (folder / "index.sense").read_text(encoding="ascii").splitlines():
            word, _, rest = line.partition("%")
            self._index[word].append(rest)

    def senses(self, word: str) -> list[Sense]:
        """A word's senses, the most used first, and without those that are proper names."""
        found = [
            Sense(int(uses), int(number), self.synset((_PARTS[key[0]], offset)))
            for key, offset, number, uses in map(str.split, self._index.get(word, ()))
        ]
        common = [sense for sense in found if word in sense.synset.words]
        # In a tie, PEACH is a noun first, since it has more uses and senses as one.
        parts = Counter[str]()
        for sense in common:
            parts[sense.synset.part] += 1 + 10 * sense.uses
        return sorted(common, key=lambda s: (-s.uses, -parts[s.synset.part], s.number))

    def synset(self, key: Key) -> Synset:
        head, _, gloss = self._lines[key].partition(" | ")
        _, file, _, count, *rest = head.split()
        end = 2 * int(count, 16)
        words = [re.sub(r"\(.*", "", word) for word in rest[:end:2]]  # as in "galore(ip)"
        starts = range(end + 1, end + 1 + 4 * int(rest[end]), 4)
        pointers = [(rest[n], (_POINTED_PARTS[rest[n + 2]], rest[n + 1])) for n in starts]
        return Synset(*key, words, gloss.strip(), file == _PEOPLE, pointers)

    def reached(self, synset: Synset, *symbols: str) -> Iterator[Synset]:
        """The synset, and all that a chain of these pointers leads to."""
        waiting, seen = [synset], set[Key]()
        while waiting:
            yield (current := waiting.pop())
            keys = {key for symbol, key in current.pointers if symbol in symbols} - seen
            seen |= keys
            waiting += map(self.synset, keys)
