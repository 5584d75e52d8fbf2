"""An audit as text, Markdown, CSV or JSON. The user's words stay text in each."""

import csv
import io
import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from itertools import groupby

from pipeline.publish.templating import markdown_text
from pipeline.reports.audit.result import LEVELS, Audit, Finding
from solver.base.alphabet import letters_said
from solver.base.errors import listed, plural, quote

_NOTES_SHOWN = 20  # of each kind; and so for the findings of past days
_WORDS_SHOWN = 40
_ORDERS = {"alphabetical": "alphabetical order", "frequency": "order of frequency"}

Show = Callable[[str], str]


def as_text(audit: Audit) -> str:
    parts = ["\n".join(_summary(audit, _visible(audit.label)))]
    for heading, lines in _sections(audit, str, str, 200):
        parts.append("\n  ".join([heading, *lines]))
    return "\n\n".join(parts)


def as_markdown(audit: Audit) -> str:
    parts = ["\n".join(f"- {line}" for line in _summary(audit, _code(_visible(audit.label))))]
    # GitHub allows a comment of 65,536 characters.
    for heading, lines in _sections(audit, _code, markdown_text, 30):
        parts.append("\n".join([f"### {heading}\n", *(f"- {line}" for line in lines)]))
    return "\n\n".join(["## Word list audit", *parts])


def as_csv(audit: Audit) -> str:
    writer = csv.writer(text := io.StringIO(), lineterminator="\n")
    writer.writerow(audit.columns)
    for word, *rest in audit.findings:
        # A spreadsheet would run =1+1, and one that splits at semicolons would run a;=1+1.
        safe = re.sub(r"(?:^|(?<=[;\t\r\n]))(?=[\s\"]*[-+=@])", "'", str(word))
        writer.writerow([safe, *rest][: len(audit.columns)])
    return text.getvalue().removesuffix("\n")


def as_json(audit: Audit) -> str:
    return json.dumps(audit.to_json(), indent=2)


FORMS = {"text": as_text, "markdown": as_markdown, "csv": as_csv, "json": as_json}


def _summary(audit: Audit, label: str) -> Iterator[str]:
    words = f"{plural(audit.words, 'word')} of {letters_said(audit.lengths)}"
    yield f"{label}: {words}, checked against the lists for '{audit.language}'."
    past = [finding for finding in audit.findings if audit.is_past(finding)]
    coming = _counted([finding for finding in audit.findings if not audit.is_past(finding)])
    yield f"The days to come have {coming}." if audit.days_left else f"They have {coming}."
    if past:
        yield f"Past days have {_counted(past)}, which do not fail the audit."
    yield from audit.remarks
    if audit.order:
        yield (
            f"The answers are in {_ORDERS[audit.order]}. If the game serves them in turn, "
            "shuffle them, or players can tell what is coming."
        )
    if audit.guesses_joined:
        yield "Most answers are not among the guesses, so we take it that the game joins the two."
    if audit.missing_guesses:
        yield f"The guesses lack {plural(len(audit.missing_guesses), 'everyday word')}."
    elif audit.guesses_joined is not None:
        yield "The guesses lack no everyday word."
    if audit.silenced:
        yield f"Your own decisions silence {plural(audit.silenced, 'finding')}."


def _counted(findings: list[Finding]) -> str:
    counts = Counter(finding.level for finding in findings)
    return listed([plural(counts[level], level) for level in LEVELS]) if counts else "no findings"


def _sections(audit: Audit, word: Show, text: Show, most: int) -> Iterator[tuple[str, list[str]]]:
    """Each heading with up to `most` lines. `word` and `text` escape a word and a reason."""
    upper = audit.alphabet.upper
    for (is_past, level, code), group in groupby(
        audit.findings, lambda finding: (audit.is_past(finding), finding.level, finding.code)
    ):
        found, lines = [*group], []
        for finding in found[: _NOTES_SHOWN if is_past or level == "note" else most]:
            shown = (
                quote(finding.word) if audit.alphabet.fault(finding.word) else upper(finding.word)
            )
            day = f", {finding.date}" if finding.date else ""
            lines.append(f"{word(shown)}, line {finding.line}{day}: {text(finding.reason)}")
        if more := len(found) - len(lines):
            lines.append(f"and {more:,} more; --format csv gives them all")
        when = ", on past days" if is_past else ""
        yield f"{level.capitalize()}: {code}{when} ({len(found):,})", lines
    for heading, words in (
        ("Everyday words that the guesses lack, commonest first", audit.missing_guesses),
        ("Fair words that the game has not used", audit.replacements),
    ):
        if words:
            some = [*map(upper, words[:_WORDS_SHOWN])]
            lines = [", ".join(some[n : n + 10]) for n in range(0, len(some), 10)]
            if more := len(words) - len(some):
                lines.append(f"and {more:,} more; --format json gives them all")
            yield f"{heading} ({len(words):,})", lines


def _visible(text: str) -> str:
    return text if text.isprintable() else repr(text)


def _code(text: str) -> str:
    """A code span, in which GitHub makes no link or mention either.

    >>> _code("CRANE"), _code("a`b")
    ('`CRANE`', '`` a`b ``')
    """
    longest = max(map(len, re.findall("`+", text)), default=0)
    fence, gap = "`" * (longest + 1), " " if longest else ""
    return f"{fence}{gap}{text}{gap}{fence}"
