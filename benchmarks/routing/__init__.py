"""Whether a request in words reaches the right saved skill, and whether many skills slow that down."""
