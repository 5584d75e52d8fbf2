"""The default strategy, which looks ahead."""

from solver.core.game import Pick, Position
from solver.strategies.search.lookahead import Search
from solver.strategies.search.opening import Opening, has_book

MAX_TOP = 200


def searcher(position: Position) -> Search | Opening:
    return Opening(position) if has_book(position) else Search(position)


def rank(position: Position, top: int) -> list[Pick]:
    return searcher(position).rank(min(top, MAX_TOP)) if position.may_suggest.any() else []
