"""Adds rows to a table that the user keeps, and leaves the rest of its file as it is. Start at adding.py."""
