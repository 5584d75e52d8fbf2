"""The overrides file: one correction a row, each with its reason."""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import CODES
from pipeline.config.language import Language
from solver.base.alphabet import Alphabet
from solver.base.errors import InputError, quote
from solver.format.schema import FLAGS
from solver.format.tables import read_records

_HEADER = ("word", "action", "value", "reason")
ACTIONS = ("add", "remove", "score", "likelihood", "flag", "unflag")
_SETTABLE = [name for name, flag in FLAGS.items() if "override" in flag.set_by]
FACTORS = (1e-6, 1e6)


@dataclass(frozen=True)
class Override:
    line: int
    word: str
    action: str
    reason: str
    number: float | None = None  # a score or a factor
    flag: str | None = None
    language: str = ""  # a code in lower case, if the row names one
    spelling: str = ""  # the word as the row writes it

    @property
    def decides(self) -> set[str]:
        """What this row decides about its word. No two rows may decide the same thing."""
        if self.action == "remove":
            return {"add", "score", "likelihood", *FLAGS}
        if self.action == "add" and self.number is not None:
            return {"add", "score"}
        return {self.flag or self.action}


def read_overrides(path: Path, language: Language, unlabelled: bool = True) -> list[Override]:
    """The rows that name this language and, if `unlabelled`, those that name none."""
    overrides: list[Override] = []
    decided: dict[tuple[str, str], Override] = {}
    alphabet, own = language.alphabet, language.code.lower()
    for line, record in read_records(path, _HEADER, note, alphabet, optional=["language"]):
        try:
            code = _code(record.get("language", ""), own)
            if "language" not in record and _ends_in_a_code(record["reason"]):
                note(f"{path}, line {line}: to name a language, add `language` to the header")
            if code != own and (code or not unlabelled):
                continue
            row = _override(line, record, alphabet)
        except InputError as error:
            raise InputError(f"{path}, line {line}: {error}") from None
        row = replace(row, language=code, spelling=alphabet.tidied(record["word"]))
        for matter in sorted(row.decides):
            if (earlier := decided.setdefault((row.word, matter), row)) is not row:
                raise InputError(
                    f"{path}, line {line}: '{row.action}' for {alphabet.upper(row.word)} "
                    f"conflicts with '{earlier.action}' on line {earlier.line}; keep one of the two"
                )
        overrides.append(row)
    return overrides


def _ends_in_a_code(reason: str) -> bool:
    """Whether a reason took in a fifth cell that was meant as the row's language."""
    return reason.lower().endswith(
        tuple(f"{mark} {code.lower()}" for code in CODES for mark in ",;")
    )


def _code(cell: str, own: str) -> str:
    """A misspelt code is refused, since its row would otherwise apply to no build."""
    code = cell.lower().replace("_", "-")
    if code and code not in (own, *map(str.lower, CODES)):
        raise InputError(
            f"{quote(cell)} is not a language; use {', '.join(CODES)}. If it is the end of the "
            "reason, put that reason in quotation marks"
        )
    return code


def _override(line: int, record: dict[str, str], alphabet: Alphabet) -> Override:
    word, action = alphabet.fold(record["word"]), record["action"].lower()
    value = record["value"].lower()
    reason = " ".join(
        "".join(c if c.isprintable() or c == "\u200d" else " " for c in record["reason"]).split()
    )
    if not word or alphabet.fault(word):
        raise InputError(f"{quote(record['word'])} is not a word; use only {alphabet.letters}")
    if action not in ACTIONS:
        raise InputError(f"{quote(action)} is not an action; use {', '.join(ACTIONS)}")
    if not reason:
        raise InputError("a reason is required; write the row as word,action,value,reason")
    if action in ("flag", "unflag"):
        if value and value not in _SETTABLE:
            raise InputError(f"{quote(value)} is not a flag; use {', '.join(_SETTABLE)}")
        return Override(line, word, action, reason, flag=value or "offensive")
    if action == "remove" and value:
        raise InputError("'remove' takes no value; leave that cell empty")
    if action == "likelihood":
        return Override(line, word, action, reason, _factor(value))
    if action == "score" or value:
        score = re.fullmatch(r"([0-9]{1,3})([.,]00?)?", value)
        if not score or int(score[1]) > 100:
            raise InputError(f"{quote(value)} is not a score; use a whole number from 0 to 100")
        return Override(line, word, action, reason, int(score[1]))
    return Override(line, word, action, reason)


def _factor(value: str) -> float:
    if re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", value):
        raise InputError(f"the comma in {quote(value)} is ambiguous; write the factor without it")
    try:
        factor = float(value.replace(",", "."))
    except ValueError:
        factor = 0
    if not FACTORS[0] <= factor <= FACTORS[1]:
        raise InputError(
            f"{quote(value)} is not a factor; use a number from {FACTORS[0]:f} to {FACTORS[1]:.0f}"
        )
    return factor
