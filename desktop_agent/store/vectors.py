"""Embeddings that have been worked out before, so that a request costs one embedding however many skills there are."""

import json
import sqlite3
from collections.abc import Iterable, Sequence


class Vectors:
    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def all(self) -> dict[str, tuple[list[str], bytes]]:
        rows = self._database.execute("SELECT key, texts, vectors FROM vectors")
        return {key: (json.loads(texts), vectors) for key, texts, vectors in rows}

    def put(self, key: str, texts: Sequence[str], vectors: bytes) -> None:
        self._database.execute("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", (key, json.dumps(texts), vectors))

    def forget(self, keys: Iterable[str]) -> None:
        self._database.executemany("DELETE FROM vectors WHERE key = ?", [(key,) for key in keys])
