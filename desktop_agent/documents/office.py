"""The two containers that office files come in: a zip, or the older OLE."""

import io
import zipfile

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.files import Document
from desktop_agent.core.phrases import in_bytes
from desktop_agent.documents import formats, limits, odt, refusals, word, workbook
from desktop_agent.documents.grids import packages, xls


def from_zip(content: bytes, name: str) -> Document:
    with zipfile.ZipFile(io.BytesIO(content)) as package:
        members = set(package.namelist())
        folders = {member.partition("/")[0] for member in members} if "[Content_Types].xml" in members else set()
        if not folders and not {"mimetype", "content.xml"} <= members:
            raise (
                refusals.unsupported(name) if refusals.remedy(name) else refusals.mislabelled(name, "is a zip archive")
            )
        packages.require_readable(package, name)
        if "word" in folders:
            _require_little_markup(package, name)
            return word.read(content)
        kind = b"" if folders else package.read("mimetype")
        if b"opendocument.text" in kind:
            _require_little_markup(package, name)
            return odt.read(package)
        if "xl" in folders or b"opendocument.spreadsheet" in kind:
            return workbook.read(packages.sheets(content, name, Deadline()))
        raise refusals.unsupported(name)


def _require_little_markup(package: zipfile.ZipFile, name: str) -> None:
    """A text's XML is held as a tree, at many times its size. A workbook's is streamed."""
    if sum(info.file_size for info in package.infolist() if info.filename.endswith(".xml")) > limits.MOST_MARKUP:
        raise limits.too_large(name, f"unpacks to over {in_bytes(limits.MOST_MARKUP)} of text and formatting")


def from_ole(content: bytes, name: str) -> Document:
    def has(stream: str) -> bool:
        return f"{stream}\0".encode("utf_16_le") in content

    formats.require_unlocked(content, name)
    if refusals.remedy(name):
        raise refusals.unsupported(name)
    if has("Workbook") or has("Book") or name.lower().endswith(".xls"):
        return workbook.read(xls.sheets(content, name))
    raise refusals.unsupported(name)
