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
    # For one that `is_wayland` missed, as from a container. `has_extension` knows only those that Xlib implements.
    if server.query_extension("XWAYLAND"):
        raise Failed("This display is Wayland's, whose windows I cannot work. Add --private.", "unavailable")
    # Windows vanish at any moment, and a request to one that has is no news.
    server.set_error_handler(lambda *_: None)
    return server


def is_loss(trouble: BaseException | None) -> bool:
    """Whether it comes of a broken connection, which Xlib trips over as it tries to report it."""
    if isinstance(trouble, error.ConnectionClosedError | ConnectionError):
        return True
    return bool(trouble and is_loss(trouble.__context__))
