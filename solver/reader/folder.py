"""A build or a release, as a folder or as a zip."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from solver.reader.alphabet import Alphabet
from solver.reader.errors import InputError
from solver.reader.manifest import alphabet_of, read_json, read_manifest
from solver.reader.schema import FILES, MAX_WORDS, typed
from solver.reader.table import read_columns
from solver.reader.textfile import MAX_BYTES, Notify

_LISTS = ("words.csv", "letters.csv", "lexicon.csv")  # never empty, and within the solver's limit


class ListFolder:
    """The files may have been through a spreadsheet, so they are read as any user's file is."""

    def __init__(self, folder: Path, notify: Notify) -> None:
        self.folder, self.notify = folder, notify
        self.manifest = read_manifest(folder)

    def has(self, name: str) -> bool:
        return (self.folder / name).is_file()

    def path(self, name: str) -> Path:
        if not self.has(name):
            raise InputError(f"{self.folder} has no {name}: run `make`, or give a whole build")
        return self.folder / name

    def json(self, name: str) -> dict[str, Any]:
        return read_json(self.path(name))

    @cached_property
    def alphabet(self) -> Alphabet:
        """The manifest's, or else the letters of letters.csv, or else those of the words."""
        letters = ""
        if "alphabet" not in self.manifest:
            name = "letters.csv" if self.has("letters.csv") else "words.csv"
            _, cells = self._cells(name, lambda _: None)
            spellings = "".join(cells[FILES[name].names[0]]).lower()
            letters = "".join(sorted(set(filter(str.isalpha, spellings))))
        return alphabet_of(self.manifest, self.folder, letters)

    def table(self, name: str) -> dict[str, list[Any]]:
        """A table's columns, with values that the schema allows."""
        lines, cells = self._cells(name, self.notify)
        table, faults = typed(FILES[name], cells, self.alphabet)
        if faults:
            row, problem = faults[0]
            raise InputError(
                f"{self.path(name)}, line {lines[row]}: {problem}; correct or remove the row"
            )
        return table

    def _cells(self, name: str, notify: Notify) -> tuple[list[int], dict[str, list[str]]]:
        limit = MAX_WORDS if name in _LISTS else None
        lines, cells = read_columns(self.path(name), FILES[name].names, notify, limit)
        if name in _LISTS and not lines:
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
