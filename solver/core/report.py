"""How long work tells its caller how far it has got."""

from collections.abc import Callable

Report = Callable[[float], object]  # takes the share of the work that is done


def silent(_: object) -> None:
    """Drop a note or a report."""
