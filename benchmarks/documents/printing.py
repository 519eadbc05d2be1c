"""Makes PDFs, scans, Word files and mails."""

import io
import os
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime, time
from email.message import EmailMessage
from itertools import groupby, islice
from pathlib import Path
from random import Random

import docx
import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

_STYLE = """@page {size: A4; margin: 0} body {margin: 0; font: 10.5pt 'Liberation Sans', 'WenQuanYi Micro Hei'}
section {box-sizing: border-box; height: 296mm; padding: 18mm; position: relative; break-after: page}
table {border-collapse: collapse} td, th {padding: 3px 8px; text-align: left; vertical-align: top}
.wide {width: 100%; margin: 7mm 0} .r, .wide :is(td, th):last-child {text-align: right} .c {text-align: center}
.ruled :is(td, th) {border: 1px solid #555} .end {margin-left: auto} small {font-size: 8pt}
.row {display: flex; justify-content: space-between; gap: 10mm; margin-bottom: 7mm}
footer {position: absolute; bottom: 14mm; left: 18mm; right: 18mm; font-size: 8.5pt}
* {print-color-adjust: exact}"""
_FLAGS = (
    "--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update",
    "--host-resolver-rules=MAP * ~NOTFOUND", "--no-pdf-header-footer", "--disable-pdf-tagging",
)  # fmt: skip
_SCAN_DPI = 170


def as_pdfs(documents: Mapping[str, Sequence[str]]) -> dict[str, bytes]:
    """Each is given as the HTML of its pages. Chromium is slow to start, so all are printed as one and cut apart."""
    if not documents:
        return {}
    pages = [f"<section>{page}</section>" for each in documents.values() for page in each]
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        source, printed = Path(folder, "all.html"), Path(folder, "all.pdf")
        source.write_text(f"<!doctype html><meta charset=utf-8><style>{_STYLE}</style>{''.join(pages)}", "utf-8")
        flags = [*_FLAGS, f"--user-data-dir={folder}/profile", f"--print-to-pdf={printed}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)  # Its sandbox refuses to start for root.
        subprocess.run(["chromium", *flags, source.as_uri()], check=True, capture_output=True, timeout=1800)
        whole = pypdfium2.PdfDocument(printed.read_bytes())
    if len(whole) != len(pages):
        raise ValueError(f"{len(pages)} pages were printed as {len(whole)}: one of them is too long.")
    numbers, files = iter(range(len(pages))), {}
    for name, own in documents.items():
        part = pypdfium2.PdfDocument.new()
        part.import_pages(whole, list(islice(numbers, len(own))))
        part.save(content := io.BytesIO())
        files[name] = content.getvalue()
    return files


def as_scan(pdf: bytes, name: str) -> bytes:
    """Askew, soft, grey and grainy, with no text layer. A .jpg holds the first page."""
    random, pictures = Random(name), []
    for page in pypdfium2.PdfDocument(pdf):
        picture = page.render(scale=_SCAN_DPI / 72).to_pil().convert("L")
        angle = random.choice([-1, 1]) * random.uniform(0.6, 2)
        picture = picture.rotate(angle, Image.Resampling.BICUBIC, fillcolor=255).filter(ImageFilter.GaussianBlur(0.6))
        grain = np.random.default_rng(random.getrandbits(32)).normal(0, 9, picture.size[::-1])
        pictures.append(Image.fromarray((np.asarray(picture) * 0.82 + 26 + grain).clip(0, 255).astype(np.uint8)))
    content = io.BytesIO()
    if name.endswith(".pdf"):
        pictures[0].save(content, "PDF", save_all=True, append_images=pictures[1:], resolution=_SCAN_DPI, quality=60)
    else:
        pictures[0].save(content, "JPEG", quality=60, dpi=(_SCAN_DPI, _SCAN_DPI))
    return content.getvalue()


def as_docx(text: str) -> bytes:
    """A line that starts with # is a heading, and lines with bars make a table."""
    document = docx.Document()
    for is_table, lines in groupby(text.splitlines(), lambda line: " | " in line):
        if is_table:
            rows = [line.split(" | ") for line in lines]
            table = document.add_table(len(rows), max(map(len, rows)), "Table Grid")
            for row, values in zip(table.rows, rows, strict=True):
                for cell, value in zip(row.cells, values, strict=False):
                    cell.text = value
        else:
            for line in filter(None, lines):
                document.add_paragraph(line.lstrip("# "), "Heading 1" if line.startswith("#") else None)
    document.save(content := io.BytesIO())
    return content.getvalue()


def as_mail(sender: str, subject: str, day: date, text: str, pdf: bytes = b"") -> bytes:
    mail = EmailMessage()
    mail["From"], mail["To"], mail["Subject"] = sender, "office@example.org", subject
    mail["Date"] = datetime.combine(day, time(9, 41), UTC)
    mail.set_content(text)
    if pdf:
        mail.add_attachment(pdf, "application", "pdf", filename="document.pdf")
    return mail.as_bytes()
