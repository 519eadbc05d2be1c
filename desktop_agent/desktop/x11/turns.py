"""Whose turn it is. Our input is known by what we sent; all other input is the user's, whatever device it claims."""

import math
import threading
from collections import Counter
from collections.abc import Iterable
from typing import Any

from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.desktop.surface import Point
from desktop_agent.desktop.x11.listening import ASKING, Press, listen, owner

_TREMOR = 6
"""How many pixels a knock on the desk may move the pointer."""


class Turns:
    def __init__(self, server: Any) -> None:
        self._server = server
        self._number = 0
        self._listener: threading.Thread | None = None
        self._lock = threading.Lock()
        self._sent: Counter[tuple[int, int]] = Counter()
        self._has_pressed = False
        self._left_at: Point = (0, 0)

    def begin(self, number: int) -> None:
        """A new number forgets what the user did before. 0 is for a caller that has not taken the mouse."""
        if number and number != self._number:
            self._listener = self._listener or listen(self._hear)
            self._left_at, self._has_pressed = self._pointer(), False
        self._number = number

    def require_ours(self) -> None:
        if owner(self._server, ASKING):
            raise TakenOver("Another run is asking for your approval.")
        if self._listener and not self._listener.is_alive():
            raise Failed("I can no longer tell your input from mine, so I stopped.", "crashed")
        if self._number and (math.dist(self._pointer(), self._left_at) > _TREMOR or self._has_pressed):
            raise TakenOver("You have the mouse and keyboard.")

    def will_press(self, type: int, codes: Iterable[int]) -> None:
        with self._lock:
            self._sent.update((type, code) for code in codes if self._listener)

    def has_moved(self, to: Point) -> None:
        self._left_at = to

    def _hear(self, press: Press) -> None:
        with self._lock:
            if self._sent[press.type, press.code]:
                self._sent[press.type, press.code] -= 1
            else:
                self._has_pressed = True

    def _pointer(self) -> Point:
        now = self._server.screen().root.query_pointer()
        return now.root_x, now.root_y
