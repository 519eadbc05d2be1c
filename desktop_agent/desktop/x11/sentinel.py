"""The process behind `custody.Sentinel`. It takes orders and gives news, a line each, and ends when stdin closes."""

import os
import select
import sys
import threading
from typing import Any

from Xlib import X

from desktop_agent.core.errors import Failed
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.x11.connection import GONE, say, serve
from desktop_agent.desktop.x11.face import Face
from desktop_agent.desktop.x11.grabs import find_key, grab, hidden_window, read_layout
from desktop_agent.desktop.x11.idleness import Idleness
from desktop_agent.desktop.x11.listening import ASKING, MOUSE, Press, listen, owner
from desktop_agent.desktop.x11.properties import Properties

_POLL = 0.015


class _Watch:
    def __init__(self, server: Any, run_id: str, stop: str, carry_on: str) -> None:
        self._server = server
        self._root = server.screen().root
        self._token = hidden_window(server)
        self._face, self._caller = Face(server, Properties(server)), (run_id, stop, carry_on)
        self._idleness = Idleness(server)
        self._stop, self._carry_on = self._grab(stop), self._grab(carry_on)
        self._was_told = threading.Event()
        self._has_mouse = self._is_asking = False
        self._listener = listen(self._hear)

    def run(self) -> None:
        while self._listener.is_alive():
            if select.select([0], [], [], _POLL)[0]:
                if not (orders := os.read(0, 100).decode().split()):
                    return
                for order in orders:
                    say(self._obey(order))
            self._look()
        say(GONE)

    def _obey(self, order: str) -> str:
        if order == "presence":
            presence = self._idleness.presence()
            return f"presence {presence.idle} {presence.is_locked:d}"
        if order == "mouse":
            if self._is_in_corner():
                return "corner"
            self._has_mouse = self._claim(MOUSE)
            if not self._has_mouse:
                return "no"
        if order in ("mouse", "way"):
            self._face.make_way(self._token, *self._caller)
            return "yes"
        self._is_asking = order == "asking"
        if self._is_asking and self._has_mouse:
            self._face.tell(Cue.ASKING)
        if self._claim(ASKING) and not self._is_asking:
            self._server.create_resource_object("window", X.NONE).set_selection_owner(self._atom(ASKING), X.CurrentTime)
            self._server.sync()
        return "yes"

    def _look(self) -> None:
        # Asking also makes the server hand over the presses that it has recorded.
        is_idle = not any(self._server.query_keymap())
        while self._server.pending_events():
            self._server.next_event()
        if self._has_mouse and self._is_in_corner():
            say("stop")
        if self._is_asking and not owner(self._server, ASKING):  # Another run was asking too, and has its answer.
            self._claim(ASKING)
        if self._was_told.is_set() and is_idle:  # A key that is still down would repeat, and pause the run again.
            self._was_told.clear()
            say("carry on")

    def _hear(self, press: Press) -> None:
        def is_of(hotkey: Press) -> bool:
            return press[:2] == hotkey[:2] and press.modifiers & hotkey.modifiers == hotkey.modifiers

        self._idleness.stir()
        if is_of(self._stop):
            say("stop")
        elif is_of(self._carry_on):
            self._was_told.set()

    def _grab(self, chord: str) -> Press:
        """The grab only keeps the key from the app in front. If another program has it, the key is still heard."""
        if not (key := find_key(tuple(chord.split("+")), read_layout(self._server))):
            raise Failed(f"This keyboard has no key for {chord}. Choose another under [keys] in config.toml.")
        grab(self._server, key)
        return Press(X.KeyPress, key.code, modifiers=key.modifiers)

    def _claim(self, selection: str) -> bool:
        self._server.grab_server()
        try:
            if not owner(self._server, selection):
                self._token.set_selection_owner(self._atom(selection), X.CurrentTime)
            return bool(owner(self._server, selection) == self._token.id)
        finally:
            self._server.ungrab_server()
            self._server.flush()

    def _is_in_corner(self) -> bool:
        """Where it can go no further either way, which is not so where two monitors meet."""
        pointer, whole = self._root.query_pointer(), self._root.get_geometry()
        x, y = pointer.root_x, pointer.root_y
        monitors = self._server.xinerama_query_screens().screens if self._server.has_extension("XINERAMA") else []

        def is_off(x: int, y: int) -> bool:
            return not any(
                0 <= x - each.x < each.width and 0 <= y - each.y < each.height for each in monitors or [whole]
            )

        return not is_off(x, y) and (is_off(x - 1, y) or is_off(x + 1, y)) and (is_off(x, y - 1) or is_off(x, y + 1))

    def _atom(self, name: str) -> int:
        return int(self._server.intern_atom(name))


if __name__ == "__main__":
    serve(lambda server: _Watch(server, *sys.argv[1:]).run())
