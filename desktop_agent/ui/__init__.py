"""The window. It is a client of the service, and the only package that imports Qt."""
