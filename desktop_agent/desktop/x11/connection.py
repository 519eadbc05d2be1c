"""Connecting to the X server."""

import os
from typing import Any

from Xlib import display, error, xauth
from Xlib.support import unix_connect

from desktop_agent.core.errors import Failed

_ANY_HOST = 65535
_COOKIE = b"MIT-MAGIC-COOKIE-1"
_exact_auth = unix_connect.get_auth


def _auth(*address: object) -> Any:
    """The Xlib that pyautogui brings needs a cookie file, and misses the catch-all entries that GDM writes.

    A bundle has python-xlib in its place, which passes one more argument. With both, the display's number is the last.
    """
    number = address[-1]
    try:
        if (exact := _exact_auth(*address))[0]:
            return exact
        entries = xauth.Xauthority().entries
    except error.XauthError:
        entries = []
    for family, _, shown, scheme, cookie in entries:
        if family in (_ANY_HOST, xauth.FamilyLocal) and shown in (b"", str(number).encode()) and scheme == _COOKIE:
            return scheme, cookie
    return b"", b""


def connect() -> Any:
    unix_connect.get_auth = _auth
    try:
        server = display.Display()
    except (error.DisplayError, error.ConnectionClosedError, OSError) as refusal:
        message = f"I cannot reach the display {os.environ['DISPLAY']}. Check DISPLAY and XAUTHORITY, or add --private."
        raise Failed(message, "unavailable") from refusal
    # Xwayland has had its extension only since 23.1, and until then named its outputs after itself.
    if server.has_extension("XWAYLAND") or any(each.startswith("XWAYLAND") for each in _outputs(server)):
        raise Failed("This display is Wayland's, whose windows I cannot work. Add --private.", "unavailable")
    # Windows vanish at any moment, and a request to one that has is no news.
    server.set_error_handler(lambda *_: None)
    return server


def _outputs(server: Any) -> list[str]:
    if not server.has_extension("RANDR"):
        return []
    found = server.screen().root.xrandr_get_screen_resources_current()
    return [server.xrandr_get_output_info(each, found.config_timestamp).name for each in found.outputs]


def is_loss(trouble: BaseException | None) -> bool:
    """Whether it comes of a broken connection, which Xlib trips over as it tries to report it."""
    if isinstance(trouble, error.ConnectionClosedError | ConnectionError):
        return True
    return bool(trouble and is_loss(trouble.__context__))
