"""Our own window, as a run meets it. That is another process, which holds a selection for as long as it is open.

Through the display, a job or a terminal's run reaches it as its own runs do, and one on another display never does.
`wings` is the other side.
"""

from contextlib import suppress
from functools import cached_property
from typing import Any

from Xlib import X, Xatom, error
from Xlib.protocol import event

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.screen import Box
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11.grabs import hidden_window
from desktop_agent.desktop.x11.properties import Properties

FACE = "_DESKTOP_AGENT_FACE"
SAMPLE = "_DESKTOP_AGENT_SAMPLE"
"""On the selection's owner: the id of one of the windows that it speaks for."""
OVERLAID = "_DESKTOP_AGENT_OVERLAID"
"""On the same: it may be drawing over the apps, whose own pixels the server then keeps."""
CALLER = "_DESKTOP_AGENT_CALLER"
"""On a run's token: its id, its stop key and its key to carry on, a line each."""
CLEARED = "_DESKTOP_AGENT_CLEARED"
"""On the same: the window is out of the way."""
_PATIENCE = 12


class Face:
    def __init__(self, server: Any, read: Properties) -> None:
        self._server, self._read = server, read

    @property
    def is_overlaid(self) -> bool:
        return bool(self._says(OVERLAID))

    @property
    def is_composited(self) -> bool:
        return bool(self._holder(f"_NET_WM_CM_S{self._server.get_default_screen()}"))

    def among(self, ids: list[int]) -> list[int]:
        """Those that are its own. The server gives each client its own range of ids, whatever a title may claim."""
        mask = self._server.display.info.resource_id_mask
        return [each for sample in self._says(SAMPLE) for each in ids if each | mask == sample | mask]

    def popups(self) -> list[tuple[int, Box]]:
        """The strip and the outline take no clicks, and are not among them."""
        found, tip = [], self._read.atom("_NET_WM_WINDOW_TYPE_TOOLTIP")
        for id in self.among([each.id for each in self._server.screen().root.query_tree().children]):
            with suppress(error.XError):
                if self._read.is_viewable(id) and tip not in self._read.numbers(id, "_NET_WM_WINDOW_TYPE"):
                    found.append((id, self._read.box(id)))
        return found

    def tell(self, cue: Cue, *data: int) -> bool:
        """Waits for nothing. False if no window is open."""
        if holder := self._holder():
            padded = (32, [int(cue), *data, 0, 0, 0, 0][:5])
            self._server.send_event(
                holder, event.ClientMessage(window=holder, client_type=self._read.atom(FACE), data=padded)
            )
            self._server.flush()
        return bool(holder)

    def make_way(self, run_id: str, stop: str, carry_on: str) -> None:
        """Returns once it has. One that does not answer is left where it is, since no input goes to it anyway."""
        token, caller = self._token, (run_id, stop, carry_on)
        token.delete_property(self._read.atom(CLEARED))
        token.change_property(self._read.atom(CALLER), Xatom.CARDINAL, 32, list(map(ord, "\n".join(caller))))
        if self.tell(Cue.MAKE_WAY, token.id):
            until(lambda: self._read.numbers(token.id, CLEARED) or not self._holder(), _PATIENCE, Deadline(), 0.005)

    @cached_property
    def _token(self) -> Any:
        return hidden_window(self._server)

    def _holder(self, selection: str = FACE) -> int:
        return int(getattr(self._server.get_selection_owner(self._read.atom(selection)), "id", X.NONE))

    def _says(self, name: str) -> list[int]:
        return self._read.numbers(holder, name) if (holder := self._holder()) else []
