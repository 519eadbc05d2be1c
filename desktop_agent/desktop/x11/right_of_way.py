"""How our own keys get past the hotkeys: every grabber lets go of a key for the moment in which a worker sends it.

Each side first says what it is about to do, and only then looks at what the other has said. The server takes requests
one at a time, so at least one of them sees the other. What they say hangs on a window, and so ends with its process.
"""

import contextlib
from collections.abc import Collection, Iterator
from typing import Any

from Xlib import X, Xatom
from Xlib.protocol import event

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11.grabs import hidden_window
from desktop_agent.desktop.x11.properties import Properties

_GRABBERS = "_DESKTOP_AGENT_GRABBERS"
"""On the root: a window for each grabber. Some may have gone."""
_HELD = "_DESKTOP_AGENT_HELD"
"""On a grabber's window: the keycodes that it may have grabbed."""
_SENDING = "_DESKTOP_AGENT_SENDING_{}"
"""A selection for each keycode."""
_PATIENCE = 5


class Claims:
    """The grabber's side. A ClientMessage tells it that a worker is waiting."""

    def __init__(self, server: Any, read: Properties) -> None:
        self._server, self._read = server, read
        self._window, root = hidden_window(server), server.screen().root
        self.announce(())
        server.grab_server()
        living = {each for each in read.numbers(root.id, _GRABBERS) if read.numbers(each, _HELD)}
        root.change_property(read.atom(_GRABBERS), Xatom.WINDOW, 32, [*living | {self._window.id}])
        server.ungrab_server()
        server.sync()

    def announce(self, codes: Collection[int]) -> None:
        # No key has the code 0, which tells a grabber that holds nothing from one that has gone.
        self._window.change_property(self._read.atom(_HELD), Xatom.CARDINAL, 32, [0, *codes])

    def is_being_sent(self, code: int) -> bool:
        return bool(self._server.get_selection_owner(self._read.atom(_SENDING.format(code))))


@contextlib.contextmanager
def right_of_way(server: Any, read: Properties, codes: set[int], deadline: Deadline) -> Iterator[None]:
    """The worker's side. Within it these keys fire no hotkey, whichever modifiers the user may be holding."""

    def holders() -> list[int]:
        grabbers = read.numbers(server.screen().root.id, _GRABBERS)
        return [each for each in grabbers if codes.intersection(read.numbers(each, _HELD))]

    token = hidden_window(server)
    try:
        for code in codes:
            token.set_selection_owner(read.atom(_SENDING.format(code)), X.CurrentTime)
        if in_the_way := holders():
            for each in in_the_way:
                nudge = event.ClientMessage(window=each, client_type=read.atom(_HELD), data=(32, [0] * 5))
                server.send_event(each, nudge)
            if not until(lambda: not holders(), _PATIENCE, deadline, every=0.002):
                raise Failed("The process that holds the hotkeys does not answer, so I sent no keys.", "unavailable")
        yield
    finally:
        token.destroy()
        server.sync()
