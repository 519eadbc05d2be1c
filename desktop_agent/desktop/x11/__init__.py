"""The desktop on Linux under X11. The rest of the code reaches it only through `system`."""
