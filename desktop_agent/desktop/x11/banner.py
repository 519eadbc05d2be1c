"""The red strip that is on top of everything for as long as a recording lasts."""

from typing import Any

from Xlib import X

_HEIGHT, _LETTER = 24, 6
_RED, _WHITE = 0xC62828, 0xFFFFFF


class Banner:
    def __init__(self, server: Any, text: str) -> None:
        self._server, self._text = server, text.encode("ascii", "replace")
        screen, width = server.screen(), _LETTER * len(text) + 40
        left = (screen.root.get_geometry().width - width) // 2
        self._window = screen.root.create_window(
            left, 0, width, _HEIGHT, 0, X.CopyFromParent, background_pixel=_RED, override_redirect=True
        )
        self._window.set_wm_name("Desktop Agent is recording")
        self._pen = self._window.create_gc(foreground=_WHITE, background=_RED)
        self._window.map()
        self.show()

    def show(self) -> None:
        """Again and again, since any window may have come over it."""
        self._window.configure(stack_mode=X.Above)
        self._window.fill_arc(self._pen, 9, 7, 10, 10, 0, 360 * 64)
        self._window.image_text(self._pen, 28, 16, self._text)
        self._server.flush()

    def close(self) -> None:
        self._window.destroy()
        self._server.sync()
