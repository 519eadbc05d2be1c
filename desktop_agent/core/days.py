"""Reading dates as people write them in tables and documents. What could be read in two ways is never guessed."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import lru_cache
from typing import Literal, NamedTuple

from desktop_agent.core.cells import is_void

Order = Literal["day", "month"]
"""What comes first in 03/04/2026."""

_LONGEST = 60
_PIVOT = 69
"""As in POSIX, the year 68 is 2068, and 69 is 1969."""
MONTH_NAMES = tuple(
    tuple(names.split())
    for names in (
        "January February March April May June July August September October November December",
        "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec",
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember",
        "Jan Feb Mär Apr Mai Jun Jul Aug Sep Okt Nov Dez",
        "Jänner Febr Mrz Apr Mai Jun Jul Aug Sept Okt Nov Dez",
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
        "janv févr mars avr mai juin juil août sept oct nov déc",
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre",
        "ene feb mar abr may jun jul ago sep oct nov dic",
        "januari februari maart april mei juni juli augustus september oktober november december",
        "jan feb mrt apr mei jun jul aug sep okt nov dec",
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre",
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro",
    )
)
"""In each language, long and short."""
_ACCENTS = re.compile("[\u0300-\u036f]")


def plain(text: str) -> str:
    return (text if text.isascii() else _ACCENTS.sub("", unicodedata.normalize("NFKD", text))).lower()


MONTHS = {plain(name): number for names in MONTH_NAMES for number, name in enumerate(names, 1)}
MONTHS |= {"fev": 2, "maerz": 3, "setiembre": 9}
_WEEKDAY = re.compile(
    r"^(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?|(?:mon|diens|donners|frei|sams|sonn)tag"
    r"|mittwoch|mo|di|mi|do|fr|sa|so|(?:lun|mar|mercre|jeu|vendre|same)di|dimanche"
    r"|lunes|martes|miercoles|jueves|viernes|sabado|domingo)\b[.,]* *(?:(?:the|den|le) )?| *\(?(?:星期|周)[一-龥]\)?"
)
_CLOCK = re.compile(
    r"(?:(?<=\d)t|(?<=日) ?|,? (?:at |um |a las |a |- )?)(?P<early>上午|下午)?(?P<hour>\d\d?)[:h](?P<minute>\d\d)"
    r"(?::(?P<second>\d\d)(?:[.,](?P<part>\d{1,9}))?)? ?(?:(?P<half>[ap])\.?m\.?|uhr)?"
    r"(?P<zone> ?(?:z|utc|gmt|[-+]\d\d(?::?\d\d)?))?$"
)
_DAY, _YEAR, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o|\.)?", r"(?P<year>\d{4}|'?\d\d)", r"(?P<month>[a-z]{3,10})\.?"
_PLAIN = tuple(
    map(
        re.compile,
        (
            r"(?P<year>\d{4})(?P<gap>[-/.]) ?(?P<month>\d\d?)(?P=gap) ?(?P<day>\d\d?)\.?",
            r"(?P<year>\d{4}) ?年 ?(?P<month>\d\d?) ?月 ?(?P<day>\d\d?) ?[日号]?",
            rf"{_DAY}(?: of | de |[-/ ])?{_NAME}(?: del? |,? |[-/,])?{_YEAR}",
            rf"{_NAME}[-/ ]?{_DAY}(?:,? |[-/,]){_YEAR}",
            rf"(?P<year>\d{{4}})[-/ ]{_NAME}[-/ ]{_DAY}",
        ),
    )
)
_EITHER = re.compile(r"(\d\d?) ?([-/.]) ?(\d\d?) ?\2 ?(\d{4}|\d\d)")
_SERIAL = re.compile(r"[1-5]\d{4}(\.\d+)?")
"""A spreadsheet's count of days, for the years 1927 to 2064."""
_EPOCH = datetime(1899, 12, 30)
_NAMES_DATE = re.compile(
    r"(?i)(?<![a-z])(date|dated|day|when|due|deadline|created|posted|issued|joined|hired|start|end|dob|born|timestamp"
    r"|month|period|fecha)(?![a-z])|datum|(?-i:[a-z]Date)|日期|时间"
)
_NAMES_AMOUNT = re.compile(r"(?i)amount|balance|total|per|rate|sales|pay")


@dataclass(frozen=True)
class Day:
    value: date | None
    """None if it is ambiguous."""
    clock: time | None = None
    remark: str = ""
    """Why it is ambiguous: `"03/04/26" could be 3 April 2026 or 4 March 2026`."""


@dataclass(frozen=True)
class Days:
    values: tuple[date | None, ...] = ()
    """One for each cell, and None where it holds no date. Empty if the column is ambiguous."""
    clocks: tuple[time | None, ...] = ()
    """The times of day, as written: a time zone is not applied."""
    order: Order | None = None
    """The order that the cells themselves show, if they show one."""
    remark: str = ""
    """Why it is ambiguous, or what had to be assumed. It follows the column's name."""

    @property
    def moments(self) -> tuple[date | None, ...]:
        """The values, each as a `datetime` if it has a time of day."""
        pairs = zip(self.values, self.clocks, strict=True)
        return tuple(datetime.combine(day, clock) if day and clock else day for day, clock in pairs)


