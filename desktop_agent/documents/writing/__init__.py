"""Turns a worked-out table into the bytes of a file, new or kept by the user. It opens no path."""
