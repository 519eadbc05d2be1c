"""Whether another app has a file open. If it does, its next save would silently undo a change made behind its back."""

import errno
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import data_folder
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
        with _locked(path):
            yield
    except OSError as error:
        if error.errno in _BUSY or getattr(error, "winerror", 0) in _SHARING_VIOLATIONS:
            raise Failed(message, "open elsewhere") from error
        raise


@contextmanager
def _locked(path: Path) -> Iterator[None]:
    if sys.platform == "win32":
        from filelock import FileLock

        from desktop_agent.core import win32

        # Windows replaces no file that is open, not even by us. So other runs are kept out by a lock of our own.
        with FileLock(data_folder() / "replacing.lock"):
            if win32.is_open(path):
                raise BlockingIOError(errno.EAGAIN, "locked")
            yield
    else:
        import fcntl

        with path.open("r+b") as file:
            try:
                # Apps take either of two kinds of lock. The test comes first: on a network drive the two kinds are
                # one, and it would meet our own lock.
                os.lockf(file.fileno(), os.F_TEST, 0)
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise BlockingIOError(errno.EAGAIN, "locked") from None
            except OSError:  # Some drives have neither.
                pass
            yield
