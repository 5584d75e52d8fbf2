"""The answers as they are written, with their accents, for a game to show and to link by."""

from collections.abc import Iterable, Mapping

import pandas as pd

from pipeline.common.files import json_text
from solver.base.alphabet import lower

WRITTEN = "written.json"


class Spellings:
    def __init__(self, words: pd.DataFrame) -> None:
        self._listed: dict[str, str] = dict(zip(words.index, words["written"], strict=True))
        self._has_capitals = words["written"].str.istitle().mean() > 0.1  # as German's nouns do

    def of(self, word: str, typed: str | None = None) -> str:
        """The owner's spelling wins, but a spreadsheet may have added or dropped its capital."""
        listed = self._listed.get(word, word)
        if typed is None or typed.capitalize() == listed:
            return listed
        return typed if self._has_capitals else lower(typed, word)[0]

    def file(self, answers: Iterable[str], typed: Mapping[str, str]) -> dict[str, str]:
        """written.json by its name, if it is needed. It is sorted, so that it gives no day away."""
        forms = {word: self.of(word, typed.get(word)) for word in sorted(answers)}
        return {WRITTEN: json_text(forms)} if [*forms] != [*forms.values()] else {}
