"""A report as one web page, which loads nothing and runs nothing."""

from collections.abc import Sequence
from decimal import Decimal
from html import escape

from desktop_agent.core.phrases import counted
from desktop_agent.core.plot import Plot
from desktop_agent.core.sheet import Cell, Sheet, spelled
from desktop_agent.documents.writing.drawing import svg
from desktop_agent.documents.writing.text import printable

MOST_ROWS = 10_000
_HEAD = """<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.5 system-ui, sans-serif; max-width: 52rem; margin: 2rem auto; padding: 0 1rem }
h2 { font-size: 1.1rem; margin: 2rem 0 .5rem }
div { overflow-x: auto }
table { border-collapse: collapse; min-width: 50% }
th, td { padding: .3rem .8rem; text-align: left; border-bottom: 1px solid #8884; white-space: pre-line }
th { background: #8882 }
.number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap }
</style>"""


def content(sheet: Sheet, title: str, plot: Plot | None, remarks: Sequence[str]) -> bytes:
    rows = sheet.rows[:MOST_ROWS]
    numeric = [any(isinstance(row[index], Decimal) for row in rows) for index in range(len(sheet.columns))]
    parts = [_HEAD, f"<title>{_text(title)}</title>", f"<h1>{_text(title)}</h1>"]
    if plot:
        parts += [f"<h2>{_text(plot.title)}</h2>", svg(plot)]
    parts += [f"<h2>{counted(len(sheet.rows), 'row')}</h2>", "<div><table>"]
    parts += [f"<thead>{_row('th', sheet.columns, numeric)}</thead>", *(_row("td", row, numeric) for row in rows)]
    parts.append("</table></div>")
    if notes := [*sheet.notes, *remarks]:
        parts += ["<h2>Notes</h2>", "<ul>", *(f"<li>{_text(note)}</li>" for note in notes), "</ul>"]
    return "\n".join([*parts, "</html>\n"]).encode()


def _row(tag: str, cells: Sequence[Cell], numeric: Sequence[bool]) -> str:
    starts = (f'<{tag} class="number">' if each else f"<{tag}>" for each in numeric)
    return f"<tr>{''.join(f'{start}{_text(cell)}</{tag}>' for start, cell in zip(starts, cells, strict=True))}</tr>"


def _text(cell: Cell) -> str:
    return escape(printable(spelled(cell)))
