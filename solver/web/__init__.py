"""The page and its API: a shallow front on the solver's public interface."""
