"""Whose turn it is. All input that we did not send is the user's."""

import math

from desktop_agent.core.errors import Failed, TakenOver
from desktop_agent.desktop.protocols import Claims, Devices, IsAlive, Point

_TREMOR = 6
"""How many pixels a knock on the desk may move the pointer."""


class Turns:
    def __init__(self, claims: Claims, devices: Devices) -> None:
        self._claims, self._mouse, self._ears = claims, devices.mouse, devices.ears
        self._number = 0
        self._hears: IsAlive | None = None
        self._has_pressed = False
        self._left_at: Point = (0, 0)

    def begin(self, number: int) -> None:
        """A new number forgets what the user did before. 0 is for a caller that has not taken the mouse."""
        if number and number != self._number:
            self._hears = self._hears or self._ears.notice(self._hear)
            self._left_at, self._has_pressed = self._mouse.position(), False
        self._number = number

    def require_ours(self) -> None:
        if self._claims.is_taken("asking"):
            raise TakenOver("Another run is asking for your approval.")
        if self._hears and not self._hears():
            raise Failed("I can no longer tell your input from mine, so I stopped.", "crashed")
        if self._number and (math.dist(self._mouse.position(), self._left_at) > _TREMOR or self._has_pressed):
            raise TakenOver("You have the mouse and keyboard.")

    def has_moved(self, to: Point) -> None:
        self._left_at = to

    def _hear(self) -> None:
        self._has_pressed = True
