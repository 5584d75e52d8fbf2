"""Reports on a finished build: explain, diff and verify."""
