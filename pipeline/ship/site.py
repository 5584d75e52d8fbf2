"""The page as a folder for any static host."""

import json
import re
from pathlib import Path

from pipeline.common.install import Target
from pipeline.editions.finished import Build, require_own_folder
from pipeline.ship.webfiles import BOOT, filled, page_files, pointed_at, web_file
from solver.format.hashes import read_sums

RECEIPT = ".wordsieve-site.sha256"
# What only one version of the page loads. A catalogue has it in solver/, and the first sites had
# no folder for it.
_VERSIONED = re.compile(r"(solver/)?(([0-9a-f]{12}|static)(/\w[\w.-]*)+|lists\.json|register\.js)")


def site(build: Build, out: Path, history_url: str | None = None, *, force: bool = False) -> str:
    require_own_folder(out, build.folder)
    files = site_files(build, history_url, out)
    target(out, files, RECEIPT, force).install(files)
    return f"Wrote the site to {out}. To try it, run `python -m http.server` in that folder"


def target(out: Path, files: dict[str, bytes], receipt: str, force: bool) -> Target:
    """A folder in which these files replace an earlier version of the page."""
    earlier = {*filter(_VERSIONED.fullmatch, read_sums(out / receipt))} - files.keys()
    return Target(out, {*files, *earlier}, receipt, lambda _: {}, force, True, earlier)


def site_files(build: Build, history_url: str | None, out: Path) -> dict[str, bytes]:
    """The page's files for the folder `out`, with a service worker that keeps a copy of them."""
    worker, register = web_file("offline", "offline.js"), web_file("offline", "register.js")
    earlier = (out / "index.html").read_bytes() if (out / "index.html").is_file() else b""
    folder, files = page_files(build, history_url, earlier, {"register.js": register})
    script = f'  <script defer src="{folder}/register.js"></script>\n</head>'
    names = sorted(name for name in files if name.startswith(folder))
    return files | {
        "index.html": filled(files["index.html"], "</head>", script),
        "credits.html": pointed_at(
            folder, files[f"{folder}/credits.html"]
        ),  # an address that lasts
        "offline.js": worker,
        f"{folder}/files.json": json.dumps([*names, f"{BOOT}?{folder}"]).encode(),
    }
