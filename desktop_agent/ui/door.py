"""How later launches and the system's signals reach the window."""

import os
import signal
import socket
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QSocketNotifier, Signal

from desktop_agent.core.errors import Failed
from desktop_agent.core.homes import socket_address
from desktop_agent.ui.instance import TOKEN


@contextmanager
def claimed(folder: Path) -> Iterator[socket.socket | None]:
    """The socket at which later launches call. None if another process has it."""
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)
    # Qt trusts a lock from under another host name. It does not remove one that a living process holds.
    if not (lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0))):
        if lock.error() != QLockFile.LockError.LockFailedError:
            raise Failed(f"I cannot write in {folder}. Check its permissions and the free space.")
        yield None
        return
    path = folder / "socket"
    try:
        with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
            folder.chmod(0o700)
            path.unlink(missing_ok=True)
            with socket_address(folder) as name:
                listener.bind(name)
            path.chmod(0o600)
            yield listener
    finally:
        path.unlink(missing_ok=True)
        lock.unlock()


class Door(QObject):
    wished = Signal(str)
    ended = Signal()
    """By SIGTERM or Ctrl+C."""

    def __init__(self, parent: QObject, listener: socket.socket) -> None:
        super().__init__(parent)
        self._listener = listener
        # Python handles a signal only while it runs, and an idle window runs none.
        self._woken, self._waker = socket.socketpair()
        for each in (listener, self._woken, self._waker):
            each.setblocking(False)
        signal.set_wakeup_fd(self._waker.fileno())
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN or number == signal.SIGINT:
                signal.signal(number, lambda *_: None)
        QSocketNotifier(listener.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._answer)
        QSocketNotifier(self._woken.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._end)

    def _answer(self) -> None:
        with suppress(OSError):
            wish, _, token = self._listener.recv(1024).decode(errors="replace").partition(" ")
            if token and token.isprintable():
                os.environ[TOKEN] = token  # Qt takes it from there when a window asks for the focus.
            self.wished.emit(wish)

    def _end(self) -> None:
        self._woken.recv(64)
        self.ended.emit()
