"""The files that go with runs: copies that undo needs, and pictures. Unlike the history itself, they are pruned."""

import contextlib
import time
import uuid
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

Kind = Literal["undo", "pictures"]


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

    def prune(self) -> None:
        """The newest stay."""
        oldest = time.time() - self.retention.days * 86400
        for kind in get_args(Kind):
            with contextlib.suppress(FileNotFoundError):  # There are none yet, or another process is pruning.
                found = {path: path.stat() for path in (self.data / kind).iterdir()}
                total = 0
                for path, info in sorted(found.items(), key=lambda each: -each[1].st_mtime):
                    total += info.st_size
                    if total > self.most_bytes or info.st_mtime < oldest:
                        path.unlink()
