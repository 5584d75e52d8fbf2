"""Builds, explains, compares and ships the word lists. Its interface is the command line."""

__all__: list[str] = []
