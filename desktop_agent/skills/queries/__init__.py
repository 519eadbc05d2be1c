"""From the words of a question to a checked query, and from its outcome to an answer."""
