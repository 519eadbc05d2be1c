"""Finding a control by its picture, at another scale or with light and dark swapped."""

import base64
import io
from contextlib import suppress

import numpy as np
from PIL import Image

from desktop_agent.core.screen import Box

_SCALES = (1, 2, 1.5, 1.25, 0.5, 2 / 3, 0.8, 1.75)
_CLOSE = 0.04
"""A match that is this little worse than the best may be the same control in another row."""


def suits(box: Box) -> bool:
    return 8 <= box.width <= 320 and 8 <= box.height <= 120


def encoded(image: Image.Image) -> str:
    """Eight greys are enough, and keep a skill's file small."""
    png = io.BytesIO()
    image.convert("L").quantize(8).save(png, "PNG", optimize=True, bits=4)
    return base64.b64encode(png.getvalue()).decode()


def matches(picture: str, image: Image.Image, origin: Box, least: float) -> list[Box]:
    import cv2

    scene, best = np.asarray(image.convert("L")), (0.0, np.zeros((1, 1)), (0, 0))
    with suppress(ValueError, OSError):  # A picture that was damaged by hand matches nothing.
        wanted = Image.open(io.BytesIO(base64.b64decode(picture))).convert("L")
        for scale in _SCALES:
            size = round(wanted.width * scale), round(wanted.height * scale)
            if min(size) >= 8 and size[0] <= image.width and size[1] <= image.height:
                sample = np.asarray(wanted.resize(size, Image.Resampling.LANCZOS))
                scores = np.abs(cv2.matchTemplate(scene, sample, cv2.TM_CCOEFF_NORMED)) * (sample.std() > 4)
                best = max(best, (float(scores.max()), scores, size), key=lambda each: each[0])
            if best[0] > 0.98:
                break
    top, scores, (width, height) = best
    found: list[Box] = []
    while top >= least and scores.max() >= top - _CLOSE and len(found) < 100:
        y, x = map(int, np.unravel_index(scores.argmax(), scores.shape))
        found.append(Box(origin.x + x, origin.y + y, width, height))
        scores[max(0, y - height // 2) : y + height // 2 + 1, max(0, x - width // 2) : x + width // 2 + 1] = 0
    return found
