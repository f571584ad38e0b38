"""The DuckDB store: its schema, its version and its migrations."""
