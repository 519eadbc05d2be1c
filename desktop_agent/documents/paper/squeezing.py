"""Makes a PDF smaller: by packing it, then by recompressing its pictures, and last by drawing its pages."""

import io
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from PIL import Image
from pypdf import PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import ArrayObject, NameObject, NumberObject, StreamObject

from desktop_agent.core.paper import Made
from desktop_agent.documents import limits
from desktop_agent.documents.paper import binding, pdfs
from desktop_agent.documents.paper.pdfs import part
from desktop_agent.documents.paper.pictures import encoded

STEPS = ((200, 75), (150, 65), (120, 55), (96, 45), (72, 35))
"""Dots to the inch for a picture that fills an A4 page, and JPEG quality."""
UPLOAD = STEPS[1]
_SQUARE_INCHES = 96.7
_TRIFLE = 10_000
_MODES = {"/DeviceRGB": "RGB", "/CalRGB": "RGB", "/DeviceGray": "L", "/CalGray": "L", "/DeviceCMYK": "CMYK"}
_BY_COUNT = {1: "L", 3: "RGB", 4: "CMYK"}


def shrunk(name: str, content: bytes, most: int) -> Made:
    writer = PdfWriter(clone_from=(reader := pdfs.opened(name, content)), keep_initial_header=True)
    count, notes, best = len(writer.pages), pdfs.lost_signature(name, reader), content
    for attempt, dpi in _attempts(writer, most):
        best = min(best, attempt, key=len)
        if len(best) < most:
            remark = ("Its pictures are now coarse, so check that small print can be read.",) * (0 < dpi < 100)
            return Made(best, count, notes + remark, not notes)
    for dpi, quality in STEPS[1:] if most else ():
        if pages := _as_pictures(name, content, count, dpi, quality, most):
            remark = (f"To fit, its pages became pictures at {dpi} dpi: text, links and forms no longer work there.",)
            return Made(pages, count, notes + remark, is_whole=False)
    return Made(best, count) if best is content else Made(best, count, notes, not notes)


def _attempts(writer: PdfWriter, most: int) -> Iterator[tuple[bytes, int]]:
    """Ever smaller, each with its resolution; 0 while nothing is lost."""
    streams = [each for each in pdfs.reachable(writer.root_object) if isinstance(each, StreamObject)]
    for stream in streams:
        if "/Filter" not in stream and part(stream, "/Type") != "/Metadata":
            _refill(stream, stream.flate_encode(9)._data, "/FlateDecode")
    yield (last := pdfs.written(writer, is_packed=True)), 0
    # Packing has put one object in the place of those that were the same.
    streams = [each for each in pdfs.reachable(writer.root_object) if isinstance(each, StreamObject)]
    masks = {id(part(each, "/SMask")) for each in streams}
    pictures = [_Picture(each, _copy(each)) for each in streams if id(each) not in masks and _mode(each)]
    tried = 0
    for dpi, quality in (STEPS if most else (UPLOAD,)) if pictures else ():
        if tried and (dpi, quality) != STEPS[-1] and 0.6 * len(last) * (dpi / tried) ** 2 > most:
            continue  # It has no chance.
        for each in pictures:
            each.recompress(dpi, quality)
        yield (last := pdfs.written(writer)), (tried := dpi)


@dataclass
class _Picture:
    stream: Any
    original: Any

    def recompress(self, dpi: int, quality: int) -> None:
        width, height = int(self.original["/Width"]), int(self.original["/Height"])
        scale = min(1, math.sqrt(dpi**2 * _SQUARE_INCHES / (width * height)))
        size = (max(1, round(width * scale)), max(1, round(height * scale)))
        try:
            image = self._decoded((width, height), size).resize(size, Image.Resampling.BICUBIC, reducing_gap=2)
        except (OSError, ValueError, NotImplementedError, PyPdfError):
            return  # It stays as it was.
        image.info = {}
        # Pillow stores inks inverted, as Adobe does, and turns them back on reading. A PDF does neither.
        if image.mode == "CMYK" and not self._is_jpeg:
            image = image.point(lambda level: 255 - level)
        if len(content := encoded(image, "JPEG", quality)) < 0.9 * len(self.stream._data):
            _refill(self.stream, content, "/DCTDecode")
            self.stream.update(
                {NameObject("/Width"): NumberObject(size[0]), NameObject("/Height"): NumberObject(size[1])}
            )
            self.stream[NameObject("/BitsPerComponent")] = NumberObject(8)

    @property
    def _is_jpeg(self) -> bool:
        return bool(_last_filter(self.original) == "/DCTDecode")

    def _decoded(self, stored: tuple[int, int], wanted: tuple[int, int]) -> Image.Image:
        """In the colour space that the PDF gives it, which therefore stays as it is."""
        mode, content = _mode(self.original), self.original.get_data()
        self.original.decoded_self = None  # Or every picture would stay unpacked in memory.
        if _last_filter(self.original) not in ("/DCTDecode", "/JPXDecode"):
            return Image.frombytes(mode, stored, content)
        image = Image.open(io.BytesIO(content), formats=("JPEG", "JPEG2000"))
        if (image.mode, image.size) != (mode, stored):
            raise ValueError("it is not what the PDF says")
        image.draft(mode, wanted)
        return image


def _mode(stream: Any) -> str:
    """Empty for all but a picture whose samples can be blended and saved as JPEG with no change of meaning."""
    if part(stream, "/Subtype") != "/Image" or part(stream, "/BitsPerComponent") != 8 or len(stream._data) < _TRIFLE:
        return ""
    is_keyed = isinstance(part(stream, "/Mask"), ArrayObject) or part(stream, "/SMask", "/Matte")
    if is_keyed or not 0 < stream["/Width"] * stream["/Height"] <= limits.MOST_PIXELS:
        return ""
    space = part(stream, "/ColorSpace")
    family = space[0] if isinstance(space, ArrayObject) else space
    return _BY_COUNT.get(part(space[1].get_object(), "/N"), "") if family == "/ICCBased" else _MODES.get(family, "")


def _last_filter(stream: Any) -> Any:
    filters = part(stream, "/Filter")
    return filters[-1] if isinstance(filters, ArrayObject) else filters


def _copy(stream: Any) -> Any:
    return StreamObject.initialize_from_dictionary({**stream, "__streamdata__": stream._data})


def _refill(stream: Any, content: bytes, packing: str) -> None:
    """pypdf has no public way to change a stream's packing in place."""
    stream._data, stream.decoded_self = content, None
    stream[NameObject("/Filter")] = NameObject(packing)
    stream.pop("/DecodeParms", None)


def _as_pictures(name: str, content: bytes, count: int, dpi: int, quality: int, most: int) -> bytes:
    """Empty if that does not fit either."""
    binder, total = binding.Binder(), 0
    for done, (image, size) in enumerate(pdfs.drawn(name, content, range(count), dpi), 1):
        total += len(jpeg := encoded(image, "JPEG", quality))
        if total >= most or (done >= 5 and total / done * count > 2 * most):
            return b""
        binder.add_page(binding.jpeg_stream(jpeg, image), size, size)
    pages = binder.bound().content
    return pages if len(pages) < most else b""
