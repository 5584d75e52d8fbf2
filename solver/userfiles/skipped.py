"""A record of the rows that a reader skipped, so that the user is told about them."""

from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from solver.base.errors import plural, quote
from solver.base.text import Notify

EXAMPLES = 5


@dataclass
class Skipped:
    """The rows left out of a file: how many for each reason, and where the first ones are."""

    counts: Counter[str] = field(default_factory=Counter)
    examples: dict[str, list[str]] = field(default_factory=dict)

    def add(self, reason: str, place: str, text: str) -> None:
        self.counts[reason] += 1
        if len(shown := self.examples.setdefault(reason, [])) < EXAMPLES:
            shown.append(f"{place} {quote(text)}")

    def report(self, name: str | Path, notify: Notify) -> None:
        for reason, count in self.counts.items():
            shown = ", ".join(self.examples[reason])
            if count > len(self.examples[reason]):
                shown += ", …"
            notify(f"{name}: skipped {plural(count, 'row')} whose word {reason}: {shown}")
