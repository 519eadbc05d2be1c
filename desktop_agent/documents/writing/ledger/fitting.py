"""Whether new values mean in a ledger's column what they meant where they came from."""

import re
from collections.abc import Sequence
from datetime import date
from decimal import Decimal

from desktop_agent.core import amounts, days
from desktop_agent.core.cells import is_void
from desktop_agent.core.columns import Column, column_of, is_same_unit
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Table
from desktop_agent.core.phrases import counted
from desktop_agent.core.sheet import Cell, measured, spelled, unit_of

_NEAR_YEARS = 10


def require_fit(
    table: Table, columns: Sequence[Column], given: dict[int, Sequence[Cell]], is_strict: bool, notes: list[str]
) -> None:
    """Mends in `given` what can be mended."""
    for index, cells in given.items():
        name, old = table.columns[index], columns[index]
        cells = _in_its_calendar(name, old.cells, cells, notes)
        _require_same_unit(name, old.cells, cells)
        given[index] = cells = _in_its_scale(name, old.cells, cells)
        if old.doubt and any(isinstance(cell, Decimal) and cell % 1 for cell in cells):
            raise Failed(f'Its column "{name}" {old.doubt} Write one of its numbers with two decimals.', "ambiguous")
        texts = [cell if isinstance(cell, str) else "" for cell in cells]
        if not (held := _kind(old.cells)):
            continue
        if not (doubt := column_of(texts).doubt):
            if odd := [spelled(cell)[:40] for cell in cells if not (isinstance(cell, held) or is_void(spelled(cell)))]:
                what = "dates" if held is date else "numbers"
                notes.append(f'"{name}" holds {what}, but got {counted(len(odd), "cell")} such as "{odd[0]}".')
            continue
        if (read := _as_the_ledger_does(texts, [row[index] for row in table.rows], old)) is not None:
            given[index] = [new if text else cell for cell, text, new in zip(cells, texts, read, strict=True)]
            notes.append(f'"{name}" {doubt} It is spelled like the ledger\'s, so I read it with the {old.order} first.')
        elif is_strict or not days.read_days(texts):
            advice = "Write its dates year first, or its numbers with two decimals."
            raise Failed(f'The new column "{name}" {doubt} {advice}', "ambiguous")
        else:
            notes.append(f'"{name}" {doubt} I entered it as it is written.')


def _kind(cells: Sequence[Cell]) -> type | None:
    """Number or date, if most of the filled cells are one."""
    filled = sum(cell is not None for cell in cells)
    return next((kind for kind in (Decimal, date) if 2 * sum(isinstance(each, kind) for each in cells) > filled), None)


def _as_the_ledger_does(texts: Sequence[str], written: Sequence[str], old: Column) -> Sequence[Cell] | None:
    """Dates that are spelled just like the ledger's are taken to have its order."""
    shapes = [{re.sub(r"\d\d?", "9", each) for each in cells if each} for cells in (texts, written)]
    return column_of(texts, order=old.order).cells if old.order and shapes[0] <= shapes[1] else None


def _require_same_unit(name: str, old: Sequence[Cell], new: Sequence[Cell]) -> None:
    ours, theirs = (set(map(unit_of, cells)) - {""} for cells in (old, new))
    if named := re.search(rf"[(\[（]({amounts.UNIT})[)\]）]", name):
        ours = ours or {named[1]}
    if ours == {"%"} and any(isinstance(cell, Decimal) and not unit_of(cell) and abs(cell) > 1 for cell in new):
        theirs |= set() if "%" in name else {"plain numbers"}
    is_plain = not ours and any(isinstance(cell, Decimal) for cell in old)
    if (len(ours) == 1 or is_plain) and not is_same_unit(ours | theirs):
        held = f'Its column "{name}" is in {"".join(ours) or "one unit"}'
        raise Failed(f"{held}, and the rows have {' and '.join(sorted(theirs - ours))}.", "mismatch")


def _in_its_calendar(name: str, old: Sequence[Cell], new: Sequence[Cell], notes: list[str]) -> Sequence[Cell]:
    """Either side may hold its dates as serial numbers, and a row that is there already would then pass for new."""
    if _kind(old) is date and _are_serial(new, beside=old):
        read = [days.from_serial(spelled(cell)) for cell in new]
        serial, moment = next((cell, moment) for cell, moment in zip(new, read, strict=True) if moment)
        notes.append(f'"{name}" got serial numbers, read as dates: {serial} is {spelled(moment)}.')
        return [moment or cell for cell, moment in zip(new, read, strict=True)]
    if _kind(new) is date and days.names_date(name) and _are_serial(old, beside=new):
        notes.append(f'"{name}" holds its dates as serial numbers, so the new ones are written so too.')
        return [days.as_serial(cell) if isinstance(cell, date) else cell for cell in new]
    return new


def _are_serial(cells: Sequence[Cell], beside: Sequence[Cell]) -> bool:
    """Only numbers that come out near the other side's dates: 12000 under "Due" is a sum, and no day of 1932."""
    years = {cell.year for cell in beside if isinstance(cell, date)}
    near = range(min(years) - _NEAR_YEARS, max(years) + _NEAR_YEARS + 1)
    moments = (days.from_serial(spelled(cell)) for cell in cells if isinstance(cell, Decimal))
    return _kind(cells) is Decimal and all(each and each.year in near for each in moments)


def _in_its_scale(name: str, old: Sequence[Cell], new: Sequence[Cell]) -> Sequence[Cell]:
    """A column may hold 19% as such, or as 19 under a name with the sign."""
    units = {unit_of(cell) for cell in old if isinstance(cell, Decimal)}
    if units == {"%"} and "%" not in name:
        return [
            measured(cell.scaleb(2), "%") if isinstance(cell, Decimal) and not unit_of(cell) else cell for cell in new
        ]
    if units in ({"%"}, {""}) and "%" in name:
        return [measured(Decimal(f"{cell}"), max(units)) if isinstance(cell, Decimal) else cell for cell in new]
    return new
