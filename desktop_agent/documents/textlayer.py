"""The words that a PDF page holds as text, and what was filled into its form."""

import ctypes
import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import product
from statistics import median
from typing import Any

from pypdfium2 import raw

from desktop_agent.documents import layout, markup

_Box = tuple[float, float, float, float]
"""Left, bottom, right and top, with y running up."""
_Point = tuple[float, float]
_LINE = 12.0
_LINE_END_HYPHENS = (0x2, 0xFFFE)
_WORD_BULLET = "\uf0b7"
_PASSWORD = 1 << 13
# Ligatures, and the radicals that some fonts give for the Chinese characters which look the same.
_LOOKALIKES = re.compile("[\ufb00-\ufb06\u2f00-\u2fd5]")


@dataclass
class _Word:
    text: str
    box: _Box
    angle: float
    upright: tuple[_Point, ...] = ()
    """Its line's foot and head. Some fonts' boxes hug the letters, so that a dash would get a line to itself."""


def text(page: Any) -> str:
    """Text that runs another way, such as a watermark or a note up the margin, comes after the rest."""
    ways: dict[int, list[_Word]] = defaultdict(list)
    for word in [*_words(page), *_filled_in(page)]:
        ways[round(math.degrees(word.angle) / 15) % 24].append(word)
    blocks = []
    for way, words in sorted(ways.items(), key=lambda each: -len(each[1])):
        rough = math.radians(15 * way)
        angle = rough + median(math.remainder(word.angle - rough, math.tau) for word in words)
        blocks.append(layout.text([layout.upright(word.text, _corners(word), -angle) for word in words]))
    # PDFium gives a rare character in two halves.
    whole = "\n\n".join(blocks).encode("utf_16", "surrogatepass").decode("utf_16", "replace")
    whole = whole.replace(_WORD_BULLET, "•")
    return _LOOKALIKES.sub(lambda found: unicodedata.normalize("NFKC", found[0]), whole)


def _corners(word: _Word) -> list[_Point]:
    return [(x, -y) for x, y in (*product(word.box[::2], word.box[1::2]), *word.upright)]


def _words(page: Any) -> list[_Word]:
    words: list[_Word] = []
    rect, last = raw.FS_RECTF(), None
    with closing(page.get_textpage()) as layer:
        handle = layer.raw
        for index in range(layer.count_chars()):
            char = _char(handle, index)
            if char.isspace():
                # The spaces that PDFium makes up go by the order of drawing, which may be any.
                if last and not raw.FPDFText_IsGenerated(handle, index):
                    words[-1].text += " "
                last = None
                continue
            raw.FPDFText_GetLooseCharBox(handle, index, rect)
            box = (rect.left, rect.bottom, rect.right, rect.top)
            if last and _adjoins(last, box, words[-1].angle) and not (char.isdigit() and _is_shifted(last, box)):
                word = words[-1]
                word.text += char
                left, bottom, right, top = word.box
                word.box = (min(left, box[0]), min(bottom, box[1]), max(right, box[2]), max(top, box[3]))
            else:
                words.append(_begun(handle, index, char, box))
            last = box
    return words


def _begun(handle: Any, index: int, char: str, box: _Box) -> _Word:
    matrix, x, y = raw.FS_MATRIX(), ctypes.c_double(), ctypes.c_double()
    raw.FPDFText_GetMatrix(handle, index, matrix)
    raw.FPDFText_GetCharOrigin(handle, index, x, y)
    angle = math.atan2(matrix.b, matrix.a)
    size = raw.FPDFText_GetFontSize(handle, index) * math.hypot(matrix.c, matrix.d)
    ends = ((x.value - up * size * math.sin(angle), y.value + up * size * math.cos(angle)) for up in (-0.2, 0.9))
    return _Word(char, box, angle, tuple(ends))


def _is_shifted(last: _Box, box: _Box) -> bool:
    return abs(box[1] - last[1]) > 0.25 * max(box[3] - box[1], last[3] - last[1])


def _char(handle: Any, index: int) -> str:
    code = raw.FPDFText_GetUnicode(handle, index)
    if code in _LINE_END_HYPHENS and raw.FPDFText_IsHyphen(handle, index):
        return "-"
    is_unknown = code > 0x10FFFF or (code < 32 and code not in (9, 10, 13))
    return "\ufffd" if is_unknown or raw.FPDFText_HasUnicodeMapError(handle, index) == 1 else chr(code)


def _adjoins(last: _Box, box: _Box, angle: float) -> bool:
    width, height = box[2] - box[0], box[3] - box[1]
    across = max(box[0] - last[2], last[0] - box[2])
    up = max(box[1] - last[3], last[1] - box[3])
    if abs(math.cos(angle)) > 0.7:
        return across < 0.25 * height and up < -0.3 * height
    return up < 0.25 * width and across < -0.3 * width


def _filled_in(page: Any) -> Iterator[_Word]:
    """Form fields, and the text boxes that people type over a form which has none."""
    angle = math.radians(page.get_rotation())
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation, rect = raw.FPDFPage_GetAnnot(page, index), raw.FS_RECTF()
        value = " ".join(_value(page.formenv, annotation).split())
        raw.FPDFAnnot_GetRect(annotation, rect)
        raw.FPDFPage_CloseAnnot(annotation)
        (left, right), (bottom, top) = sorted([rect.left, rect.right]), sorted([rect.bottom, rect.top])
        if not angle and top - bottom > 3 * _LINE:  # A tall field starts at its top, beside its label.
            bottom = top - 1.5 * _LINE
        if value:
            yield _Word(value + " ", (left, bottom, right, top), angle)


def _value(form: Any, annotation: Any) -> str:
    kind = raw.FPDFAnnot_GetSubtype(annotation)
    if raw.FPDFAnnot_GetFlags(annotation) & (raw.FPDF_ANNOT_FLAG_HIDDEN | raw.FPDF_ANNOT_FLAG_NOVIEW):
        return ""
    if kind == raw.FPDF_ANNOT_FREETEXT:
        return _string(raw.FPDFAnnot_GetStringValue, annotation, b"Contents")
    if kind != raw.FPDF_ANNOT_WIDGET or not form or raw.FPDFAnnot_GetFormFieldFlags(form, annotation) & _PASSWORD:
        return ""
    if raw.FPDFAnnot_GetFormFieldType(form, annotation) in (
        raw.FPDF_FORMFIELD_CHECKBOX,
        raw.FPDF_FORMFIELD_RADIOBUTTON,
    ):
        # PDFium's own answer misses a tick whose state has no picture of that name, as LibreOffice may write it.
        state = (_string(raw.FPDFAnnot_GetStringValue, annotation, key) for key in (b"AS", b"V"))
        return markup.box(next(filter(None, state), "Off") != "Off")
    return _string(raw.FPDFAnnot_GetFormFieldValue, form, annotation)


def _string(getter: Any, *arguments: Any) -> str:
    buffer = ctypes.create_string_buffer(size := getter(*arguments, None, 0))
    getter(*arguments, ctypes.cast(buffer, ctypes.POINTER(raw.FPDF_WCHAR)), size)
    return buffer.raw[:-2].decode("utf_16_le", "replace")
