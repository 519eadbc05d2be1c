"""How later launches and the system's signals reach the window."""

import os
import signal
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, QSocketNotifier, Signal

from desktop_agent.core.channel import accept, listening
from desktop_agent.core.errors import Failed
from desktop_agent.core.processes import ending_signals
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.instance import TOKEN

_GREETING_SECONDS = 2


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
    try:
        with listening(folder) as listener:
            yield listener
    finally:
        lock.unlock()


class Door(QObject):
    wished = Signal(str)
    ended = Signal()
    """By SIGTERM or Ctrl+C."""

    def __init__(self, parent: QObject, listener: socket.socket, backend: Backend) -> None:
        super().__init__(parent)
        self._backend = backend
        # Python handles a signal only while it runs, and an idle window runs none.
        self._woken, self._waker = socket.socketpair()
        for each in (self._woken, self._waker):
            each.setblocking(False)
        signal.set_wakeup_fd(self._waker.fileno())
        for number in ending_signals():
            signal.signal(number, lambda *_: None)
        QSocketNotifier(self._woken.fileno(), QSocketNotifier.Type.Read, self).activated.connect(self._end)
        threading.Thread(target=self._listen, args=(listener,), daemon=True).start()

    def _listen(self, listener: socket.socket) -> None:
        while listener.fileno() >= 0:
            try:
                with closing(accept(listener)) as channel:
                    if channel.poll(_GREETING_SECONDS):
                        call = channel.receive()
                        wish, token = str(call.get("wish")), str(call.get("token", ""))
                        self._backend.post(self, partial(self._answer, wish, token))
            except (OSError, EOFError, ValueError, TypeError):
                time.sleep(0.1)  # It may be out of handles.

    def _answer(self, wish: str, token: str) -> None:
        if token and token.isprintable():
            os.environ[TOKEN] = token  # Qt takes it from there when a window asks for the focus.
        self.wished.emit(wish)

    def _end(self) -> None:
        self._woken.recv(64)
        self.ended.emit()
