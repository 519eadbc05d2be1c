"""The one SQLite database, and its format version."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop_agent.core.errors import Failed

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
)
"""Entry N takes the database from version N to N + 1. A released entry is never edited."""


def connect(folder: Path) -> sqlite3.Connection:
    """Each statement commits by itself."""
    path = folder / "agent.db"
    path.touch(mode=0o600)
    database = sqlite3.connect(path, timeout=30, isolation_level=None, check_same_thread=False)
    try:
        if _version(database) > len(MIGRATIONS):
            raise Failed(f"{path} was written by a newer Desktop Agent. Upgrade this one.")
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("PRAGMA synchronous = NORMAL")
        if _version(database) < len(MIGRATIONS):
            with transaction(database):
                for statement in (each for migration in MIGRATIONS[_version(database) :] for each in migration):
                    database.execute(statement)
                database.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    except sqlite3.DatabaseError as error:
        database.close()
        raise Failed(f"{path} cannot be opened: {error}. Move it aside to start a new history.") from error
    return database


@contextmanager
def transaction(database: sqlite3.Connection) -> Iterator[None]:
    """All or nothing, with every other writer kept out. One inside another is a part of it."""
    if database.in_transaction:
        yield
        return
    with database:
        database.execute("BEGIN IMMEDIATE")
        yield


def _version(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
