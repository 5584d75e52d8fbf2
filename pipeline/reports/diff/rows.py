"""The shape that most changes take: a name, with its old value and its new one."""

from collections.abc import Mapping
from typing import Any

Row = dict[str, Any]


def differences(name: str, before: Mapping[str, Any], after: Mapping[str, Any]) -> list[Row]:
    """
    >>> differences("letter", {"a": 1, "b": 2}, {"b": 2, "c": 3})
    [{'letter': 'a', 'old': 1, 'new': None}, {'letter': 'c', 'old': None, 'new': 3}]
    """
    return [
        {name: key, "old": before.get(key), "new": after.get(key)}
        for key in sorted({*before, *after})
        if before.get(key) != after.get(key)
    ]
