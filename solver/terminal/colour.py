"""Whether standard output shows colour."""

import os
import sys


def is_shown() -> bool:
    if not sys.stdout.isatty() or os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb":
        return False
    if sys.platform == "win32":  # the classic console prints ANSI codes as text by default
        from colorama.winterm import enable_vt_processing

        return bool(enable_vt_processing(sys.stdout.fileno()))
    return True
