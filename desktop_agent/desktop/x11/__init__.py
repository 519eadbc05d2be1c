"""The desktop on Linux under X11. Only the worker process imports this."""
