"""The standing permissions: the user's own, and those that they gave to MCP clients."""

import sqlite3
from pathlib import Path

from desktop_agent.core.action import Grant

_COLUMNS = "decision, skill, effect, folder, app, definition"
_SAME = "(skill, effect, folder, app) = (?, ?, ?, ?)"


class Grants:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> list[Grant]:
        """The user's own."""
        return self._read(f"SELECT {_COLUMNS} FROM grants ORDER BY 2, 4, 5")

    def of_client(self, client: str) -> list[Grant]:
        return self._read(f"SELECT {_COLUMNS}, client FROM client_grants WHERE client = ?", client)

    def with_clients(self) -> list[Grant]:
        """For showing and editing, and never for deciding."""
        return self.all() + self._read(f"SELECT {_COLUMNS}, client FROM client_grants ORDER BY 7, 2, 4, 5")

    def put(self, grant: Grant) -> None:
        """Replaces any grant for the same client, skill, effect and scope."""
        values = (*_key(grant), grant.decision, grant.definition, *[grant.client] * bool(grant.client))
        table = "client_grants" if grant.client else "grants"
        self._database.execute(f"INSERT OR REPLACE INTO {table} VALUES ({', '.join('?' * len(values))})", values)

    def remove(self, grant: Grant) -> None:
        if grant.client:
            query = f"DELETE FROM client_grants WHERE {_SAME} AND client = ?"
            self._database.execute(query, (*_key(grant), grant.client))
        else:
            self._database.execute(f"DELETE FROM grants WHERE {_SAME}", _key(grant))

    def _read(self, query: str, *values: str) -> list[Grant]:
        return [
            Grant(decision, skill, effect or None, Path(folder) if folder else None, *rest)
            for decision, skill, effect, folder, *rest in self._database.execute(query, values)
        ]


def _key(grant: Grant) -> tuple[str, str, str, str]:
    return grant.skill, grant.effect or "", str(grant.folder or ""), grant.app
