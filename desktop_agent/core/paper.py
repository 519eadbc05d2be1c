"""What a skill may do with PDFs and pictures."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Protocol

Sort = Literal["pdf", "picture", "office"]
PICTURES = {
    ".jpg": "JPEG", ".jpeg": "JPEG", ".jfif": "JPEG", ".png": "PNG", ".webp": "WEBP", ".tif": "TIFF", ".tiff": "TIFF",
    ".bmp": "BMP", ".gif": "GIF", ".avif": "AVIF",
}  # fmt: skip
DELIMITED = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
TABLES = (*DELIMITED, *WORKBOOKS)
TEXTS = (".txt", ".md")
OFFICE = (".docx", ".docm", ".doc", ".odt", ".rtf", ".pptx", ".ppt", ".odp", *TABLES, *TEXTS)
"""What LibreOffice is asked to print."""
SKETCH = b"%PDF-1.4\n%sketch "


@dataclass(frozen=True)
class Facts:
    sort: Sort
    pages: int = 0
    """0 where that is known only once LibreOffice has printed it."""
    format: str = ""
    """Of a picture, by its bytes: a value of `PICTURES`."""
    width: int = 0
    """In pixels, the right way up."""
    height: int = 0
    is_sketch: bool = False
    """Whether an earlier step of a rehearsal has yet to make it."""


@dataclass(frozen=True)
class Limit:
    """Each is the most that is allowed, or 0 for any."""

    size: int = 0
    width: int = 0
    height: int = 0

    def scale(self, width: int, height: int) -> float:
        """At most 1."""
        return min([1.0, *(most / side for most, side in ((self.width, width), (self.height, height)) if most)])


@dataclass(frozen=True)
class Made:
    """The bytes of a file that is yet to be written."""

    content: bytes
    pages: int = 1
    notes: tuple[str, ...] = ()
    is_whole: bool = True
    """False if the original holds something which this lacks, and which the user did not ask to lose."""


def sketch(pages: int) -> Made:
    """Stands in for a PDF in a rehearsal, so that later steps can count its pages, or read it and find it blank."""
    objects = (
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{'3 0 R ' * max(pages, 1)}]/Count {max(pages, 1)}>>",
        "<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]>>",
    )
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return Made(SKETCH + f"{pages}\n{body}trailer\n<</Root 1 0 R>>\n%%EOF\n".encode(), pages)


def is_table(path: Path) -> bool:
    """Not a hidden one, nor the lock that Excel keeps beside an open workbook."""
    return path.suffix.lower() in TABLES and not path.name.startswith((".", "~$"))


def sort_by_name(path: Path) -> Sort | None:
    suffix = path.suffix.lower()
    return "pdf" if suffix == ".pdf" else "picture" if suffix in PICTURES else "office" if suffix in OFFICE else None


class Paper(Protocol):
    """Every file that it reads passes the gate. It writes none. Pages count from 0, and `suffix` names a format."""

    def facts(self, path: Path) -> Facts:
        """Quick. Raises Failed for a file that is locked, damaged or too large, or that needs a missing LibreOffice."""

    def is_sketch(self, path: Path) -> bool:
        """Whether this is a rehearsal, and what the file will hold is not yet known."""

    def joined(self, paths: Sequence[Path]) -> Made:
        """One PDF of PDFs, pictures and office files, or nothing if any of them fails."""

    def parted(self, path: Path, groups: Sequence[Sequence[int]]) -> list[Made]: ...

    def turned(self, path: Path, degrees: int, pages: Sequence[int], suffix: str) -> Made:
        """Clockwise."""

    def shrunk(self, path: Path, limit: Limit, suffix: str) -> Made:
        """The best that is within the limit, or else the nearest. With no limit, what suits an upload."""

    def pictures(self, path: Path, pages: Sequence[int], suffix: str) -> list[Made]:
        """One for each of these pages of a PDF or a picture."""
