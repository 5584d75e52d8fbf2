"""The git tags of a release: one for each DVC artifact of en-5, or one for another edition."""

from dataclasses import dataclass

from pipeline.common.console import BuildError
from pipeline.common.edition import DEFAULT, Edition
from pipeline.common.files import DEFAULT_LISTS, IN_CHECKOUT
from pipeline.editions.finished import Build
from pipeline.graph import ARTIFACTS
from pipeline.ship import matrix
from pipeline.ship.git import INPUTS, commit_of, git, head, uncommitted
from solver.base.errors import InputError
from solver.format.manifest import MANIFEST
from solver.format.schema import FILES

_NAMES = (*FILES, MANIFEST)
_TRIGGER = "words"  # the artifact whose tag starts the release workflow
# The workflow builds the tagged commit again, so it must also hold what the lists were made from.
_TRACKED = (*INPUTS, "build", "catalogue", "dvc.lock")


@dataclass(frozen=True)
class Tags:
    version: str
    commit: str
    names: tuple[str, ...]
    missing: tuple[str, ...]  # those that do not exist yet

    def make(self) -> str:
        """Make the missing tags, and say how to push them all."""
        for tag in self.missing:
            git("tag", "--annotate", "-m", f"Word lists {self.version}", tag, self.commit)
        state = f"Tagged {', '.join(self.missing)}" if self.missing else "The tags are already"
        # GitHub starts no workflow for a push of more than three tags.
        trigger = _tag(_TRIGGER, self.version)
        quiet = " ".join(name for name in self.names if name != trigger)
        last = f"\n  git push origin {trigger}" * (trigger in self.names)
        return f"{state} at {self.commit[:7]}. To publish:\n  git push origin HEAD {quiet}{last}"


def plan(build: Build, version: str) -> Tags:
    """The tags to make for a release. It raises if they cannot be made, and writes nothing."""
    edition = Edition.of(build.manifest)
    if not IN_CHECKOUT or (edition == DEFAULT and not _is_tracked(build)):
        raise InputError(
            "--tag is only for the build/ that git tracks, and the catalogue's editions; run "
            "`python -m pipeline release` in a clone and leave out --lists, or leave out --tag"
        )
    newest = head()
    if not _is_tracked(build) and _differing(build, newest):
        raise BuildError(
            f"the committed catalogue/dvc.lock does not have these bytes for {edition}; run "
            "`make catalogue`, commit it, then run again"
        )
    if changed := uncommitted(*_TRACKED) or _differing(build, newest):
        raise BuildError(
            f"a tag must hold the released bytes, and these are not committed: "
            f"{', '.join(changed)}. Commit them, then run again"
        )
    tags = [_tag(name, version) for name in (ARTIFACTS if edition == DEFAULT else [str(edition)])]
    existing = {tag: commit for tag in tags if (commit := commit_of(f"refs/tags/{tag}"))}
    for tag, commit in existing.items():
        if changed := _differing(build, commit):
            raise BuildError(
                f"the tag {tag} exists with another {changed[0]}, and a tag is never moved; "
                f"set a version above {version} in params.yaml"
            )
        if git("cat-file", "-t", f"refs/tags/{tag}") != "tag":
            raise BuildError(
                f"the tag {tag} is not annotated, so DVC cannot see it; "
                f"run `git tag --delete {tag}`, then run again"
            )
    missing = tuple(tag for tag in tags if tag not in existing)
    if missing and not git("var", "GIT_COMMITTER_IDENT", may_fail=True):
        raise BuildError("a tag needs its maker's name; set user.name and user.email in git config")
    return Tags(version, next(iter(existing.values()), newest), tuple(tags), missing)


def _is_tracked(build: Build) -> bool:
    return build.folder.resolve() == DEFAULT_LISTS.resolve()


def _tag(artifact: str, version: str) -> str:
    return f"{artifact}@v{version}"


def _differing(build: Build, commit: str) -> list[str]:
    """The published files that a commit holds with other bytes, or does not hold.

    Of an edition that git does not track, a commit holds only the hashes.
    """
    if _is_tracked(build):
        present = filter(build.has, _NAMES)
        held = git("ls-tree", "--name-only", f"{commit}:build", may_fail=True).split("\n")
        changed = git("diff", "--name-only", commit, "--", *(f"build/{n}" for n in _NAMES))
        return changed.split() or [f"build/{name}" for name in present if name not in held]
    lock = git("show", f"{commit}:catalogue/dvc.lock", may_fail=True)
    is_locked = matrix.is_locked(Edition.of(build.manifest), build.folder, lock.encode())
    return [] if is_locked else ["catalogue/dvc.lock"]
