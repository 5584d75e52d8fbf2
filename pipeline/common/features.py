"""The signals of sql/likelihood/features.sql, as the numbers that the model weighs."""

from typing import NamedTuple

import numpy as np

from pipeline.common.db import Database
from pipeline.common.regression import Floats


class Features(NamedTuple):
    words: list[str]
    names: list[str]
    values: Floats  # a row for each word, and a column for each name
    signals: dict[str, list[int]]  # the columns that each signal became


def features_in(db: Database) -> Features:
    """The features of the words in the table `subjects`, in alphabetical order."""
    db.make("likelihood/features")
    table = db.connection.table("features").fetchnumpy()
    words, columns, signals = table.pop("word").tolist(), dict[str, Floats](), {}
    for signal, cells in table.items():
        value = np.ma.filled(cells, 0).astype(float)
        made = {signal: value}
        if cells.dtype != bool:
            absent = np.ma.getmaskarray(cells).astype(float)
            made |= {f"{signal}_squared": value * value, f"{signal}_absent": absent}
        signals[signal] = [*range(len(columns), len(columns) + len(made))]
        columns |= made
    return Features(words, [*columns], np.column_stack([*columns.values()]), signals)
