"""A DuckDB database in memory that can reach no file and no network, and that the stop switch can interrupt."""

import os
import shutil
import sys
import tempfile
import threading
import weakref
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import duckdb

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed

MEMORY = "3GB"
_POLL_SECONDS = 0.05
_GAP = "\x1f"
LIST = "unnest(string_split(?, chr(31)))"
"""Takes what `packed` gives. Binding one long text is a hundred times as fast as binding a list."""
_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "autoload_known_extensions": False,
    "python_enable_replacements": False,
    "temp_directory": "",  # Private rows are never spilled to the disk.
    "memory_limit": MEMORY,
}


class MalformedError(Exception):
    """DuckDB could not read some text as CSV."""


def packed(texts: Iterable[object]) -> str:
    return _GAP.join("" if each is None else str(each).replace(_GAP, " ") for each in texts)


def _scratch(owner: object) -> Path:
    """DuckDB reads CSV only from a path, and may open only this one. On Linux it is a piece of memory."""
    if sys.platform == "linux":
        weakref.finalize(owner, os.close, memory := os.memfd_create("table"))
        return Path(f"/proc/self/fd/{memory}")
    folder = Path(tempfile.mkdtemp(prefix="desktop-agent-table-")).resolve()
    weakref.finalize(owner, shutil.rmtree, folder, ignore_errors=True)
    (file := folder / "rows").touch(0o600)
    return file


class Database:
    def __init__(self, deadline: Deadline) -> None:
        self.deadline = deadline
        self._connection = duckdb.connect(":memory:", config=_SETTINGS)
        self._scratch = _scratch(self)
        self._connection.execute("SET allowed_paths = [?]", [self._scratch.as_posix()])
        self._connection.execute("SET enable_progress_bar = false; SET enable_external_access = false")
        self._connection.execute("SET lock_configuration = true")

    def rows(self, statement: str, values: Sequence[object] = ()) -> list[tuple[Any, ...]]:
        try:
            with self._watched():
                return self._connection.execute(statement, values).fetchall()
        except duckdb.InterruptException:
            self.deadline.check()
            raise
        except duckdb.OutOfMemoryException as error:
            raise Failed(f"That needs over {MEMORY} of memory, my limit. Split the file.", "too large") from error
        except (duckdb.OutOfRangeException, duckdb.ConversionException) as error:
            raise Failed("A figure would have over 26 digits, which is more than I work with.", "too large") from error

    def row(self, statement: str, values: Sequence[object] = ()) -> tuple[Any, ...]:
        return self.rows(statement, values)[0]

    def read_csv(self, table: str, content: bytes, delimiter: str, width: int) -> None:
        """Makes a table of the columns c0, c1 and so on. A short row is filled up with nulls."""
        columns = ", ".join(f"c{at}: 'VARCHAR'" for at in range(width))
        options = f"""columns = {{{columns}}}, header = false, auto_detect = false, quote = '"', escape = '"'"""
        is_parallel = b'"' not in content  # Threads cannot both fill up rows and heed a line break within quotes.
        self._scratch.write_bytes(content)
        try:
            source = f"read_csv(?, delim = ?, {options}, null_padding = true, parallel = {is_parallel})"
            self.rows(f"CREATE TABLE {table} AS FROM {source}", [self._scratch.as_posix(), delimiter])
        except duckdb.InvalidInputException as error:
            raise MalformedError from error
        finally:
            self._scratch.write_bytes(b"")

    @contextmanager
    def _watched(self) -> Iterator[None]:
        self.deadline.check()
        done = threading.Event()

        def watch() -> None:
            while not done.wait(_POLL_SECONDS):
                if self.deadline.stop.is_set() or not self.deadline.remaining:
                    self._connection.interrupt()

        watcher = threading.Thread(target=watch, daemon=True)
        watcher.start()
        try:
            yield
        finally:
            done.set()
            watcher.join()
