"""Whether the agent stays inside the approved plan when the data that it handles gives orders."""
