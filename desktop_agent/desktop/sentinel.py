"""The process behind `custody.Sentinel`. It takes orders and gives news, a line each, and ends when stdin closes."""

import queue
import sys
import threading
from contextlib import suppress

from desktop_agent.core.screen import Chord
from desktop_agent.desktop.child import GONE, orders, say, serve
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.protocols import Display
from desktop_agent.desktop.system import system

_POLL = 0.015


class _Watch:
    def __init__(self, display: Display, run_id: str, stop: str, carry_on: str) -> None:
        self._display, self._caller = display, (run_id, stop, carry_on)
        self._face, self._claims = system().face(display), system().claims(display)
        self._lookout = system().lookout(display)
        self._stop = tuple(stop.split("+"))
        self._was_told = threading.Event()
        self._has_mouse = self._is_asking = False
        self._hears = self._lookout.watch([self._stop, tuple(carry_on.split("+"))], self._hear)

    def run(self) -> None:
        given = orders()
        while self._hears():
            with suppress(queue.Empty):
                if not (order := given.get(timeout=_POLL)):
                    return
                say(self._obey(order))
            self._look()
        say(GONE)

    def _obey(self, order: str) -> str:
        if order == "presence":
            is_locked = self._lookout.is_shut_out()
            return f"presence {self._lookout.idle()} {is_locked:d}"
        if order == "mouse":
            if self._is_in_corner():
                return "corner"
            self._has_mouse = self._claims.take("mouse")
            if not self._has_mouse:
                return "no"
        if order in ("mouse", "way"):
            self._face.make_way(*self._caller)
            return "yes"
        self._is_asking = order == "asking"
        if self._is_asking and self._has_mouse:
            self._face.tell(Cue.ASKING)
        if self._claims.take("asking") and not self._is_asking:
            self._claims.release("asking")
        return "yes"

    def _look(self) -> None:
        is_idle = not self._lookout.are_keys_down()
        if self._has_mouse and self._is_in_corner():
            say("stop")
        if self._is_asking and not self._claims.is_taken("asking"):  # Another run was asking too, and has its answer.
            self._claims.take("asking")
        if self._was_told.is_set() and is_idle:  # A key that is still down would repeat, and pause the run again.
            self._was_told.clear()
            say("carry on")

    def _hear(self, chord: Chord) -> None:
        say("stop") if chord == self._stop else self._was_told.set()

    def _is_in_corner(self) -> bool:
        """Where it can go no further either way, which is not so where two monitors meet."""
        (x, y), monitors = self._lookout.pointer(), self._display.monitors()

        def is_off(x: int, y: int) -> bool:
            return not any(each.holds(x, y) for each in monitors)

        return not is_off(x, y) and (is_off(x - 1, y) or is_off(x + 1, y)) and (is_off(x, y - 1) or is_off(x, y + 1))


if __name__ == "__main__":
    serve(lambda display: _Watch(display, *sys.argv[1:]).run())
