"""HTTP downloads, retried with exponential backoff, or after the wait that the server asks for.

The retry loop is here because urllib3's does not retry a body that breaks off. Failures get our
own messages, because a library's message may quote a URL with a password in it.
"""

import hashlib
import re
import time
from collections.abc import Generator, Iterable
from contextlib import closing
from itertools import chain, takewhile
from queue import Empty, SimpleQueue
from threading import Event, Thread
from typing import Any, NamedTuple

import requests
from urllib3 import Retry
from urllib3.exceptions import HTTPError, InvalidHeader, ReadTimeoutError

from pipeline.common.console import bar, note
from pipeline.config.params import Fetch

LONGEST_WAIT = 120  # seconds
SLOWEST = 10_000  # bytes a second. What arrives earns a request more time, at this rate


class UnavailableError(Exception):
    """One location did not give the file. Another still may."""

    def __init__(self, problem: str, status: int | None = None) -> None:
        super().__init__(problem)
        self.status = status  # the HTTP status, or None if the server did not answer


class Download(NamedTuple):
    content: bytes
    content_type: str
    url: str  # after any redirects


def download(
    url: str, label: str, params: Fetch, session: requests.Session, limit: int | None = None
) -> Download:
    """The reply from a URL, refused if over `limit` bytes. `label` is for notes and progress."""
    for attempt in range(params.retries + 1):
        wait = params.backoff * 2**attempt
        try:
            with closing(_received(url, params.timeout, session)) as parts:
                reply = next(parts)
                if reply.ok:
                    kind = reply.headers.get("Content-Type", "")
                    return Download(_body(reply, parts, label, limit), kind, reply.url)
            status = reply.status_code
            failure = UnavailableError(f"the server answered HTTP {status}", status)
            if status != 429 and status < 500:
                break
            wait = max(wait, _retry_after(reply))
        except (requests.RequestException, HTTPError, Empty) as error:
            failure = UnavailableError(_problem(error))
        if attempt < params.retries:
            note(f"{redacted(label)}: {failure}. Retry {attempt + 1} of {params.retries}")
            time.sleep(min(wait, LONGEST_WAIT))
    raise failure


def _received(url: str, timeout: float, session: requests.Session) -> Generator[Any, None, None]:
    """The response, and then the blocks of its body. Raises `Empty` once it has taken too long.

    requests limits each wait for a byte, and not their sum, so a thread does the waiting.
    """
    parts, dropped = SimpleQueue[Any](), Event()

    def receive() -> None:
        try:
            with session.get(url, stream=True, timeout=timeout) as reply:
                if reply.request.headers.get("Accept-Encoding") == "identity":
                    # Some servers label a .tar.gz as gzip-encoded. Decoding would change its hash.
                    reply.raw.headers.discard("Content-Encoding")
                blocks = reply.iter_content(2**14) if reply.ok else ()
                for part in takewhile(lambda _: not dropped.is_set(), chain([reply], blocks)):
                    parts.put(part)
            parts.put(None)
        except Exception as error:
            parts.put(error)

    deadline = time.monotonic() + timeout
    Thread(target=receive, daemon=True).start()
    try:
        while (part := parts.get(timeout=max(0, deadline - time.monotonic()))) is not None:
            if isinstance(part, Exception):
                raise part
            deadline += len(part) / SLOWEST if isinstance(part, bytes) else 0
            yield part
    finally:
        dropped.set()


def checked(content: bytes, expected: str) -> bytes:
    if (found := hashlib.sha256(content).hexdigest()) != expected:
        raise UnavailableError(f"wrong hash: its SHA-256 is {found}, not {expected}")
    return content


def redacted(url: str) -> str:
    """A URL without its user name, password and query, since any of them may be a secret.

    >>> redacted("https://me:se/cr@t@example.org/words?key=secret")
    'https://***@example.org/words?***'
    >>> redacted("https://example.org/words?key=se@cret")
    'https://***'
    """
    if re.search(r"\?.*@", url):  # that may be a password with ? in it, or a query with @
        return re.sub(r"^([a-zA-Z+]+://)?.*", r"\1***", url, count=1)
    return re.sub(r"\?.+", "?***", re.sub(r"^(.*?://)?.*@", r"\1***@", url))


def _body(
    reply: requests.Response, blocks: Iterable[bytes], label: str, limit: int | None
) -> bytes:
    content, size = bytearray(), reply.headers.get("Content-Length", "")
    with bar(label, int(size) if size.isdecimal() else None) as shown:
        for block in blocks:
            content += block
            if limit and len(content) > limit:
                problem = f"the reply is over the limit of {limit:,} bytes"
                raise UnavailableError(problem, reply.status_code)
            shown.update(len(block))
    return bytes(content)


def _retry_after(reply: requests.Response) -> float:
    """The seconds that the Retry-After header asks us to wait. It holds a number or a date."""
    try:
        return Retry().parse_retry_after(reply.headers.get("Retry-After", "0"))
    except (InvalidHeader, ValueError, OverflowError):
        return 0


def _problem(error: Exception) -> str:
    match error:
        case requests.Timeout() | Empty() | requests.ConnectionError(args=[ReadTimeoutError()]):
            return "it stalled and timed out; fetch.timeout in params.yaml sets how long to wait"
        case requests.exceptions.ChunkedEncodingError():
            return "the download was cut off"
        case requests.exceptions.ContentDecodingError():
            return "the download was damaged"
        case requests.exceptions.SSLError():
            return "no secure connection could be made; check the server's certificate"
        case requests.exceptions.ProxyError():
            return "the proxy cannot be reached, or refused"
        case ValueError():
            return "its address, or the proxy's, is not valid"
    return "the server cannot be reached"
