"""The ways to choose a guess."""
