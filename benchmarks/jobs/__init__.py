"""Jobs over a year, through kills, at length, at rest and on a desktop."""
