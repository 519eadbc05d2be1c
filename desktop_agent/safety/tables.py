"""`ctx.tables`: it reaches files only through the guarded handle."""

from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import in_bytes
from desktop_agent.core.tables import Source
from desktop_agent.documents.querying.shelf import MOST_BYTES, Shelf
from desktop_agent.safety.files import GuardedFiles


@dataclass
class GuardedTables:
    files: GuardedFiles
    shelf: Shelf

    def open(self, path: Path, sheet: str = "") -> Source:
        self.files.read_bytes(path, 0)  # Even its size is told only of a file that may be read.
        if (entry := self.files.entry(path)) and entry.size > MOST_BYTES:
            raise Failed(f"{path.name} is over {in_bytes(MOST_BYTES)}, my limit for a table. Split it.", "too large")
        content = self.files.read_bytes(path, MOST_BYTES)
        return self.shelf.open(content, path.name, sheet, self.files.encodings, self.files.deadline)

    def of(self, table: Table) -> Source:
        return self.shelf.of(table, self.files.deadline)
