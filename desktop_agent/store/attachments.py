"""The files that go with runs: copies that undo needs, and pictures. Unlike the history itself, they are pruned."""

import contextlib
import os
import time
import uuid
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

Kind = Literal["undo", "pictures"]
_MOST_REST = 3600


@dataclass(frozen=True)
class Retention:
    days: int = 30
    megabytes: int = 1000
    """For each kind."""
    pictures: bool = False


@dataclass(frozen=True)
class Attachments:
    data: Path
    retention: Retention

    @property
    def most_bytes(self) -> int:
        return self.retention.megabytes * 10**6

    def new(self, kind: Kind, suffix: str = "") -> Path:
        (self.data / kind).mkdir(mode=0o700, exist_ok=True)
        (path := self.data / kind / f"{uuid.uuid4().hex[:16]}{suffix}").touch(mode=0o600)
        return path

    def kept(self, kind: Kind, write: Callable[[Path], object], suffix: str = "") -> Path:
        """A new one, whole or not at all."""
        path = self.new(kind, suffix)
        try:
            write(path)
        except OSError as error:
            path.unlink()
            raise OSError(error.errno, error.strerror, error.filename or str(self.data)) from error
        return path

    def prune(self) -> None:
        """The newest stay. The more there are, the less often they are gone through, or every run would get slower."""
        now, due = time.time(), self.data / "prune.due"
        if due.exists() and now < due.stat().st_mtime <= now + _MOST_REST:
            return
        if rest := min(sum(self._prune(kind, now) for kind in get_args(Kind)) // 100 * 10, _MOST_REST):
            due.touch(mode=0o600)
            os.utime(due, (now, now + rest))

    def _prune(self, kind: Kind, now: float) -> int:
        """Gives how many there were."""
        found, total = [], 0
        with contextlib.suppress(FileNotFoundError):  # There are none yet, or another process is pruning.
            with os.scandir(self.data / kind) as entries:
                found = [(each.stat().st_mtime, each.stat().st_size, each.name) for each in entries]
            for modified, size, name in sorted(found, reverse=True):
                total += size
                if total > self.most_bytes or modified < now - self.retention.days * 86400:
                    (self.data / kind / name).unlink()
        return len(found)
