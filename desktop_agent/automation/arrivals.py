"""Which files in a watched folder are new, and whole."""

import math
import os
import sys
import time
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

import psutil

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.job import Job
from desktop_agent.skills.downloads import unfinished
from desktop_agent.store.jobs import Jobs, Standing

QUIET_SECONDS = 2.0
"""For a writer that opens the file anew for each piece, or is on another machine."""
_DATE_SECONDS = 2
"""How coarse a file's date can be."""
_PASSING = (".", "~$", *("desktop.ini", "Thumbs.db") * (sys.platform == "win32"))
_File = TypeVar("_File", Path, os.DirEntry[str])


def listing(folder: Path) -> dict[Path, str]:
    """Its files, each with a mark that survives a renaming and changes with every write."""
    return {folder / name: mark for name, mark in _scan(folder).items()}


def _scan(folder: Path) -> dict[str, str]:
    """By name, since making a path of each of thousands would keep an idle service busy."""
    try:
        with os.scandir(folder) as entries:
            found = marks(each for each in entries if each.is_file() and not each.name.startswith(_PASSING))
            return {entry.name: mark for entry, mark in found.items()}
    except OSError as error:
        raise Failed(f"I cannot watch {folder}: {error.strerror}.") from error


def marks(paths: Iterable[_File]) -> dict[_File, str]:
    found = {}
    for path in paths:
        with suppress(OSError):
            info = os.stat(path)  # noqa: PTH116 (on Windows, a listing's own has no inode and a stale size)
            found[path] = f"{info.st_ino} {info.st_mtime_ns} {info.st_size}"
    return found


def last_change(path: Path) -> float:
    """Of its content or its place."""
    if sys.platform == "win32":
        from desktop_agent.core import win32

        return win32.last_change(path)
    return path.stat().st_ctime


@dataclass
class Arrivals:
    job: Job
    jobs: Jobs
    _seen: tuple[dict[str, str], Standing | None] | None = None
    """The folder and the job at the last full look. While neither changes, no file can have become new."""
    _coming: dict[Path, tuple[str, float]] = field(default_factory=dict)
    """The new files that have not fired the job, each with its mark and since when it has had that."""
    _whole: dict[Path, str] = field(default_factory=dict)
    _last_look: float = math.inf
    _identity: tuple[int, int] | None = None
    _away: dict[Path, str] = field(default_factory=dict)
    """What it held until another folder took its place. It may come back."""

    @property
    def folder(self) -> Path:
        assert self.job.order.watched
        return self.job.order.watched

    @property
    def is_waiting(self) -> bool:
        """For a file to be finished, which no event will tell."""
        return self._coming.keys() != self._whole.keys()

    def look(self) -> list[Path]:
        """The new files that nothing is writing any more, the oldest first."""
        try:
            seen, began = _scan(self.folder), time.time()
            if self.job.watches_mount and not os.path.ismount(self.folder):
                raise Failed(f"I cannot watch {self.folder}: its drive is not mounted.")
        except Failed:
            self._coming, self._whole, self._seen, self._last_look = {}, {}, None, math.inf
            raise
        now, state = time.monotonic(), (seen, self.jobs.find(self.job.name))
        if state == self._seen and all(now - since < QUIET_SECONDS for _, since in self._coming.values()):
            self._last_look = began
            return []
        new = self._new({self.folder / name: mark for name, mark in seen.items()})
        partial, self._seen, self._last_look = unfinished(seen), state, began
        new = {path: mark for path, mark in new.items() if path.name not in partial and path.suffix[-1:] != "~"}
        self._coming = {
            path: old if (old := self._coming.get(path)) and old[0] == mark else (mark, now)
            for path, mark in new.items()
        }
        self._whole = {path: mark for path, mark in self._whole.items() if new.get(path) == mark}
        quiet = {path for path, (_, since) in self._coming.items() if now - since >= QUIET_SECONDS} - self._whole.keys()
        held = _being_written(quiet)
        self._coming |= {path: (new[path], now) for path in held}
        self._whole |= {path: new[path] for path in quiet - held}
        return sorted(self._whole, key=lambda path: (int(new[path].split()[1]), path))

    def forget(self, path: Path) -> None:
        """What has that name now is another file."""
        self.jobs.note_files(self.job.name, {}, [path])
        self._seen = None

    def oldest(self, deadline: Deadline) -> Path | None:
        """For a caller who has not been watching."""
        self.look()
        deadline.sleep(QUIET_SECONDS * self.is_waiting)
        return next(iter(self.look()), None)

    def _new(self, present: dict[Path, str]) -> dict[Path, str]:
        """Forgets the files that have gone. One that was edited or renamed is not new."""
        known, info = self.jobs.files(self.job.name), self.folder.stat()
        stored = set(known.items())
        if (identity := (info.st_dev, info.st_ino)) != self._identity:
            returned = dict(self._away.items() & present.items())
            self._identity, self._away, known = identity, known, known | returned
        gone = {
            path: mark for path, mark in known.items() if path not in present or self._is_other(mark, present[path])
        }
        renamed = set(gone.values())
        old = {path: mark for path, mark in present.items() if (path in known and path not in gone) or mark in renamed}
        self.jobs.note_files(self.job.name, dict(old.items() - stored), gone)
        return {path: mark for path, mark in present.items() if path not in old}

    def _is_other(self, before: str, now: str) -> bool:
        """Editors also save by replacing a file, but with one that they have only just written."""
        inode, modified, _ = (old != new for old, new in zip(before.split(), now.split(), strict=True))
        return inode and modified and int(now.split()[1]) / 1e9 < self._last_look - QUIET_SECONDS - _DATE_SECONDS


def _being_written(paths: Collection[Path]) -> set[Path]:
    """By any process that we may look into."""
    if sys.platform == "win32":
        from desktop_agent.core import win32

        return {path for path in paths if win32.is_open(path, for_writing=True)}
    wanted, held = {str(path.resolve()): path for path in paths}, set()
    for process in psutil.process_iter() if wanted else ():
        with suppress(psutil.Error, OSError):
            written = (each.path for each in process.open_files() if getattr(each, "mode", "w") != "r")
            held |= {wanted[each] for each in written if each in wanted}
    return held
