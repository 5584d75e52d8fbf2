from pipeline.ship import matrix


def run() -> None:
    """Download the sources of all the editions, as `make catalogue` does first.

    \b
    For example:
      wordsieve prefetch
    """
    matrix.fetch_all(matrix.jobs())
