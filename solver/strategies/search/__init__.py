"""The default strategy, which looks ahead."""
