"""Small trials of the text skills, whose outputs are to be read."""