class Reading(NamedTuple):
    """A cell's date with the day first and with the month first, or None where it cannot have that order."""

    day: date | None = None
    month: date | None = None
    clock: time | None = None
    is_dotted: bool = False
    has_zone: bool = False


_TEXT = Reading()


def read_day(text: str, order: Order | None = None) -> Day | None:
    """None if it is not a date. `order` settles only what the text itself leaves open."""
    if not (found := read_days([text], order)):
        return None
    return Day(found.values[0], found.clocks[0]) if found.values else Day(None, reading(text).clock, _either(text))


def read_days(cells: Sequence[str], order: Order | None = None) -> Days | None:
    """None for a column that is mostly not dates. `order` settles only what the cells themselves leave open."""
    known = {cell: reading(cell) for cell in dict.fromkeys(cells)}
    dates = {cell: each for cell, each in known.items() if each is not _TEXT}
    if not dates:
        return None
    others = {cell for cell in known if cell not in dates and not is_void(cell)}
    if sum(cell in dates for cell in cells) < sum(cell in others for cell in cells):
        return None
    only_day = next((cell for cell, each in dates.items() if not each.month), None)
    only_month = next((cell for cell, each in dates.items() if not each.day), None)
    shown: Order | None = None if bool(only_day) == bool(only_month) else "day" if only_day else "month"
    unsure = [cell for cell, each in dates.items() if each.day and each.month and each.day != each.month]
    # Those who write dots put the day first, so 24.3.2026 says nothing about 03/04/2026 beside it.
    if not only_month and order != "month":
        unsure = [cell for cell in unsure if not dates[cell].is_dotted]
        if shown and unsure and all(each.is_dotted for each in dates.values() if not each.month):
            shown = None
    remark = ""
    if unsure and not shown:
        doubt = f'it has both "{only_day}" and "{only_month}"' if only_day and only_month else _either(unsure[0])
        if not order:
            return Days(remark=f"is ambiguous: {doubt}.")
        remark = f"was read with the {order} first; {doubt}."
    is_month_first = (shown or order) == "month"
    days = {
        cell: (each.month if is_month_first else each.day) or each.day or each.month for cell, each in known.items()
    }
    return Days(tuple(days[cell] for cell in cells), tuple(known[cell].clock for cell in cells), shown, remark)


@lru_cache(maxsize=20_000)
def reading(cell: str) -> Reading:
    if not 6 <= len(cell) <= _LONGEST:
        return _TEXT
    text = _WEEKDAY.sub("", " ".join(plain(cell).replace("–", "-").split()))
    clock, has_zone = None, False
    if timed := _CLOCK.search(text):
        if not (clock := _clock(timed)):
            return _TEXT
        text, has_zone = text[: timed.start()], bool(timed["zone"])
    if either := _EITHER.fullmatch(text):
        first, gap, second, year = either.groups()
        day, month = _date(year, second, first), _date(year, first, second)
        return Reading(day, month, clock, gap == ".", has_zone) if day or month else _TEXT
    for pattern in _PLAIN:
        if (found := pattern.fullmatch(text)) and (day := _date(found["year"], found["month"], found["day"])):
            return Reading(day, day, clock, has_zone=has_zone)
    return _TEXT


def from_serial(cell: str) -> datetime | None:
    """What a number would be, if it is a date that lost its format."""
    return _EPOCH + timedelta(seconds=round(float(cell) * 86_400)) if _SERIAL.fullmatch(cell) else None


def as_serial(day: date) -> Decimal:
    moment = day if isinstance(day, datetime) else datetime.combine(day, time())
    return Decimal(f"{(moment - _EPOCH) / timedelta(days=1):.15g}")


def names_date(name: str) -> bool:
    """Of a column. "Amount due" does not."""
    return bool(_NAMES_DATE.search(name)) and not _NAMES_AMOUNT.search(name)


def serial_remark(name: str, cells: Sequence[str]) -> str:
    """For a column that is named as one of dates, and has only such numbers. It follows the column's name."""
    filled = [cell for cell in cells if not is_void(cell)] if names_date(name) else []
    if not (filled and all(map(_SERIAL.fullmatch, filled))):
        return ""
    return f"may hold dates that were saved as serial numbers: {filled[0]} would be {from_serial(filled[0]):%Y-%m-%d}."


def _either(cell: str) -> str:
    days = (f"{each.day} {each:%B %Y}" for each in reading(cell)[:2] if each)
    return f'"{cell}" could be {" or ".join(days)}'


def _date(year: str, month: str, day: str) -> date | None:
    number = int(year.lstrip("'"))
    if len(year) < 4:
        number += 2000 if number < _PIVOT else 1900
    try:
        found = date(number, int(month) if month.isdigit() else MONTHS[month], int(day))
    except (KeyError, ValueError):
        return None
    return found if 1600 <= number < 2400 else None  # Beyond, it is a code such as 4711-01-02.


def _clock(found: re.Match[str]) -> time | None:
    hour = int(found["hour"])
    if (half := found["half"] or found["early"]) and hour <= 12:
        hour = hour % 12 + 12 * (half in ("p", "下午"))
    try:
        return time(hour, int(found["minute"]), int(found["second"] or 0), int(f"{found['part'] or '':0<6}"[:6]))
    except ValueError:
        return None
