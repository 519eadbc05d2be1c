"""The disk as it would be after some changes. A rehearsal runs on this, so that a preview names the real files."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Entry
from desktop_agent.safety.disk import Disk


@dataclass(frozen=True)
class _Made:
    entry: Entry
    original: Path | None = None
    """The real file that holds its content."""
    added: bytes = b""
    members: Mapping[str, int] = field(default_factory=dict)


class Sketch:
    def __init__(self, real: Disk, now: float) -> None:
        self._real = real
        self._now = now
        # By their text, since making and hashing the parents of each path would take most of a rehearsal.
        self._made: dict[str, dict[str, _Made]] = defaultdict(dict)
        self._gone: set[str] = set()
        self._spelt: dict[str, Path] = {}
        """What is gone, by its text in lower case."""

    def entry(self, path: Path) -> Entry | None:
        found = self._find(path)
        return found.entry if found else None

    def entries(self, folder: Path) -> list[Entry]:
        made = self._made.get(_key(folder), {})
        real = [] if self._is_gone(folder) else self._real.entries(folder)
        kept = [each for each in real if _key(each.path) not in self._gone and each.path.name not in made]
        return kept + [each.entry for each in made.values()]

    def read(self, path: Path, most: int = -1) -> bytes:
        found = self._get(path)
        content = (self._real.read(found.original, most) if found.original else b"") + found.added
        return content if most < 0 else content[:most]

    def digest(self, path: Path) -> str:
        found = self._get(path)
        return self._real.digest(found.original) if found.original and not found.added else f"not yet known: {path}"

    def members(self, archive: Path) -> Mapping[str, int]:
        found = self._get(archive)
        return self._real.members(found.original) if found.original else found.members

    def make_folder(self, path: Path) -> None:
        self._put(_Made(Entry(path, is_folder=True, modified=self._now)))

    def move(self, source: Path, target: Path, deadline: Deadline) -> None:
        self.copy(source, target, deadline)
        self.trash(source)

    def copy(self, source: Path, target: Path, deadline: Deadline) -> None:
        deadline.check()
        found = self._get(source)
        inside = self.entries(source) if found.entry.is_folder and not found.entry.is_link else []
        self._put(replace(found, entry=replace(found.entry, path=target)))
        for each in inside:
            self.copy(each.path, target / each.path.name, deadline)

    def trash(self, path: Path) -> None:
        for name in list(self._made.get(_key(path), ())):
            self.trash(path / name)
        self._made[_above(path)].pop(path.name, None)
        self._gone.add(_key(path))
        self._spelt[_key(path).casefold()] = path

    def write(self, path: Path, content: bytes) -> None:
        self._put(_Made(Entry(path, size=len(content), modified=self._now), added=content))

    def append(self, path: Path, content: bytes) -> None:
        found = self._get(path)
        entry = replace(found.entry, size=found.entry.size + len(content), modified=self._now)
        self._put(replace(found, entry=entry, added=found.added + content))

    def replace(self, path: Path, old: bytes, new: bytes) -> None:
        self.write(path, new)

    def zip(self, members: Mapping[str, Path], archive: Path, deadline: Deadline) -> None:
        entries = {name: self._get(path).entry for name, path in members.items()}
        sizes = {name + "/" * entry.is_folder: entry.size for name, entry in entries.items()}
        self._put(_Made(Entry(archive, size=sum(sizes.values()), modified=self._now), members=sizes))

    def unzip(self, archive: Path, targets: Sequence[tuple[str, Path]], deadline: Deadline) -> None:
        sizes = self.members(archive)
        for name, target in targets:
            self._put(_Made(Entry(target, size=sizes[name], modified=self._now)))

    def imagine(self, entry: Entry, content: bytes, members: Mapping[str, int]) -> None:
        """Adds a file that no disk holds."""
        self._put(_Made(entry, None, content, members))

    def _put(self, made: _Made) -> None:
        self._made[_above(made.entry.path)][made.entry.path.name] = made

    def _is_gone(self, path: Path) -> bool:
        key = _key(path) if self._gone else ""
        while key and key not in self._gone:
            key = key.rpartition(os.sep)[0]
        return bool(key)

    def _find(self, path: Path) -> _Made | None:
        if made := self._made.get(_above(path), {}).get(path.name):
            return made
        entry = None if self._is_gone(path) else self._real.entry(path)
        return _Made(entry, path) if entry and not self._is_gone_as_spelt_otherwise(path) else None

    def _is_gone_as_spelt_otherwise(self, path: Path) -> bool:
        """A disk that ignores letter case still finds it."""
        twin = self._spelt.get(_key(path).casefold())
        return bool(twin and os.path.lexists(twin) and os.path.samestat(twin.lstat(), path.lstat()))

    def _get(self, path: Path) -> _Made:
        if not (found := self._find(path)):
            raise Failed(f"{path.name} is no longer there.", "not found")
        return found


def _key(path: Path) -> str:
    return str(path).rstrip(os.sep)


def _above(path: Path) -> str:
    return str(path).rpartition(os.sep)[0]
