"""Turning, shrinking and converting pictures. Only a TIFF has pages."""

import io
import math
from collections.abc import Sequence
from typing import Any

from PIL import ExifTags, Image, ImageOps, JpegImagePlugin

from desktop_agent.core.errors import Failed
from desktop_agent.core.paper import PICTURES, Facts, Limit, Made
from desktop_agent.documents import limits, refusals

UPLOAD = Limit(1_000_000, 2000, 2000)
LEAST_SIDE = 160
"""A picture is not scaled below this to reach a size, since nothing could be made out."""
_TURNS = {90: Image.Transpose.ROTATE_270, 180: Image.Transpose.ROTATE_180, 270: Image.Transpose.ROTATE_90}
_PACKING: dict[str, dict[str, Any]] = {"JPEG": {"optimize": True}, "TIFF": {"compression": "tiff_adobe_deflate"}}
_LOSSY = ("JPEG", "WEBP", "AVIF")


class Picture:
    def __init__(self, name: str, content: bytes) -> None:
        if refusals.remedy(name) and content[:2] in (b"II", b"MM"):  # A camera's raw file begins as a TIFF does.
            raise refusals.unsupported(name)
        Image.MAX_IMAGE_PIXELS = None  # Our own limit follows, with a message that says what to do.
        self.name, self.content = name, content
        self.image = Image.open(io.BytesIO(content), formats=tuple(set(PICTURES.values())))
        self.format = "JPEG" if self.image.format == "MPO" else str(self.image.format)
        frames = 1 if self.format == "JPEG" else getattr(self.image, "n_frames", 1)
        if frames > 1 and self.format != "TIFF":
            raise Failed(f"{name} is an animation, and I work only on still pictures.", "unsuitable")
        if frames > limits.MOST_PAGES:
            raise limits.too_large(name, f"has over {limits.MOST_PAGES:,} pages")
        self.count: int = frames
        self._seek(0)

    @property
    def orientation(self) -> int:
        found = self.image.getexif().get(ExifTags.Base.Orientation)
        return found if isinstance(found, int) and 1 <= found <= 8 else 1

    def facts(self) -> Facts:
        """Decodes it, since a download that broke off has a sound header."""
        width, height = self.image.size
        if self.format == "JPEG":
            width, height = (height, width) if self.orientation > 4 else (width, height)
            self.image.draft(None, (1, 1))
            self.image.load()
        else:
            width, height = self.upright(0).size
        return Facts("picture", self.count, self.format, width, height)

    def upright(self, page: int) -> Image.Image:
        """As a viewer shows it, in a mode that every format can take or flatten."""
        self._seek(page)
        image = ImageOps.exif_transpose(self.image)
        across, down = map(float, image.info.get("dpi", (1, 1)))
        if down and 1.5 < across / down < 2.5:  # A fax has half as many rows to the inch.
            image = image.resize((image.width, round(image.height * across / down)))
            image.info["dpi"] = (across, across)
        if image.mode.startswith(("I", "F")):  # Pillow would clip 16 bits to 8, which leaves a white page.
            top = max(float(image.convert("F").getextrema()[1]), 1)  # type: ignore[arg-type]
            scale = 255 / (65535 if image.mode.startswith("I;16") and top > 4095 else top)
            return image.convert("F").point(lambda level: level * scale).convert("L")
        if image.has_transparency_data:
            return image.convert("RGBA")
        if image.mode == "CMYK":
            return _from_ink(image)
        return image if image.mode in ("1", "L", "RGB") else image.convert("RGB")

    def pages(self, pages: Sequence[int], suffix: str) -> list[Made]:
        return [Made(encoded(self.upright(page), PICTURES[suffix], has_exif=True)) for page in pages]

    def turned(self, degrees: int, pages: Sequence[int], suffix: str) -> Made:
        format, more = PICTURES[suffix], dict[str, Any]()
        if format == self.format == "JPEG" and self.image.mode != "CMYK":
            # With the tables that it was saved with, it loses least and keeps its size.
            assert isinstance(self.image, JpegImagePlugin.JpegImageFile)
            more = {"qtables": self.image.quantization, "subsampling": JpegImagePlugin.get_sampling(self.image)}
            more["quality"] = -1
        if self.count > 1 and format != "TIFF":
            raise self._has_pages()
        first, *rest = (
            self.upright(page).transpose(_TURNS[degrees]) if page in pages else self.upright(page)
            for page in range(self.count)
        )
        more |= {"save_all": True, "append_images": rest} if rest else {}
        return Made(encoded(first, format, has_exif=True, **more), self.count)

    def shrunk(self, limit: Limit, suffix: str) -> Made:
        """Gives up some quality first, and then pixels. All metadata but the colour profile is left behind."""
        if self.count > 1:
            raise self._has_pages()
        format, is_asked = PICTURES[suffix], limit != Limit()
        limit = limit if is_asked else UPLOAD
        whole = self.upright(0)
        whole = whole.convert("L") if whole.mode == "1" else whole
        most = min(limit.size or math.inf, len(self.content))
        scale, best = limit.scale(*whole.size), b""
        while True:
            size = (max(1, round(whole.width * scale)), max(1, round(whole.height * scale)))
            image = whole.resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
            for quality in (82, 65) if best or format not in _LOSSY else (85, 75, 65):
                best = encoded(image if format in _LOSSY or quality > 80 else _paletted(image), format, quality)
                if len(best) < most or not limit.size:
                    return self._shrunk(best, size, whole)
                if format in _LOSSY and quality > 65 and len(best) > 2.2 * most and scale == limit.scale(*whole.size):
                    break  # No quality will do at this size.
            if len(best) < limit.size or max(size) <= LEAST_SIDE:
                return self._shrunk(best, size, whole)
            scale = max(scale * min(0.9, math.sqrt(most / len(best))), LEAST_SIDE / max(whole.size))

    def _shrunk(self, content: bytes, size: tuple[int, int], whole: Image.Image) -> Made:
        notes = [f"It is now {size[0]} × {size[1]} pixels."] * (size != whole.size)
        if whole.getexif().get_ifd(ExifTags.IFD.GPSInfo):
            notes.append("It no longer says where it was taken.")
        return Made(content, notes=tuple(notes))

    def _seek(self, page: int) -> None:
        self.image.seek(page)
        if self.image.width * self.image.height > limits.MOST_PIXELS:
            excess = f"has over {limits.MOST_PIXELS // 10**6} megapixels"
            raise limits.too_large(self.name, excess, "Scale it down in a picture editor.")

    def _has_pages(self) -> Failed:
        return Failed(f"{self.name} has {self.count} pages. Convert it to PDF first.", "unsuitable")


