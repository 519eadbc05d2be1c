"""Whether another app has a file open. If it does, its next save would silently undo a change made behind its back."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import visible

_BUSY = (errno.EAGAIN, errno.EBUSY, errno.ETXTBSY)
_SHARING_VIOLATIONS = (32, 33)


def require_free(path: Path) -> None:
    """Passes for a file that a rehearsal has only sketched."""
    if path.exists():
        if not (path.stat().st_mode & 0o222 and os.access(path, os.W_OK)):
            raise Failed(
                f"{visible(path.name)} is read-only, so I changed nothing. Make it writable first.", "read-only"
            )
        with held(path):
            pass


@contextmanager
def held(path: Path) -> Iterator[None]:
    """Keeps other runs out, too."""
    name = path.name
    message = f"{visible(name)} is open elsewhere, so I changed nothing. Close it and ask again."
    for mark in (f"~${name}", f".~lock.{name}#"):
        if os.path.lexists(path.parent / mark):
            raise Failed(f"{message} If it is closed, delete the leftover {visible(mark)} beside it.", "open elsewhere")
    try:
        with path.open("r+b") as file:
            _lock(file)
            yield
    except OSError as error:
        if error.errno in _BUSY or getattr(error, "winerror", 0) in _SHARING_VIOLATIONS:
            raise Failed(message, "open elsewhere") from error
        raise


def _lock(file: IO[bytes]) -> None:
    """Apps take either of two kinds of lock, and some drives have neither."""
    try:
        import fcntl

        # The test comes first: on a network drive the two kinds are one, and it would meet our own lock.
        os.lockf(file.fileno(), os.F_TEST, 0)
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        raise BlockingIOError(errno.EAGAIN, "locked") from None
    except (ImportError, OSError):
        pass
