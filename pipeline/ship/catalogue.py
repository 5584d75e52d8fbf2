"""A static folder of editions: each with its release, its ready lists, its card and its solver."""

import shutil
import textwrap
from pathlib import Path
from typing import Any

from pipeline.common.console import BuildError, bar
from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import TEMPLATES, json_text, sha256
from pipeline.common.scratch import scratch_folder
from pipeline.common.shuffle import shuffled
from pipeline.config.licences import UNKNOWN
from pipeline.editions.finished import Build, require_own_folder
from pipeline.editions.store import edition_job
from pipeline.game.answers import Selection, choose_answers, choose_guesses, flagged
from pipeline.game.formats import WRITERS
from pipeline.game.notice import Notice
from pipeline.game.written import WRITTEN, Spellings
from pipeline.publish.templating import render
from pipeline.ship import matrix, site
from pipeline.ship.release import release
from solver.base.errors import plural
from solver.format.schema import LISTS

RECEIPT = ".wordsieve-catalogue.sha256"
_SAMPLES = 6
_FORMATS = ("txt", "json")
_TABLE_TERMS = (
    "- `words.csv`, `letters.csv` and `lexicon.csv` are exact copies from the whole lists, under "
    'the terms in "Licence of these lists", below. Each zip holds a release, with its own notice.'
)

Files = dict[str, bytes]


def catalogue(
    out: Path, editions: list[Edition], history_url: str | None = None, *, force: bool = False
) -> str:
    """Nothing is written until every edition is ready, and no file of the user's is in the way."""
    folders: dict[Path, Files] = {}
    entries, rows = [], []
    with bar("editions", len(editions), " editions") as shown:
        for edition in editions:
            job, build = edition_job(*edition), matrix.current_build(edition)
            require_own_folder(out, build.folder)
            files, entry, answers = _edition(build, out / str(edition), force)
            address = history_url if edition == DEFAULT else None
            solver = site.site_files(build, address, out / str(edition) / "solver")
            files |= {f"solver/{path}": content for path, content in solver.items()}
            folders[out / str(edition)] = files
            entries.append(entry)
            samples = map(build.alphabet.upper, shuffled(answers, str(edition))[:_SAMPLES])
            size = len(files[Path(entry["zip"]).name])
            shown_too = {"name": job.language.name, "samples": [*samples], "bytes": size}
            rows.append(entry | shown_too | {"has_written": WRITTEN in files})
            shown.update()
    page = render(TEMPLATES / "catalogue.html", editions=rows, formats=_FORMATS)
    index = json_text({"editions": entries})
    folders[out] = {"index.html": page.encode(), "index.json": index.encode()}
    targets = [(site.target(to, files, RECEIPT, force), files) for to, files in folders.items()]
    for target, files in targets:
        target.require_free(target.in_the_way(files))
    for target, files in targets:
        target.install(files)
    return f"Wrote {plural(len(entries), 'edition')} to {out}; its index lists those and no others"


def _unnamed(licence: dict[str, str]) -> str:
    return "some not known" if licence["title"].startswith(UNKNOWN) else "others"


def _notice(build: Build, exported: list[str]) -> str:
    """An export's notice, whose list of the folder's files starts with the tables."""
    head, bullet, rest = Notice([build]).for_files(exported).partition("\n- ")
    return f"{head}\n{textwrap.fill(_TABLE_TERMS, 100, subsequent_indent='  ')}{bullet}{rest}"


def _edition(build: Build, folder: Path, force: bool) -> tuple[Files, dict[str, Any], list[str]]:
    """An edition's files, its entry in index.json, and its answers."""
    edition, version = Edition.of(build.manifest), build.manifest["version"]
    words, name = flagged(build), f"{edition.prefix}{version}.zip"
    answers = choose_answers(words, Selection(), None)
    lists = {"answers": answers, "guesses": choose_guesses(words, "clean", answers)}
    texts = {f"{n}.{end}": WRITERS[end](n, lists[n]) for n in lists for end in _FORMATS}
    texts |= Spellings(words).file(answers, {})
    texts["NOTICE.md"] = _notice(build, [*texts])
    files = {name: text.encode() for name, text in texts.items()}
    files |= {name: build.path(name).read_bytes() for name in ("card.html", *LISTS)}
    with scratch_folder() as scratch:
        # Beside the folder's earlier zips, the release lists its changes and overwrites none.
        for earlier in folder.glob(f"{edition.prefix}*.zip"):
            if not (force and earlier.name == name):
                shutil.copy(earlier, scratch)
        try:
            release(build, scratch, None)
        except BuildError as error:
            raise BuildError(str(error).replace(str(scratch), str(folder))) from None
        files[name], digest = Path(scratch, name).read_bytes(), sha256(Path(scratch, name))
    licences = (entry.get("name") or _unnamed(entry) for entry in build.manifest["licenses"][::-1])
    entry = {
        "edition": str(edition),
        "language": edition.language,
        "length": edition.length,
        "version": version,
        "answers": len(answers),
        "guesses": len(lists["guesses"]),
        "licence": ", ".join(dict.fromkeys(licences)),
        "zip": f"{edition}/{name}",
        "sha256": digest,
        "tables": {table.removesuffix(".csv"): f"{edition}/{table}" for table in LISTS},
    }
    return files, entry, answers
