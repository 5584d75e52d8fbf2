"""One day's work for a scheduled job: refresh, commit, tag when due, and write the site.

What is due follows from the commits and the tags, so a run that fails is made up for by the next.
"""

import re
import shutil
from datetime import date, timedelta
from pathlib import Path

from pipeline.common.console import BuildError, note
from pipeline.common.files import DEFAULT_LISTS, ROOT, rewrite, write_text
from pipeline.config.params import VERSION, load_params
from pipeline.editions.finished import Build
from pipeline.history.datedlist import is_url
from pipeline.history.update import PARAMS, counted
from pipeline.publish.status import require_current
from pipeline.ship import tags
from pipeline.ship.git import git
from pipeline.ship.matrix import MATRIX
from pipeline.ship.release import numbers
from pipeline.ship.site import site
from pipeline.upkeep import refresh
from pipeline.upkeep.checkout import reproduce
from solver.base.errors import InputError
from solver.format.days import HISTORY

BUNDLE, OUTPUTS = "commits.bundle", "outputs.txt"
_TAG = "words@v"


def upkeep(out: Path, address: str, source: str | None) -> str:
    if not (address.startswith("http") and is_url(address)):
        raise InputError("--site must be the site's address, such as https://example.org/words/")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"{out} is not an empty folder; give --out a new one")
    if changed := git("diff", "--name-only", "HEAD"):
        raise BuildError(f"this command commits, so commit or undo these first:\n{changed}")
    require_current()
    start, released = git("rev-parse", "HEAD"), _newest_release()
    done = refresh.refresh(source, f"{address.rstrip('/')}/{HISTORY}")
    if done.missing and not done.added:
        raise BuildError(f"no new day came, and the lists lack {counted(done.missing)}")
    if done.added:
        git("commit", "--all", "--message", done.summary)
    made = _release(released) if _is_due(released) else ()
    # Pages names a deployment by the commit at which its run began, and may drop a second one
    # of that name. So each run leaves a new commit for the next to begin at.
    if git("rev-parse", "HEAD") == start:
        git("commit", "--allow-empty", "--message", "Deploy the same lists again")
    site(Build(DEFAULT_LISTS), out / "site")
    shutil.copy(DEFAULT_LISTS / HISTORY, out / "site")
    git("bundle", "create", str(out.resolve() / BUNDLE), f"{start}..HEAD", *made)
    outputs = {
        "release": _TAG + _newest_release(),
        "missing": counted(done.missing) if done.missing else "",
    }
    write_text(out / OUTPUTS, "".join(f"{name}={value}\n" for name, value in outputs.items()))
    return done.summary + f"\n\nTagged {', '.join(made)}" * bool(made)


def _newest_release() -> str:
    """Its version, or nothing."""
    versions = (tag.removeprefix(_TAG) for tag in git("tag", "--list", f"{_TAG}*").split())
    return max(filter(VERSION.fullmatch, versions), key=numbers, default="")


def _is_due(released: str) -> bool:
    """Whether the last release is from an earlier month, and any edition has changed since."""
    if not released:
        return True
    made = git("tag", "--list", "--format=%(creatordate:unix)", _TAG + released)
    day = date(1970, 1, 1) + timedelta(seconds=int(made), hours=-12)  # as `oldest_today` has it
    changed = git("diff", "--name-only", _TAG + released, "--", "build", "catalogue/dvc.lock")
    return day < refresh.oldest_today().replace(day=1) and bool(changed)


def _release(released: str) -> tuple[str, ...]:
    """Commit and tag the next minor version, or a higher one that params.yaml already has."""
    version = load_params(PARAMS).version
    if not released or numbers(version) <= numbers(released):
        major, minor, _ = numbers(released or version)
        version = f"{major}.{minor + 1}.0"
        line = f"version: {version}".encode()
        rewrite(PARAMS, re.sub(rb"(?m)^version: *\S+", line, PARAMS.read_bytes()))
    note(f"releasing {version}")
    for folder in (ROOT, MATRIX):
        reproduce(folder)
    git("commit", "--all", "--allow-empty", "--message", f"Release the lists as {version}")
    planned = tags.plan(Build(DEFAULT_LISTS), version)
    planned.make()
    return planned.names
