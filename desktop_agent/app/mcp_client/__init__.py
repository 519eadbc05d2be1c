"""We as the client: the tools of local MCP servers. Only the worker, in a process of its own, imports the SDK."""
