"""The arithmetic of the likelihood and of the daily game's model."""
