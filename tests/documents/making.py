"""Small files of each format, as bytes."""

import io
import struct
import zipfile
from email.message import EmailMessage

import docx
import openpyxl
from docx.oxml import parse_xml
from PIL import Image, ImageDraw, ImageFont

_WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
_OPEN = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "style", "form", "draw")
)


def saved(thing, *arguments, **options):
    thing.save(stream := io.BytesIO(), *arguments, **options)
    return stream.getvalue()


def at(x, y, text, size=10, way="1 0 0 1"):
    return f"BT /F {size} Tf {way} {x} {y} Tm ({text}) Tj ET\n"


def pdf(*pages, page="", catalog="", trailer="", more=()):
    """Each page is its drawing commands. The objects in `more` are numbered from 3."""
    first = 3 + len(more)
    kids = " ".join(f"{first + 2 * index} 0 R" for index in range(len(pages)))
    objects = [f"<</Type/Catalog/Pages 2 0 R{catalog}>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>", *more]
    font = "/Resources<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>"
    for drawn in pages:
        objects.append(f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]{font}/Contents {len(objects) + 2} 0 R{page}>>")
        objects.append(f"<</Length {len(drawn)}>>\nstream\n{drawn}\nendstream")
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<</Root 1 0 R{trailer}>>\n%%EOF\n".encode()


def locked_pdf():
    keys = f"/O<{'ab' * 32}>/U<{'cd' * 32}>"
    return pdf(
        at(50, 800, "x"), more=[f"<</Filter/Standard/V 1/R 2/P -4{keys}>>"], trailer="/Encrypt 3 0 R/ID[<01><01>]"
    )


def picture(*lines):
    image = Image.new("L", (520, 60 + 50 * len(lines)), "white")
    for number, line in enumerate(lines):
        ImageDraw.Draw(image).text((30, 30 + 50 * number), line, "black", ImageFont.load_default(28))
    return image


def zipped(members):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in members.items():
            package.writestr(name, content)
    return stream.getvalue()


def word(body, numbering=""):
    document = docx.Document()
    document.element.body[:0] = list(parse_xml(f"<w:body {_WORD}>{body}</w:body>"))
    document.part.numbering_part.element.extend(parse_xml(f"<w:numbering {_WORD}>{numbering}</w:numbering>"))
    return document


def open_document(body, kind="text", styles="", manifest="", prolog=""):
    inside = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    inside += f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    return zipped(
        {
            "mimetype": f"application/vnd.oasis.opendocument.{kind}",
            "META-INF/manifest.xml": f"<manifest>{manifest}</manifest>",
            "content.xml": f"{prolog}<office:document-content {_OPEN}>{inside}</office:document-content>",
        }
    )


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return book


def ole(stream, content):
    """Its sectors are the allocation table, the directory, and eight for the one stream."""
    end, free = -2, -1

    def entry(name, kind, child, start, size):
        written = f"{name}\0".encode("utf_16_le")
        return struct.pack("<64sHBB3i36xiQ", written, len(written), kind, 1, free, free, child, start, size)

    header = bytes.fromhex("d0cf11e0a1b11ae1")
    header += struct.pack("<16x5H6x10i", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0)
    table = struct.pack("<10i", -3, end, *range(3, 10), end)
    directory = entry("Root Entry", 5, 1, end, 0) + entry(stream, 2, free, 2, 4096)
    return (
        header.ljust(512, b"\xff")
        + table.ljust(512, b"\xff")
        + directory.ljust(512, b"\0")
        + content.ljust(4096, b"\0")
    )


def mail(body="See attached.", attached=None, **options):
    message = EmailMessage()
    message["From"], message["Subject"] = "Zoë <zoe@example.org>", "Your lease"
    message.set_content(body, **options)
    for name, content in (attached or {}).items():
        if isinstance(content, EmailMessage):
            message.add_attachment(content, filename=name)
        else:
            message.add_attachment(content, "application", "octet-stream", filename=name)
    return message
