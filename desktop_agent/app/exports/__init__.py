"""The redacted forms of `runs export`."""
