"""What changed between two builds, as data, text or Markdown."""

from pipeline.reports.diff.changes import Changes, compare
from pipeline.reports.diff.sides import open_side
from pipeline.reports.diff.wording import report

__all__ = ["Changes", "compare", "open_side", "report"]
