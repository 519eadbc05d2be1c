"""Tells a file's format from its first bytes, since names lie: a bank's "xls" is often a web page."""

import re
from pathlib import PurePath
from typing import Literal

from desktop_agent.core.paper import WORKBOOKS
from desktop_agent.documents import refusals

Format = Literal["text", "pdf", "image", "zip", "ole", "rtf", "html", "mail"]

HEAD = 1024
ZIP, OLE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_SIGNATURES: dict[Format, bytes] = {
    "pdf": rb"%PDF-",
    "image": rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II[*+]\0|MM\0[*+]|BM.{4}\0{4}|RIFF.{4}WEBP|\0.{3}ftypavif",
    "zip": ZIP,
    "ole": OLE,
    "rtf": rb"\{\\rtf",
}
_BY_SUFFIX: dict[str, Format] = {".html": "html", ".htm": "html", ".xhtml": "html", ".eml": "mail"}
_NEVER_TEXT = (".pdf", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".tif", ".tiff", ".gif", ".bmp", ".webp", ".avif")
_MARKUP = re.compile(rb"(?i)<(!doctype html|html|table)\b")


def format_of(content: bytes, name: str) -> Format:
    """Refuses what only its name makes a document, such as the sign-in page that came in place of a PDF."""
    head, suffix = content[:HEAD], PurePath(name).suffix.lower()
    for found, signature in _SIGNATURES.items():
        if re.match(signature, head, re.DOTALL):
            return found
    if not head:
        return "text"
    if suffix == ".pdf" and b"%PDF-" in head:
        return "pdf"
    if suffix in _NEVER_TEXT:
        if _MARKUP.search(head):
            raise refusals.mislabelled(name, "is a web page, as a failed download often is")
        raise refusals.damaged(name) if b"\0" in head else refusals.mislabelled(name, "holds plain text or stray data")
    if suffix in (".doc", *WORKBOOKS) and _MARKUP.search(head):
        return "html"
    return _BY_SUFFIX.get(suffix, "text")


def require_unlocked(ole: bytes, name: str) -> None:
    """A .docx or .xlsx with a password comes in the older container."""
    if "EncryptedPackage".encode("utf_16_le") in ole:
        raise refusals.locked(name)


def refuse_by_name(name: str) -> None:
    """For bytes that are neither text nor a format that is read: the name may tell what they were meant to be."""
    if refusals.remedy(name):
        raise refusals.unsupported(name)
    if PurePath(name).suffix.lower() in WORKBOOKS:
        raise refusals.damaged(name)
