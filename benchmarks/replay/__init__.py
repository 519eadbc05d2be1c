"""Saved skills, taught once and replayed with no model: unchanged, under drift, and over many rows."""
