"""How our processes talk: JSON messages, over a Unix socket in a folder that only the user can enter.

So no other user can call, or take the name first.
"""

import json
import os
import selectors
import socket
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any

from desktop_agent.core.homes import make_private

Message = dict[str, Any]
_UNIX = getattr(socket, "AF_UNIX", 1)
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)
_LONGEST = 256 * 2**20
_LONGEST_FOLDER = 90
_PATIENCE = 20
_POLL = 0.05


class Channel:
    """Raises OSError or EOFError once the other end has gone."""

    def __init__(self, connected: socket.socket) -> None:
        self._socket, self._is_receiving = connected, True

    def send(self, **message: object) -> None:
        content = json.dumps(message, default=str).encode()
        self._socket.sendall(len(content).to_bytes(4, "big") + content)

    def poll(self, seconds: float) -> bool:
        """Whether there is something to receive, or the other end has gone."""
        with _Selector() as selector:
            selector.register(self._socket, selectors.EVENT_READ)
            return bool(selector.select(seconds))

    def receive(self) -> Message:
        while sys.platform == "win32" and not self.poll(_POLL):  # There, a shutdown wakes nobody.
            if not self._is_receiving:
                raise EOFError
        if (size := int.from_bytes(self._read(4), "big")) > _LONGEST:
            raise OSError("The message is too long.")
        return dict(json.loads(self._read(size)))

    def stop_receiving(self) -> None:
        """Ends the wait of another thread in `receive`. Sending still works."""
        self._is_receiving = False
        if sys.platform != "win32":
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RD)

    def close(self) -> None:
        self._socket.close()

    def _read(self, size: int) -> bytearray:
        content = bytearray()
        while len(content) < size:
            if not (piece := self._socket.recv(min(size - len(content), 2**20))):
                raise EOFError
            content += piece
        return content


def call(folder: Path) -> Channel:
    """Raises OSError if nobody listens there."""
    with ExitStack() as on_error, _address(folder) as name:
        caller = on_error.enter_context(socket.socket(_UNIX))
        if sys.platform == "win32":
            from desktop_agent.core import win32

            win32.address_socket("connect", caller, name)
        else:
            caller.settimeout(_PATIENCE)
            caller.connect(name)
            caller.settimeout(None)
        on_error.pop_all()
    return Channel(caller)


@contextmanager
def listening(folder: Path) -> Iterator[socket.socket]:
    """The caller must hold a lock for the folder, so that whoever made an older socket has died."""
    folder.mkdir(mode=0o700, exist_ok=True)
    make_private(folder)
    (path := folder / "socket").unlink(missing_ok=True)
    try:
        with socket.socket(_UNIX) as listener:
            with _address(folder) as name:
                if sys.platform == "win32":
                    from desktop_agent.core import win32

                    win32.address_socket("bind", listener, name)
                else:
                    listener.bind(name)
                    path.chmod(0o600)
            listener.listen(64)
            yield listener
    finally:
        path.unlink(missing_ok=True)


def accept(listener: socket.socket) -> Channel:
    if sys.platform == "win32":
        from desktop_agent.core import win32

        return Channel(win32.accept(listener))
    return Channel(listener.accept()[0])


@contextmanager
def _address(folder: Path) -> Iterator[str]:
    """A socket's path may be only about 100 bytes long, so a deep folder is reached by another name."""
    folder.mkdir(mode=0o700, exist_ok=True)
    with ExitStack() as stack:
        if len(os.fsencode(folder)) >= _LONGEST_FOLDER:
            folder = _short_name(folder, stack)
        yield str(folder / "socket")


def _short_name(folder: Path, stack: ExitStack) -> Path:
    if sys.platform == "linux":
        stack.callback(os.close, handle := os.open(folder, os.O_RDONLY))
        return Path(f"/proc/self/fd/{handle}")
    import tempfile

    link = Path(stack.enter_context(tempfile.TemporaryDirectory()), "to")
    if sys.platform == "win32":
        from _winapi import CreateJunction  # A symbolic link would need an administrator.

        CreateJunction(str(folder), str(link))
    else:
        link.symlink_to(folder)
    stack.callback(link.unlink)
    return link
