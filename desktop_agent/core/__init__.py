"""The plan, the skill contract, events and errors: what every other layer speaks."""
