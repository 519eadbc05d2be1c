"""The quick bar: a prompt that a hotkey opens over any app."""
