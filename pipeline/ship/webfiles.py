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
from solver import Lists, browser_lists, load_lists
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
_CREDITS = '<p class="aside"><a href="credits.html" target="_blank" data-say="credits"></a></p>'
_NO_NOTICE = "These lists came with no notice of their own.\n"


def page_files(
    build: Build, history_url: str | None, extra: dict[str, bytes]
) -> tuple[str, dict[str, bytes]]:
    """The name of this version of the page, and each file by its path.

    Browsers keep files for minutes or months, so all that index.html loads is in a folder of that
    name, and no page can meet another version's files. `extra` goes there too.
    """
    build.require_unchanged(*LISTS, *DAILY, "NOTICE.md")
    # Only the likelihood derives from wordfreq, whose notice must travel with it.
    is_bare = not (build.has("lexicon.csv") or build.has("NOTICE.md"))
    notice = _NO_NOTICE.encode() if is_bare else _bytes(build.path("NOTICE.md"))
    lists = load_lists(build.folder, note)
    head = _HEAD if history_url is None else _HEAD + _history_tag(history_url, lists)
    data = browser_lists(lists)
    credits = render(TEMPLATES / "credits.html", notice=notice.decode(errors="replace"))
    page = filled(_bytes(_PAGE / "static" / "index.html"), "<!-- credits -->", _CREDITS)
    page = filled(page, 'lang="en"', f'lang="{html.escape(data["about"]["language"])}"')
    inner = extra | {
        "lists.json": json.dumps(data, ensure_ascii=False, separators=(",", ":")).encode(),
        "credits.html": credits.encode(),
        **{
            path.relative_to(_PAGE).as_posix(): _bytes(path)
            for path in sorted((_PAGE / "static").rglob("[!.]*"))
            if path.suffix in _SHIPPED and path.name != "types.js"
        },
    }
    folder = fingerprint(inner | {"index.html": page + head.encode()})
    head += f'  <meta name="wordsieve-lists" content="{folder}/lists.json">\n'
    page = filled(pointed_at(folder, page), "  <title>", f"{head}  <title>")
    outer = {"index.html": page, "NOTICE.md": notice}
    return folder, outer | {f"{folder}/{name}": content for name, content in inner.items()}


def pointed_at(folder: str, page: bytes) -> bytes:
    """A page whose files are one folder down."""
    return re.sub(rb'(?<==")(?=static/|credits\.html)', f"{folder}/".encode(), page)


def _history_tag(address: str, lists: Lists) -> str:
    if not lists.days:
        raise InputError("these lists have no daily game to add days to; leave out --history-url")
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


def _bytes(path: Path) -> bytes:
    return plain(path.read_bytes())
