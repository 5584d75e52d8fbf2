"""The servers that slow tests start, each on loopback or on a socket of its own."""

import getpass
import re
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.helpers import ROOT, program, run


@contextmanager
def serving(*options, port=0):
    command = [sys.executable, "-m", "solver", "serve", *map(str, ("--port", port, *options))]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, cwd=ROOT) as server:
        try:
            yield re.search(r"http://127\.0\.0\.1:\d+/", server.stderr.readline())[0]
        finally:
            server.terminate()
        assert "Traceback" not in server.stderr.read()


_HEADERS = {"Cache-Control": "max-age=600", "Access-Control-Allow-Origin": "*"}


class _Host(SimpleHTTPRequestHandler):
    def do_GET(self):
        faults = self.server.faults
        fault = next((faults[part] for part in [*faults] if part in self.path), None)
        path, mark, query = self.path.partition("?")
        if fault == "hang":
            self.server.closing.wait()
        elif fault:
            self.send_error(fault)
        elif self.server.drops_html and path.endswith(".html"):
            self.send_response(308)
            shorter = path.removesuffix(".html").removesuffix("index")
            self.send_header("Location", shorter + mark + query)
            self.end_headers()
        else:
            del self.headers["If-Modified-Since"]  # a test may rewrite a file within the second
            if self.server.drops_html and Path(self.translate_path(f"{path}.html")).is_file():
                self.path = f"{path}.html"
            super().do_GET()

    def end_headers(self):
        for name, value in self.server.sent.items():
            self.send_header(name, value)
        super().end_headers()

    def log_message(self, *_):
        pass


@contextmanager
def hosting(site, faults=None, *, drops_html=False, headers=None):
    """A static host with GitHub Pages' headers, which has the site two folders down.

    `faults` may gain an HTTP status, or "hang", for the paths that hold some text.
    With `drops_html` it redirects x.html to x, as Cloudflare Pages does.
    """
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Host, directory=site.parents[1])) as host:
        host.faults, host.closing = {} if faults is None else faults, threading.Event()
        host.drops_html, host.sent = drops_html, _HEADERS | (headers or {})
        threading.Thread(target=host.serve_forever).start()
        try:
            path = f"{site.parent.name}/{site.name}/".replace(" ", "%20")
            yield f"http://127.0.0.1:{host.server_port}/{path}"
        finally:
            host.closing.set()
            host.shutdown()


@contextmanager
def mariadb():
    """Gives the path of its socket."""
    server, install = map(program, ("mariadbd", "mariadb-install-db"))
    with tempfile.TemporaryDirectory() as folder:  # a socket's path must be short
        socket = Path(folder, "socket")
        private = ("--no-defaults", f"--datadir={folder}/data", f"--user={getpass.getuser()}")
        private += (f"--tmpdir={folder}",)
        run(install, *private, "--skip-test-db")
        local = (f"--socket={socket}", "--skip-networking", "--skip-grant-tables")
        with subprocess.Popen([server, *private, *local], stderr=subprocess.DEVNULL) as running:
            try:
                deadline = time.monotonic() + 60
                while not socket.exists():
                    assert running.poll() is None and time.monotonic() < deadline
                    time.sleep(0.1)
                yield socket
            finally:
                running.terminate()
