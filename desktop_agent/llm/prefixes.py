"""The saved state of each role's fixed prefix, on disk. Any of it may vanish or rot, and is then computed again."""

import contextlib
import hashlib
import os
import time
import zlib
from collections.abc import Callable, Sequence
from pathlib import Path

MOST_FILES = 12
MOST_BYTES = 2 * 10**9
_UNUSED_SECONDS = 60 * 24 * 3600
_ABANDONED_SECONDS = 3600


class Prefixes:
    """Files are named `MODEL.KEY.CHECKSUM.state`: llama.cpp would load a damaged state without complaint."""

    def __init__(self, models_folder: Path, model: Path, version: str) -> None:
        self._folder = models_folder / "prefixes"
        self._owner = _owner(model)
        self._identity = (stamp(model), version)
        self._verified: set[Path] = set()

    def key(self, tokens: Sequence[int]) -> str:
        """No adapter is part of it, because a role with an adapter has no prefix."""
        identity = (self._identity, list(tokens))
        return f"{self._owner}.{hashlib.sha256(repr(identity).encode()).hexdigest()[:24]}"

    def restore(self, key: str, load: Callable[[Path], bool]) -> bool:
        for file in self._folder.glob(f"{key}.*.state"):
            with contextlib.suppress(OSError):
                if (file in self._verified or file.suffixes[-2] == f".{_checksum(file)}") and load(file):
                    self._verified.add(file)
                    with contextlib.suppress(OSError):
                        os.utime(file)
                    return True
                file.unlink()
        return False

    def keep(self, key: str, save: Callable[[Path], bool]) -> bool:
        """False when the disk is full or read-only, which costs only time."""
        draft = self._folder / f"{key}.{os.getpid()}.tmp"
        try:
            self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not save(draft):
                draft.unlink(missing_ok=True)
                return False
            self._verified.add(draft.replace(self._folder / f"{key}.{_checksum(draft)}.state"))
        except OSError:
            return False
        with contextlib.suppress(OSError):  # Another process is pruning too.
            self._prune()
        return True

    def _prune(self) -> None:
        for draft in self._folder.glob("*.tmp"):
            if time.time() - draft.stat().st_mtime > _ABANDONED_SECONDS:
                draft.unlink()
        total = 0
        latest_first = sorted(self._folder.glob("*.state"), key=lambda file: -file.stat().st_mtime_ns)
        for rank, file in enumerate(latest_first):
            status = file.stat()
            total += status.st_size
            if rank and (rank >= MOST_FILES or total > MOST_BYTES or time.time() - status.st_mtime > _UNUSED_SECONDS):
                file.unlink()


def forget_prefixes(models_folder: Path, model: Path) -> None:
    for file in (models_folder / "prefixes").glob(f"{_owner(model)}.*"):
        file.unlink(missing_ok=True)


def _owner(model: Path) -> str:
    return hashlib.sha256(os.fsencode(model.name)).hexdigest()[:8]


def stamp(file: Path) -> tuple[str, int, int]:
    """Tells one version of a file from the next without reading gigabytes."""
    status = file.stat()
    return file.name, status.st_size, status.st_mtime_ns


def _checksum(file: Path) -> str:
    value = 0
    with file.open("rb") as stream:
        while block := stream.read(1 << 20):
            value = zlib.crc32(block, value)
    return f"{value:08x}"
