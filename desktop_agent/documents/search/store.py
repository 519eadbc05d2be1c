"""The index on disk. It is only a cache: one of another version, or a damaged one, is thrown away.

A text is kept once, under the hash of its file, so that moving or copying a file costs no parsing.
"""

import json
import os
import sqlite3
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from filelock import FileLock

from desktop_agent.core.files import Part
from desktop_agent.documents.search import terms
from desktop_agent.documents.search.passages import Passage
from desktop_agent.store.database import transaction

VERSION = 2
"""Raise it with any change to the tables, or to how a document becomes passages, terms or vectors."""
_BITS = 20
"""A passage's id is that of its text, followed by this many bits for its number."""
_TABLES = (
    """CREATE TABLE files (
        path BLOB PRIMARY KEY, stamp TEXT NOT NULL, key TEXT NOT NULL, problem TEXT NOT NULL, tried REAL NOT NULL)""",
    """CREATE TABLE texts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, title TEXT NOT NULL, opening TEXT NOT NULL,
        notes TEXT NOT NULL, is_whole INTEGER NOT NULL, size INTEGER NOT NULL)""",
    "CREATE TABLE vectors (id INTEGER PRIMARY KEY, vectors BLOB NOT NULL)",
    "CREATE TABLE parts (id INTEGER PRIMARY KEY, packed BLOB NOT NULL)",
    """CREATE TABLE passages (
        id INTEGER PRIMARY KEY, place TEXT NOT NULL, heading TEXT NOT NULL, text TEXT NOT NULL,
        is_ocr INTEGER NOT NULL, is_row INTEGER NOT NULL)""",
    "CREATE VIRTUAL TABLE terms USING fts5 (every, plain, proper, tokenize = ascii, detail = column)",
    "CREATE VIRTUAL TABLE words USING fts5vocab (terms, col)",
)


@dataclass(frozen=True)
class File:
    stamp: str
    """Changes whenever the file does."""
    key: str = ""
    """Names its text."""
    problem: str = ""
    """Why it could not be read."""
    tried: float = 0.0


@dataclass(frozen=True)
class Text:
    id: int
    title: str
    opening: str
    """The terms of its first lines, which name the parties, each between spaces."""
    notes: tuple[str, ...]
    is_whole: bool
    """False if more might be read with more patience."""
    size: int
    """In passages."""


def text_of(passage: int) -> int:
    return passage >> _BITS


def first_of(text: int) -> int:
    return text << _BITS


