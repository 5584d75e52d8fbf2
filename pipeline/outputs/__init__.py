"""Describing what comes out, and reading it back."""
