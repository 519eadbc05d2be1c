"""What the user sees while a run works the desktop."""
