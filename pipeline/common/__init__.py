"""What every stage stands on: its settings, its folders and DuckDB."""
