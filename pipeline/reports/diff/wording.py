"""The changes in words, as plain text or as Markdown."""

from collections.abc import Callable, Iterator

from pipeline.publish.templating import markdown_text
from pipeline.reports.diff.changes import Changes
from pipeline.reports.diff.rows import Row
from solver.base.alphabet import Alphabet
from solver.base.errors import listed

_SHOWN, _SHOWN_FIRST = 20, 50  # the lines of a section, and of one that opens the report
_TABLES = {
    "judgements": "the language's judgements",
    "offensive": "the table of offensive words",
    "twins": "the table of US and British spellings",
}

_Sections = Iterator[tuple[str, list[str]]]
_Upper = Callable[[str], str]


def report(changes: Changes, alphabet: Alphabet, *, markdown: bool) -> str:
    def shown(sections: _Sections, most: int) -> list[str]:
        return [_section(title, lines, most, markdown) for title, lines in sections if lines]

    opening = shown(_opening(changes, alphabet.upper), _SHOWN_FIRST)
    details = shown(_details(changes, alphabet.upper), _SHOWN)
    if not (opening or details):
        opening = ["No changes."]
    elif changes["answers"] == changes["guesses"] == {"gained": [], "lost": []}:
        opening.append("No answer or guess was gained or lost.")
    return "\n\n".join([*opening, *details, *_not_compared(changes)])


def _section(title: str, lines: list[str], most: int, markdown: bool) -> str:
    heading, shown = f"{title} ({len(lines):,})", lines[:most]
    if len(lines) > most:
        shown.append(f"and {len(lines) - most:,} more")
    if markdown:
        return "\n".join([f"## {heading}\n", *(f"- {markdown_text(line)}" for line in shown)])
    printable = ("".join(c if c.isprintable() else " " for c in line) for line in shown)
    return "\n  ".join([heading, *printable])


def _opening(changes: Changes, upper: _Upper) -> _Sections:
    """What the maintainer changed, and then what a game would notice."""
    parameters = changes["parameters"] or ()
    yield "Parameters changed", [f"{row['parameter']}: {_step(row)}" for row in parameters]
    sources = [f"{row['title']}: {_of_source(row)}" for row in changes["sources"] or ()]
    for row in changes["judgements"] or ():
        sources.append(f"{_TABLES.get(row['table'], row['table'])}: {_fate(row)}")
    yield "Sources changed", sources
    for change in ("added", "removed"):
        rows = (row for row in changes["overrides"] or () if row["change"] == change)
        yield f"Overrides {change}", [f"{upper(row['word'])}: {_of_override(row)}" for row in rows]
    if answers := changes["answers"]:
        yield "Answers gained", [*map(upper, answers["gained"])]
        yield "Answers lost", [f"{upper(row['word'])}: {row['reason']}" for row in answers["lost"]]
    if guesses := changes["guesses"]:
        yield "Guesses gained", [*map(upper, guesses["gained"])]
        yield "Guesses lost", [*map(upper, guesses["lost"])]


def _step(row: Row) -> str:
    """
    >>> _step({"old": 300000, "new": 0.5}), _step({"old": None, "new": ["names", "floor"]})
    ('300,000 to 0.5', 'none to names, floor')
    """

    def shown(value: object) -> str:
        if isinstance(value, int | float):
            return f"{value:,}"
        return (
            ", ".join(map(str, value)) if isinstance(value, list) else str(value or "")
        ) or "none"

    return f"{shown(row['old'])} to {shown(row['new'])}"


def _fate(row: Row) -> str:
    if row["old"] is None:
        return "added"
    return "removed" if row["new"] is None else "its contents changed"


def _of_source(row: Row) -> str:
    old, new = row["old"], row["new"]
    if old is None or new is None:
        return _fate(row)
    steps = {key: {"old": old[key], "new": new[key]} for key in old if old[key] != new[key]}
    said = (_fate(row) if "sha256" in key else f"{key} {_step(steps[key])}" for key in steps)
    return "; ".join(said)


def _of_override(row: Row) -> str:
    return str(row["reason"]) if row["score"] is None else f"{row['reason']} (score {row['score']})"


def _details(changes: Changes, upper: _Upper) -> _Sections:
    def steps(key: str, shape: str) -> list[str]:
        # The opening has told of the flags `fair` and `accepted`.
        rows = (row for row in changes[key] or () if row.get("flag") not in ("fair", "accepted"))
        return [
            shape.format(**row, name=upper(row.get("word", row.get("letter", "")))) for row in rows
        ]

    yield "Words added", [*map(upper, changes["added"])]
    yield "Words removed", [*map(upper, changes["removed"])]
    move = "{name}: score {old} to {new}, rank {old_rank:,} to {new_rank:,}"
    yield "Largest moves", steps("moves", move)
    yield "Tier changes", steps("tiers", "{name}: tier {old} to {new}")
    yield "Flag changes", steps("flags", "{name}: {flag} {old} to {new}")
    yield "Spelling changes", steps("spellings", "{name}: {old} to {new}")
    yield "Written forms", steps("written", "{name}: {old} to {new}")
    yield "Difficulty changes", steps("difficulty", "{name}: {old:.2f} to {new:.2f}")
    yield "Likelihood changes", steps("likelihoods", "{name}: {old:.3g} to {new:.3g}")
    yield "Letter scores", steps("letters", "{name}: {old} to {new}")
    days = ((day["date"], filter(None, (day["old"], day["new"] or "-"))) for day in changes["days"])
    yield "Daily answers", [f"{day}: {' to '.join(map(upper, w))}" for day, w in days]
    yield "The editor's weights", [f"{row['weight']}: {_step(row)}" for row in changes["editor"]]
    yield "Columns added", [row["column"] for row in changes["columns"] if row["new"]]
    yield "Columns removed", [row["column"] for row in changes["columns"] if row["old"]]
    yield "Solver figures", steps("solver", "{run} {figure}: {old} to {new}")


def _not_compared(changes: Changes) -> Iterator[str]:
    kinds = ("parameters", "sources", "judgements", "overrides", "answers", "guesses")
    if unknown := [kind for kind in kinds if changes[kind] is None]:
        yield f"The {listed(unknown)} are not compared, as one side does not record them."
    if changes["solver"] is None:
        yield "The solver's figures are not compared, as one side was not evaluated."
