"""PDFs and photos to work on, and ways to see what came of them."""

import io
import random

import pypdfium2
from PIL import ExifTags, Image, ImageFilter
from pypdf import PdfWriter

from tests.documents.making import at, pdf, saved

RED, GREEN, BLUE, BLACK = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0)
CORNERS = [RED, GREEN, BLUE, BLACK]
"""Top left, top right, bottom left and bottom right."""


def mended(content):
    """With the table of objects that `pdf` leaves out."""
    return saved(pypdfium2.PdfDocument(content))


def paged(*texts, **more):
    return mended(pdf(*(at(50, 700, text, 30) for text in texts), **more))


def numbered(count):
    return paged(*(f"p{page}" for page in range(1, count + 1)))


def edited(content, change):
    change(writer := PdfWriter(clone_from=io.BytesIO(content)))
    writer.write(stream := io.BytesIO())
    return stream.getvalue()


def texts(path):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(path.read_bytes())]


def drawn(path, page=0):
    return pypdfium2.PdfDocument(path.read_bytes())[page].render(scale=0.5).to_pil()


def quartered(size=(842, 596)):
    image = Image.new("RGB", (2, 2))
    image.putdata(CORNERS)
    return image.resize(size, Image.Resampling.NEAREST)


def corners(image):
    points = [(image.width * x // 4, image.height * y // 4) for y in (1, 3) for x in (1, 3)]
    return [tuple(255 * (level > 127) for level in image.convert("RGB").getpixel(each)) for each in points]


def grainy(size=(1200, 900)):
    """As hard to pack as a photo."""
    noise = Image.frombytes("RGB", size, random.Random(1).randbytes(size[0] * size[1] * 3))
    return Image.blend(quartered(size), noise.filter(ImageFilter.BoxBlur(0.4)), 0.4)


def photo(image, orientation=1):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Make] = orientation, "Snapper"
    exif[ExifTags.IFD.GPSInfo] = {ExifTags.GPS.GPSLatitudeRef: "N", ExifTags.GPS.GPSLatitude: (51.0, 30.0, 1.0)}
    return saved(image, "JPEG", quality=95, exif=exif)


def scan(image, text="typed"):
    """A page with a picture all over it, and some text."""

    def stamp(writer):
        writer.pages[0].merge_page(PdfWriter(clone_from=io.BytesIO(paged(text))).pages[0])

    return edited(saved(image, "PDF", quality=95, resolution=image.height / 11.7), stamp)
