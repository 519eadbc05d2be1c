"""We as the server: the skills, offered to MCP clients. `safety/clients.py` has what those may do."""
