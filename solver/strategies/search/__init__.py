"""The default strategy, which looks ahead."""

from solver.strategies.search.lookahead import Search, rank

__all__ = ["Search", "rank"]
