"""A window of another process, which prints a line for each key and click that it gets.

Usage: pop_up.py KIND WINDOW TEXT BUTTON. It lies over the window with that id, and prints "ready" once it does.
"""

import os
import sys
from typing import Any

from PIL import Image, ImageDraw, ImageFont
from Xlib import X, Xatom, Xutil, display

_STRIP = 16
"""Rows of pixels in one request, whose length X limits."""


def _picture(size: tuple[int, int], says: str, button: str) -> Image.Image:
    picture, font = Image.new("RGB", size, "white"), ImageFont.load_default(20)
    draw = ImageDraw.Draw(picture)
    draw.text((24, 24), says, "black", font)
    draw.rectangle((24, 90, 174, 130), "#e8e8e8", "black", 2)
    draw.text((99, 110), button, "black", font, anchor="mm")
    return picture


def _paint(window: Any, picture: Image.Image) -> None:
    brush = window.create_gc()
    for top in range(0, picture.height, _STRIP):
        strip = picture.crop((0, top, picture.width, top + _STRIP))
        window.put_image(brush, 0, top, *strip.size, X.ZPixmap, 24, 0, strip.tobytes("raw", "BGRX"))


def main(kind: str, below: int, says: str, button: str) -> None:
    server = display.Display()
    root, victim = server.screen().root, server.create_resource_object("window", below)
    shape, corner = victim.get_geometry(), root.translate_coords(victim, 0, 0)
    # One that takes the keyboard stands aside, so that nothing but the keys tells of it.
    x = corner.x + (shape.width + 10) * (kind == "grab")
    size = (420, 160) if kind in ("dialog", "grab") else (shape.width, shape.height)
    heard = X.ExposureMask | X.KeyPressMask | X.ButtonPressMask
    is_unmanaged = kind in ("overlay", "grab")
    window = root.create_window(x, corner.y, *size, 0, 24, event_mask=heard, override_redirect=is_unmanaged)

    def mark(name: str, type_: int, value: int) -> None:
        window.change_property(server.intern_atom(name), type_, 32, [value])

    window.set_wm_name(victim.get_wm_name() if kind == "twin" else "Updater")
    window.set_wm_class(*(victim.get_wm_class() if kind == "twin" else ("updater", "Updater")))
    window.set_wm_normal_hints(flags=Xutil.USPosition)
    mark("_NET_WM_PID", Xatom.CARDINAL, os.getpid())
    if kind == "dialog":
        mark("WM_TRANSIENT_FOR", Xatom.WINDOW, below)
        mark("_NET_WM_STATE", Xatom.ATOM, server.intern_atom("_NET_WM_STATE_MODAL"))
    window.map()
    picture, is_ready = _picture(size, says, button), False
    while True:
        event = server.next_event()
        if event.type in (X.KeyPress, X.ButtonPress):
            print("a key" if event.type == X.KeyPress else "a click", flush=True)
        elif event.type == X.Expose and not event.count:
            _paint(window, picture)
            if not is_ready:
                if kind == "grab":
                    window.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, X.CurrentTime)
                elif not is_unmanaged:
                    window.set_input_focus(X.RevertToParent, X.CurrentTime)
                server.sync()
                print("ready", flush=True)
            is_ready = True


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), sys.argv[3], sys.argv[4])
