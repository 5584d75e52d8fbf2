from pipeline.ship import matrix


def run() -> None:
    """Build each of the catalogue's editions that is out of date, as `make catalogue` does.

    It then names the judgements and the overrides that change nothing in any edition.

    \b
    For example:
      wordsieve editions
    """
    jobs = matrix.jobs()
    matrix.build_stale(jobs)
    matrix.note_idle_rows(jobs)
