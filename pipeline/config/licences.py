"""Well-known licences: links to them, and the texts of those that ask to be passed on."""

import re
from pathlib import Path

from pipeline.common.files import LICENCES

UNKNOWN = "Not known"  # the `licence` of a source whose maker has stated no terms that we know of

_GNU = "https://www.gnu.org/licenses/"
_CC = "https://creativecommons.org/"
_APACHE = "https://www.apache.org/licenses/"
# Each family's page for one version, and its page for a source that names no version.
_PAGES = {
    "AGPL": (_GNU + "agpl-{version}.html", _GNU + "agpl.html"),
    "LGPL": (_GNU + "lgpl-{version}.html", _GNU + "lgpl.html"),
    "GPL": (_GNU + "gpl-{version}.html", _GNU + "gpl.html"),
    "MPL": ("https://www.mozilla.org/MPL/{version}/", "https://www.mozilla.org/MPL/"),
    "Apache": (_APACHE + "LICENSE-{version}", _APACHE),
    "BSD-3-Clause": ("https://opensource.org/license/bsd-3-clause",) * 2,
    "MIT": ("https://opensource.org/license/mit",) * 2,
    "ODbL": ("https://opendatacommons.org/licenses/odbl/1-0/",) * 2,
    "CC0": (_CC + "publicdomain/zero/1.0/",) * 2,
    **{
        f"CC-{terms.upper()}": (f"{_CC}licenses/{terms}/{{version}}/", _CC + "licenses/")
        for terms in ("by-nc-sa", "by-nc-nd", "by-nc", "by-nd", "by-sa", "by")
    },
}
_FAMILIES = {family.upper(): family for family in _PAGES}
_NAME = re.compile(
    rf"\b({'|'.join(_PAGES).replace('-', '[- ]')})(?: licen[cs]e)?"
    r"(?:,?[- ]?(?:v|version )?([1-9])(\.\d)?)?(?!\w|-0)",
    re.IGNORECASE,
)


def links(licence: str) -> dict[str, str]:
    """The URL of each well-known licence that a text mentions, by the licence's short name.

    >>> links("GPLv2 or CC BY-SA 4.0")["GPL-2.0"]
    'https://www.gnu.org/licenses/gpl-2.0.html'
    >>> links("Public domain")
    {}
    """
    found = {}
    for written, major, minor in _NAME.findall(licence):
        family = _FAMILIES[written.upper().replace(" ", "-")]
        versioned, general = _PAGES[family]
        if major:
            version = major + (minor or ".0")
            found[f"{family}-{version}"] = versioned.format(version=version)
        else:
            found[family] = general
    return found


def full_texts(licence: str) -> list[Path]:
    """The files of raw/licences for a text's licences. The LGPL 3 only adds to the GPL 3.

    >>> [path.stem for path in full_texts("LGPL-3.0 or MIT")]
    ['LGPL-3.0', 'GPL-3.0']
    """
    names = [*links(licence), *["GPL-3.0"] * ("LGPL-3.0" in links(licence))]
    return [path for name in names if (path := LICENCES / f"{name}.txt").is_file()]
