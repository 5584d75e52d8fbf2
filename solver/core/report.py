"""The callback by which slow work reports its progress."""

from collections.abc import Callable

Report = Callable[[float], object]  # takes the share of the work that is done


def silent(_: object) -> None:
    """A callback that ignores its note or progress report."""
