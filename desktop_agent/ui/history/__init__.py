"""Past runs, and how well they went."""
