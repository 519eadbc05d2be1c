"""`Claims` as selections. The server frees one when its owner dies, and all names for a display lead to one server."""

from typing import Any

from Xlib import X

from desktop_agent.desktop.protocols import Claim
from desktop_agent.desktop.x11.grabs import hidden_window
from desktop_agent.desktop.x11.listening import owner

_NAMES = {"mouse": "_DESKTOP_AGENT_MOUSE", "asking": "_DESKTOP_AGENT_ASKING"}


class Selections:
    def __init__(self, server: Any) -> None:
        self._server, self._token = server, hidden_window(server)

    def take(self, claim: Claim) -> bool:
        self._server.grab_server()
        try:
            if not self.is_taken(claim):
                self._give(claim, self._token)
            return bool(owner(self._server, _NAMES[claim]) == self._token.id)
        finally:
            self._server.ungrab_server()
            self._server.flush()

    def release(self, claim: Claim) -> None:
        self._give(claim, self._server.create_resource_object("window", X.NONE))
        self._server.sync()

    def is_taken(self, claim: Claim) -> bool:
        return bool(owner(self._server, _NAMES[claim]))

    def _give(self, claim: Claim, window: Any) -> None:
        window.set_selection_owner(self._server.intern_atom(_NAMES[claim]), X.CurrentTime)
