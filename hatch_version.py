"""The package's version, as in 2.0.412+g1a2b3c4, which Hatch works out when it builds a wheel.

pip skips an upgrade that has the same version as the installed package, so each commit needs a
version of its own. The count of commits puts the versions in order, and the commit's hash keeps
them apart in a shallow clone, where that count is wrong. The lists have their own, in params.yaml.
"""

import subprocess
from contextlib import suppress
from pathlib import Path

SERIES = "2.0"


def version() -> str:
    git = ("git", f"--git-dir={Path(__file__).parent / '.git'}")
    with suppress(OSError, subprocess.CalledProcessError):  # a copy with no history, such as a zip
        count, commit = (
            subprocess.run([*git, *ask, "HEAD"], capture_output=True, text=True, check=True).stdout
            for ask in (("rev-list", "--count"), ("rev-parse",))
        )
        return f"{SERIES}.{int(count)}+g{commit[:7]}"
    return f"{SERIES}.0"
