from pipeline.publish.status import require_current


def run() -> None:
    """Fail if the checkout's build/ or dvc.lock is behind the code.

    \b
    For example:
      wordsieve status
    """
    require_current()
    print("build/ and dvc.lock are up to date")
