"""Joins PDFs and pictures into one PDF. A JPEG goes in as it is, and the page turns it the right way up."""

import io
import struct
from collections.abc import Iterator
from typing import Any

from PIL import Image
from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    NameObject,
    NumberObject,
    StreamObject,
    TextStringObject,
)

from desktop_agent.core.paper import Made
from desktop_agent.documents import limits
from desktop_agent.documents.paper import pdfs
from desktop_agent.documents.paper.pictures import Picture, encoded, flattened

Size = tuple[float, float]
A4 = (595.28, 841.89)
_SHEETS = (A4, (612, 792), (612, 1008), (419.53, 595.28), (841.89, 1190.55))
_UPRIGHT = {
    1: (1, 0, 0, 1, 0, 0), 2: (-1, 0, 0, 1, 1, 0), 3: (-1, 0, 0, -1, 1, 1), 4: (1, 0, 0, -1, 0, 1),
    5: (0, -1, -1, 0, 1, 1), 6: (0, -1, 1, 0, 0, 1), 7: (0, 1, 1, 0, 0, 0), 8: (0, 1, -1, 0, 1, 0),
}  # fmt: skip
"""For each EXIF orientation, the matrix that rights the unit square."""


class Binder:
    def __init__(self) -> None:
        self._writer = PdfWriter()
        self._notes: list[str] = []
        self._fields: set[str] = set()
        self._readers: list[pdfs.Reader] = []
        """pypdf knows a reader by its address, so none may be freed while another can take its place."""

    def add_pdf(self, name: str, content: bytes) -> None:
        self._readers.append(reader := pdfs.opened(name, content))
        self._notes += pdfs.lost_in_copying(name, reader)
        self._set_fields_apart(reader)
        pdfs.append(self._writer, reader, range(len(reader.pages)))
        self._require_few_pages()

    def add_picture(self, name: str, content: bytes) -> None:
        picture = Picture(name, content)
        if picture.format == "JPEG" and picture.image.mode in ("L", "RGB"):
            photo, orientation = picture.image, picture.orientation
            size = photo.size[::-1] if orientation > 4 else photo.size
            self.add_page(jpeg_stream(_bare(content), photo), *_placed(size, photo.info), orientation)
            return
        for page in range(picture.count):
            upright = picture.upright(page)
            image = flattened(upright)
            # These are photos as a rule, which would take ten times the room without loss.
            is_lossy = picture.format in ("JPEG", "WEBP", "AVIF")
            stream = jpeg_stream(encoded(image, "JPEG"), image) if is_lossy else _png_stream(image)
            self.add_page(stream, *_placed(upright.size, upright.info))

    def add_page(self, picture: StreamObject, sheet: Size, size: Size, orientation: int = 1) -> None:
        """The picture lies in the middle of the sheet."""
        page, add = self._writer.add_blank_page(*sheet), self._writer._add_object
        if profile := picture.pop("/Profile", None):
            picture[NameObject("/ColorSpace")] = ArrayObject([NameObject("/ICCBased"), add(profile)])
        place = (size[0], 0, 0, size[1], (sheet[0] - size[0]) / 2, (sheet[1] - size[1]) / 2)
        moves = "".join(" ".join(f"{each:.3f}" for each in move) + " cm " for move in (place, _UPRIGHT[orientation]))
        page[NameObject("/Resources")] = _entries(XObject=_entries(Picture=add(picture)))
        page[NameObject("/Contents")] = add(_stream(f"q {moves}/Picture Do Q".encode()))
        self._require_few_pages()

    def bound(self) -> Made:
        return Made(pdfs.written(self._writer), len(self._writer.pages), tuple(self._notes), not self._notes)

    def _require_few_pages(self) -> None:
        if len(self._writer.pages) > limits.MOST_PAGES:
            raise limits.too_large("All that", f"comes to over {limits.MOST_PAGES:,} pages", "Merge fewer at a time.")

    def _set_fields_apart(self, reader: pdfs.Reader) -> None:
        """Fields of one name share one value, so two copies of a form would both show the same answers."""
        fields = [each.get_object() for each in pdfs.part(reader.root_object, "/AcroForm", "/Fields") or ()]
        named = [each for each in fields if pdfs.part(each, "/T")]
        for field in named:
            if field["/T"] in self._fields:
                field[NameObject("/T")] = TextStringObject(f"{field['/T']} ({len(self._readers)})")
        self._fields.update(field["/T"] for field in named)


