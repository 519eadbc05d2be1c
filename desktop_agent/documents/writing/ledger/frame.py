"""Where a ledger's records end, which of its columns are formulas, and which totals must follow."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from desktop_agent.core.columns import column_of, columns_of
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Table
from desktop_agent.core.sheet import Cell
from desktop_agent.documents.grids.sheet import letters
from desktop_agent.documents.structure import words
from desktop_agent.documents.structure.lines import is_value
from desktop_agent.documents.writing.ledger.references import Growth, addresses, filled

Formulas = Mapping[int, Mapping[int, str]]
"""By row, and by the column's place in the sheet, without the "="."""
_RECENT = 5
_OWN_ROW = re.compile(r"(?i)#This Row|\[@|\bROW\(\)")
_CENT = Decimal("0.01")


@dataclass(frozen=True)
class Frame:
    table: Table
    """With the rows that are taken for records here, where formulas tell more than the reader can see."""
    formulas: Formulas

    @property
    def last(self) -> int:
        return self.table.lines[-1] if self.table.lines else self.table.layout.header

    def growth(self, count: int, sheet: str, sheets: Sequence[str]) -> Growth:
        places, lines = self.table.layout.places, self.table.lines
        below = [
            row for row in {*self.table.layout.others, *self.formulas} if row > self.last and not self._is_blank(row)
        ]
        blank = min(below) - self.last - 1 if below else count
        # A gap above the totals stays a gap.
        if below and blank > (not lines) and not self._formulas(self.last + blank):
            blank -= 1
        first = lines[0] if lines else self.last + 1
        return Growth(first, self.last, count, min(blank, count), range(places[0], places[-1] + 1), sheet, sheets)

    def filled_down(self) -> dict[int, str]:
        """By column, the formula that most of the latest records have, as the last row would have it."""
        recent, found = self.table.lines[: -_RECENT - 1 : -1] or [self.last + 1], {}
        for index, column in enumerate(self.table.layout.places):
            held = [(row, text) for row in recent if (text := self.formulas.get(row, {}).get(column))]
            # =12+5 is a sum that was typed for one record.
            usable = Counter(filled(text, self.last - row) for row, text in held if re.search("[A-Za-z]", text))
            if 2 * usable.total() >= len(recent) and (self.table.lines or self._is_blank(self.last + 1)):
                found[index] = usable.most_common(1)[0][0]
        return found

    def retotalled(self, rows: Sequence[Mapping[int, Cell]]) -> tuple[dict[tuple[int, int], Decimal], list[int]]:
        """The new value of each total that was typed in, by row and column, and the rows of those that are no sums."""
        totals = {row: cells for row, cells in self.table.layout.others.items() if row in self.table.layout.totals}
        since = max((row for row in totals if row < self.last), default=0)
        columns, changed, stale = columns_of(self.table) if totals else [], {}, set()
        for row, cells in totals.items():
            for index, cell in enumerate(cells):
                if self.table.layout.places[index] in self.formulas.get(row, {}):
                    continue
                (old,) = column_of([cell], columns[index].mark).cells
                numbers = list(zip(self.table.lines, columns[index].cells, strict=True))
                sums = [
                    _sum([each for line, each in numbers if line > start]) for start in (0, since)[: 1 + (row > since)]
                ]
                new = [each.get(index) for each in rows]
                is_known = all(index in each for each in rows) or index not in self.filled_down()
                if isinstance(old, Decimal) and is_known and any(abs(old - each) <= _CENT for each in sums):
                    changed[row, index] = old + _sum(new)
                elif is_value(cell) and row > self.last:
                    stale.add(row)
        return changed, sorted(stale)

    def pinned(self, growth: Growth) -> list[str]:
        """The cells outside the records that point at the last one alone, as a closing balance does."""
        found = []
        for row, cells in self.formulas.items():
            for column, text in cells.items() if self.table.lines else ():
                if growth.mode(row, column) == "record":
                    continue
                lone = [each for each in addresses(text) if not (each.sheet or each.is_range)]
                rows = {each.top for each in lone if each.columns.start in growth.columns}
                if len(self.table.lines) > 1 and rows.issuperset(self.table.lines[-2:]):
                    raise Failed(
                        f"The total in {letters(column)}{row} adds up its rows one by one, so it would miss new ones."
                        " Make it a SUM."
                    )
                if self.last in rows:
                    found.append(f"{letters(column)}{growth.row(row)}")
        return found

    def _formulas(self, row: int) -> dict[int, str]:
        return {
            column: text for column, text in self.formulas.get(row, {}).items() if column in self.table.layout.places
        }

    def _is_blank(self, row: int) -> bool:
        """It may hold the formulas of a record that is yet to come."""
        return not self.typed(row, self.table.layout.others.get(row, ())) and not self.sums_up(row)

    def typed(self, row: int, cells: Sequence[str]) -> list[str]:
        own = self.formulas.get(row, {})
        return [
            cell for column, cell in zip(self.table.layout.places, cells, strict=False) if cell and column not in own
        ]

    def sums_up(self, row: int) -> bool:
        for column, text in self._formulas(row).items():
            near = [each for each in addresses(text) if not each.sheet]
            is_filled = filled(self.formulas.get(row - 1, {}).get(column, ""), 1) == text
            if not (is_filled or _OWN_ROW.search(text) or any(each.holds(row) for each in near)) and (
                "[" in text or any(each.top < row and each.bottom >= self.table.layout.header for each in near)
            ):
                return True
        return False


def frame_of(table: Table, formulas: Formulas) -> Frame:
    layout, seen = table.layout, Frame(table, formulas)
    records, others, totals = dict(zip(table.lines, table.rows, strict=True)), dict(layout.others), set(layout.totals)
    last = max(records, default=0)
    # A last record that happens to be the sum of the others has no label, and lacks nothing.
    cells = others[last + 1] if last + 1 in totals and not seen.sums_up(last + 1) else ()
    if all(cells) and not all(map(is_value, cells)) and not words.label(cells):
        records[last + 1] = others.pop(last + 1)
    while records:
        row, cells = next(reversed(records.items()))
        typed, is_labelled = seen.typed(row, cells), words.label(cells) in ("sure", "likely")
        is_label_alone = len(typed) <= 1 and not any(map(is_value, typed))
        is_total = seen.sums_up(row) and (is_labelled or is_label_alone)
        is_total |= (
            is_labelled and len(records) == 1 and not any(each.strip("0.,-") for each in filter(is_value, typed))
        )
        if typed and not is_total:
            break
        others[row] = records.pop(row)
        totals |= {row} if is_total else set()
    if table.doubt and last in records:
        raise Failed(f"{table.doubt} Mend its sum or rename it.", "ambiguous")
    layout = replace(layout, others=others, totals=frozenset(totals))
    return Frame(Table(table.columns, tuple(records.values()), tuple(records), layout=layout), formulas)


def _sum(cells: Sequence[Cell]) -> Decimal:
    return sum((cell for cell in cells if isinstance(cell, Decimal)), Decimal(0))
