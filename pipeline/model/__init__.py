"""The statistics behind each word's likelihood, and behind the model of the daily answers."""
