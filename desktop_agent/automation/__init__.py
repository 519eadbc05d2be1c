"""Jobs: what makes them fire, and what they may do."""
