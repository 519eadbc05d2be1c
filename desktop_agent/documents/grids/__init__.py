"""A reader for each format. Each gives rows of text, and knows nothing of headers or totals."""
