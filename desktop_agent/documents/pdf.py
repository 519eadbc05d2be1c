"""PDFs, page by page: the text layer where it is usable, and OCR elsewhere."""

import unicodedata
from contextlib import closing
from typing import Any

import pypdfium2
from pypdfium2 import raw

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Document, Part
from desktop_agent.documents import limits, refusals, textlayer

_LONGEST_STAMP = 200
_DOTS_PER_POINT = 200 / 72
_LONGEST_SIDE = 5000


def read(content: bytes, name: str, allowance: limits.Allowance) -> Document:
    with closing(drawable(name, content)) as pdf:
        if len(pdf) > limits.MOST_PAGES:
            raise limits.too_large(name, f"has over {limits.MOST_PAGES:,} pages")
        parts, scanned, notes = dict[int, Part](), list[int](), list[str]()
        if pdf.get_formtype() == raw.FORMTYPE_XFA_FULL:
            raise refusals.unsupported(name, "It is an XFA form: print it to PDF from Adobe Reader first.")
        pdf.init_forms()
        for index in range(len(pdf)):
            try:
                with closing(pdf[index]) as page:
                    text = _unless_garbled(textlayer.text(page))
                    if _is_scan(page, text):
                        scanned.append(index)
            except pypdfium2.PdfiumError:
                notes.append(f"Page {index + 1} is damaged, and was not read.")
            else:
                parts[index] = Part(f"page {index + 1}", text)
        if not parts:
            raise refusals.damaged(name)
        try:
            allowance.take_scans(len(scanned), "It" if len(scanned) < len(parts) else name)
        except Failed as failure:
            if len(scanned) == len(parts):
                raise
            return Document(
                tuple(parts.values()), (*notes, f"Its {len(scanned):,} scanned pages are not read. {failure}")
            )
        for index in scanned:
            text = _recognised(pdf, index)
            # A title over a photograph is better had from the text layer.
            if len(text) > 1.2 * len(parts[index].text):
                parts[index] = Part(parts[index].place, text, is_ocr=True)
            elif not parts[index].text:
                notes.append(f"I found no text on page {index + 1}.")
        return Document(tuple(parts.values()), tuple(notes))


def drawable(name: str, content: bytes) -> Any:
    try:
        return pypdfium2.PdfDocument(content)
    except pypdfium2.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise (refusals.locked if is_locked else refusals.damaged)(name) from error


def _unless_garbled(text: str) -> str:
    """A font that does not say which letters it draws gives mostly unknown or private characters."""
    letters = "".join(text.split())
    unknown = sum(char == "\ufffd" or unicodedata.category(char) in ("Co", "Cn") for char in letters)
    return "" if unknown > 0.3 * len(letters) else text


def _is_scan(page: Any, text: str) -> bool:
    """Something is drawn and none of it is text, or a picture fills much of a page that has only a scanner's stamp."""
    if not text:
        return bool(raw.FPDFPage_CountObjects(page))
    if len(text) > _LONGEST_STAMP:
        return False
    width, height = page.get_size()
    return bool(sum(map(_area, page.get_objects([raw.FPDF_PAGEOBJ_IMAGE]))) > 0.3 * width * height)


def _area(picture: Any) -> float:
    area, drawn = 1.0, picture
    while drawn:
        matrix = drawn.get_matrix()
        area, drawn = area * abs(matrix.a * matrix.d - matrix.b * matrix.c), drawn.container
    return area


def _recognised(pdf: Any, index: int) -> str:
    from desktop_agent.documents import scans

    with closing(pdf[index]) as page:
        # Some scanners give a page the size of a stamp, and others a point to each pixel.
        side = max(page.get_size())
        scale = min(max(_DOTS_PER_POINT, 1600 / side), _LONGEST_SIDE / side)
        return scans.text(page.render(scale=scale).to_pil())
