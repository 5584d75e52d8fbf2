"""An export's NOTICE.md: the terms for each of its own files, above the lists' whole notice."""

import textwrap
from collections.abc import Collection, Iterable
from typing import Any

from pipeline.config.roles import GUESS_ROLES, LIST_ROLES
from pipeline.editions.finished import Build
from pipeline.publish.templating import markdown_text
from solver.format.hashes import plain

_CONTENTS = {
    "answers": "the answers",
    "days": "each day's answer",
    "written": "how the answers are written",
}


class Notice:
    def __init__(self, builds: Iterable[Build]) -> None:
        """`builds` are the lists for each of the game's lengths."""
        self._sources: list[dict[str, Any]] = []
        texts = []
        for build in builds:
            self._sources += build.manifest.get("sources", ())
            texts.append(plain(build.path("NOTICE.md").read_bytes()).decode())
        self.whole = "\n".join(texts)

    def for_files(self, names: Collection[str], *, every_word: bool = False) -> str:
        """`every_word` is true if the guesses hold the listed words that are not accepted too."""
        lines: list[str] = []
        for name in sorted({"days/" if name.startswith("days/") else name for name in names}):
            kind = name.rstrip("/").partition(".")[0]
            if kind == "guesses":
                words = self._terms(LIST_ROLES if every_word else GUESS_ROLES)
                lines.insert(
                    0, f"`{name}` holds words from {words}; and from our own corrections (MIT)."
                )
            elif kind in _CONTENTS:
                lines.append(f"`{name}` holds {_CONTENTS[kind]}, {self._answer_terms()}.")
            elif kind == "definitions":
                lines.append(
                    f"`{name}` is from WordNet, under the licence at the end of this file."
                )
        lines.append(
            "Any words of your own are yours. The rest of this notice is that of the whole lists."
        )
        title, _, rest = self.whole.partition("\n")
        wrapped = (textwrap.fill(f"- {line}", 100, subsequent_indent="  ") for line in lines)
        return "\n".join(
            [title, "", "The files in this folder, and their terms:", "", *wrapped, rest]
        )

    def _terms(self, roles: Collection[str]) -> str:
        giving = (s for s in self._sources if any(role in roles for role in s.get("roles", ())))
        named = (
            f"{markdown_text(s['title'])} (terms: {markdown_text(s['licence'])})" for s in giving
        )
        return "; ".join(dict.fromkeys(named)) or "the sources below, each under its own terms"

    def _answer_terms(self) -> str:
        if any(source["id"] == "wordfreq" for source in self._sources):
            return (
                "under the same terms and CC BY-SA 4.0, since wordfreq's data helped to choose them"
            )
        return "under the same terms"
