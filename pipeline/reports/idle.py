"""The judgements and overrides that change nothing in any edition, going by the builds' records."""

import re
from collections.abc import Iterator, Sequence

from pipeline.common.console import note
from pipeline.config.job import OVERRIDES, Job
from pipeline.sources.judgements import read_judgements
from pipeline.sources.overridefile import read_overrides
from solver.base.errors import listed, plural
from solver.format.folder import ListFolder

# In record.csv, a judgement of the row's own word, or of the word that it is a form or a twin of.
_GROUND = re.compile(r":(judged|form|twin):(\w+)")


def idle_rows(jobs: Sequence[Job]) -> Iterator[str]:
    """A message for each finding. `jobs` are the finished builds of all one language's editions."""
    language = jobs[0].language
    used = {pair for job in jobs for pair in _judged_in(job)}
    judgements = read_judgements(language.offensive, language.judgements, language.alphabet)
    idle = [row for row in judgements if (row.word, row.flag) not in used]
    guards = {row for row in idle if row.value and row.flag in ("offensive", "sensitive")}
    for rows, most, advice in (
        ([row for row in idle if row not in guards], len(idle), "you may delete"),
        (sorted(guards), 3, "may still keep an unfit word out of other lists"),
    ):
        if rows:
            named = listed([f"{row.word} ({row.flag})" for row in rows], most)
            count = plural(len(rows), "judgement")
            yield f"{language.name}: no edition is changed by {count}, which {advice}: {named}"
    changes = (ListFolder(job.out, note).table("changes.csv") for job in jobs)
    done = {
        (word, reason.partition(": ")[2])
        for table in changes
        for word, reason in zip(table["word"], table["reason"], strict=True)
    }
    for row in read_overrides(OVERRIDES, language, any(job.takes_unlabelled for job in jobs)):
        if (row.word, row.reason) not in done:
            yield f"{OVERRIDES}, line {row.line}: this row changes no edition, so you may delete it"


def _judged_in(job: Job) -> Iterator[tuple[str, str]]:
    """Each word and flag whose judgement may have decided something in this edition."""
    text = (job.out / "record.csv").read_text(encoding="utf-8")
    for found in _GROUND.finditer(text):
        word, *_, flag = re.split(
            "[, ]", text[text.rfind("\n", 0, found.start()) + 1 : found.start()]
        )
        yield word if found[1] == "judged" else found[2], flag
