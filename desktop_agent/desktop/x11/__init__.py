"""The desktop on Linux under X11. Only child processes import this, but for the modules that speak D-Bus alone."""
