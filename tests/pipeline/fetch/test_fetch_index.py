"""A release comes from where pip would look, by its hash, and none of it is run."""

import base64
import hashlib
import io
import json
import os
import ssl
import tarfile
import threading
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_address
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from pipeline.config.params import Fetch
from pipeline.fetch.download import UnavailableError
from pipeline.fetch.pipsettings import read_settings
from pipeline.fetch.pypi import archive_of
from tests.helpers import build

SDIST, PAGE = "counts-1.0.tar.gz", "/simple/counts/"
QUICK = Fetch(prefer="release", timeout=5, retries=2, backoff=0.01)


@pytest.fixture
def pip(monkeypatch):
    """Sets pip's variables. None of the machine's own apply."""
    for name in [*os.environ]:
        if name.startswith("PIP_") or name.upper().endswith(("_PROXY", "_CA_BUNDLE")):
            monkeypatch.delenv(name)

    def choose(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"PIP_{name.upper()}", str(value))

    choose(config_file=os.devnull, only_binary=":all:")
    return choose


@pytest.fixture
def sdist(tmp_path):
    """A release whose setup.py would leave a mark."""
    packed, code = io.BytesIO(), f"open({str(tmp_path / 'mark')!r}, 'w')".encode()
    with tarfile.open(fileobj=packed, mode="w:gz") as tar:
        member = tarfile.TarInfo("counts-1.0/setup.py")
        member.size = len(code)
        tar.addfile(member, io.BytesIO(code))
    return packed.getvalue()


@pytest.fixture
def serve(sdist):
    """Starts an index on loopback. Its `faults` are the statuses of its first replies."""

    def start(login=None, certificate=None):
        index = SimpleNamespace(faults=[], asked=[], logins=[], headers={})
        index.pages = {PAGE: f'<a href="../../{SDIST}">x</a>'.encode(), f"/{SDIST}": sdist}
        expected = login and f"Basic {base64.b64encode(login.encode()).decode()}"

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                index.asked.append(self.path)
                index.logins.append(self.headers["Authorization"])
                body = index.pages.get(urlsplit(self.path).path, b"")
                status = 401 if login and index.logins[-1] != expected else 200 if body else 404
                self.send_response(index.faults.pop(0) if index.faults else status)
                kind = "application/vnd.pypi.simple.v1+json" if body[:1] == b"{" else "text/html"
                for header in {"Content-Type": kind, **index.headers.get(self.path, {})}.items():
                    self.send_header(*header)
                self.send_header("Content-Length", str(len(body)))
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        server = running.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), Handler))
        if certificate:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(certificate)
            server.socket = context.wrap_socket(server.socket, server_side=True)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        running.callback(server.shutdown)
        index.host = f"127.0.0.1:{server.server_port}"
        index.url = f"{'https' if certificate else 'http'}://{index.host}/simple"
        return index

    with ExitStack() as running:
        yield start


@pytest.fixture
def certificate(tmp_path):
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), timedelta(days=1)
    signed = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(
            x509.SubjectAlternativeName([x509.IPAddress(ip_address("127.0.0.1"))]), False
        )
        .add_extension(x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.SERVER_AUTH]), False)
        .add_extension(x509.BasicConstraints(ca=True, path_length=None), True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "test.pem").write_bytes(signed.public_bytes(pem) + secret)
    return tmp_path / "test.pem"


def signed(index, login):
    return index.url.replace("://", f"://{login}@")


def arrives(content):
    return archive_of("Counts==1.0", hashlib.sha256(content).hexdigest(), QUICK) == content


def refusal(content):
    with pytest.raises(UnavailableError) as refused:
        arrives(content)
    return str(refused.value)


def test_an_sdist_arrives_from_a_busy_index_and_is_not_run(pip, serve, sdist, tmp_path, capsys):
    index = serve()
    index.faults += [503, 200, 429]
    index.headers[f"/{SDIST}"] = {"Content-Encoding": "gzip"}
    pip(index_url=index.url)
    assert arrives(sdist) and not (tmp_path / "mark").exists()
    assert index.asked == [PAGE, PAGE, f"/{SDIST}", f"/{SDIST}"]
    labels = [note.partition(": ")[0] for note in capsys.readouterr().err.splitlines()]
    assert labels == [f"http://{index.host}{PAGE}", SDIST]


def test_the_hash_picks_the_file_whatever_it_is_meant_for(pip, serve):
    index, wheel = serve(), "/counts-1.0-cp27-cp27m-win32.whl"
    odd = {"requires-python": "<3", "yanked": "old"}
    files = [
        {"url": f"/{SDIST}", "hashes": {"sha256": "0" * 64}},
        {"url": "/counts-1.0-py3-none-any.whl"},
        {"url": wheel, "hashes": {"sha256": hashlib.sha256(b"wheel").hexdigest()}, **odd},
    ]
    index.pages |= {PAGE: json.dumps({"files": files}).encode(), wheel: b"wheel"}
    pip(index_url=index.url)
    assert arrives(b"wheel") and index.asked == [PAGE, wheel]


@pytest.mark.parametrize("stated", ["", "#sha256=" + "0" * 64], ids=["unstated", "stated"])
def test_another_hash_is_refused(pip, serve, stated):
    index = serve()
    index.pages[PAGE] = f'<a href="/{SDIST}{stated}">x</a>'.encode()
    pip(index_url=index.url)
    assert "wrong hash" in refusal(b"other")


