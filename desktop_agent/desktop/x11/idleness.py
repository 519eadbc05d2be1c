"""How long the user has kept still, and whether a screen locker has the keyboard."""

import time
from typing import Any

from Xlib import X
from Xlib.protocol import rq

from desktop_agent.core.screen import Presence
from desktop_agent.desktop.x11.grabs import hidden_window, is_keyboard_held

_BUTTONS = X.Button1Mask | X.Button2Mask | X.Button3Mask


class _QueryInfo(rq.ReplyRequest):  # type: ignore[misc]
    """Of the MIT-SCREEN-SAVER extension, which this Xlib does not know."""

    _request = rq.Struct(rq.Card8("opcode"), rq.Opcode(1), rq.RequestLength(), rq.Drawable("drawable"))
    _reply = rq.Struct(
        rq.ReplyCode(), rq.Pad(1), rq.Card16("sequence_number"), rq.ReplyLength(), rq.Pad(8), rq.Card32("idle"),
        rq.Pad(12),
    )  # fmt: skip


class Idleness:
    def __init__(self, server: Any) -> None:
        self._server, self._root = server, server.screen().root
        self._probe = hidden_window(server)
        self._saver = server.query_extension("MIT-SCREEN-SAVER")
        self._stirred = time.monotonic()
        pointer = self._root.query_pointer()
        self._pointer = pointer.root_x, pointer.root_y
        self._is_locked = False

    def stir(self) -> None:
        """Notes an input, for a server that keeps no idle time."""
        self._stirred = time.monotonic()

    def presence(self) -> Presence:
        was_down, is_held = any(self._server.query_keymap()), is_keyboard_held(self._probe)
        is_down, pointer = was_down or any(self._server.query_keymap()), self._root.query_pointer()
        # Any program's shortcut holds the keyboard while its key is down, which tells nothing about a lock.
        self._is_locked = is_held and (self._is_locked or not is_down)
        before, self._pointer = self._pointer, (pointer.root_x, pointer.root_y)
        is_pressing = is_down or pointer.mask & _BUTTONS
        if is_pressing or self._pointer != before:
            self.stir()
        return Presence(0.0 if is_pressing else self._idle(), self._is_locked)

    def _idle(self) -> float:
        if not self._saver:
            return time.monotonic() - self._stirred
        info = _QueryInfo(display=self._server.display, opcode=self._saver.major_opcode, drawable=self._root)
        return float(info.idle / 1000)
