"""Runs typed queries over a table, in DuckDB."""
