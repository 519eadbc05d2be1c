"""How soon the window paints, and whether it ever stalls."""
