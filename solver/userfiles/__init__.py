"""Finding the words in the files that people keep: lists, tables, JSON and source code."""
