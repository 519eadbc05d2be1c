"""Everyday chores in real apps, scored by what the apps and the disk hold afterwards."""
