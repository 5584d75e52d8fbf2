"""The user's pip settings, from pip.conf and the environment, and a session that obeys them."""

import ipaddress
import json
import ssl
import subprocess
import sys
import warnings
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import requests
import truststore
from requests.adapters import HTTPAdapter
from requests.auth import HTTPBasicAuth
from unearth.auth import get_keyring_auth
from unearth.utils import parse_netloc, split_auth_from_url
from urllib3.exceptions import InsecureRequestWarning

from pipeline.fetch.download import UnavailableError

# `pip config list` does not say which of several files wins, so we run pip's own option parser, as
# pip-tools does. pip is not meant to be imported, so the parser runs in a subprocess.
_ASK_PIP = """
import json, sys
from pip._internal.commands import create_command
def options(section):
    command = create_command("download")
    command.parser.name = section
    found, _ = command.parse_args([])
    return {name: getattr(found, name, None) for name in sys.argv[1:]}
print(json.dumps([options(section) for section in ("global", "download", "install")]))
"""


@dataclass(frozen=True, repr=False)  # the addresses may hold passwords
class PipSettings:
    """The options of pip that we obey, named as pip's parser names them."""

    index_url: str
    extra_index_urls: list[str]
    no_index: bool
    find_links: list[str]
    trusted_hosts: list[str]
    cert: str | None
    client_cert: str | None
    proxy: str | None
    no_proxy_env: bool | None
    keyring_provider: str
    no_input: bool

    @property
    def indexes(self) -> list[str]:
        return [] if self.no_index else [self.index_url, *self.extra_index_urls]

    def trusts(self, url: str) -> bool:
        parts = urlsplit(url)
        trusted = {parse_netloc(host) for host in self.trusted_hosts}
        return bool(trusted & {(parts.hostname, None), (parts.hostname, parts.port)})

    def allows(self, url: str) -> bool:
        """Whether pip would use a URL. Plain HTTP is only for localhost and trusted hosts."""
        parts = urlsplit(url)
        if parts.scheme == "https" or parts.hostname == "localhost" or self.trusts(url):
            return True
        try:
            return ipaddress.ip_address(parts.hostname or "").is_loopback
        except ValueError:
            return False


def read_settings() -> PipSettings:
    command = [sys.executable, "-P", "-c", _ASK_PIP, *(f.name for f in fields(PipSettings))]
    asked = subprocess.run(command, capture_output=True, check=False)
    if asked.returncode:  # pip's complaint may quote a line with a password
        raise UnavailableError(
            "pip's settings cannot be read; `python -m pip download --help` shows why"
        )
    settings = PipSettings(**_merged(*json.loads(asked.stdout.splitlines()[-1])))
    for name, path in {"cert": settings.cert, "client-cert": settings.client_cert}.items():
        if path and not Path(path).exists():
            raise UnavailableError(f"pip's {name} is {path}, and there is no such file")
    return settings


def _merged(
    shared: dict[str, Any], download: dict[str, Any], install: dict[str, Any]
) -> dict[str, Any]:
    """Lists are joined. For the rest, [install] counts wherever [download] sets nothing."""
    merged = {}
    for name, value in download.items():
        if isinstance(value, list):
            merged[name] = [*dict.fromkeys(value + install[name])]
        else:
            merged[name] = install[name] if value == shared[name] else value
    if download["index_url"] != shared["index_url"]:  # it fills the folder that [install] keeps to
        merged["no_index"] = download["no_index"]
    return merged


def session_for(settings: PipSettings, location: str) -> requests.Session:
    """A session for one index or page of links, and for the files that it lists."""
    session = requests.Session()
    session.mount("https://", _TlsAdapter(settings))
    session.cert = settings.client_cert
    session.trust_env = not (settings.proxy or settings.no_proxy_env)
    if settings.proxy:
        session.proxies = {"http": settings.proxy, "https": settings.proxy}
    uses_keyring = settings.keyring_provider in ("import", "subprocess")

    def sign(request: requests.PreparedRequest) -> requests.PreparedRequest:
        login = _login(settings, location, request.url or "", uses_keyring)
        request.url = split_auth_from_url(request.url or "")[1]
        return HTTPBasicAuth(*login)(request) if login else request

    def sign_from_keyring(reply: requests.Response, **options: Any) -> requests.Response:
        """A keyring may ask to be unlocked, so by default it waits for a refusal, as in pip."""
        url = reply.request.url or ""
        login = reply.status_code == 401 and _login(settings, location, url, True)
        again = HTTPBasicAuth(*login)(reply.request.copy()) if login else reply.request
        if again.headers == reply.request.headers:
            return reply
        reply.close()
        return reply.connection.send(again, **options)

    session.auth = sign
    if settings.keyring_provider == "auto" and not settings.no_input:
        session.hooks["response"].append(sign_from_keyring)
    return session


def _login(settings: PipSettings, location: str, url: str, keyring: bool) -> tuple[str, str] | None:
    """The user and password for a URL, if any. Those in an index's URL go to that server only."""
    given, url = split_auth_from_url(url)
    known = map(split_auth_from_url, (location, *settings.indexes))
    here = [(login, index) for login, index in known if urlsplit(index)[:2] == urlsplit(url)[:2]]
    given = given or next((login for login, _ in here if login), None)
    user, password = given or (None, None)
    if user and password is not None:
        return user, password
    stored = requests.utils.get_netrc_auth(url)
    if not stored and keyring:
        index = here[-1][1] if here else None
        stored = get_keyring_auth(index, user) or get_keyring_auth(urlsplit(url).netloc, user)
    return stored or (given and (user or "", password or ""))


class _TlsAdapter(HTTPAdapter):
    """Verifies TLS by the system's certificates and pip's `cert`, except for a trusted host."""

    def __init__(self, settings: PipSettings) -> None:
        super().__init__()
        self._settings = settings
        self._system = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)

    def build_connection_pool_key_attributes(
        self, request: requests.PreparedRequest, verify: Any, cert: Any = None
    ) -> Any:
        host, pool = super().build_connection_pool_key_attributes(request, verify, cert)
        return host, {**pool, "ssl_context": self._system} if verify else pool

    def send(self, request: requests.PreparedRequest, *args: Any, **options: Any) -> Any:
        is_trusted = self._settings.trusts(request.url or "")
        options["verify"] = False if is_trusted else self._settings.cert or options["verify"]
        with warnings.catch_warnings(action="ignore", category=InsecureRequestWarning):
            return super().send(request, *args, **options)
