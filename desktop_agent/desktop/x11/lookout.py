"""`Lookout` for X11: the stop key, how long the user has kept still, and whether a screen locker has the keyboard."""

import time
from collections.abc import Callable, Sequence
from typing import Any

from Xlib import X
from Xlib.protocol import rq

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Chord
from desktop_agent.desktop.protocols import IsAlive, Point
from desktop_agent.desktop.x11.grabs import Key, find_key, grab, hidden_window, is_keyboard_held, read_layout
from desktop_agent.desktop.x11.listening import Press, listen

_BUTTONS = X.Button1Mask | X.Button2Mask | X.Button3Mask


class _QueryInfo(rq.ReplyRequest):  # type: ignore[misc]
    """Of the MIT-SCREEN-SAVER extension, which this Xlib does not know."""

    _request = rq.Struct(rq.Card8("opcode"), rq.Opcode(1), rq.RequestLength(), rq.Drawable("drawable"))
    _reply = rq.Struct(
        rq.ReplyCode(), rq.Pad(1), rq.Card16("sequence_number"), rq.ReplyLength(), rq.Pad(8), rq.Card32("idle"),
        rq.Pad(12),
    )  # fmt: skip


class X11Lookout:
    def __init__(self, server: Any) -> None:
        self._server, self._root = server, server.screen().root
        self._probe = hidden_window(server)
        self._saver = server.query_extension("MIT-SCREEN-SAVER")
        self._stirred = time.monotonic()
        self._pointer = self.pointer()
        self._is_locked = False

    def watch(self, chords: Sequence[Chord], on_chord: Callable[[Chord], None]) -> IsAlive:
        keys = {chord: self._grab(chord) for chord in chords}

        def hear(press: Press) -> None:
            self._stirred = time.monotonic()  # For a server that keeps no idle time.
            for chord, key in keys.items():
                if press[:2] == (X.KeyPress, key.code) and press.modifiers & key.modifiers == key.modifiers:
                    return on_chord(chord)
            return None

        return listen(hear).is_alive

    def are_keys_down(self) -> bool:
        # Asking also makes the server hand over the presses that it has recorded.
        is_down = any(self._server.query_keymap())
        while self._server.pending_events():
            self._server.next_event()
        return is_down

    def pointer(self) -> Point:
        now = self._root.query_pointer()
        return now.root_x, now.root_y

    def is_shut_out(self) -> bool:
        was_down, is_held = self.are_keys_down(), is_keyboard_held(self._probe)
        # Any program's shortcut holds the keyboard while its key is down, which tells nothing about a lock.
        self._is_locked = is_held and (self._is_locked or not (was_down or self.are_keys_down()))
        return self._is_locked

    def idle(self) -> float:
        is_down, pointer = self.are_keys_down(), self._root.query_pointer()
        before, self._pointer = self._pointer, (pointer.root_x, pointer.root_y)
        is_pressing = is_down or pointer.mask & _BUTTONS
        if is_pressing or self._pointer != before:
            self._stirred = time.monotonic()
        return 0.0 if is_pressing else self._idle()

    def _grab(self, chord: Chord) -> Key:
        """The grab only keeps the key from the app in front. If another program has it, the key is still heard."""
        if not (key := find_key(chord, read_layout(self._server))):
            raise Failed(f"This keyboard has no key for {'+'.join(chord)}. Choose another under [keys] in config.toml.")
        grab(self._server, key)
        return key

    def _idle(self) -> float:
        if not self._saver:
            return time.monotonic() - self._stirred
        info = _QueryInfo(display=self._server.display, opcode=self._saver.major_opcode, drawable=self._root)
        return float(info.idle / 1000)
