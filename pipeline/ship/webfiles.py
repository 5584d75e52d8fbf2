"""The page with its own engine and lists, as files that need no server of ours."""

import hashlib
import json
from importlib.resources import files
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import PACKAGE, TEMPLATES
from pipeline.publish.templating import render
from pipeline.ship.finished import Build
from solver import browser_lists, load_lists
from solver.format.hashes import plain
from solver.format.schema import DAILY, LISTS

_PAGE = Path(str(files("solver"))) / "page"
_SHIPPED = (".js", ".json", ".css", ".svg")
# A static host sends no policy, so the page states the server's.
_POLICY = (_PAGE / "policy.txt").read_text(encoding="utf-8").strip()
_HEAD = f"""\
  <meta http-equiv="Content-Security-Policy" content="{_POLICY}">
  <meta name="wordsieve-lists" content="lists.json">
"""
_CREDITS = '<p class="aside"><a href="credits.html" target="_blank" data-say="credits"></a></p>'
_NO_NOTICE = "These lists came with no notice of their own.\n"


def page_files(build: Build) -> dict[str, bytes]:
    """Each file by its path within the site."""
    build.require_unchanged(*LISTS, *DAILY, "NOTICE.md")
    # Only the likelihood derives from wordfreq, whose notice must travel with it.
    is_bare = not (build.has("lexicon.csv") or build.has("NOTICE.md"))
    notice = _NO_NOTICE.encode() if is_bare else _bytes(build.path("NOTICE.md"))
    data = browser_lists(load_lists(build.folder, note))
    credits = render(TEMPLATES / "credits.html", notice=notice.decode(errors="replace"))
    page = filled(_bytes(_PAGE / "static" / "index.html"), "<!-- credits -->", _CREDITS)
    return {
        "index.html": filled(page, "  <title>", f"{_HEAD}  <title>"),
        "lists.json": json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(),
        "NOTICE.md": notice,
        "credits.html": credits.encode(),
        **{
            path.relative_to(_PAGE).as_posix(): _bytes(path)
            for path in sorted((_PAGE / "static").rglob("[!.]*"))
            if path.suffix in _SHIPPED and path.name != "types.js"
        },
    }


def web_file(folder: str, name: str) -> bytes:
    return _bytes(PACKAGE / "ship" / folder / name)


def fingerprint(files: dict[str, bytes]) -> str:
    """A short name that changes whenever one of the files does."""
    return hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:12]


def filled(content: bytes, mark: str, text: str) -> bytes:
    """The content with `mark`, which must occur exactly once, replaced by `text`."""
    before, after = content.split(mark.encode())
    return before + text.encode() + after


def _bytes(path: Path) -> bytes:
    return plain(path.read_bytes())
