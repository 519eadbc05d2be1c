"""The one SQLite database, and its format version."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder

LOCK_SECONDS = 10.0
"""How long another writer is waited for."""
_RETRY_SECONDS = 0.1
_LOCKED = "is locked by another program. Close that one, such as a database browser or a backup, and try again."
_DAMAGED = "is damaged ({}). Move it aside to start a new history."
_TROUBLES = {
    sqlite3.SQLITE_BUSY: _LOCKED,
    sqlite3.SQLITE_PROTOCOL: _LOCKED,
    sqlite3.SQLITE_FULL: "cannot be written, since its disk is full. Make room there.",
    sqlite3.SQLITE_IOERR: "cannot be used ({}). Its disk may be full: make room there.",
    sqlite3.SQLITE_CANTOPEN: "cannot be opened. Check its permissions and the free space.",
    sqlite3.SQLITE_READONLY: "is read-only. Check its permissions, and its disk.",
    sqlite3.SQLITE_CORRUPT: _DAMAGED,
    sqlite3.SQLITE_NOTADB: _DAMAGED,
}

MIGRATIONS = (
    (
        """CREATE TABLE runs (
            number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, request TEXT NOT NULL, status TEXT NOT NULL,
            process TEXT NOT NULL, stopping INTEGER NOT NULL DEFAULT 0)""",
        """CREATE TABLE events (
            number INTEGER PRIMARY KEY, run TEXT NOT NULL REFERENCES runs (id), at REAL NOT NULL,
            kind TEXT NOT NULL, body TEXT NOT NULL)""",
        "CREATE INDEX events_by_run ON events (run)",
        "CREATE INDEX events_by_kind ON events (kind, at)",
        """CREATE TABLE grants (
            skill TEXT NOT NULL, effect TEXT NOT NULL, folder TEXT NOT NULL, app TEXT NOT NULL, decision TEXT NOT NULL,
            PRIMARY KEY (skill, effect, folder, app))""",
    ),
    (
        "ALTER TABLE runs ADD COLUMN carrying_on INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE grants ADD COLUMN definition TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE runs ADD COLUMN words TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX runs_by_words ON runs (words)",
        "CREATE TABLE vectors (key TEXT PRIMARY KEY, texts TEXT NOT NULL, vectors BLOB NOT NULL)",
        "CREATE INDEX runs_by_status ON runs (status)",
        "CREATE TABLE secrets (name TEXT NOT NULL, app TEXT NOT NULL, PRIMARY KEY (name, app))",
    ),
    (
        """CREATE TABLE jobs (
            name TEXT PRIMARY KEY COLLATE NOCASE, body TEXT NOT NULL, state TEXT NOT NULL DEFAULT 'active',
            reason TEXT NOT NULL DEFAULT '', cursor REAL NOT NULL, successes INTEGER NOT NULL DEFAULT 0,
            failures INTEGER NOT NULL DEFAULT 0, last_run TEXT NOT NULL DEFAULT '', told TEXT NOT NULL DEFAULT '')""",
        "CREATE TABLE job_files (job TEXT NOT NULL, path BLOB NOT NULL, mark TEXT NOT NULL, PRIMARY KEY (job, path))",
        "ALTER TABLE runs ADD COLUMN job TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE runs ADD COLUMN cause TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE runs ADD COLUMN question TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE runs ADD COLUMN reply INTEGER",
        "CREATE INDEX runs_by_job ON runs (job, status)",
    ),
    ("CREATE TABLE facts (number INTEGER PRIMARY KEY AUTOINCREMENT, text TEXT NOT NULL, vector BLOB NOT NULL)",),
    (
        "CREATE TABLE chats (id TEXT PRIMARY KEY, title TEXT NOT NULL)",
        "ALTER TABLE runs ADD COLUMN chat TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX runs_by_chat ON runs (chat)",
        "ALTER TABLE runs ADD COLUMN thumb TEXT NOT NULL DEFAULT ''",
        "CREATE INDEX runs_in_order ON runs (job)",
        "CREATE INDEX previews_by_run ON events (run) WHERE kind = 'Previewed'",
    ),
    (
        # A table apart, so that an older release which still has the database open never takes these for the user's.
        """CREATE TABLE client_grants (
            skill TEXT NOT NULL, effect TEXT NOT NULL, folder TEXT NOT NULL, app TEXT NOT NULL, decision TEXT NOT NULL,
            definition TEXT NOT NULL, client TEXT NOT NULL, PRIMARY KEY (client, skill, effect, folder, app))""",
        "ALTER TABLE runs ADD COLUMN client TEXT NOT NULL DEFAULT ''",
    ),
)
"""Entry N takes the database from version N to N + 1. A released entry is never edited."""


def connect(folder: Path) -> sqlite3.Connection:
    """Each statement commits by itself."""
    path = folder / "agent.db"
    path.touch(mode=0o600)
    database = sqlite3.connect(path, timeout=LOCK_SECONDS, isolation_level=None, check_same_thread=False)
    try:
        if _version(database) > len(MIGRATIONS):
            raise Failed(f"{path} was written by a newer Desktop Agent. Upgrade this one.")
        _log_ahead(database)
        database.execute("PRAGMA synchronous = NORMAL")
        if _version(database) < len(MIGRATIONS):
            with transaction(database):
                for statement in (each for migration in MIGRATIONS[_version(database) :] for each in migration):
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except sqlite3.DatabaseError as error:
        database.close()
        raise explained(error, folder) or Failed(f"{path} {_DAMAGED.format(error)}") from error
    return database


def explained(error: Exception, folder: Path | None = None) -> Failed | None:
    """In the user's words, if it is the database's trouble and no bug of ours.

    That is said only where the work ends. A step must not take a history that cannot be kept for its own failure.
    """
    if trouble := _TROUBLES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF):
        return Failed(f"The history, {(folder or data_folder()) / 'agent.db'}, {trouble.format(error)}", "database")
    return None


@contextmanager
def impatient(database: sqlite3.Connection) -> Iterator[None]:
    """For what has another way to go, if the database is locked."""
    database.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 100:.0f}")
    try:
        yield
    finally:
        database.execute(f"PRAGMA busy_timeout = {LOCK_SECONDS * 1000:.0f}")


def insist(database: sqlite3.Connection, statement: str, *values: object) -> None:
    """Writes it now or, while the database is locked or its disk is full, from a thread as soon as that can be done."""

    def retry(folder: Path) -> None:
        while folder.exists():
            with suppress(Failed, OSError, sqlite3.Error), closing(connect(folder)) as own:
                own.execute(statement, values)
                return
            time.sleep(_RETRY_SECONDS)

    try:
        with impatient(database):
            database.execute(statement, values)
    except sqlite3.OperationalError:
        threading.Thread(target=retry, args=(folder_of(database),), daemon=True).start()


def folder_of(database: sqlite3.Connection) -> Path:
    return Path(database.execute("PRAGMA database_list").fetchone()[2]).parent


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, with every other writer kept out. One inside another is a part of it."""
    if database.in_transaction:
        yield
        return
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def _log_ahead(database: sqlite3.Connection) -> None:
    """Of two that set a new database's mode at once, SQLite refuses one without waiting."""
    ends = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            database.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > ends:
                raise
        time.sleep(_RETRY_SECONDS)


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
