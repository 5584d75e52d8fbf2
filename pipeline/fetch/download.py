"""Polite HTTP: a request is tried again, after a wait that grows or that the server asks for.

Retries are counted here, not in urllib3, which does not retry a body that breaks off. Failures are
put in our own words, because a library's may quote a password.
"""

import hashlib
import re
import time
from typing import NamedTuple

import requests
from urllib3 import Retry
from urllib3.exceptions import HTTPError, InvalidHeader, ReadTimeoutError

from pipeline.common.console import bar
from pipeline.config.params import Fetch

LONGEST_WAIT = 120
_PATIENCE = "fetch.timeout in params.yaml sets how long to wait"


class UnavailableError(Exception):
    """One location did not give the file. Another still may."""

    def __init__(self, problem: str, status: int | None = None) -> None:
        super().__init__(problem)
        self.status = status  # of HTTP, if the server answered


class Download(NamedTuple):
    content: bytes
    content_type: str
    url: str  # after any redirects


def download(
    url: str, label: str, params: Fetch, session: requests.Session, limit: int | None = None
) -> Download:
    """What is at an address, if within `limit` bytes. `label` names it on the progress bar."""
    wait = 0.0
    for attempt in range(params.retries + 1):
        time.sleep(min(wait, LONGEST_WAIT))
        wait = params.backoff * 2**attempt
        try:
            with session.get(url, stream=True, timeout=params.timeout) as reply:
                if reply.ok:
                    kind = reply.headers.get("Content-Type", "")
                    return Download(_body(reply, label, limit), kind, reply.url)
                status = reply.status_code
                failure = UnavailableError(f"the server answered HTTP {status}", status)
                if status != 429 and status < 500:
                    break
                wait = max(wait, _asked_wait(reply))
        except (requests.RequestException, HTTPError) as error:
            failure = UnavailableError(_problem(error))
    raise failure


def checked(content: bytes, expected: str) -> bytes:
    if (found := hashlib.sha256(content).hexdigest()) != expected:
        raise UnavailableError(f"wrong hash: its SHA-256 is {found}, not {expected}")
    return content


def redacted(url: str) -> str:
    """An address that is fit to print. A user's name goes too, as it may be a token.

    >>> redacted("https://me:se/cr@t@example.org/words")
    'https://***@example.org/words'
    """
    return re.sub(r"^(.*?://)?.*@", r"\1***@", url)


def _body(reply: requests.Response, label: str, limit: int | None) -> bytes:
    content, size = bytearray(), reply.headers.get("Content-Length", "")
    if reply.request.headers.get("Accept-Encoding") == "identity":
        # Some servers call a .tar.gz gzip-encoded. Unpacked, it would not have its hash.
        reply.raw.headers.discard("Content-Encoding")
    with bar(label, int(size) if size.isdecimal() else None) as shown:
        for block in reply.iter_content(2**16):
            content += block
            if limit and len(content) > limit:
                problem = f"the reply is over the limit of {limit:,} bytes"
                raise UnavailableError(problem, reply.status_code)
            shown.update(len(block))
    return bytes(content)


def _asked_wait(reply: requests.Response) -> float:
    """Retry-After is a number of seconds, or a date."""
    try:
        return Retry().parse_retry_after(reply.headers.get("Retry-After", "0"))
    except (InvalidHeader, ValueError, OverflowError):
        return 0


def _problem(error: Exception) -> str:
    match error:
        case requests.Timeout():
            return f"it timed out; {_PATIENCE}"
        case requests.ConnectionError(args=[ReadTimeoutError()]):
            return f"the download stalled and timed out; {_PATIENCE}"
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
