"""Saved skills: their files, their parameters, and how they unfold into a plan."""
