"""The HTTP API: a shallow front on the public interface. It also serves the page."""
