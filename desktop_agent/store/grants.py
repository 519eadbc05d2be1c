"""The user's standing permissions."""

import sqlite3
from pathlib import Path

from desktop_agent.core.action import Grant


class Grants:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> list[Grant]:
        rows = self._database.execute(
            "SELECT decision, skill, effect, folder, app, definition FROM grants ORDER BY 2, 4, 5"
        )
        return [
            Grant(decision, skill, effect or None, Path(folder) if folder else None, app, definition)
            for decision, skill, effect, folder, app, definition in rows
        ]

    def put(self, grant: Grant) -> None:
        """Replaces any grant for the same skill, effect and scope."""
        self._database.execute(
            "INSERT OR REPLACE INTO grants VALUES (?, ?, ?, ?, ?, ?)", (*_key(grant), grant.decision, grant.definition)
        )

    def remove(self, grant: Grant) -> None:
        self._database.execute("DELETE FROM grants WHERE (skill, effect, folder, app) = (?, ?, ?, ?)", _key(grant))


def _key(grant: Grant) -> tuple[str, str, str, str]:
    return grant.skill, grant.effect or "", str(grant.folder or ""), grant.app
