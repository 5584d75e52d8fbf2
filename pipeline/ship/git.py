"""Running git in the checkout, above all to ask whether it holds what the lists are made from."""

import subprocess

from pipeline.common.console import BuildError
from pipeline.common.files import ROOT
from pipeline.config.job import checkout_job
from pipeline.editions.store import inputs_of
from pipeline.ship import matrix

# A change to a tracked file in these may change the lists.
INPUTS = ("dvc.yaml", "params.yaml", "pipeline", "raw", "requirements.lock", "solver")


def git(*arguments: str, may_fail: bool = False) -> str:
    """What git prints. If it `may_fail`, a failure gives an empty string."""
    try:
        done = subprocess.run(["git", *arguments], cwd=ROOT, capture_output=True, check=False)
    except FileNotFoundError:
        raise BuildError("this command needs git; install it") from None
    if done.returncode and not may_fail:
        said = done.stderr.decode(errors="replace").strip()
        raise BuildError(
            f"`git {' '.join(arguments)}` failed; put this right and run again:\n{said}"
        )
    return "" if done.returncode else done.stdout.decode(errors="replace").strip()


def commit_of(revision: str) -> str:
    return git("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}", may_fail=True)


def head() -> str:
    if not (commit := commit_of("HEAD")) or git("rev-parse", "--show-prefix"):
        raise BuildError(f"{ROOT} is not a git clone with a commit; run this command in one")
    return commit


def uncommitted(*paths: str) -> list[str]:
    """The changed files under these paths, and any file that a build reads but HEAD lacks."""
    changed = git("diff", "-z", "--name-only", "HEAD", "--", *paths).split("\0")
    tracked = git("ls-tree", "-z", "-r", "--name-only", "HEAD").split("\0")
    read = {path for job in (checkout_job(), *matrix.jobs()) for path in inputs_of(job)}
    names = {path.relative_to(ROOT).as_posix() for path in read if path.is_relative_to(ROOT)}
    return sorted(names.difference(tracked).union(filter(None, changed)))
