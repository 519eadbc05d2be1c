"""Writes a number or a date as a ledger's column does. What would not read back the same is written plainly."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property

from desktop_agent.core import amounts, days
from desktop_agent.core.amounts import Mark
from desktop_agent.core.columns import column_of
from desktop_agent.core.sheet import Cell, spelled, unit_of

_NUMBER = re.compile(r"(?P<before>\D*)(?P<digits>\d(?:[\d.,'’\s]*\d)?)(?P<after>\D*)")
_CLOCK = re.compile(r"([T ])\d\d?:\d\d(:\d\d)?.*")
_PIECE = re.compile(r"\d+(?:st|nd|rd|th|er)?|[A-Za-zÀ-ÿ]{3,}")


@dataclass(frozen=True)
class Spelling:
    samples: Sequence[str]
    """The column's latest cells, the last one first."""
    mark: Mark
    order: days.Order | None

    def __call__(self, cell: Cell) -> str:
        if isinstance(cell, Decimal):
            return self._number(cell)
        return self._date(cell) if isinstance(cell, date) else cell or ""

    @property
    def has_dates(self) -> bool:
        return bool(self._dates)

    @cached_property
    def has_codes(self) -> bool:
        return not any(isinstance(each, Decimal) for each in column_of(self.samples, self.mark).cells)

    @cached_property
    def _numbers(self) -> list[re.Match[str]]:
        numbers = (each for each in self.samples if self._value(each) is not None)
        return list(filter(None, map(_NUMBER.fullmatch, numbers)))

    def _value(self, text: str) -> Decimal | None:
        return amounts.reading(str(text)).comma if self.mark == "comma" else amounts.reading(str(text)).point

    def _number(self, value: Decimal) -> str:
        point, unit = "," if self.mark == "comma" else ".", unit_of(value)
        digits = [each["digits"].partition(point) for each in self._numbers]
        usual = Counter(len(part) for _, _, part in digits).most_common(1)
        gap = next((found[0] for whole, _, _ in digits if (found := re.search(r"\D", whole))), "")
        whole, _, part = f"{value.copy_abs():,f}".partition(".")
        part = part.rstrip("0").ljust(usual[0][0], "0") if usual and usual[0][0] else part
        plain = whole.replace(",", gap) + point * bool(part) + part
        units = {amounts.reading(each[0]).unit for each in self._numbers} - {""}
        is_alike = (len(units) < 2 and ("%" in units) == (unit == "%")) if self._numbers else not unit
        like = [each for each in self._numbers if is_alike or amounts.reading(each[0]).unit == unit]
        signed = [each for each in like if ((self._value(each[0]) or 0) < 0) == (value < 0)]
        for each in (*signed[:1], *like[:1]):
            before, after = (
                each[side] if signed else re.sub("[-−–+()]", "", each[side]) for side in ("before", "after")
            )
            text = "-" * (value < 0 and not signed) + before + plain + after
            if self._value(text) == value:
                return text
        return "-" * (value < 0) + plain + " " * (unit not in ("", "%")) + unit

    @cached_property
    def _dates(self) -> list[str]:
        return [each for each in self.samples if days.reading(each) != days.Reading()]

    def _date(self, value: date) -> str:
        day = date(value.year, value.month, value.day)
        clock = value.time() if isinstance(value, datetime) and value.time() != time() else None
        timed = _CLOCK.search(self._dates[0]) if self._dates else None
        text = self._day(day) if self._dates else ""
        if clock:
            text += (timed[1] if timed else " ") + clock.isoformat(
                "auto" if clock.second or (timed and timed[2]) else "minutes"
            )
        return text if days.read_day(text, self.order) == days.Day(day, clock) and self._is_clear else spelled(value)

    @cached_property
    def _is_clear(self) -> bool:
        """Otherwise 25/04/2026 would settle the order of the dates above it, perhaps wrongly."""
        return bool(self.order) or self._shape[1][0] == "year" or any(map(str.isalpha, _PIECE.findall(self._shape[0])))

    @cached_property
    def _shape(self) -> tuple[str, list[str], Sequence[str], set[str]]:
        """A model date, the role of each piece, the names of the months, and the roles with no leading zero."""
        texts = [_CLOCK.sub("", each).rstrip(", ") for each in self._dates]
        pieces = [each for text in texts if len(each := _PIECE.findall(text)) == 3]
        first = _PIECE.findall(texts[0])
        roles = ["day", "month", "year"]
        if len(first[0]) == 4 and first[0].isdigit():
            roles = ["year", "month", "day"]
        elif first[0].isalpha() or (self.order == "month" and not first[1].isalpha()):
            roles = ["month", "day", "year"]
        used = {days.plain(piece) for each in pieces for piece in each if piece.isalpha()}
        names = max(days.MONTH_NAMES, key=lambda each: len(used.intersection(map(days.plain, each))))
        held = {role: [each[at] for each in pieces] for at, role in enumerate(roles) if role != "year"}
        short = {role for role, found in held.items() if any(len(each) == 1 for each in found)}
        padded = {role for role, found in held.items() if any(each.startswith("0") for each in found)}
        is_loose = bool(short) or (bool(used) and " " in texts[0])
        return texts[0], roles, names, set(held) - padded if is_loose else set()

    def _day(self, day: date) -> str:
        model, roles, names, unpadded = self._shape
        turns = iter(roles)

        def piece(found: re.Match[str]) -> str:
            role, old = next(turns, ""), found[0]
            if old.isalpha():
                name = names[day.month - 1]
                return name.upper() if old.isupper() else name.lower() if old.islower() else name.capitalize()
            if role == "year":
                return str(day.year)[-len(old) :]
            number = day.month if role == "month" else day.day
            if old.endswith(("st", "nd", "rd", "th")):
                return f"{number}{'th' if 10 < number < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
            return str(number) if role in unpadded else f"{number:02}"

        return _PIECE.sub(piece, model)