def jpeg_stream(content: bytes, image: Image.Image) -> StreamObject:
    return _picture(content, image, Filter=NameObject("/DCTDecode"), BitsPerComponent=NumberObject(8))


def _png_stream(image: Image.Image) -> StreamObject:
    """A PDF can hold a PNG's packed rows as they are."""
    image.save(png := io.BytesIO(), "PNG")
    bits, colours = NumberObject(1 if image.mode == "1" else 8), NumberObject(len(image.getbands()))
    rows = _entries(
        Predictor=NumberObject(15), Colors=colours, BitsPerComponent=bits, Columns=NumberObject(image.width)
    )
    content = b"".join(_packed_rows(png.getvalue()))
    return _picture(content, image, Filter=NameObject("/FlateDecode"), BitsPerComponent=bits, DecodeParms=rows)


def _packed_rows(png: bytes) -> Iterator[bytes]:
    at = 8
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            yield png[at + 8 : at + 8 + length]
        at += length + 12


def _picture(content: bytes, image: Image.Image, **more: Any) -> StreamObject:
    is_colour = image.mode == "RGB"
    if (profile := image.info.get("icc_profile") or b"")[16:20] == (b"RGB " if is_colour else b"GRAY"):
        more["Profile"] = _stream(profile, N=NumberObject(3 if is_colour else 1))
    return _stream(
        content,
        Type=NameObject("/XObject"),
        Subtype=NameObject("/Image"),
        Width=NumberObject(image.width),
        Height=NumberObject(image.height),
        ColorSpace=NameObject("/DeviceRGB" if is_colour else "/DeviceGray"),
        **more,
    )


def _stream(content: bytes, **entries: Any) -> StreamObject:
    (stream := StreamObject()).update(_entries(**entries))
    stream.set_data(content)
    return stream


def _entries(**entries: Any) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})


def _bare(jpeg: bytes) -> bytes:
    """Without its metadata, which may say where it was taken, and without the film that some phones add at its end."""
    kept, at = [jpeg[:2]], 2
    while jpeg[at] == 0xFF and (marker := jpeg[at + 1]) != 0xDA:
        end = at + 1 if marker == 0xFF else at + 2 + int.from_bytes(jpeg[at + 2 : at + 4])
        if marker <= 0xE0 or marker == 0xEE:  # JFIF and Adobe's segment say how its colours are coded.
            kept.append(jpeg[at:end])
        at = end
    end = jpeg.find(b"\xff\xd9", at) if jpeg[at] == 0xFF else -1
    return b"".join([*kept, jpeg[at : end + 2] if end > 0 else jpeg[at:]])


def _placed(pixels: tuple[int, int], info: Any) -> tuple[Size, Size]:
    """The sheet, and the picture's size on it. A camera's resolution means nothing, but a scan's gives a sheet."""
    dpi = float(info.get("dpi", (0, 0))[0])
    if dpi >= 100:
        scanned = (pixels[0] * 72 / dpi, pixels[1] * 72 / dpi)
        if any(all(abs(a / b - 1) < 0.03 for a, b in zip(sorted(scanned), each, strict=True)) for each in _SHEETS):
            return scanned, scanned
    sheet = (A4[1], A4[0]) if pixels[0] > pixels[1] else A4
    scale = min(sheet[0] / pixels[0], sheet[1] / pixels[1], 1)
    return sheet, (pixels[0] * scale, pixels[1] * scale)
