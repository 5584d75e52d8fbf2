"""Downloading the sources' files, from their publishers or from PyPI with pip's settings."""
