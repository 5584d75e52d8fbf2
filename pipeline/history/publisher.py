"""Fetching the official game's answers, one day at a time. No error message quotes a reply."""

import json
import re
import time
from collections import deque
from collections.abc import Iterable, Iterator
from datetime import date

import requests

from pipeline.config.params import Fetch
from pipeline.fetch.download import UnavailableError, download
from solver.base.version import installed_version

ADDRESS = "https://www.nytimes.com/svc/wordle/v2/{date}.json"
LENGTH = 5
PAUSE = 0.5  # seconds between requests
MAX_REPLY = 2**16  # bytes; a real one has about a hundred
MAX_FAILURES = 3  # in a row
DATE_MARK = re.compile(r"\{date\}|%7Bdate%7D|YYYY-MM-DD", re.IGNORECASE)

_REFUSALS = (401, 403, 407, 429)


def address_of(template: str, day: date) -> str:
    """
    >>> address_of("https://example.org/YYYY-MM-DD.json", date(2021, 6, 19))
    'https://example.org/2021-06-19.json'
    """
    return DATE_MARK.sub(day.isoformat(), template)


def new_session() -> requests.Session:
    session = requests.Session()
    agent = f"Wordsieve/{installed_version()} (keeps a history of past answers)"
    session.headers["User-Agent"] = agent
    return session


def replies(
    template: str, days: Iterable[date], params: Fetch, insists: bool = False
) -> Iterator[tuple[date, str | UnavailableError]]:
    """Each day with its word or its error, oldest first. Stops if the server refuses or is down.

    Days that the server lacks stay missing, so every later call tries them first. After a streak
    of them we therefore work backwards from the newest day, and stop only at a second streak.
    With nobody watching, one refused or dropped day must not block the rest for ever. So if it
    `insists`, it then tries the other end, and stops only at two such days in a row.
    """
    left, failures, backwards, was_refused = deque(sorted(days)), 0, False, False
    with new_session() as session:
        while left:
            day = left.pop() if backwards else left.popleft()
            try:
                reply = download(address_of(template, day), str(day), params, session, MAX_REPLY)
                word = solution_in(reply.content, day)
            except UnavailableError as error:
                yield day, error
                if error.status is None or error.status in _REFUSALS:
                    if was_refused or not insists or error.status == 429:
                        return
                    was_refused, backwards = True, not backwards
                    continue
                failures += 1
                if failures == MAX_FAILURES:
                    if backwards or error.status >= 500:
                        return
                    failures, backwards = 0, True
            else:
                yield day, word
                failures, was_refused = 0, False
            if left:
                time.sleep(PAUSE)


def solution_in(content: bytes, day: date) -> str:
    """
    >>> solution_in(b'{"solution": "cigar", "print_date": "2021-06-19"}', date(2021, 6, 19))
    'cigar'
    """
    try:
        reply = json.loads(content)
    except (ValueError, RecursionError):
        reply = None
    if not isinstance(reply, dict):
        is_page = content.lstrip().startswith(b"<")
        problem = "is a web page, not JSON" if is_page else "is not a JSON object"
    elif reply.get("print_date") != day.isoformat():
        problem = "does not have that day as its print_date"
    elif isinstance(word := reply.get("solution"), str) and re.fullmatch("[a-zA-Z]{5}", word):
        return word.lower()
    else:
        problem = "has no solution of five letters from a to z"
    raise UnavailableError(f"the reply {problem}", 200)
