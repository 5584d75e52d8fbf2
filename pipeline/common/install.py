"""Copying finished files into a user's folder, without overwriting the user's own files."""

import os
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from pipeline.common.console import note
from pipeline.common.files import locked, naming, scratch_for, write_text
from solver.base.errors import InputError
from solver.format.hashes import Hashes, hashes_of, read_sums, sums_of, sums_text
from solver.format.manifest import MANIFEST


@dataclass(frozen=True)
class Target:
    """An output folder. A file there is "ours" if it still has a hash that we recorded for it."""

    folder: Path
    names: Collection[str]  # every file that the command can write
    journal: str  # a file of old and new hashes, so that both stay ours if an install is killed
    recorded: Callable[[Path], Hashes]  # reads the folder's other hashes, such as its manifest's
    force: bool = False
    # If true, our files from earlier installs stay, and the journal stays to record them all.
    keeps_earlier: bool = False
    replaced: Collection[str] = ()  # those of `names` that go even so, once the new ones are there

    def ours(self) -> Hashes:
        records = (self.recorded(self.folder), read_sums(self.folder / self.journal))
        found = {}
        for name in self.names:
            path = self.folder / name
            known = {digest for record in records for digest in record.get(name, ())}
            if known and not path.is_symlink() and (matching := known & hashes_of(path)):
                found[name] = matching
        return found

    def others(self, names: Collection[str]) -> list[str]:
        """The names that are taken by something that is not ours, even by a broken link."""
        ours = self.ours()
        return sorted(n for n in names if n not in ours and os.path.lexists(self.folder / n))

    def in_the_way(self, files: Mapping[str, bytes]) -> list[str]:
        """The names that `install` would refuse: neither ours, nor already as they should be."""
        new = sums_of(files)
        return [name for name in self.others(new) if not hashes_of(self.folder / name) & new[name]]

    def require_free(self, in_the_way: Collection[str]) -> None:
        paths = [self.folder / name for name in in_the_way]
        fixed = [path.name for path in paths if path.is_dir() and not path.is_symlink()]
        if (journal := self.folder / self.journal).is_symlink() or journal.is_dir():
            fixed.append(self.journal)
        if not fixed and (self.force or not paths):
            return
        fix = ", or give --force to replace the files"
        if fixed:
            fix = f". Even --force does not replace a folder: {', '.join(fixed)}"
        named = "".join(f"\n  {self.folder / name}" for name in sorted({*in_the_way, *fixed}))
        raise InputError(
            f"Wordsieve did not write these, or they were edited since, so nothing was changed:"
            f"{named}\nMove them away or choose another --out{fix}"
        )

    def install(self, files: Mapping[str, bytes]) -> None:
        """Write these files. Unless `keeps_earlier`, delete the other files that are ours."""
        new = sums_of(files)
        with locked(self.folder):
            ours = self.ours()
            present = {name: hashes_of(self.folder / name) for name in self.others(new)}
            same = {name for name, hashes in present.items() if hashes & new[name]}
            self.require_free(present.keys() - same)
            links = {name for name in same if (self.folder / name).is_symlink()}
            outdated = set() if self.keeps_earlier else set(self.names) - set(new)
            old = ours | present
            both = {name: old.get(name, set()) | new.get(name, set()) for name in old | new}
            self._swap({n: files[n] for n in new.keys() - links}, outdated & ours.keys(), both)
            if self.keeps_earlier:
                for name in ours.keys() & self.replaced:
                    del ours[name]
                    self._delete(name)
                write_text(self.folder / self.journal, sums_text(ours | new))
            else:
                (self.folder / self.journal).unlink()
            for name in self.others(outdated):
                note(
                    f"{self.folder / name} is no part of this build, and was left as it is; "
                    "move it away before you verify or release"
                )

    def _delete(self, name: str) -> None:
        (self.folder / name).unlink()
        with suppress(OSError):  # at the first folder that holds something else
            for parent in Path(name).parents[:-1]:
                (self.folder / parent).rmdir()

    def _swap(self, files: Mapping[str, bytes], outdated: set[str], both: Hashes) -> None:
        """Write every file before renaming any into place, so that a full disk changes nothing.

        The manifest goes last, so a folder that agrees with its manifest is a whole build.
        """
        # The copies go in the top folder, where `locked` clears them if this process is killed.
        parts = {name: scratch_for(self.folder / name.replace("/", "-")) for name in sorted(files)}
        try:
            for name, part in parts.items():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                with naming(self.folder / name):
                    part.write_bytes(files[name])
            with naming(path := self.folder / self.journal), path.open("ab") as journal:
                journal.write(f"\n{sums_text(both)}".encode())  # a crash may have cut the last line
                journal.flush()
                os.fsync(journal.fileno())
            for name in outdated:
                (self.folder / name).unlink()
            for name in sorted(parts, key=lambda name: name == MANIFEST):
                parts[name].replace(self.folder / name)
        finally:
            for part in parts.values():
                part.unlink(missing_ok=True)
