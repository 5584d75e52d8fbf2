"""The page as a folder for any static host."""

import json
import tempfile
from pathlib import Path

from pipeline.common.install import Target
from pipeline.ship.export import require_own_folder
from pipeline.ship.finished import Build
from pipeline.ship.webfiles import edition_of, filled, page_files, web_file

RECEIPT = ".wordsieve-site.sha256"
_REGISTER = '  <script defer src="register.js"></script>\n'


def site(build: Build, out: Path, *, force: bool = False) -> str:
    require_own_folder(out, build)
    files = _kept_offline(page_files(build))
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        for name, content in files.items():
            (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
        Target(out, files.keys(), RECEIPT, lambda _: {}, force, adds_up=True).install(Path(scratch))
    return f"Wrote the site to {out}. To try it, run `python -m http.server` in that folder"


def _kept_offline(files: dict[str, bytes]) -> dict[str, bytes]:
    """The same files, with a service worker that keeps a copy of them."""
    worker, register = web_file("offline", "offline.js"), web_file("offline", "register.js")
    page = filled(files["index.html"], "</head>", f"{_REGISTER}</head>")
    files = files | {"index.html": page, "register.js": register}
    names = sorted(name for name in files if name != "NOTICE.md")  # some hosts render or refuse it
    worker = filled(worker, 'EDITION = ""', f'EDITION = "{edition_of(files)}"')
    return files | {"offline.js": filled(worker, "FILES = []", f"FILES = {json.dumps(names)}")}
