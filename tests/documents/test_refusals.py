import struct
import zlib

import pytest

from desktop_agent.core.errors import Failed
from tests.documents import making
from tests.documents.making import at, open_document, pdf, picture, saved, word, xlsx, zipped
from tests.tables.saving import as_xls


def huge_png():
    content = saved(picture("x"), "PNG")
    header = b"IHDR" + struct.pack(">II", 60_000, 60_000) + content[24:29]
    return content[:12] + header + struct.pack(">I", zlib.crc32(header)) + content[33:]


def bomb(size):
    """Only its directory tells the size, which is all that may be looked at."""
    content = bytearray(zipped({"[Content_Types].xml": "", "word/document.xml": ""}))
    struct.pack_into("<I", content, content.rindex(b"PK\x01\x02") + 24, size)
    return bytes(content)


CASES = {
    "locked.pdf": (making.locked_pdf, "is locked"),
    "locked.docx": (lambda: making.ole("EncryptedPackage", b""), "is locked"),
    "locked.odt": (lambda: open_document("", manifest="<encryption-data/>"), "is locked"),
    "locked.eml": (lambda: b"Content-Type: application/pkcs7-mime\n\nAAAA", "is locked"),
    "cut.pdf": (lambda: pdf(at(50, 800, "x"))[:60], "is damaged"),
    "cut.docx": (lambda: saved(word(""))[:5000], "is damaged"),
    "cut.xlsx": (lambda: saved(xlsx(A=[[1]]))[:2000], "is damaged"),
    "cut.xls": (lambda: as_xls({"A": [[1]]})[:600], "is damaged"),
    "cut.png": (lambda: saved(picture("Invoice"), "PNG")[:500], "is damaged"),
    "zeros.pdf": (lambda: bytes(4000), "is damaged"),
    "sign-in.pdf": (lambda: b"<!DOCTYPE html><p>Please sign in", "it is a web page"),
    "words.docx": (lambda: b"404 Not Found", "it holds plain text"),
    "words.eml": (lambda: b"no headers at all", "it has no mail headers"),
    "photos.docx": (lambda: zipped({"a.jpg": ""}), "it is a zip archive"),
    "photos.zip": (lambda: zipped({"a.jpg": ""}), "Unpack it"),
    "old.doc": (lambda: making.ole("WordDocument", b""), "Save it as .docx"),
    "rich.txt": (lambda: rb"{\rtf1 x}", "Save it as .docx"),
    "talk.pptx": (lambda: zipped({"[Content_Types].xml": "", "ppt/a.xml": ""}), "Save it as PDF"),
    "program.bin": (lambda: bytes(range(256)), "is not plain text"),
    "bomb.docx": (lambda: bomb(3_000_000_000), "unpacks to over 500"),
    "wordy.docx": (lambda: bomb(60_000_000), "unpacks to over 50 "),
    "huge.png": (huge_png, "over 150 megapixels"),
    "deep.html": (lambda: b"<div>" * 100_000, "over 1,000 deep"),
    "inline.html": (lambda: b"<span>" * 9000, "over 1,000 deep"),
    "long.pdf": (lambda: pdf(*[""] * 5001), "over 5,000 pages"),
}


@pytest.mark.parametrize("name", CASES)
def test_a_refusal_names_the_file_and_the_cause(parse, name):
    make, cause = CASES[name]
    with pytest.raises(Failed, match=f"^{name} .*{cause}"):
        parse(name, make())
