"""Every sheet of a workbook, a line for each row."""

import io
from collections.abc import Sequence

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetVisibleEnum

from desktop_agent.core.files import Document, Part
from desktop_agent.core.phrases import visible
from desktop_agent.documents import limits, refusals
from desktop_agent.documents.tables import typed


def read(content: bytes, name: str) -> Document:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        raise refusals.locked(name) from None
    parts = []
    for sheet in book.sheets_metadata:
        if (rows := _rows(book, sheet.name)) is None:
            remedy = f"Split sheet {visible(sheet.name)}, or look for a stray cell far out on it."
            raise limits.too_large(name, f"spans over {limits.MOST_CELLS:,} cells", remedy)
        kind = "sheet" if sheet.visible == SheetVisibleEnum.Visible else "hidden sheet"
        lines = ("\t".join(" ".join(typed(cell).split()) for cell in row).rstrip() for row in rows)
        parts.append(Part(f"{kind} {sheet.name}", "\n".join(filter(None, lines))))
    return Document(tuple(parts))


def _rows(book: CalamineWorkbook, name: str) -> Sequence[Sequence[object]] | None:
    """None for a sheet that is too large."""
    try:
        sheet = book.get_sheet_by_name(name)
    except CalamineError as error:
        if "Cell limit" in str(error):
            return None
        raise
    return sheet.to_python() if sheet.height * sheet.width <= limits.MOST_CELLS else None
