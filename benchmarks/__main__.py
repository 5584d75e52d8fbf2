"""Run the benchmarks that need no reference data, each in its own process."""

import subprocess
import sys

for name in (
    "build",
    "audit",
    "loop",
    "suggest",
    "slips",
    "boards",
    "api",
    "browser",
    "corpus",
    "catalogue",
):
    print(f"\n## {name}\n", flush=True)
    subprocess.run([sys.executable, "-m", f"benchmarks.{name}"], check=True)
