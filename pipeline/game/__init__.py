"""A game on our lists: its settings, its calendar, choosing its words, and its export."""
