"""Wayland, which keeps each app from the windows and keys of the others."""
