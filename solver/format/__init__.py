"""The published format: its schema, its manifest, and reading a build or a release."""
