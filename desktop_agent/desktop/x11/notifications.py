"""Desktop notifications, over D-Bus."""

import contextlib
import html
import threading
from typing import Any

from desktop_agent.core.homes import bundled
from desktop_agent.desktop.x11.bus import Bus, Call

_NAME = "org.freedesktop.Notifications"


def service() -> str:
    """The name of what shows notifications here; empty if nothing does."""
    with contextlib.suppress(OSError), contextlib.closing(Bus()) as bus:
        return str((_ask(bus, "GetServerInformation") or [""])[0])
    return ""


def show(text: str, address: str) -> bool:
    """False when nothing on that bus shows notifications."""
    with contextlib.suppress(OSError), contextlib.closing(Bus(address)) as bus:
        return _notify(bus, "Desktop Agent", text, []) is not None
    return False


def offer(title: str, text: str, verb: str, address: str, withdrawn: threading.Event) -> bool | None:
    """Shows one, and waits until it has gone. Gives whether it was clicked; None if it could not be shown."""
    with contextlib.suppress(OSError), contextlib.closing(Bus(address)) as bus:
        bus.listen(_NAME)
        if (id := _notify(bus, title, text, ["default", verb])) is None:
            return None
        fate = ""
        while not (fate or withdrawn.is_set()):
            with contextlib.suppress(TimeoutError):
                name, values = bus.hear(0.5)
                fate = name * (name in ("ActionInvoked", "NotificationClosed") and values[:1] == (id,))
        with contextlib.suppress(OSError):
            _ask(bus, "CloseNotification", "u", id)
        return fate == "ActionInvoked"
    return None


def _notify(bus: Bus, title: str, text: str, actions: list[str]) -> Any:
    if (abilities := _ask(bus, "GetCapabilities")) is None:
        return None
    # The text may come from a file or a screen, and must not turn into a link or an image.
    body = html.escape(text, quote=False) if "body-markup" in abilities else text
    body = body.replace("\0", "")
    icon, actions = str(bundled("assets") / "icon.svg"), actions if "actions" in abilities else []
    return _ask(bus, "Notify", "susssasa{sv}i", "Desktop Agent", 0, icon, title, body, actions, {}, -1)


def _ask(bus: Bus, method: str, signature: str | None = None, *args: object) -> Any:
    return bus.ask(Call(_NAME, "/org/freedesktop/Notifications", _NAME, method, signature, args), 8)
