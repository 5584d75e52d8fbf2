"""What everything else stands on: DuckDB, atomic files and the console."""
