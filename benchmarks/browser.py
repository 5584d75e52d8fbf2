"""The browser's engine in Chromium, beside importing NumPy, and the size of what ships it."""

import gzip
import json
import shutil
import sys
import tempfile
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks.api import real_boards, show_latency
from benchmarks.measure import NUMPY, PIPELINE, in_turns, run

_GAMES: dict[str, dict[str, bool]] = {
    "Any word": {},
    "Today's game": {"daily": True},
    "Hard mode, any word": {"hard": True},
    "Hard mode, today's game": {"hard": True, "daily": True},
}

# Through the page's own ask(), so each time holds the messages to the worker and back.
_TIMES = """async (requests) => {
  const { ask } = await import(new URL("api.js", document.querySelector("[type=module]").src));
  const seconds = [];
  for (const request of requests) {
    const start = performance.now();
    await ask("suggest", request);
    seconds.push((performance.now() - start) / 1000);
  }
  return seconds;
}"""


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def latency(address: str) -> None:
    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    if not chromium:
        sys.exit("This benchmark needs Chromium; .ci/run shows how to install it")
    boards = {hard: [*map(json.loads, real_boards(hard=hard))] for hard in (False, True)}
    (baseline,) = in_turns([NUMPY], 15)
    print(f"import numpy     {1000 * baseline.seconds:6.1f} ms")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)
        for name, switches in _GAMES.items():
            page = browser.new_page()
            page.goto(address)
            page.wait_for_selector("#best button")
            print(f"{name}, ready {page.evaluate('performance.now()'):.0f} ms after it is opened")
            requests = [board | switches for board in boards["hard" in switches]]
            show_latency(page.evaluate(_TIMES, requests), baseline, slow_target=1)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        site, plugin = Path(scratch, "site"), Path(scratch, "wordsieve.zip")
        run([*PIPELINE, "site", "--out", site])
        run([*PIPELINE, "plugin", "--out", plugin])
        zipped = sum(len(gzip.compress(p.read_bytes(), 6)) for p in site.rglob("*") if p.is_file())
        print(f"the site, gzipped {zipped / 1000:5.0f} KB  target: under 330")
        print(f"the plugin's zip  {plugin.stat().st_size / 1000:5.0f} KB  target: under 1,100")
        with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(site))) as host:
            threading.Thread(target=host.serve_forever, daemon=True).start()
            latency(f"http://127.0.0.1:{host.server_port}/")
            host.shutdown()


if __name__ == "__main__":
    main()
