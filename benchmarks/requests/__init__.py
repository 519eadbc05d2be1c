"""Requests as people type them, scored by what ends up on disk or in the answer."""
