"""The game itself: its rule, its board, its words and its options. No strategy lives here."""
