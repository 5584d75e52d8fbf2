"""The past answers of the daily game: where they come from, and the file that keeps them."""
