"""What the text skills share: where a text comes from, how it is built, and what in it must not change."""
