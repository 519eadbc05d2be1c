"""The operator's practice pages, and the lessons that are recorded on them."""
