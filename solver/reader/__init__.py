"""Reading users' files and folding their letters, on the standard library alone."""
