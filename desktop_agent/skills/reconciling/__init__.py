"""How `compare` finds its two tables, the key that links their rows, and what differs."""
