"""The Jinja templates in pipeline/templates. Text that goes into HTML or SVG is escaped."""

from functools import cache

import jinja2

from pipeline.common.files import PACKAGE


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(PACKAGE / "outputs" / "templates"),
        autoescape=jinja2.select_autoescape(["html", "svg"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["thousands"] = "{:,}".format
    return environment


def render(template: str, **values: object) -> str:
    return _environment().get_template(template).render(values)
