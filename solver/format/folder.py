"""A build or a release, as a folder or as a zip."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from solver.base.alphabet import Alphabet, lower
from solver.base.errors import InputError
from solver.base.text import MAX_BYTES, Notify
from solver.format.cells import typed
from solver.format.hashes import JOURNAL, hashes_of
from solver.format.manifest import MANIFEST, alphabet_of, listed_hashes, read_json, read_manifest
from solver.format.schema import FILES, LISTS, MAX_WORDS
from solver.format.tables import read_columns


class ListFolder:
    """The files may have been through a spreadsheet, so they are read as any user's file is."""

    def __init__(self, folder: Path, notify: Notify, label: str | None = None) -> None:
        """`label` is what the user calls the folder, if it is a copy of a zip or a revision."""
        self.folder, self.notify, self.label = folder, notify, label or str(folder)
        self.manifest = read_manifest(folder)
        self.hashes = listed_hashes(self.manifest)

    def changed(self, names: Iterable[str]) -> list[str]:
        """Those of the files that the manifest lists, and that are gone or hold something else."""
        listed = (name for name in names if name in self.hashes)
        return [name for name in listed if not self.hashes[name] & hashes_of(self.folder / name)]

    @cached_property
    def is_mixed(self) -> bool:
        """Whether a build was killed with only some of its files in place."""
        return self.has(JOURNAL) and (not self.hashes or bool(self.changed(FILES)))

    def disagreement(self, changed: list[str]) -> str | None:
        """A message about these changed files or an interrupted build, or None if all is well."""
        if self.is_mixed:
            return f"{self.label}: a build was interrupted, and left old and new files mixed"
        faults = (
            f"{name} does not match {MANIFEST}" if self.has(name) else f"{name} is missing"
            for name in changed
        )
        return f"{self.label}: {', '.join(faults)}" if changed else None

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def owns(self, name: str) -> bool:
        """Whether the file is there and is ours: one that the manifest omits is someone else's."""
        return self.has(name) and (not self.hashes or name in self.hashes)

    def path(self, name: str) -> Path:
        if not self.has(name):
            raise InputError(f"{self.folder} has no {name}: run `make`, or give a whole build")
        return self.folder / name

    def json(self, name: str) -> dict[str, Any]:
        return read_json(self.path(name))

    @cached_property
    def alphabet(self) -> Alphabet:
        """The manifest's, or else the letters of letters.csv, or else those of the words."""
        fullest = "lexicon.csv" if self.has("lexicon.csv") else "words.csv"
        if self._is_unlisted(fullest):
            return self._own_alphabet(fullest)
        letters = ""
        if "alphabet" not in self.manifest:
            letters = self._letters_in("letters.csv" if self.has("letters.csv") else "words.csv")
        return alphabet_of(self.manifest, self.folder, letters)

    def _is_unlisted(self, name: str) -> bool:
        """Whether a file may come from another build than the manifest, even another language."""
        return self.is_mixed and (name not in self.hashes or bool(self.changed([name])))

    def _own_alphabet(self, name: str) -> Alphabet:
        """A table's letters, or those of letters.csv if that seems to be from the same build."""
        letters = self._letters_in(name)
        if self.has("letters.csv"):
            scored = self._letters_in("letters.csv")
            letters = scored if set(letters) <= set(scored) else letters
        return alphabet_of({}, self.folder, letters)

    def _letters_in(self, name: str) -> str:
        _, cells = self._cells(name, lambda _: None)
        (spellings,) = lower("".join(cells[FILES[name].names[0]]))
        return "".join(sorted(set(filter(str.isalpha, spellings))))

    def table(self, name: str, only: Collection[str] = ()) -> dict[str, list[Any]]:
        """A table's columns, or `only` some of them, with values that the schema allows."""
        lines, cells = self._cells(name, self.notify)
        cells = {column: cells[column] for column in only if column in cells} or cells
        alphabet = self._own_alphabet(name) if lines and self.is_mixed else self.alphabet
        table, faults = typed(FILES[name], cells, alphabet)
        if faults:
            row, problem = faults[0]
            raise InputError(
                f"{self.path(name)}, line {lines[row]}: {problem}; correct or remove the row"
            )
        return table

    def _cells(self, name: str, notify: Notify) -> tuple[list[int], dict[str, list[str]]]:
        limit = MAX_WORDS if name in LISTS else None
        lines, cells = read_columns(self.path(name), FILES[name].headers, notify, limit)
        if name in LISTS and not lines:
            raise InputError(f"{self.path(name)}: it holds no rows; build the lists again")
        return lines, cells


@contextmanager
def opened(path: Path) -> Iterator[Path]:
    """The folder that holds the lists. A zip is unpacked for as long as it is needed."""
    if path.is_dir():
        yield path
        return
    import tempfile  # these are slow to import, and only a zip needs them
    import zipfile
    import zlib

    if not zipfile.is_zipfile(path):
        raise InputError(f"{path}: not a folder of lists, nor a whole zip of one; check the path")
    with tempfile.TemporaryDirectory(prefix="wordsieve-") as scratch:
        folder = Path(scratch, path.name)
        folder.mkdir()
        try:
            with zipfile.ZipFile(path) as archive:
                members = [member for member in archive.infolist() if not member.is_dir()]
                if sum(member.file_size for member in members) > 4 * MAX_BYTES:
                    raise InputError(f"{path}: it unpacks to over {4 * MAX_BYTES >> 20} MB")
                names = {PurePosixPath(member.filename): member for member in members}
                homes = {name.parent for name in names if name.name == "words.csv"}
                if len(homes) != 1:
                    raise InputError(f"{path}: give a zip that holds one words.csv")
                for name, member in names.items():
                    if name.parent in homes and "\\" not in name.name and name.name != "..":
                        (folder / name.name).write_bytes(archive.read(member))
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
            raise InputError(f"{path}: the zip is damaged ({error}); fetch it again") from None
        try:
            yield folder
        except InputError as error:
            raise InputError(str(error).replace(str(folder), str(path))) from None
