"""The game itself: its feedback rule, board, words and options. No strategy lives here."""
