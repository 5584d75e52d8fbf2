"""One module for each command. Its `run` takes the arguments, and its docstring is the help."""
