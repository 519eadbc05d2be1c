"""Holds the table that a run last opened, so that its rehearsal and its real work read it only once."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import PurePath
from typing import TYPE_CHECKING

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import in_bytes, visible
from desktop_agent.documents import decoding, tables

if TYPE_CHECKING:
    from desktop_agent.documents.querying.source import Loaded

MOST_BYTES = 500_000_000
LONG = 1_000_000
"""From this many bytes on, a CSV file is read in bulk if it can be."""


@dataclass
class Shelf:
    """DuckDB is imported late, to start quickly."""

    _key: object = None
    _loaded: "Loaded | None" = None

    def open(self, content: bytes, name: str, sheet: str, encodings: Sequence[str], deadline: Deadline) -> "Loaded":
        key = (hashlib.sha256(content).digest(), name, sheet)
        if not self._loaded or key != self._key:
            self._loaded = None  # Two long tables are never in memory at once.
            self._key, self._loaded = key, self._read(content, name, sheet, encodings, deadline)
        self._loaded.database.deadline = deadline
        return self._loaded

    def of(self, table: Table, deadline: Deadline) -> "Loaded":
        from desktop_agent.documents.querying.database import Database
        from desktop_agent.documents.querying.source import Loaded, insert

        database = Database(deadline)
        insert(database, table.rows, len(table.columns))
        return Loaded(database, table)

    def _read(self, content: bytes, name: str, sheet: str, encodings: Sequence[str], deadline: Deadline) -> "Loaded":
        from desktop_agent.documents.querying import bulk
        from desktop_agent.documents.querying.database import Database

        trouble = ""
        if len(content) >= LONG and not sheet and PurePath(name).suffix.lower() in (".csv", ".tsv", ".txt"):
            try:
                return bulk.load(Database(deadline), decoding.text(content, name, encodings), name)
            except bulk.IrregularError as error:
                trouble = visible(f" A longer one must have nothing but records between its ends, and here {error}.")
        try:
            if len(content) > tables.MOST_BYTES:
                raise Failed(f"{name} is over {in_bytes(tables.MOST_BYTES)}, my limit for such a file.", "too large")
            return self.of(tables.table(content, name, sheet, (), encodings, deadline), deadline)
        except Failed as error:
            raise Failed(f"{error}{trouble * (error.code == 'too large')}", error.code) from error
