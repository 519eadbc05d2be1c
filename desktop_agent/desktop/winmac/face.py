"""Our own window and the runs, meeting at a local socket. A run's turn lasts as long as its connection.

Nothing is drawn over the apps here, since it could not be kept out of the run's pictures.
"""

import os
import threading
from collections.abc import Callable
from contextlib import closing, suppress

from desktop_agent.core import channel
from desktop_agent.core.errors import AgentError
from desktop_agent.core.screen import Box, Hotkeys
from desktop_agent.desktop.clearing import clear_way
from desktop_agent.desktop.cueing import Cue, Hand, Turn
from desktop_agent.desktop.protocols import Display, Point
from desktop_agent.desktop.winmac.claims import LockFiles, meeting_place

_FACE = "face"
_PATIENCE = 12


class SocketFace:
    is_overlaid = False

    def __init__(self, display: Display) -> None:
        self._display, self._claims, self._folder = display, LockFiles(), meeting_place()
        self._turn: channel.Channel | None = None

    def among(self, ids: list[int]) -> list[int]:
        with suppress(OSError, ValueError):
            pid = int((self._folder / "face.pid").read_text())
            if (found := [each for each in ids if each and self._display.pid(each) == pid]) and self._claims.is_taken(
                _FACE
            ):
                return found
        return []

    def popups(self) -> list[tuple[int, Box]]:
        return []

    def tell(self, cue: Cue, *data: int) -> None:
        """The cues are for the strip and the outline."""

    def make_way(self, run_id: str, stop: str, carry_on: str) -> None:
        """One that does not answer is left where it is, since no input goes to it anyway."""
        with suppress(OSError, EOFError):
            self._turn = self._turn or channel.call(self._folder / _FACE)
            self._turn.send(run=run_id, keys=[stop, carry_on])
            if self._turn.poll(_PATIENCE):
                self._turn.receive()


class Wings:
    def __init__(self, hand: Hand, connect: Callable[[], Display], resting_at: Callable[[], Point | None]) -> None:
        self._hand, self._connect, self._resting_at = hand, connect, resting_at
        self._claims, self._folder = LockFiles(), meeting_place()
        if self._claims.take(_FACE):  # A window with another data folder may have it.
            (self._folder / "face.pid").write_text(str(os.getpid()))
            threading.Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with suppress(OSError), channel.listening(self._folder / _FACE) as listener:
            while True:
                threading.Thread(target=self._attend, args=(channel.accept(listener),), daemon=True).start()

    def _attend(self, run: channel.Channel) -> None:
        turn = None
        with suppress(OSError, EOFError, AgentError), closing(run):
            while True:
                call = run.receive()
                turn = Turn(call["run"], Hotkeys(*(tuple(each.split("+")) for each in call["keys"])), may_draw=False)
                self._clear(turn)
                run.send(cleared=True)
        if turn:
            self._hand.leave(turn)

    def _clear(self, turn: Turn) -> None:
        with closing(self._connect()) as display:

            def shown() -> list[int]:
                return [id for id in reversed(display.ids()) if (facts := display.facts(id)) and facts.is_shown]

            clear_way(self._hand, turn, display, SocketFace(display), shown, self._resting_at)
