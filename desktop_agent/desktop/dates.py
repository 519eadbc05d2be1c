"""Setting a date: in a field of three parts, or in the calendar that a field opens."""

import re
from contextlib import suppress
from datetime import date, datetime
from functools import partial
from itertools import chain

from dateutil import parser

from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Element, View
from desktop_agent.desktop import names
from desktop_agent.desktop.labels import in_order, lines
from desktop_agent.desktop.surface import Watch, again

_MONTH = re.compile(rf"(?i)\b(?:{'|'.join(chain(*parser.parserinfo.MONTHS))})\.?,? (?:19|20)\d\d\b")
_BACK = re.compile(r"prev(ious)?( month)?|[<‹◀←]")
_ON = re.compile(r"next( month)?|[>›▶→]")
_MOST_MONTHS = 120


def read(text: str, day_first: bool = False) -> date:
    """In 03/04/2027 the month comes first unless `day_first`; in 03.04.2027 the day does."""
    text = re.sub(r"(\d{4})年(\d+)月(\d+)[日号]?", r"\1-\2-\3", text.strip())
    day_first = (day_first or bool(re.match(r"\d\d?\.", text))) and not re.match(r"\d{4}", text)
    try:
        # What the text leaves out would be taken from the default, so two defaults show it up.
        one, other = (parser.parse(text, default=datetime(n, n, n), dayfirst=day_first) for n in (1, 3))
    except (ValueError, OverflowError):
        one, other = datetime.min, datetime.max
    if one != other:
        raise Failed(f'"{text}" is not a whole date. Give its day, month and year.', "invalid")
    return one.date()


def type_parts(watch: Watch, field: Element, value: str) -> None:
    order = field.options or ("month", "day", "year")
    wanted = read(value, day_first=order[0] == "day")
    numbers = [getattr(wanted, part) for part in order]

    def send() -> None:
        watch.surface.click((field.box.x + field.box.height // 2, field.box.centre[1]))
        watch.surface.type("".join(f"{number:02}" for number in numbers))

    def holds(view: View) -> bool:
        if field.source == "ocr":
            # The part that is selected cuts the field's outline in pieces.
            parts = in_order(each for each in view.elements if field.box.holds(*each.box.centre))
            said = "".join(re.findall(r"\d", "".join(each.value or each.name for each in parts)))
            return said.startswith("".join(f"{number:02}" for number in numbers))
        now = again(field, view)
        return now is not None and [int(each) for each in re.findall(r"\d+", now.value)][:3] == numbers

    if not holds(watch.view()) and not watch.shows(send, holds):
        raise Failed(f'"{field.name or "The date"}" did not take {value}.', "refused")


def pick(watch: Watch, field: Element, value: str) -> None:
    surface = watch.surface
    read_only = Failed(f'"{field.name or field.role}" cannot be typed into.', "refused")
    try:
        wanted = read(value)
    except Failed:
        raise read_only from None
    if not watch.shows(partial(surface.click, field.box.centre), _heading):
        raise read_only
    for _ in range(_MOST_MONTHS):
        watch.rest()
        if not (heading := _heading(view := watch.afresh())):
            break
        month, box = heading
        if month == wanted.replace(day=1):
            days = in_order(each for each in view.elements if each.name == str(wanted.day) and each.box.y > box.y)
            # The ends of the months before and after may be on show too.
            day = days[0 if wanted.day < 15 else -1] if days else None
            if day and watch.shows(partial(surface.click, day.box.centre), partial(_shows, field, wanted)):
                return watch.rest()
            break
        way = _BACK if month > wanted else _ON
        arrows = (each for each in view.elements if way.fullmatch(names.plain(each.name or each.hint)))
        arrow = min(arrows, key=lambda each: abs(each.box.y - box.y), default=None)
        if not arrow or not watch.shows(partial(surface.click, arrow.box.centre), partial(_has_left, month)):
            break
    raise Failed(f"The calendar does not offer {value}.", "refused")


def _shows(field: Element, wanted: date, view: View) -> bool:
    with suppress(Failed):
        return (now := again(field, view)) is not None and any(
            read(now.value, each) == wanted for each in (False, True)
        )
    return False


def _has_left(month: date, view: View) -> bool:
    return (heading := _heading(view)) is not None and heading[0] != month


def _heading(view: View) -> tuple[date, Box] | None:
    for line in lines(each for each in view.elements if not each.path):
        if found := _MONTH.search(" ".join(each.value or each.name for each in line)):
            return parser.parse(found[0], default=datetime(1, 1, 1)).date(), line[0].box
    return None