class Store:
    """Each document is written in one transaction, so a stop or a second process never meets half of one."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def files(self) -> dict[Path, File]:
        rows = self._database.execute("SELECT path, stamp, key, problem, tried FROM files")
        return {Path(os.fsdecode(path)): File(*rest) for path, *rest in rows}

    def texts(self) -> dict[str, Text]:
        rows = self._database.execute("SELECT key, id, title, opening, notes, is_whole, size FROM texts")
        return {key: Text(id_, a, b, tuple(json.loads(notes)), *rest) for key, id_, a, b, notes, *rest in rows}

    def passage(self, id_: int) -> Passage:
        row = self._database.execute("SELECT place, heading, text, is_ocr, is_row FROM passages WHERE id = ?", [id_])
        place, heading, text, is_ocr, is_row = _found(row.fetchone())
        return Passage(place, heading, text, bool(is_ocr), bool(is_row))

    def vectors(self, text: int) -> bytes:
        return bytes(_found(self._database.execute("SELECT vectors FROM vectors WHERE id = ?", [text]).fetchone())[0])

    def parts(self, text: int) -> list[Part]:
        """As they were read, to check a quote against without another round of OCR."""
        (packed,) = _found(self._database.execute("SELECT packed FROM parts WHERE id = ?", [text]).fetchone())
        try:
            return [Part(*each) for each in json.loads(zlib.decompress(packed))]
        except zlib.error as error:
            raise sqlite3.DatabaseError(error) from error

    def holding(self, term: str, column: str = "every") -> list[int]:
        """The passages that have a term: at all, as a `plain` word in small letters, or as a `proper` name."""
        query = f'{column} : "{term}"'  # A term is only letters and digits.
        return [id_ for (id_,) in self._database.execute("SELECT rowid FROM terms WHERE terms MATCH ?", [query])]

    def plain_words(self, initial: str) -> list[str]:
        query = "SELECT term FROM words WHERE term >= ? AND term < ? AND col = 'plain'"
        return [word for (word,) in self._database.execute(query, [initial, chr(ord(initial) + 1)])]

    def put_file(self, path: Path, file: File) -> None:
        self._database.execute("REPLACE INTO files VALUES (?, ?, ?, ?, ?)", [os.fsencode(path), *astuple(file)])

    def put_text(
        self, key: str, text: Text, parts: Sequence[Part], passages: Sequence[Passage], vectors: bytes
    ) -> None:
        packed = zlib.compress(json.dumps([astuple(each) for each in parts]).encode())
        columns = [terms.columns(f"{each.heading}\n{each.text}") for each in passages]
        with transaction(self._database):
            self._drop_texts("key = ?", key)
            values = [key, text.title, text.opening, json.dumps(text.notes), text.is_whole, len(passages)]
            id_ = self._database.execute("INSERT INTO texts VALUES (NULL, ?, ?, ?, ?, ?, ?)", values).lastrowid or 0
            self._database.execute("INSERT INTO vectors VALUES (?, ?)", [id_, vectors])
            self._database.execute("INSERT INTO parts VALUES (?, ?)", [id_, packed])
            for number, (passage, words) in enumerate(zip(passages, columns, strict=True), first_of(id_)):
                self._database.execute("INSERT INTO passages VALUES (?, ?, ?, ?, ?, ?)", [number, *astuple(passage)])
                self._database.execute(
                    "INSERT INTO terms (rowid, every, plain, proper) VALUES (?, ?, ?, ?)", [number, *words]
                )

    def drop_files(self, paths: Iterable[Path]) -> None:
        with transaction(self._database):
            self._database.executemany("DELETE FROM files WHERE path = ?", ([os.fsencode(each)] for each in paths))

    def sweep(self) -> None:
        """Wipes the texts that no file holds any longer."""
        with transaction(self._database):
            if self._drop_texts("key NOT IN (SELECT key FROM files)"):
                # FTS5 keeps the words of a deleted row until its lists are merged.
                self._database.execute("INSERT INTO terms (terms) VALUES ('optimize')")

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """What another process writes meanwhile is not seen."""
        with self._database:
            self._database.execute("BEGIN")
            yield

    def _drop_texts(self, condition: str, *values: str) -> bool:
        ids = [id_ for (id_,) in self._database.execute(f"SELECT id FROM texts WHERE {condition}", values)]
        for id_ in ids:
            for table in ("terms", "passages"):
                span = [first_of(id_), first_of(id_ + 1)]
                self._database.execute(f"DELETE FROM {table} WHERE rowid >= ? AND rowid < ?", span)
            for table in ("vectors", "parts", "texts"):
                self._database.execute(f"DELETE FROM {table} WHERE id = ?", [id_])
        return bool(ids)


@contextmanager
def opened(path: Path, afresh: bool = False) -> Iterator[Store]:
    with FileLock(f"{path}.lock"):
        if afresh or not path.exists() or _version(path) != VERSION:
            _create(path)
        database = _connect(path)
    with closing(database):
        yield Store(database)


def _found(row: tuple[Any, ...] | None) -> tuple[Any, ...]:
    if row is None:
        raise sqlite3.DatabaseError("a row is missing")
    return row


def _connect(path: Path) -> sqlite3.Connection:
    database = sqlite3.connect(path, timeout=60, isolation_level=None)
    database.execute("PRAGMA synchronous = NORMAL")
    database.execute("PRAGMA secure_delete = ON")
    return database


def _version(path: Path) -> int:
    with closing(sqlite3.connect(path, timeout=60)) as database:
        return int(database.execute("PRAGMA user_version").fetchone()[0])


def _create(path: Path) -> None:
    for suffix in ("", "-wal", "-shm"):
        Path(f"{path}{suffix}").unlink(missing_ok=True)
    path.touch(mode=0o600)
    with closing(_connect(path)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        with transaction(database):
            for statement in (*_TABLES, f"PRAGMA user_version = {VERSION}"):
                database.execute(statement)
