"""Draws what was seen onto a picture of the window."""

import io
from collections.abc import Iterable
from pathlib import Path

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, View

_COLOURS = {"tree": "#0a7d32", "ocr": "#c2185b"}


def masked(png: bytes, origin: Box, boxes: Iterable[Box]) -> bytes:
    """A screenshot that was taken at `origin`, with these parts of the screen blacked out."""
    from PIL import Image

    image, out = Image.open(io.BytesIO(png)).convert("RGB"), io.BytesIO()
    for box in boxes:
        image.paste("black", (box.x - origin.x, box.y - origin.y, box.right - origin.x, box.bottom - origin.y))
    image.save(out, "PNG")
    return out.getvalue()


def draw(png: bytes, view: View, out: Path) -> None:
    """Outlines each element, numbered from 1, on a screenshot of the view's window. Passwords are blacked out."""
    from PIL import Image, ImageDraw

    image = Image.open(io.BytesIO(png)).convert("RGB")
    pen = ImageDraw.Draw(image)
    for number, element in enumerate(view.elements, 1):
        x, y = element.box.x - view.window.box.x, element.box.y - view.window.box.y
        colour = _COLOURS[element.source]
        fill = "black" if "password" in element.state else None
        pen.rectangle((x, y, x + element.box.width, y + element.box.height), fill, colour)
        corner = (x, max(0, y - 8))
        pen.rectangle(pen.textbbox(corner, str(number)), colour)
        pen.text(corner, str(number), "white")
    try:
        image.save(out, "PNG")
    except OSError as error:
        raise Failed(f"I could not write {out}: {error.strerror}. Choose another place.") from error
