"""Jinja templates. Text that goes into HTML, SVG or Markdown is escaped, unless marked `safe`."""

import re
from functools import cache
from pathlib import Path

import jinja2

_BLANKS = re.compile(r"[\s\x00-\x1f\x7f-\x9f]+")
_MARKUP = re.compile(
    r"""
    [\\`*\[\]~|$]
    | (?<![^\W_])_ | _(?![^\W_])   # inside a word, an underscore is only itself
    | &(?=\#?\w+;)                 # an entity
    | ^[-+=:>\#]                   # a list, a rule, a table, a quote or a heading
    | (?<=\ )\#(?=\#*$)            # a heading's closing marks
    """,
    re.VERBOSE,
)


def render(template: Path, **values: object) -> str:
    return _compiled(template.read_text(encoding="utf-8"), template.suffix).render(values)


@cache
def _compiled(text: str, suffix: str) -> jinja2.Template:
    environment = jinja2.Environment(
        autoescape=suffix in (".html", ".svg"),
        finalize=markdown_text if suffix == ".md" else None,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["thousands"] = "{:,}".format
    return environment.from_string(text)


def markdown_text(value: object) -> str:
    r"""One line that Markdown shows as written. Only what could be markup is escaped, since the
    file is read as plain text too.

    >>> print(markdown_text("G. & C. Merriam's word_list\n# <b>*new*"))
    G. & C. Merriam's word_list # &lt;b>\*new\*
    """
    if hasattr(value, "__html__"):
        return str(value)
    line = _MARKUP.sub(r"\\\g<0>", _BLANKS.sub(" ", str(value)).strip())
    return re.sub(r"^(\d+)([.)])(?= |$)", r"\1\\\2", line).replace("<", "&lt;")
