"""Screen, input and windows."""
