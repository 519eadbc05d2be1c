"""The days that a question's date stands for. Unlike a file's age, a month in a table need not be the latest one."""

import calendar
import re
from dataclasses import dataclass
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from desktop_agent.core.days import MONTHS, Order, read_day
from desktop_agent.core.errors import Question
from desktop_agent.core.numerals import with_digits
from desktop_agent.skills.queries.spans import MONTH

_LEAP = 2000
_WEEKDAYS = {name: (day, day) for day, name in enumerate(("mon", "tue", "wed", "thu", "fri", "sat", "sun"), 1)}
_WEEKDAYS |= {"weekday": (1, 5), "weekend": (6, 7)}
_ENGLISH = {
    "[份的第个]": "",
    "今天": "today",
    "昨天": "yesterday",
    "明天": "tomorrow",
    "周末": "weekend",
    "上半年": " h1",
    "下半年": " h2",
    "(?:最近|过去|近)(\\d+)": r"past \1 ",
    "^(?:本|这|今)": "this ",
    "^(?:上|去)": "last ",
    "^(?:下|明)": "next ",
    r"(\d)季度": r" q\1",
    r"(?<=\d)[年日号]": " ",
    "季度": "quarter",
    "天": "day",
    "周": "week",
    "(?<= )月": "month",
    "(?<= )年": "year ",
    r"(?:first|1st) (quarter|half)": r"\g<1>1",
    r"(?:second|2nd) (quarter|half)": r"\g<1>2",
    r"(?:third|3rd) quarter": "q3",
    r"(?:fourth|4th|final) quarter|last quarter(?= (?:of )?\d)": "q4",
    r"(q|h)(?:uarter|alf) ?(\d)": r"\1\2",
}


@dataclass(frozen=True)
class Days:
    first: date
    last: date
    has_year: bool = True

    def within(self, year: int) -> "Days":
        is_to_end = (self.last + timedelta(days=1)).day == 1
        last = self.last + relativedelta(year=year, day=31 if is_to_end else self.last.day)
        return Days(self.first + relativedelta(year=year), last)


def weekdays(words: str) -> tuple[int, int] | None:
    """Monday is 1."""
    text = "weekend" if words == "周末" else words.removesuffix("s")
    return _WEEKDAYS.get(text) or (_WEEKDAYS.get(text[:3]) if text.endswith("day") else None)


def days(words: str, today: date, order: Order | None) -> Days:
    if day := read_day(words, order):
        if not day.value:
            raise Question(f"{day.remark}. Is that day first or month first?", "ask", "ambiguous")
        return Days(day.value, day.value)
    text = with_digits(words).replace("前年", f"{today.year - 2}年")
    for pattern, english in _ENGLISH.items():
        text = re.sub(pattern, english, text)
    try:
        return _relative(text.strip(), today) or _named(text, today)
    except (ValueError, OverflowError):
        raise Question(f'"{words}" is not a date that I know. Which days do you mean?', "ask", "unclear") from None


def _relative(text: str, today: date) -> Days | None:
    if text in (near := {"yesterday": -1, "today": 0, "tomorrow": 1}):
        return Days(day := today + timedelta(days=near[text]), day)
    if not (found := re.fullmatch(r"(this|last|next|past|previous) (?:(\d+) )?(day|week|month|quarter|year)s?", text)):
        return None
    which, count, unit = found.groups()
    months = {"month": 1, "quarter": 3, "year": 12}.get(unit, 0)
    length = relativedelta(months=months, days={"day": 1, "week": 7}.get(unit, 0))
    if count or which == "past":
        if which == "next":
            return Days(today, today + length * int(count))
        return Days(today - length * int(count or 1) + timedelta(days=1), today)
    start = today - timedelta(days=today.weekday() * (unit == "week"))
    if months:
        start = date(today.year, today.month - (today.month - 1) % months, 1)
    start += length * {"this": 0, "next": 1}.get(which, -1)
    return Days(start, start + length - timedelta(days=1))


def _named(text: str, today: date) -> Days:
    steps = {"last": -1, "this": 0, "next": 1}
    text = re.sub(r"(last|this|next) year", lambda found: str(today.year + steps[found[1]]), text)
    found = re.search(r"(?<!\d)\d{4}(?!\d)", text)
    year, rest = int(found[0]) if found else _LEAP, text.replace(found[0], " ") if found else text
    numbers = [int(each) for each in re.findall(r"\d+", rest)]
    if name := re.search(MONTH, rest):
        numbers.insert(0, MONTHS[name[0][:3]])
    if part := re.search(r"([qh])([1-4])", rest):
        length = 3 if part[1] == "q" else 6
        first, last = (int(part[2]) - 1) * length + 1, int(part[2]) * length
    elif len(numbers) == 2:
        return Days(day := date(year, numbers[0], numbers[1]), day, bool(found))
    elif len(numbers) > 2 or not (numbers or found):
        raise ValueError(text)
    else:
        first, last = numbers * 2 or (1, 12)
    return Days(date(year, first, 1), date(year, last, calendar.monthrange(year, last)[1]), bool(found))
