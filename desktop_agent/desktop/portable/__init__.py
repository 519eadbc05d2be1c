"""Sending and hearing input on Windows and macOS."""
