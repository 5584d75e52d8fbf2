"""The page with its own engine and lists, as files that need no server of ours."""

import hashlib
import html
import json
import re
from importlib.resources import files
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import PACKAGE, TEMPLATES
from pipeline.editions.finished import Build
from pipeline.publish.templating import render
from solver import Lists, browser_lists, load_lists, page_html
from solver.base.errors import InputError
from solver.format.hashes import plain
from solver.format.schema import DAILY, LISTS

_PAGE = Path(str(files("solver"))) / "page"
_SHIPPED = (".js", ".json", ".css", ".svg")
# A static host sends no policy, so the page states the server's. It does not bind the engine's
# worker, which may therefore read later days from another host.
_POLICY = (_PAGE / "policy.txt").read_text(encoding="utf-8").strip()
_HEAD = f'  <meta http-equiv="Content-Security-Policy" content="{_POLICY}">\n'
_ADDRESS = re.compile(r"(?i)https?://[\w.:\[\]-]+([/?]\S*)?|(?!//)[^\s:\\]+")
# A path whose first part looks like a host: example.org/daily.csv, but not daily.csv.
_HOST_FIRST = re.compile(
    r"(?i)(//)?((\w[\w.-]*\.[a-z]{2,}|\d+(\.\d+){3}|localhost)(:\d+)?/"
    r"|(www\.[\w.-]+|\w[\w.-]*\.(com|org|net|io))(\?|$))"
)
_HISTORY_TAG = re.compile(rb'<meta name="wordsieve-history" content="([^"]*)">')
_NO_HISTORY = "none"
# A second copy of boot.js, at an address that outlasts the version. It runs when the first copy
# fails, as when a cached index.html names a folder that an update has removed.
BOOT = "wordsieve-boot.js"
_CREDITS = '<p class="aside"><a href="credits.html" target="_blank" data-say="credits"></a></p>'
_COMMENT = re.compile(rb"(?ms)^ *(//[^\n]*|/\*(?:(?!\*/).)*+\*/)\n")
_NO_NOTICE = "These lists came with no notice of their own.\n"


def page_files(
    build: Build, history_url: str | None, earlier: bytes, extra: dict[str, bytes]
) -> tuple[str, dict[str, bytes]]:
    """The name of this version of the page, and each file by its path.

    Browsers keep files for minutes or months, so all that index.html loads is in a folder of that
    name, and no page can meet another version's files. `extra` goes there too. `earlier` is the
    index.html that this one replaces, or is empty.
    """
    build.require_unchanged(*LISTS, *DAILY, "NOTICE.md")
    # Only the likelihood derives from wordfreq, whose notice must travel with it.
    is_bare = not (build.has("lexicon.csv") or build.has("NOTICE.md"))
    notice = _NO_NOTICE.encode() if is_bare else _bytes(build.path("NOTICE.md"))
    lists = load_lists(build.folder, note)
    head = _HEAD + _history_tag(history_url, earlier, lists)
    data = browser_lists(lists)
    credits = render(TEMPLATES / "credits.html", notice=notice.decode(errors="replace"))
    page = filled(page_html(lists.language).encode(), "<!-- credits -->", _CREDITS)
    inner = extra | {
        "lists.json": json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(),
        "credits.html": credits.encode(),
        **{
            path.relative_to(_PAGE).as_posix(): _compact(path)
            for path in sorted((_PAGE / "static").rglob("[!.]*"))
            if path.suffix in _SHIPPED and path.name != "types.js"
        },
    }
    folder = fingerprint(inner | {"index.html": page + head.encode()})
    head += f'  <meta name="wordsieve-lists" content="{folder}/lists.json">\n'
    head += f'  <script async src="{BOOT}?{folder}"></script>\n'
    page = filled(pointed_at(folder, page), "  <title>", f"{head}  <title>")
    outer = {"index.html": page, "NOTICE.md": notice, BOOT: inner["static/boot.js"]}
    return folder, outer | {f"{folder}/{name}": content for name, content in inner.items()}


def pointed_at(folder: str, page: bytes) -> bytes:
    """A page whose files are one folder down."""
    return re.sub(rb'(?<==")(?=static/|credits\.html)', f"{folder}/".encode(), page)


def _history_tag(address: str | None, earlier: bytes, lists: Lists) -> str:
    """The tag for the address that was given, or else for that of the earlier page."""
    if address is None and (found := _HISTORY_TAG.search(earlier)):
        address = html.unescape(found[1].decode(errors="replace"))
        if not lists.days:
            note(f"Dropped the earlier --history-url {address}, as these lists have no daily game")
            return ""
        note(f"Keeping the earlier --history-url {address}; to drop it, give --history-url none")
    if address is None or address.lower() == _NO_HISTORY:
        return ""
    if not lists.days:
        raise InputError("these lists have no daily game to add days to; leave out --history-url")
    if _HOST_FIRST.match(address):
        path = address.removeprefix("//")
        raise InputError(
            f"--history-url {address} has no https://, so it does not name a host. Give "
            f"--history-url https://{path}, or ./{path} if it is a path beside the page"
        )
    if not _ADDRESS.fullmatch(address):
        raise InputError(
            "--history-url must be an http or https address, or a path on the page's own host, "
            "such as /daily.csv. Visitors can read it, so leave out any user name and password"
        )
    return f'  <meta name="wordsieve-history" content="{html.escape(address)}">\n'


def web_file(folder: str, name: str) -> bytes:
    return _bytes(PACKAGE / "ship" / folder / name)


def fingerprint(files: dict[str, bytes]) -> str:
    """A short name that changes whenever one of the files does."""
    return hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:12]


def filled(content: bytes, mark: str, text: str) -> bytes:
    """The content with `mark`, which must occur exactly once, replaced by `text`."""
    before, after = content.split(mark.encode())
    return before + text.encode() + after


def _compact(path: Path) -> bytes:
    """A file of the page. A script loses the comments that fill whole lines, a quarter of it."""
    return _COMMENT.sub(b"", _bytes(path)) if path.suffix == ".js" else _bytes(path)


def _bytes(path: Path) -> bytes:
    return plain(path.read_bytes())
