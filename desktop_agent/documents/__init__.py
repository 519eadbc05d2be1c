"""Turns the bytes of a user's file into text. Nothing here opens a path: the guarded handle does."""
