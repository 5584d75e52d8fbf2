from pipeline.config.job import checkout_job
from pipeline.publish import dvcfile


def run() -> None:
    """Write dvc.yaml from the stages in pipeline/graph.py."""
    dvcfile.write(checkout_job())