def encoded(image: Image.Image, format: str, quality: int = 92, has_exif: bool = False, **more: Any) -> bytes:
    options: dict[str, Any] = {key: image.info[key] for key in ("icc_profile", "dpi") if image.info.get(key)}
    if has_exif and format != "TIFF" and "exif" in image.info:
        options["exif"] = image.info["exif"]
    options |= {"quality": quality} if format in _LOSSY else {}
    options |= _PACKING.get(format, {})
    image = flattened(image) if format in ("JPEG", "BMP") else image.copy()
    image.info = {key: value for key, value in image.info.items() if key == "transparency"}
    image.save(stream := io.BytesIO(), format, **options | more)
    return stream.getvalue()


def flattened(image: Image.Image) -> Image.Image:
    """A copy on white paper."""
    if image.mode != "RGBA":
        return image.copy()
    return Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")


def _paletted(image: Image.Image) -> Image.Image:
    if image.mode == "L":
        return image.point(lambda level: level // 16 * 17)
    return image.quantize(method=Image.Quantize.FASTOCTREE if image.mode == "RGBA" else Image.Quantize.MAXCOVERAGE)


def _from_ink(image: Image.Image) -> Image.Image:
    from PIL import ImageCms

    profile, screen = image.info.pop("icc_profile", None), ImageCms.createProfile("sRGB")
    shown = ImageCms.profileToProfile(image, io.BytesIO(profile), screen, outputMode="RGB") if profile else None
    return shown or image.convert("RGB")
