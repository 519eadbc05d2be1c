"""What a table's cell can be besides plain text."""

import re
from collections import Counter
from collections.abc import Sequence

from desktop_agent.core import names

UNCALCULATED = "#UNCALCULATED!"
_ERROR = re.compile(r"#(N/A|NV|[A-Z/0_]{3,}[!?]|##+)|Err:\d{3}")
_GUARDED = re.compile(r'="(.*)"')
_SHORTENED = re.compile(r"\d([.,]\d+)?[eE]\+0?[1-9]\d")
_PLACEHOLDER = re.compile(r"(?i)[$€£¥]? *[-–—?./]* *€?|n[/.]?a\.?|nan|null|none|nil|tb[acd]|unknown|pending|k\.a\.|无")


class Stored(str):
    """A number that a workbook holds as one. Its point is a decimal point, whatever the sheet shows."""

    unit = ""
    """The currency that its format shows."""


def stored(digits: str, unit: str = "") -> Stored:
    number = Stored(digits + "%" * (unit == "%"))
    if unit not in ("", "%"):
        number.unit = unit
    return number


def unguarded(cell: str) -> str:
    """Exporters write ="007" to keep a spreadsheet from dropping the zeros."""
    return found[1] if (found := _GUARDED.fullmatch(cell)) else cell


def fault(cell: str) -> str:
    """Why the cell does not hold what it was meant to. Empty if it does."""
    if cell == UNCALCULATED:
        return "a formula with no stored value (open the file in its app and save it)"
    if _SHORTENED.fullmatch(cell):
        return f"{cell}, a long number whose last digits are lost (store it as text)"
    return f"the error {cell}" if _ERROR.fullmatch(cell) else ""


def is_void(cell: str) -> bool:
    """Blank, or something that stands in for a value."""
    return bool(_PLACEHOLDER.fullmatch(cell) or _ERROR.fullmatch(cell))


def alike(cell: str) -> str:
    """The same for two cells that differ only in case and spacing."""
    return " ".join(names.fold(cell).split())


def titles(columns: Sequence[str]) -> list[str]:
    """A name for each column that no other has, be its own blank or doubled."""
    counts = Counter(map(alike, columns))
    return [
        f"Column {number}" if not name else name if counts[alike(name)] == 1 else f"{name}, column {number}"
        for number, name in enumerate(columns, 1)
    ]


def bare(name: str) -> str:
    """The same for a column and the parameter that is named after it."""
    return "".join(filter(str.isalnum, names.fold(name)))
