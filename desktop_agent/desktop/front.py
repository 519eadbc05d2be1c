"""For a face of ours that comes up over the user's window, and cannot wait for a worker to start. It sends no keys."""

from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass
from functools import cache
from typing import TypeVar

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import AgentError
from desktop_agent.core.screen import Window
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.system import system
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windowing import WindowList

T = TypeVar("T")
_PATIENCE = 2
_apps = cache(AppList)


@dataclass(frozen=True)
class Origin:
    window: Window
    selection: str


def active() -> int:
    """The id of the window in front; 0 if none is."""
    return _ask(lambda windows: windows.display.active()) or 0


def origin(id: int) -> Origin | None:
    """None for a window that has gone, or that is not for the agent to see."""

    def look(windows: WindowList) -> Origin | None:
        window = windows.get(id)
        if not (window and window.title) or window.own or window.app.kind in ("password manager", "consent dialog"):
            return None
        with suppress(AgentError):
            return Origin(window, windows.display.selection(window).strip())
        return Origin(window, "")

    return _ask(look)


def bring_forward(id: int) -> None:
    """As a task bar would: a manager may refuse the window's own request. One that was just shown is waited for."""

    def bring(windows: WindowList) -> None:
        if until(lambda: windows.display.exists(id), _PATIENCE, Deadline()):
            windows.display.request_focus(id)

    _ask(bring)


def _ask(question: Callable[[WindowList], T]) -> T | None:
    try:
        with suppress(AgentError, OSError), closing(system().display()) as display:
            return question(WindowList(display, _apps()))
    except Exception as trouble:
        if not system().is_loss(trouble):
            raise
    return None
