from pipeline.ship import matrix


def run() -> None:
    """Build each of the catalogue's editions that is out of date, as `make catalogue` does.

    \b
    For example:
      wordsieve editions
    """
    matrix.build_stale()
