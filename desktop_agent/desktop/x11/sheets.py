"""The cells on show in a spreadsheet, which claims far too many for its children to be listed."""

from collections.abc import Callable, Sequence
from itertools import product
from string import ascii_uppercase
from typing import Any

from desktop_agent.core.screen import CELL_NAME, Box
from desktop_agent.desktop.nodes import Code, Flag, Node, clean
from desktop_agent.desktop.x11.atspi import call, get
from desktop_agent.desktop.x11.bus import Call

_MOST_COLUMNS, _MOST_ROWS = 16, 60
_ON_SHOW = 1 << Flag.SHOWING | 1 << Flag.ENABLED

Ask = Callable[[Sequence[Call]], list[Any]]


def cells(table: Node, ask: Ask) -> list[Node]:
    """Empty if the table is no sheet. Only its top row and left column are measured, which places all the rest."""
    (corner,) = ask([call(table.address, "Component", "GetAccessibleAtPoint", "iiu", 3, 3, 2)])
    (name,) = ask([get(corner, "Accessible", "Name")]) if corner and corner[0] else [None]
    if not name or not CELL_NAME.fullmatch(name[1]):
        return []
    letters = name[1].rstrip("0123456789")
    top = int(name[1][len(letters) :]) - 1
    left = sum(26**n * (ord(each) - 64) for n, each in enumerate(letters[::-1])) - 1

    def at(places: Sequence[tuple[int, int]]) -> list[Any]:
        return ask([call(table.address, "Table", "GetAccessibleAt", "ii", *each) for each in places])

    def measured(places: Sequence[tuple[int, int]]) -> list[tuple[int, int, Box]]:
        found = [(place, each) for place, each in zip(places, at(places), strict=True) if each and each[0]]
        boxes = ask([call(each, "Component", "GetExtents", "u", 0) for _, each in found])
        return [(*place, Box(*box)) for (place, _), box in zip(found, boxes, strict=True) if box and min(box[2:]) > 2]

    columns = measured([(top, left + n) for n in range(_MOST_COLUMNS)])
    rows = measured([(top + n, left) for n in range(_MOST_ROWS)])
    placed = {}
    for (row, _, down), (_, column, across) in product(rows, columns):
        x, y = table.box.x + across.x - columns[0][2].x, table.box.y + down.y - rows[0][2].y
        if table.box.holds(*(box := Box(x, y, across.width, down.height)).centre):
            placed[row, column] = box
    addresses = at(list(placed))
    texts = ask([call(each, "Text", "GetText", "ii", 0, -1) for each in addresses])
    found = []
    for ((row, column), box), address, text in zip(placed.items(), addresses, texts, strict=True):
        group, called = (*table.group, row, column), f"{_letters(column)}{row + 1}"
        found.append(Node(address, group, Code.CELL, called, "", 0, _ON_SHOW, box, table, value=clean(text)))
    return found


def _letters(column: int) -> str:
    return _letters(column // 26 - 1) + ascii_uppercase[column % 26] if column >= 0 else ""
