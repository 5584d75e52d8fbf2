"""Jinja templates. Text that goes into HTML or SVG is escaped."""

from pathlib import Path

import jinja2


def render(template: Path, **values: object) -> str:
    environment = jinja2.Environment(
        autoescape=template.suffix in (".html", ".svg"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["thousands"] = "{:,}".format
    return environment.from_string(template.read_text(encoding="utf-8")).render(values)
