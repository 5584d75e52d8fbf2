"""Getting the bytes of a source: downloads, the package index and pip's settings."""
