"""Photos and scans. Only a TIFF has pages: the frames of another picture are an animation or a preview."""

import io

import numpy
from PIL import Image, ImageOps

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import limits, refusals, scans

_FORMATS = ("PNG", "JPEG", "TIFF", "GIF", "BMP", "WEBP", "AVIF")


def read(content: bytes, name: str, allowance: limits.Allowance) -> Document:
    if refusals.remedy(name):  # A camera's raw file begins as a TIFF does.
        raise refusals.unsupported(name)
    Image.MAX_IMAGE_PIXELS = None  # Our own limit follows, with a message that says what to do.
    image = Image.open(io.BytesIO(content), formats=_FORMATS)
    count = getattr(image, "n_frames", 1) if image.format == "TIFF" else 1
    allowance.take_scans(count, name)
    for index in range(count):
        image.seek(index)
        if image.width * image.height > limits.MOST_PIXELS:
            raise limits.too_large(name, f"has over {limits.MOST_PIXELS // 10**6} megapixels", "Scale it down first.")
    parts, notes = [], []
    for index in range(count):
        try:
            image.seek(index)
            page = _as_seen(image)
        except (OSError, ValueError):
            notes.append(f"Page {index + 1} is damaged, and was not read.")
        else:
            parts.append(Part(f"page {index + 1}" if count > 1 else "", scans.text(page), is_ocr=True))
    if not parts:
        raise refusals.damaged(name)
    return Document(tuple(parts), tuple(notes))


def _as_seen(image: Image.Image) -> Image.Image:
    across, down = map(float, image.info.get("dpi", (1, 1)))
    if down and across / down > 1.5:  # A fax has half as many rows to the inch.
        image = image.resize((image.width, round(image.height * across / down)))
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith(("I", "F")):  # Pillow would clip 16 bits to 8, which leaves a white page.
        levels = numpy.asarray(image, numpy.float32)
        return Image.fromarray((levels * (255 / max(float(levels.max()), 1))).astype(numpy.uint8))
    if not image.has_transparency_data:
        return image
    image = image.convert("RGBA")
    inked = numpy.asarray(image.convert("L"))[numpy.asarray(image.getchannel("A")) > 127]
    is_pale = bool(inked.size) and inked.min() > 170
    return Image.alpha_composite(Image.new("RGBA", image.size, "black" if is_pale else "white"), image)