def test_pip_conf_is_read_and_the_environment_beats_it(pip, serve, sdist, tmp_path):
    written, chosen, extra = serve(), serve(), serve()
    chosen.pages.clear()
    (tmp_path / "pip.conf").write_text(
        f"[global]\nindex-url = {written.url}\nfind-links = {tmp_path}\n"
        f"[download]\nextra-index-url =\n  {extra.url}\n",
        "utf-8",
    )
    pip(config_file=tmp_path / "pip.conf", index_url=chosen.url)
    assert arrives(sdist) and (written.asked, chosen.asked) == ([], [PAGE]) and extra.asked


def test_no_index_leaves_only_find_links(pip, serve, sdist, tmp_path):
    index = serve()
    pip(index_url=index.url, no_index="yes")
    assert "no-index" in refusal(sdist)
    (tmp_path / SDIST).write_bytes(sdist)
    pip(find_links=tmp_path)
    assert arrives(sdist) and not index.asked
    pip(find_links=f"http://{index.host}{PAGE}")
    assert arrives(sdist)


def test_an_index_may_be_a_folder(pip, sdist, tmp_path):
    (tmp_path / SDIST).write_bytes(sdist)
    (tmp_path / "counts").mkdir()
    (tmp_path / "counts" / "index.html").write_text(f'<a href="../{SDIST}">x</a>')
    pip(index_url=tmp_path.as_uri())
    assert arrives(sdist)


@pytest.mark.parametrize(("written", "login"), [("me:s%40fe", "me:s@fe"), ("token", "token:")])
def test_credentials_go_to_their_own_server_alone(pip, serve, sdist, written, login):
    index, files = serve(login), serve()
    pip(index_url=signed(index, written))
    assert arrives(sdist)
    index.pages[PAGE] = f'<a href="http://{files.host}/{SDIST}">x</a>'.encode()
    assert arrives(sdist) and files.logins == [None]


def test_a_password_may_be_in_netrc_or_a_keyring(pip, serve, sdist, tmp_path, monkeypatch):
    index = serve("me:safe")
    pip(index_url=signed(index, "me"))
    monkeypatch.setenv("NETRC", str(tmp_path / "netrc"))
    keyring = {(index.url, "me"): ("me", "safe")}
    monkeypatch.setattr("pipeline.fetch.pipsettings.get_keyring_auth", lambda *k: keyring.get(k))
    assert arrives(sdist)
    for unused in ({"no_input": "yes"}, {"keyring_provider": "disabled", "no_input": "no"}):
        pip(**unused)
        assert "HTTP 401" in refusal(sdist)
    pip(keyring_provider="import")
    assert arrives(sdist)
    keyring.clear()
    (tmp_path / "netrc").write_text("machine 127.0.0.1 login me password safe")
    assert arrives(sdist)


def test_by_default_the_keyring_is_asked_only_after_a_refusal(pip, serve, sdist, monkeypatch):
    asked = []
    monkeypatch.setattr("pipeline.fetch.pipsettings.get_keyring_auth", lambda *k: asked.append(k))
    pip(index_url=serve().url)
    assert arrives(sdist) and not asked


@pytest.mark.parametrize(
    ("sections", "indexes", "trusted"),
    [
        ("[install]|index-url=i|trusted-host=a", ["i"], ["a"]),
        ("[global]|index-url=g|[install]|trusted-host=a|[download]|trusted-host=b", ["g"], [*"ba"]),
        ("[install]|index-url=i|extra-index-url=e|[download]|index-url=d", ["d", "e"], []),
        ("[install]|no-index=yes|[download]|index-url=d", ["d"], []),
        ("[install]|no-index=yes|user=yes|upgrade-strategy=eager", [], []),
    ],
)
def test_both_of_pips_sections_count(pip, tmp_path, sections, indexes, trusted):
    (tmp_path / "pip.conf").write_text(sections.replace("|", "\n"))
    pip(config_file=tmp_path / "pip.conf")
    settings = read_settings()
    assert settings.trusted_hosts[: len(trusted)] == trusted
    assert settings.indexes[: len(indexes) or None] == indexes


def test_no_password_is_printed(pip, serve, tmp_path):
    index = serve("me:right")
    cache = {"WORDSIEVE_CACHE": str(tmp_path / "cache")}
    pip(index_url=signed(index, "me:hunter2"))
    pip(extra_index_url=f"http://me:hunter2@127.0.0.1:port/ me:hunter2@{index.host}")
    said = build(tmp_path / "out", "--language", "es", env=cache, status=1).stderr
    assert "HTTP 401" in said and index.host in said and "hunter2" not in said
    (tmp_path / "pip.conf").write_text("index-url = http://me:hunter2@localhost\n")
    pip(config_file=tmp_path / "pip.conf")
    assert "settings cannot be read" in refusal(b"") and "hunter2" not in refusal(b"")


def test_the_proxy_is_used(pip, serve, sdist):
    index, proxy = serve(), serve()
    pip(index_url=index.url, proxy=f"http://{proxy.host}")
    assert arrives(sdist) and proxy.asked[0] == f"http://{index.host}{PAGE}" and not index.asked


@pytest.mark.parametrize("setting", ["cert", "trusted_host"])
def test_a_private_certificate_needs_a_setting(pip, serve, sdist, certificate, setting):
    index = serve(certificate=certificate)
    pip(index_url=index.url)
    assert "certificate" in refusal(sdist)
    pip(**{setting: certificate if setting == "cert" else index.host})
    assert arrives(sdist)


def test_plain_http_is_for_trusted_hosts(pip):
    pip(trusted_host="a.invalid b.invalid:81")
    allows = read_settings().allows
    assert allows("http://a.invalid:80/") and allows("http://b.invalid:81/")
    assert allows("https://b.invalid/") and not allows("http://b.invalid/")
