"""The page for jobs."""
