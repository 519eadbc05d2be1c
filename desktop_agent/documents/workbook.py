"""Every sheet of a workbook, a line for each row."""

from collections.abc import Sequence

from desktop_agent.core.files import Document, Part
from desktop_agent.documents.grids.sheet import Sheet


def read(sheets: Sequence[Sheet]) -> Document:
    return Document(tuple(_part(sheet) for sheet in sheets if sheet.has_data))


def _part(sheet: Sheet) -> Part:
    rows = [row for row in sheet.read() if any(row)]
    margin = min((next(column for column, cell in enumerate(row) if cell) for row in rows), default=0)
    lines = ("\t".join(" ".join(cell.split()) for cell in row[margin:]).rstrip() for row in rows)
    return Part(f"{'hidden ' * sheet.is_hidden}sheet {sheet.name}", "\n".join(filter(None, lines)))
