"""The page as a folder for any static host."""

import json
from pathlib import Path

from pipeline.common.install import Target
from pipeline.ship.export import require_own_folder
from pipeline.ship.finished import Build
from pipeline.ship.webfiles import filled, fingerprint, page_files, web_file

RECEIPT = ".wordsieve-site.sha256"


def site(build: Build, out: Path, *, force: bool = False) -> str:
    require_own_folder(out, build)
    files = site_files(build)
    Target(out, files.keys(), RECEIPT, lambda _: {}, force, keeps_earlier=True).install(files)
    return f"Wrote the site to {out}. To try it, run `python -m http.server` in that folder"


def site_files(build: Build) -> dict[str, bytes]:
    """The page's files, with a service worker that keeps a copy of them."""
    files = page_files(build)
    worker, register = web_file("offline", "offline.js"), web_file("offline", "register.js")
    page = filled(
        files["index.html"], "</head>", '  <script defer src="register.js"></script>\n</head>'
    )
    files = files | {"index.html": page, "register.js": register}
    names = sorted(name for name in files if name != "NOTICE.md")  # some hosts render or refuse it
    worker = filled(worker, 'FINGERPRINT = ""', f'FINGERPRINT = "{fingerprint(files)}"')
    return files | {"offline.js": filled(worker, "FILES = []", f"FILES = {json.dumps(names)}")}
