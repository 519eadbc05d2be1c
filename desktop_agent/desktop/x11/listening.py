"""Hearing every key and button that is pressed on the display, even while a menu holds the keyboard."""

import struct
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple

from Xlib import X, error
from Xlib.ext import record

from desktop_agent.core.errors import Failed
from desktop_agent.desktop.x11.connection import connect

_EVENT = struct.Struct("=BB2xI12xhh4xH2x")


class Press(NamedTuple):
    type: int
    code: int
    milliseconds: int = 0
    """By the server's clock."""
    x: int = 0
    y: int = 0
    modifiers: int = 0


def listen(on_press: Callable[[Press], None], last: int = X.ButtonPress) -> threading.Thread:
    """Returns once it hears. The thread lives for as long as the connection. `last` may be ButtonRelease."""
    server, hearing = connect(), threading.Event()
    if not server.has_extension("RECORD"):
        raise Failed("The X server lacks the RECORD extension, which the stop key needs. Use --private.", "unavailable")
    nothing = dict.fromkeys(("core_requests", "core_replies", "delivered_events", "errors"), (0, 0))
    nothing |= dict.fromkeys(("ext_requests", "ext_replies"), (0, 0, 0, 0))  # type: ignore[arg-type]
    wanted = {**nothing, "client_started": False, "client_died": False, "device_events": (X.KeyPress, last)}
    context = server.record_create_context(0, [record.AllClients], [wanted])

    def hear(reply: Any) -> None:
        hearing.set()
        if reply.category == record.FromServer:
            for press in map(Press._make, _EVENT.iter_unpack(reply.data)):
                if press.type != X.KeyRelease:
                    on_press(press)

    def work() -> None:
        with suppress(error.ConnectionClosedError):
            server.record_enable_context(context, hear)

    thread = threading.Thread(target=work, daemon=True)
    thread.start()
    if not hearing.wait(15):
        raise Failed("The X server does not report key presses, which the stop key needs.", "unavailable")
    return thread


def owner(server: Any, selection: str) -> int:
    """The id of the window that holds it, or 0."""
    return int(getattr(server.get_selection_owner(server.intern_atom(selection)), "id", 0))
