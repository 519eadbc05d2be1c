"""Measurements of the product's targets."""
