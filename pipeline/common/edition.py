"""An edition is a language and a length, named like en-5 or pt-BR-6."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from solver.base.errors import InputError, quote


class Edition(NamedTuple):
    language: str
    length: int

    def __str__(self) -> str:
        return f"{self.language}-{self.length}"

    @classmethod
    def of(cls, manifest: Mapping[str, Any]) -> "Edition":
        return cls(manifest.get("language", "en"), manifest.get("length", 5))

    @property
    def prefix(self) -> str:
        """What comes before the version in a release's name."""
        return "wordsieve-" if self == DEFAULT else f"wordsieve-{self}-"


DEFAULT = Edition("en", 5)  # git tracks its lists, and the wheel holds them
DEFAULT_ANSWERS = 2500  # the most that an export gives of each length, unless it is asked for more


def chosen(catalogue: Mapping[str, list[int]], names: list[str] | None = None) -> list[Edition]:
    """The catalogue's editions, or those of them that are named."""
    every = [Edition(code, length) for code in catalogue for length in catalogue[code]]
    known = {str(edition).lower(): edition for edition in every}
    if unknown := [name for name in names or () if name.lower() not in known]:
        raise InputError(
            f"{quote(unknown[0])} is not in the catalogue; choose from {', '.join(map(str, every))}"
        )
    return [*dict.fromkeys(known[name.lower()] for name in names or known)]
