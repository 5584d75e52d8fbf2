"""The columns ("signals") of sql/likelihood/features.sql, as a matrix for the regression."""

import re
from collections.abc import Collection
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pipeline.common.db import Database
from pipeline.common.files import sql_file
from pipeline.model.regression import Floats
from solver.base.errors import InputError, quote


class Features(NamedTuple):
    words: list[str]
    names: list[str]
    values: Floats  # a row for each word, and a column for each name
    signals: dict[str, list[int]]  # each signal's columns: one if it is boolean, else three


def features_in(db: Database) -> Features:
    """The features of the words in the table `subjects`, in alphabetical order."""
    db.make("likelihood/features")
    table = db.connection.table("features").fetchnumpy()
    words = table.pop("word").tolist()
    columns: dict[str, Floats] = {}
    signals: dict[str, list[int]] = {}
    for signal, cells in table.items():
        _check(signal, cells, signals)
        value = np.ma.filled(cells, 0).astype(float)
        made = {signal: value}
        if cells.dtype != bool:
            absent = np.ma.getmaskarray(cells).astype(float)
            made |= {f"{signal}_squared": value * value, f"{signal}_absent": absent}
        signals[signal] = [*range(len(columns), len(columns) + len(made))]
        columns |= made
    return Features(words, [*columns], np.column_stack([*columns.values()]), signals)


def _check(signal: str, cells: NDArray[Any], earlier: Collection[str]) -> None:
    if not re.fullmatch(r"(?!not_)[A-Za-z0-9_]+", signal):
        problem = "needs a name, after `as`, of letters, digits and _, and not starting with not_"
    elif re.sub(r"_(1|squared|absent)$", "", signal) in earlier:  # DuckDB adds _1 to a second one
        problem = "repeats an earlier column's name; give it another"
    elif cells.dtype.kind not in "biuf":
        problem = "must be true or false, or a number"
    elif not np.isfinite(np.ma.filled(cells, 0)).all():
        problem = "is infinite for some words, as the log of 0 is; make it null for those"
    else:
        return
    raise InputError(f"{sql_file('likelihood/features')}: the column {quote(signal, 80)} {problem}")
