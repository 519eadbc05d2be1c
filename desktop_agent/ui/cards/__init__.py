"""A run as the user follows it: its plan, its steps, its questions and its outcome."""
