"""Two requests for which Python's Xlib is too slow, since they are made many times in each step."""

import ctypes
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from Xlib import X

from desktop_agent.core.screen import Box

Pixels = NDArray[np.uint8]
"""Rows of blue, green, red and alpha."""
_LENGTH, _CLASS, _MAP_STATE, _DATA = 4, 12, 26, 32
"""Where each lies in its reply."""


class Xcb:
    def __init__(self) -> None:
        self._xcb, self._free = ctypes.CDLL("libxcb.so.1"), ctypes.CDLL(None).free
        for name in ("connect", "get_image_reply", "get_window_attributes_reply"):
            getattr(self._xcb, f"xcb_{name}").restype = ctypes.c_void_p
        self._link = ctypes.c_void_p(self._xcb.xcb_connect(None, None))

    def shown(self, windows: Sequence[int]) -> list[int]:
        """Those that have pixels on the screen. A desktop has hundreds of others, so all are asked at once."""

        def is_shown(asked: int) -> bool:
            with self._freed(self._xcb.xcb_get_window_attributes_reply(self._link, asked, None)) as reply:
                return (
                    bool(reply)
                    and ctypes.c_uint8.from_address(reply + _MAP_STATE).value == X.IsViewable
                    and ctypes.c_uint16.from_address(reply + _CLASS).value == X.InputOutput
                )

        questions = [(each, self._xcb.xcb_get_window_attributes(self._link, each)) for each in windows]
        return [each for each, asked in questions if is_shown(asked)]

    def pixels(self, drawable: int, box: Box) -> Pixels | None:
        """None if it has just gone or shrunk."""
        asked = self._xcb.xcb_get_image(self._link, X.ZPixmap, drawable, *box, -1)
        with self._freed(self._xcb.xcb_get_image_reply(self._link, asked, None)) as reply:
            if not reply or ctypes.c_uint32.from_address(reply + _LENGTH).value != box.width * box.height:
                return None
            pixels = np.empty((box.height, box.width, 4), np.uint8)
            ctypes.memmove(pixels.ctypes.data, reply + _DATA, pixels.nbytes)
            return pixels

    @contextmanager
    def _freed(self, reply: int) -> Iterator[int]:
        try:
            yield reply
        finally:
            self._free(ctypes.c_void_p(reply))
