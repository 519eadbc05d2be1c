"""The page for settings."""
