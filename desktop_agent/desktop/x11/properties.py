"""What windows say about themselves. A window that has gone says nothing."""

from contextlib import suppress
from typing import Any

from Xlib import X, error

from desktop_agent.core.screen import Box

_FURNITURE = ("DESKTOP", "DOCK", "SPLASH", "TOOLBAR", "MENU", "NOTIFICATION", "TOOLTIP")


class Properties:
    def __init__(self, server: Any) -> None:
        self._server = server
        self._atoms: dict[str, int] = {}

    def atom(self, name: str) -> int:
        if name not in self._atoms:
            self._atoms[name] = self._server.intern_atom(name)
        return self._atoms[name]

    def numbers(self, id: int, name: str) -> list[int]:
        return list(self._value(id, name) or ())

    def text(self, id: int, name: str) -> str:
        value = self._value(id, name) or ""
        return value.decode("latin-1") if isinstance(value, bytes) else str(value)

    def title(self, id: int) -> str:
        return self.text(id, "_NET_WM_NAME") or self.text(id, "WM_NAME")

    def is_furniture(self, id: int) -> bool:
        """Whether it is a part of the desktop, and no app's window."""
        types = self.numbers(id, "_NET_WM_WINDOW_TYPE")
        return bool(types) and types[0] in (self.atom(f"_NET_WM_WINDOW_TYPE_{name}") for name in _FURNITURE)

    def is_viewable(self, id: int) -> bool:
        with suppress(error.XError):
            return bool(self._server.create_resource_object("window", id).get_attributes().map_state == X.IsViewable)
        return False

    def box(self, id: int) -> Box:
        """Raises XError."""
        window = self._server.create_resource_object("window", id)
        size, corner = window.get_geometry(), self._server.screen().root.translate_coords(window, 0, 0)
        return Box(corner.x, corner.y, size.width, size.height)

    def _value(self, id: int, name: str) -> Any:
        window = self._server.create_resource_object("window", id)
        try:
            # In one piece: this Xlib decodes each piece by itself, and would cut a character in two.
            found = window.get_property(self.atom(name), X.AnyPropertyType, 0, 4096)
        except error.XError:
            return None
        return found.value if found else None
