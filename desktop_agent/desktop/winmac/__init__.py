"""What Windows and macOS share, and X11 does in its own way."""
