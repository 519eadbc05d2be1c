"""The remembered facts, each with its embedding."""

import sqlite3
from collections.abc import Iterable

from desktop_agent.core.memory import Fact
from desktop_agent.store.database import transaction


class Facts:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> dict[Fact, bytes]:
        rows = self._database.execute("SELECT number, text, vector FROM facts ORDER BY number")
        return {Fact(number, text): vector for number, text, vector in rows}

    def add(self, text: str, vector: bytes, outdated: Iterable[Fact]) -> Fact:
        with transaction(self._database):
            for each in outdated:
                self.remove(each)
            added = self._database.execute("INSERT INTO facts (text, vector) VALUES (?, ?)", (text, vector))
        return Fact(added.lastrowid or 0, text)

    def change(self, fact: Fact, vector: bytes) -> None:
        self._database.execute(
            "UPDATE facts SET text = ?, vector = ? WHERE number = ?", (fact.text, vector, fact.number)
        )

    def remove(self, fact: Fact) -> None:
        self._database.execute("DELETE FROM facts WHERE number = ?", (fact.number,))
