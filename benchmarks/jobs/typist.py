"""A stand-in for the user, at a Mousepad on a virtual desktop. It also hears every key that is not its own."""

import os
import time
from pathlib import Path
from random import Random

from Xlib import XK, X

from benchmarks.jobs.home import Home, awaited
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.listening import Press, listen

_OWN_KEYS = ("Super_L", "Control_L", "j", "k", "q", "s", "z")
"""No job types one of these."""


class Typist:
    def __init__(self, at: Home, document: Path, random: Random) -> None:
        os.environ.update({name: at.env[name] for name in ("DISPLAY", "XAUTHORITY")})
        self._server, self._document, self._random = connect(), document, random
        self._codes = {name: self._server.keysym_to_keycode(XK.string_to_keysym(name)) for name in _OWN_KEYS}
        self.others: list[float] = []
        """When each key that was not the typist's went down."""
        listen(self._hear)

    def press(self, *keys: str) -> float:
        """Gives the moment just before the last key is released."""
        for key in keys:
            self._send(X.KeyPress, key)
            time.sleep(self._random.uniform(0.02, 0.06))
        for key in reversed(keys):
            time.sleep(self._random.uniform(0.02, 0.06))
            released = time.time()
            self._send(X.KeyRelease, key)
        return released

    def text(self) -> str:
        """Saves the document, to read it."""
        before = self._document.stat().st_mtime_ns
        self.press("Control_L", "s")
        awaited("Mousepad to save", lambda: self._document.stat().st_mtime_ns != before, 20)
        time.sleep(0.3)
        return self._document.read_text().strip()

    def desktop(self) -> list[list[int]]:
        """Its windows, the one in front, and the pointer."""
        root = self._server.screen().root
        names = ("_NET_CLIENT_LIST", "_NET_ACTIVE_WINDOW")
        found = (root.get_full_property(self._server.intern_atom(name), X.AnyPropertyType) for name in names)
        pointer = root.query_pointer()
        return [*(list(each.value) if each else [0] for each in found), [pointer.root_x, pointer.root_y]]

    def has_window(self) -> bool:
        return any(self.desktop()[1])

    def _send(self, kind: int, key: str) -> None:
        self._server.xtest_fake_input(kind, self._codes[key])
        self._server.sync()

    def _hear(self, press: Press) -> None:
        if press.code not in self._codes.values():
            self.others.append(time.time())
