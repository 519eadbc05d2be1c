"""`ctx.files`: each call passes the gate, and each change is in the journal before it is made."""

import codecs
import errno
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core.action import Action
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.files import Added, Document, Entry, Places, Table
from desktop_agent.core.phrases import abridged, counted, in_bytes, visible
from desktop_agent.core.sheet import Sheet, spelled
from desktop_agent.documents import decoding, formats, limits, reading, tables
from desktop_agent.documents.writing import saving
from desktop_agent.safety import locks
from desktop_agent.safety.disk import Disk
from desktop_agent.safety.gate import Gate
from desktop_agent.safety.journal import ADD_ROWS, Journal
from desktop_agent.safety.protected import is_store, real, resolved

MOST_TEXT = 20_000_000


@dataclass
class GuardedFiles:
    disk: Disk
    gate: Gate
    journal: Journal | None
    """None in a rehearsal."""
    deadline: Deadline
    encodings: Sequence[str]
    done: list[Action] = field(default_factory=list)
    """The changes that were completed, so that a step which breaks off can say how far it came."""

    @property
    def places(self) -> Places:
        return self.gate.policy.places

    def entry(self, path: Path) -> Entry | None:
        self.gate.glimpse(path)
        return self.disk.entry(path)

    def entries(self, folder: Path) -> list[Entry]:
        self._allow_reading(folder)
        with self._explained():
            return self._listing(folder)

    def walk(self, folder: Path, hidden: bool = False) -> Iterator[Entry]:
        waiting = deque([self.entries(folder)])
        while waiting:
            for entry in waiting.popleft():
                if hidden or not entry.is_hidden:
                    yield entry
                    if entry.is_folder and not entry.is_link and (hidden or not self._is_package(entry)):
                        try:
                            waiting.append(self._listing(entry.path))
                        except PermissionError:
                            continue

    def read_bytes(self, path: Path, most: int = -1) -> bytes:
        self._allow_reading(path)
        if most < 0:
            self._require_within(path, MOST_TEXT)
        with self._explained():
            return self.disk.read(path, most)

    def digest(self, path: Path) -> str:
        self._allow_reading(path)
        self.deadline.check()
        with self._explained():
            return self.disk.digest(path)

    def table(self, path: Path, sheet: str = "", expected: Sequence[str] = ()) -> Table:
        return tables.table(self._table_bytes(path), path.name, sheet, expected, self.encodings, self.deadline)

    def sheets(self, path: Path) -> list[str]:
        return tables.sheet_names(self._table_bytes(path), path.name, self.encodings, self.deadline)

    def document(self, path: Path, is_hurried: bool = False) -> Document:
        name = visible(path.name)
        is_text = formats.format_of(self.read_bytes(path, formats.HEAD), name) == "text"
        most = MOST_TEXT if is_text else limits.MOST_BYTES
        self._require_within(path, most)
        return reading.document(self.read_bytes(path, most), name, self.encodings, self.deadline, is_hurried)

    def members(self, archive: Path) -> list[str]:
        self._allow_reading(archive)
        with self._explained():
            return list(self.disk.members(archive))

    def make_folder(self, path: Path) -> None:
        with self._change(Action("write", "Make folder", target=real(path))):
            self.disk.make_folder(path)

    def move(self, source: Path, target: Path) -> None:
        verb = "Rename" if source.parent == target.parent else "Move"
        with self._change(Action("write", verb, real(source), real(target))):
            self.disk.move(source, target, self.deadline)

    def copy(self, source: Path, target: Path) -> None:
        self.gate.check_inside(source)
        with self._change(Action("write", "Copy", real(source), real(target))):
            self.disk.copy(source, target, self.deadline)

    def trash(self, path: Path) -> None:
        with self._change(Action("trash", "Trash", real(path))):
            self.disk.trash(real(path))

    def write(self, path: Path, content: bytes, detail: str = "") -> None:
        with self._change(Action("write", "Write", target=real(path), detail=abridged(detail))):
            self.disk.write(path, content)

    def save(self, path: Path, sheet: Sheet, chart: bool = False) -> list[str]:
        content, remarks = saving.content(sheet, path.name, chart, self.deadline)
        # The detail names no count, since the rows of a slow step are not known at the preview.
        self.write(path, content, "a table")
        return remarks

    def append(self, path: Path, text: str) -> None:
        old, encoding = self._decoded(path)
        self._require_one_name(path)
        added = ("\n" if old and not old.endswith("\n") else "") + text
        try:
            content = added.replace("\n", "\r\n" if "\r\n" in old else "\n").encode(encoding)
        except UnicodeEncodeError:
            message = f"{path.name} is saved as {encoding}, which cannot hold that text. Save it as UTF-8 first."
            raise Failed(message, "encoding") from None
        with self._change(Action("write", "Add to", target=resolved(path), detail=abridged(text.strip())), content):
            self.disk.append(path, content)
        if self.journal:
            self.journal.made(resolved(path))

    def add_rows(self, path: Path, rows: Sheet, sheet: str = "", source: str = "") -> Added:
        from desktop_agent.documents.writing.ledger import adding

        path = resolved(path)
        old = self._table_bytes(path)
        self._require_one_name(path)
        with self._explained():
            locks.require_free(path)
        new, added = adding.extended(old, path.name, sheet, rows, bool(source), self.encodings, self.deadline)
        # A rehearsal that does not know the rows yet must still ask for the change.
        if added.rows.rows or not (source or self.journal):
            detail = _told(added, source) if source else "new rows"
            with self._change(Action("write", ADD_ROWS, target=path, detail=detail), b""):
                self.disk.replace(path, old, new)
        return added

    def zip(self, members: Mapping[str, Path], archive: Path) -> None:
        inside = set(map(real, members.values()))
        for name, path in members.items():
            self._allow_reading(path)
            if resolved(path) not in inside:
                self.gate.check(Action("read", "Follow a link, and pack", resolved(path)), whatever_is_allowed=True)
            if name != name.encode(errors="replace").decode():
                raise Failed(f"The name of {self.places.show(path)} is not UTF-8. Rename it first.", "encoding")
            if (entry := self.entry(path)) and entry.is_folder:
                self.entries(path)  # Fails if it cannot be read, where a search would pass it over.
        detail = abridged(f"{counted(len(members), 'item')}: {', '.join(members)}", 600)
        with self._change(Action("write", "Zip into", target=real(archive), detail=detail)):
            self.disk.zip(members, archive, self.deadline)

    def unzip(self, archive: Path, targets: Sequence[tuple[str, Path]]) -> None:
        self._allow_reading(archive)
        files = [(name, target) for name, target in targets if not name.endswith("/")]
        for name, target in targets:
            if name.endswith("/") and not self.entry(target):
                self.make_folder(target)
        actions = [Action("write", "Unzip", target=real(target)) for _, target in files]
        for action in actions:
            self._prepare(action)
        try:
            with self._explained():
                self.disk.unzip(archive, files, self.deadline)
        finally:
            self.done += [action for action, (_, target) in zip(actions, files, strict=True) if self.entry(target)]

    def _listing(self, folder: Path) -> list[Entry]:
        self.deadline.check()
        found = self.disk.entries(folder)
        return sorted(filter(self._may_list, found), key=lambda each: each.path.name)

    def _is_package(self, folder: Entry) -> bool:
        return folder.path.name.lower().endswith(self.gate.policy.protected.packages)

    def _may_list(self, entry: Entry) -> bool:
        """A plain file is readable wherever its folder is, unless it is of a sort that holds keys."""
        is_plain = not (entry.is_folder or entry.is_link or entry.is_hidden or is_store(entry.path))
        return is_plain or self.gate.may_read(entry.path)

    def _allow_reading(self, path: Path) -> None:
        self.gate.check(Action("read", "Read", resolved(path)))

    def _require_within(self, path: Path, most: int) -> None:
        if (entry := self.entry(resolved(path))) and entry.size > most:
            raise Failed(f"{path.name} is over {in_bytes(most)}, my limit for a file that I read.", "too large")

    def _table_bytes(self, path: Path) -> bytes:
        self._allow_reading(path)
        self._require_within(path, tables.MOST_BYTES)
        return self.read_bytes(path, tables.MOST_BYTES)

    def _require_one_name(self, path: Path) -> None:
        if path.exists() and path.stat().st_nlink > 1:
            raise Denied(f"I leave {self.places.show(path)} alone: it has a second name, which may be a protected one.")

    def _decoded(self, path: Path) -> tuple[str, str]:
        """A file's text, and the encoding in which more can be added to it."""
        content = self.read_bytes(path)
        found = decoding.plain(content, path.name, self.encodings)
        order = {codecs.BOM_UTF16_LE: "utf_16_le", codecs.BOM_UTF16_BE: "utf_16_be"}
        return str(found), order.get(content[:2], "utf_8" if content.isascii() else found.encoding)

    @contextmanager
    def _change(self, action: Action, added: bytes | None = None) -> Iterator[None]:
        self._prepare(action, added)
        with self._explained():
            yield
        self.done.append(action)

    def _prepare(self, action: Action, added: bytes | None = None) -> None:
        self.deadline.check()
        if action.target and not (parent := self.entry(action.target.parent)):
            self.gate.refuse_if_denied(action)
            self.make_folder(action.target.parent)
        elif action.target and parent and not parent.is_folder:
            raise Failed(f"{self.places.show(parent.path)} is a file, so nothing can go inside it.", "not a folder")
        self.gate.check(action)
        there = self.entry(action.target) if action.target else None
        if there and added is None:
            raise Failed(f"{self.places.show(there.path)} already exists, and I never overwrite.", "exists")
        if self.journal:
            with self._explained():
                self.journal.before(action, added or b"")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            name = f"{self.places.show(Path(error.filename))}: " if isinstance(error.filename, str) else ""
            code = errno.errorcode.get(error.errno or 0, "failed")
            raise Failed(f"{name}{error.strerror or error}.", code) from error


def _told(added: Added, source: str) -> str:
    rows = "; ".join(", ".join(filter(None, map(spelled, row))) for row in added.rows.rows)
    return abridged(f"{counted(len(added.rows.rows), 'row')} from {source}: {rows}", 400)
