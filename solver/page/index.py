"""The page's HTML, and the languages that it can speak."""

import json
from html import escape
from pathlib import Path

STATIC = Path(__file__).parent / "static"


def page_languages() -> list[str]:
    """The code of each language that the page has messages in."""
    return sorted(path.stem for path in (STATIC / "messages").glob("[!.]*.json"))


def page_html(language: str) -> str:
    """index.html for lists in that language.

    It lists the page's languages, each with the one message that must show when no other loads.
    """
    texts = {
        code: json.loads((STATIC / "messages" / f"{code}.json").read_bytes())["part_missing"]
        for code in page_languages()
    }
    listed = escape(json.dumps(texts, ensure_ascii=False))
    page = (STATIC / "index.html").read_text("utf-8-sig")
    page = page.replace('content="{}"', f'content="{listed}"', 1)
    return page.replace('lang="en"', f'lang="{escape(language)}"', 1)
