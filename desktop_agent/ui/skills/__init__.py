"""The page for skills."""
