"""Brings the index up to date for the files of one question."""

import time
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

import numpy as np

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document, Part
from desktop_agent.core.phrases import counted, in_bytes, visible
from desktop_agent.documents import limits, refusals
from desktop_agent.documents.search import passages, terms
from desktop_agent.documents.search.passages import Passage
from desktop_agent.documents.search.sources import Sources
from desktop_agent.documents.search.store import File, Store, Text
from desktop_agent.llm.embedding import WIDTH, Embedder
from desktop_agent.llm.pinned import encodable

SCALE = 400
"""Turns a number of a vector into a byte."""
MOST_PASSAGES = 20_000
MOST_EMBEDDED, MOST_EMBEDDED_ROWS = 3000, 200
"""Of one document. The rest are found by their words alone."""
_RETRY_SECONDS = 24 * 3600
_SECONDS_TO_ANSWER, _SECONDS_TO_TELL = 60, 2
_HURRIED = "hurried "
"""Before the stamp of a file that failed in a hurry."""


@dataclass
class Update:
    store: Store
    sources: Sources
    embedder: Embedder | None
    tell: Callable[[str], None]
    deadline: Deadline

    def run(self) -> int:
        """Gives how many files are left for the next question, since time ran short."""
        known = self.store.files()
        self._drop([path for path in known if path not in self.sources.shown and not self.sources.may_read(path)])
        files = {path: self._recognised(path, known.get(path)) for path in self.sources.shown}
        # Only now, when a file that was moved has claimed its text.
        self._drop([path for path in known if _stamp(path) != known[path].stamp.removeprefix(_HURRIED)], files)
        have = {key for key, text in self.store.texts().items() if text.is_whole or self.sources.is_hurried}
        waiting = [path for path, file in files.items() if file.key not in have and not file.problem]
        told = 0.0
        for done, path in enumerate(sorted(waiting, key=_size)):  # Scans are large, and slow.
            if done and self.deadline.remaining < _SECONDS_TO_ANSWER:
                return len(waiting) - done
            if time.monotonic() - told > _SECONDS_TO_TELL:
                self.tell(f"Indexing {done + 1:,} of {counted(len(waiting), 'document')}: {visible(path.name)}")
                told = time.monotonic()
            if files[path].key not in have and self._read(path, files[path]):
                have.add(files[path].key)
        return 0

    def _drop(self, paths: Sequence[Path], kept: Container[Path] = ()) -> None:
        self.store.drop_files(path for path in paths if path not in kept)
        self.store.sweep()

    def _recognised(self, path: Path, known: File | None) -> File:
        """Tells which text a file holds, by its stamp or else by its hash."""
        way = f" {path.suffix.lower()} {self.sources.encodings} {bool(self.embedder)}"
        file = File(stamp := _stamp(path))
        if known and known.problem:
            is_same = known.stamp in (stamp, _HURRIED * self.sources.is_hurried + stamp)
            if is_same and known.key.endswith(encodable(way)) and time.time() - known.tried < _RETRY_SECONDS:
                return known
        elif known and known.stamp == stamp and known.key.endswith(encodable(way)):
            return known
        try:
            if refusals.remedy(path.name):
                raise refusals.unsupported(visible(path.name))
            if _size(path) > limits.MOST_BYTES:
                raise limits.too_large(visible(path.name), f"is over {in_bytes(limits.MOST_BYTES)}")
            file = replace(file, key=self.sources.digest(path) + encodable(way))
        except Failed as failure:
            file = replace(file, problem=encodable(str(failure)))
        self.store.put_file(path, file)
        return file

    def _read(self, path: Path, file: File) -> bool:
        is_hurried = self.sources.is_hurried
        try:
            document = self.sources.document(path, is_hurried)
            if _stamp(path) != file.stamp:  # This text would be filed under the hash of another.
                raise Failed(f"{visible(path.name)} changed while I read it. Ask again.")
        except Failed as failure:
            stamp = _HURRIED * is_hurried + file.stamp
            self.store.put_file(path, File(stamp, file.key, encodable(str(failure)), time.time()))
            return False
        parts = tuple(Part(encodable(each.place), encodable(each.text), each.is_ocr) for each in document.parts)
        found, notes = _passages(replace(document, parts=parts), path)
        title, opening = passages.identity(found)
        text = Text(
            0, title, f" {' '.join(terms.of(opening))} ", notes, not (is_hurried and document.notes), len(found)
        )
        self.store.put_text(file.key, text, parts, found, self._vectors(found))
        return True

    def _vectors(self, found: Sequence[Passage]) -> bytes:
        """A byte for each number, and zeros for a passage that the English model has nothing to say of."""
        vectors, rows = np.zeros((min(len(found), MOST_EMBEDDED), WIDTH), np.int8), 0
        for number, passage in enumerate(found[:MOST_EMBEDDED]):
            self.deadline.check()
            rows += passage.is_row
            if self.embedder and not (terms.is_chinese(passage.text) or (passage.is_row and rows > MOST_EMBEDDED_ROWS)):
                vectors[number] = np.clip(self.embedder.embed([passage.reading()])[0] * SCALE, -127, 127).round()
        return vectors.tobytes()


def _passages(document: Document, path: Path) -> tuple[list[Passage], tuple[str, ...]]:
    found = list(islice(passages.of(document, path.suffix.lower()), MOST_PASSAGES + 1))
    cut = [f"Only its first {MOST_PASSAGES:,} paragraphs or rows are searched."] * (len(found) > MOST_PASSAGES)
    return found[:MOST_PASSAGES], (*document.notes, *cut)


def _stamp(path: Path) -> str:
    """The date of the last change can be set back, as copying and syncing do. That of the inode cannot."""
    try:
        info = path.stat()
    except OSError:
        return ""
    return f"{info.st_size} {info.st_mtime_ns} {info.st_ctime_ns}"


def _size(path: Path) -> int:
    return int(_stamp(path).partition(" ")[0] or 0)
