"""Finds the table in rows of text, whatever format they came from."""
