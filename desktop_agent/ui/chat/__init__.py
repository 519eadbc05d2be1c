"""The page on which chores are asked for."""
