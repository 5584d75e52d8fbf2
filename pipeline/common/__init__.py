"""Helpers for the whole pipeline: DuckDB, safe file writes, messages, workers and a shuffle."""
