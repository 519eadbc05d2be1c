"""The tables of a web page, one below the other."""

from selectolax.lexbor import LexborNode

from desktop_agent.documents import nesting, refusals
from desktop_agent.documents.grids.sheet import Rows, require_within
from desktop_agent.documents.structure.lines import kind


def rows(html: str, name: str) -> Rows:
    tree = nesting.tree(html, name)
    if html.startswith("MIME-Version:") or not tree.css_first("tr"):
        raise refusals.unsupported(name, "Open it in a spreadsheet app and save it as .xlsx.")
    tree.strip_tags(["script", "style"])
    for each in tree.css("br"):
        each.replace_with(" ")
    found: list[list[str]] = []
    size = 0
    for table in tree.css("table"):
        # One that holds another only lays out the page.
        if len(table.css("table")) > 1:
            continue
        spanning: dict[int, tuple[int, str]] = {}
        for line in table.css("tr"):
            found.append(_row(line, len(found), spanning))
            require_within(size := size + len(found[-1]), name)
        found.append([])
    return found


def _row(line: LexborNode, number: int, spanning: dict[int, tuple[int, str]]) -> list[str]:
    """`spanning` has, by column, the row at which a merged cell ends, and its label."""
    row: list[str] = []
    for cell in (*(each for each in line.iter() if each.tag in ("td", "th")), None):
        while (above := spanning.get(len(row))) and above[0] > number:
            row.append(above[1])
        if cell is not None:
            for text in (" ".join(cell.text().split()), *[""] * (_span(cell, "colspan") - 1)):
                if (height := _span(cell, "rowspan")) > 1:
                    spanning[len(row)] = number + height, "" if kind(text) == "number" else text
                row.append(text)
    return row


def _span(cell: LexborNode, name: str) -> int:
    value = cell.attributes.get(name) or ""
    return min(int(value), 1000) if value.isdecimal() else 1
