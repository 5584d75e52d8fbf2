"""The solver in a terminal: the interactive game, text output and progress."""
