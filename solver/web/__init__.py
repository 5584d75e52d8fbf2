"""The HTTP API: a thin layer over `Solver`. It also serves the page."""
