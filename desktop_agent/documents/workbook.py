"""Every sheet of a workbook, a line for each row."""

import io

from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

from desktop_agent.core.files import Document, Part
from desktop_agent.documents import refusals
from desktop_agent.documents.tables import typed


def read(content: bytes, name: str) -> Document:
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    except PasswordError:
        raise refusals.locked(name) from None
    parts = []
    for sheet in book.sheets_metadata:
        rows = book.get_sheet_by_name(sheet.name).to_python()
        kind = "sheet" if sheet.visible == SheetVisibleEnum.Visible else "hidden sheet"
        lines = ("\t".join(" ".join(typed(cell).split()) for cell in row).rstrip() for row in rows)
        parts.append(Part(f"{kind} {sheet.name}", "\n".join(filter(None, lines))))
    return Document(tuple(parts))
