from pipeline.config.job import checkout_job
from pipeline.publish import dvcfile
from pipeline.ship import matrix


def run() -> None:
    """Write dvc.yaml from pipeline/graph.py, and the catalogue's too.

    \b
    For example:
      wordsieve graph
    """
    dvcfile.write(checkout_job())
    matrix.write()
