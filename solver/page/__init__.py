"""The page: its files in static/, with its own engine, and what it is told about the lists."""
