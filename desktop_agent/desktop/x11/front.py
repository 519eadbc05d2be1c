"""For a face of ours that comes up over the user's window, and cannot wait for a worker to start. It sends no keys."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from typing import TypeVar

from Xlib import error

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.core.screen import Window
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11 import clipboard
from desktop_agent.desktop.x11.apps import AppList
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.windows import Windows

T = TypeVar("T")
_PATIENCE = 2
_APPS = AppList()


@dataclass(frozen=True)
class Origin:
    window: Window
    selection: str


def active() -> int:
    """The id of the window in front; 0 if none is."""
    return _ask(Windows.active) or 0


def origin(id: int) -> Origin | None:
    """None for a window that has gone, or that is not for the agent to see."""

    def look(windows: Windows) -> Origin | None:
        window = windows.get(id)
        if not (window and window.title) or window.own or window.app.kind in ("password manager", "consent dialog"):
            return None
        with suppress(AgentError):
            return Origin(window, clipboard.read("primary").strip() if windows.holds_selection(window) else "")
        return Origin(window, "")

    return _ask(look)


def bring_forward(id: int) -> None:
    """As a task bar would: a manager may refuse the window's own request. One that was just shown is waited for."""

    def bring(windows: Windows) -> None:
        if until(lambda: windows.exists(id), _PATIENCE, Deadline()):
            windows.request_focus(id)

    _ask(bring)


def _ask(question: Callable[[Windows], T]) -> T | None:
    with suppress(AgentError, OSError, error.XError, error.ConnectionClosedError), closing(connect()) as server:
        answer = question(Windows(server, _APPS))
        server.sync()
        return answer
    return None
