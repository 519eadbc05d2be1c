"""`Claims` as file locks, which the system frees when their holder dies."""

from pathlib import Path

import platformdirs
from filelock import BaseFileLock, FileLock, Timeout


def meeting_place() -> Path:
    """It does not follow the data folder: all of a user's agents share one mouse."""
    folder = Path(platformdirs.user_runtime_dir("desktop-agent", appauthor=False))
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


class LockFiles:
    def __init__(self) -> None:
        self._folder = meeting_place()
        self._held: dict[str, BaseFileLock] = {}

    def take(self, claim: str) -> bool:
        with self._lock("door").acquire(poll_interval=0.002):
            if claim not in self._held and (lock := self._try(claim)):
                self._held[claim] = lock
        return claim in self._held

    def release(self, claim: str) -> None:
        self._held.pop(claim).release()

    def is_taken(self, claim: str) -> bool:
        # Only taking a lock tells whether it is free. Behind the door, nobody mistakes that moment for a claim.
        with self._lock("door").acquire(poll_interval=0.002):
            if lock := self._try(claim):
                lock.release()
        return lock is None

    def _try(self, claim: str) -> BaseFileLock | None:
        try:
            (lock := self._lock(claim)).acquire(blocking=False)
        except Timeout:
            return None
        return lock

    def _lock(self, name: str) -> BaseFileLock:
        return FileLock(self._folder / f"{name}.lock", thread_local=False)
