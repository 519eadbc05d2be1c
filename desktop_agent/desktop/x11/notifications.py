"""Desktop notifications, over D-Bus."""

import contextlib
import html
from typing import Any

from desktop_agent.desktop.x11.bus import Bus, Call

_NAME = "org.freedesktop.Notifications"


def service() -> str:
    """The name of what shows notifications here; empty if nothing does."""
    return str((_ask("SESSION", "GetServerInformation") or [""])[0])


def show(text: str, address: str) -> bool:
    """False when nothing on that bus shows notifications."""
    if (abilities := _ask(address, "GetCapabilities")) is None:
        return False
    # The text may come from a file or a screen, and must not turn into a link or an image.
    body = html.escape(text, quote=False) if "body-markup" in abilities else text
    body = body.replace("\0", "")
    notice: tuple[object, ...] = ("Desktop Agent", 0, "", "Desktop Agent", body, [], {}, -1)
    return _ask(address, "Notify", "susssasa{sv}i", *notice) is not None


def _ask(address: str, method: str, signature: str | None = None, *args: object) -> Any:
    with contextlib.suppress(OSError), contextlib.closing(Bus(address)) as bus:
        return bus.ask(Call(_NAME, "/org/freedesktop/Notifications", _NAME, method, signature, args), 8)
    return None
