"""The window's conversations. Each is a title over some runs, which stay in the history when it is removed."""

import sqlite3
from dataclasses import dataclass

_FIND = """SELECT id, title, (SELECT at FROM events WHERE run = newest ORDER BY number DESC LIMIT 1) FROM (
    SELECT id, title, (SELECT id FROM runs WHERE chat = chats.id ORDER BY number DESC LIMIT 1) AS newest,
        (SELECT max(number) FROM runs WHERE chat = chats.id) AS place FROM chats
    WHERE {} ORDER BY place DESC LIMIT ?) ORDER BY place DESC"""
_HOLDS = """(holds(title, ?) OR EXISTS (SELECT 1 FROM runs WHERE chat = chats.id AND (holds(request, ?) OR EXISTS (
    SELECT 1 FROM events INDEXED BY events_by_run WHERE run = runs.id AND kind = 'Ended'
    AND holds(CAST(json_extract(body, '$.answer') AS BLOB), ?)))))"""
_MOST_WORDS = 20


@dataclass(frozen=True)
class Chat:
    id: str
    title: str
    at: float
    """When something last happened in it."""


class Chats:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database
        database.create_function("holds", 2, holds, deterministic=True)

    def find(self, words: str, most: int) -> list[Chat]:
        """Those with every word somewhere in their title, requests or answers; the latest comes first."""
        wanted = words.casefold().split()[:_MOST_WORDS]
        query = _FIND.format(" AND ".join(["1", *[_HOLDS] * len(wanted)]))
        values = [word for word in wanted for _ in range(3)]
        return [Chat(*row) for row in self._database.execute(query, [*values, most])]

    def rename(self, chat: str, title: str) -> None:
        self._database.execute("UPDATE chats SET title = ? WHERE id = ?", (title, chat))

    def remove(self, chat: str) -> None:
        self._database.execute("DELETE FROM chats WHERE id = ?", (chat,))


def holds(text: str | bytes, word: str) -> bool:
    # An answer comes as bytes, since it may quote a file name that is not valid UTF-8.
    return word in (text if isinstance(text, str) else text.decode(errors="replace")).casefold()
