"""Downloading a release's archive from where pip would look. None of its code is run.

unearth parses the index pages and the file names. We avoid its PackageFinder, which mistakes a
busy server for an empty one, and falls back to PyPI even when pip is set to no-index.
"""

from collections.abc import Iterator
from pathlib import Path

import requests
from packaging.requirements import InvalidRequirement, Requirement
from packaging.utils import canonicalize_name
from unearth import Link
from unearth.collector import IndexPage, parse_html_page, parse_json_response
from unearth.evaluator import Evaluator, evaluate_package
from unearth.utils import is_archive_file

from pipeline.config.params import Fetch
from pipeline.fetch.download import Download, UnavailableError, checked, download, redacted
from pipeline.fetch.pipsettings import PipSettings, read_settings, session_for

_ACCEPT = "application/vnd.pypi.simple.v1+json, text/html; q=0.1, */*; q=0.01"


def archive_of(release: str, sha256: str, params: Fetch) -> bytes:
    """The file of a release, such as names==0.3.0, that has this hash."""
    try:
        wanted = Requirement(release)
    except InvalidRequirement:
        raise UnavailableError("this is not a release; write it as names==0.3.0") from None
    settings, failures = read_settings(), []
    for location in _locations(settings, wanted):
        try:
            return _from_location(settings, location, wanted, sha256, params)
        except UnavailableError as error:
            failures.append(f"{redacted(location)}: {error}")
        except ValueError:
            failures.append(f"{redacted(location)}: its address or its page cannot be read")
    raise UnavailableError(
        "\n    ".join(["no index gave it", *failures])
        if failures
        else "pip is set to no-index, and has no find-links"
    )


def _locations(settings: PipSettings, wanted: Requirement) -> list[str]:
    if wanted.url:
        return [wanted.url]
    name = canonicalize_name(wanted.name)
    return [*settings.find_links, *(f"{url.rstrip('/')}/{name}/" for url in settings.indexes)]


def _from_location(
    settings: PipSettings, location: str, wanted: Requirement, sha256: str, params: Fetch
) -> bytes:
    if "://" not in location and not location.startswith("file:"):
        place = Link.from_path(Path(location).expanduser().absolute())
    else:
        place = Link(location)
    if not place.is_file and not settings.allows(location):
        raise UnavailableError("it is not HTTPS; name its host in pip's trusted-host")
    failure = UnavailableError("it does not list this release")
    with session_for(settings, location) as session:
        session.headers["Accept"] = _ACCEPT
        links = [link for link in _links(place, session, params) if _is_in_release(link, wanted)]
        session.headers.update({"Accept": "*/*", "Accept-Encoding": "identity"})
        for link in sorted(links, key=lambda link: _stated_hash(link) != sha256):
            if _stated_hash(link) in (sha256, None):
                try:
                    return checked(_read(link, session, params).content, sha256)
                except UnavailableError as error:
                    failure = error
    if links and all(_stated_hash(link) not in (sha256, None) for link in links):
        raise UnavailableError(f"wrong hash: none of its files has the SHA-256 {sha256}")
    raise failure


def _links(place: Link, session: requests.Session, params: Fetch) -> Iterator[Link]:
    """The archives at a place, which is an archive, a page of links, or a folder of either."""
    if place.is_file and place.file_path.is_dir():
        for path in sorted(place.file_path.iterdir()):
            if is_archive_file(path.name) or path.suffix in (".html", ".htm"):
                yield from _links(Link.from_path(path), session, params)
    elif is_archive_file(place.filename):
        yield place
    else:
        content, kind, url = _read(place, session, params)
        parse = parse_json_response if "+json" in kind else parse_html_page
        yield from parse(IndexPage(Link(url), content, None, kind))


def _is_in_release(link: Link, wanted: Requirement) -> bool:
    """Whether a file is of the release. We install nothing, so any Python or platform will do."""
    evaluator = Evaluator(wanted.name, ignore_compatibility=True, allow_yanked=True)
    package = evaluator.evaluate_link(link)
    return bool(wanted.url or (package and evaluate_package(package, wanted, True)))


def _stated_hash(link: Link) -> str | None:
    stated = (link.hash_option or {}).get("sha256")
    return stated[0].lower() if stated else None


def _read(link: Link, session: requests.Session, params: Fetch) -> Download:
    if not link.is_file:
        url = link.url_without_fragment
        return download(url, link.filename or redacted(url), params, session)  # a page has no name
    try:
        return Download(link.file_path.read_bytes(), "", link.url)
    except OSError as error:
        raise UnavailableError(f"it cannot be read ({error.strerror})") from None
