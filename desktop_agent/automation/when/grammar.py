"""Reads the words of a schedule from left to right into a draft. It judges nothing that needs the date or the zone."""

import re
from collections.abc import Callable

from desktop_agent.automation.when.draft import Clock, Draft, Group
from desktop_agent.automation.when.english import UNIT, UNITS, plain
from desktop_agent.core.quantities import MONTHS, WEEKDAYS
from desktop_agent.core.schedule import DAY, Days

WORKING = (0, 1, 2, 3, 4)
_WEEKDAY = rf"(?:{'|'.join(sorted([*WEEKDAYS, 'weds'], key=len, reverse=True))})s?\b\.?"
_MONTH = rf"(?:{'|'.join(sorted(MONTHS, key=len, reverse=True))})\b\.?"
_TO = r"(?: ?- ?| (?:to|through|thru|till|until) )"
_AND = r"(?:,? and |, ?)"
_NEXT = rf"(?:{_TO}|{_AND})(?:the )?"
_TH = r"(?:st|nd|rd|th)"
_RANK = rf"(?:\d+{_TH}(?:-last)?|last)"
_NO_TIME = r"(?![\d:]| ?[ap]m\b)"
_PART = "small hours|morning|midday|afternoon|evening|night"
_TIME = r"(?:\d\d?(?::\d\d){0,2}(?: ?[ap]m)?|midnight)"
_PIECE = rf"\d+(?:\.\d+)?[ -]?{UNIT}(?![a-z])"
_LENGTH = rf"{_PIECE}(?:(?:,? and | )?{_PIECE})*"
_YEAR = r"(?:,? ((?:19|2\d)\d\d)\b)?"
_PAST = r"(half|(?:a )?quarter|\d\d?(?: ?min(?:ute)?s?)?)"

_Reader = Callable[[Draft, re.Match[str]], None]
_READERS: list[tuple[re.Pattern[str], _Reader]] = []
_LEADING = re.compile(r"(?:and also|and|plus|,)(?:(?<=,)|\b)|(?:on|at|in|of|the|during|from|around|about)\b|@")


def read(words: str) -> Draft:
    draft, text, at = Draft(), plain(words), 0
    while at < len(text):
        if text[at] == " ":
            at += 1
            continue
        for pattern, reader in _READERS:
            if found := pattern.match(text, at):
                draft.dangling = ""
                reader(draft, found)
                draft.joined = draft.joined and reader in (_every, _part)
                break
        else:
            if found := _LEADING.match(text, at):
                draft.joined |= found[0].startswith(("and", "plus", ","))
                draft.aside = "" if found[0] == "," else draft.aside
                draft.dangling = draft.dangling if found[0] == "," else found[0]
            elif found := re.compile(r".[^ ,]*").match(text, at):
                draft.unknown.append(found[0])
        at = found.end() if found else len(text)
    return draft


def _reads(pattern: str) -> Callable[[_Reader], _Reader]:
    """Registers a reader. Where two fit, the earlier one wins."""

    def register(reader: _Reader) -> _Reader:
        _READERS.append((re.compile(rf"(?:{pattern})(?![a-z\d'’]|[:/.]\d)"), reader))
        return reader

    return register


def _listed(text: str, item: str, value: Callable[[str], int], wrap: int) -> list[int]:
    """The values of a list in which some items are ranges. A range may wrap, as Friday to Monday does."""
    values: list[int] = []
    for found in re.finditer(rf"({_TO})?(?:the )?({item})", text):
        end = value(found[2])
        if found[1] and values and min(end, values[-1]) >= 0:
            lowest = int(wrap != 7)
            between = range(values[-1] + 1, end if end >= values[-1] else end + wrap)
            values += [(each - lowest) % wrap + lowest for each in between[:wrap]]
        values.append(end)
    return values


def _rank(text: str) -> int:
    return int(re.sub(r"\D", "", text) or 1) * (-1 if "last" in text else 1)


def _ranks(text: str) -> tuple[int, ...]:
    return tuple(_listed(text, rf"{_RANK}|\d+", _rank, 31))


def _weekdays(text: str) -> list[int]:
    return _listed(text, rf"\b{_WEEKDAY}", lambda name: WEEKDAYS[name[:3]], 7)


def _seconds(draft: Draft, text: str) -> tuple[float, float]:
    """A length, and the smallest unit in it."""
    pieces = [(float(count), UNITS[unit]) for count, unit in re.findall(rf"([\d.]+)[ -]?({UNIT})(?![a-z])", text)]
    length, units = round(sum(count * unit for count, unit in pieces), 3), [unit for _, unit in pieces]
    if max(units) >= 30 * DAY and (length % (30 * DAY) or min(units) < 30 * DAY):
        draft.problems.append("months differ in length, so give whole months, or else days")
    if length > 10 * 366 * DAY:
        draft.problems.append("that is more than 10 years")
    return length, min(units)


def _add_dates(draft: Draft, days: Days, year: str | None = None) -> None:
    group = draft.group("days")
    group.either |= draft.joined and bool(group.weekdays) and not days.months
    group.dates.append(days)
    group.year = int(year or group.year)
    draft.repeats |= not draft.aside and len(days.dates + days.nth + days.working) > 1 and not days.months


@_reads(r"from now on|from here on|going forward|sharp|exactly|please|or so|local time|only|starting now")
def _nothing(draft: Draft, found: re.Match[str]) -> None:
    """Words that change no slot."""


@_reads(
    rf"(?:every|in) (?:a )?(?:few|several|some) {UNIT}|(?:every )?(?:so often|now and (?:then|again)|once in a while)"
    r"|every 1 times a while|sometimes|occasionally|regularly|periodically|often|frequently|from time to time|soon"
)
def _vague(draft: Draft, found: re.Match[str]) -> None:
    draft.repeats |= not found[0].startswith(("in", "soon"))
    draft.problems.append(f'"{found[0]}" does not say exactly when')


@_reads(r"(?:bi|semi)-? ?(?:every )?(week|month|year|annual)(?:ly)?")
def _twofold(draft: Draft, found: re.Match[str]) -> None:
    unit = found[1].replace("annual", "year")
    draft.repeats = True
    draft.problems.append(f'it could mean twice a {unit} or "every 2 {unit}s"')


@_reads(rf"(\d+|(?:a )?few|several) ?(?:times|x) (?:an?|per|every) ({UNIT})")
def _count(draft: Draft, found: re.Match[str]) -> None:
    draft.count = int(found[1]) if found[1].isdigit() else 0, UNITS[found[2]]
    _period(draft, f"1 {found[2]}")


@_reads(r"of (?:the|every|a) (month|quarter|year)|(?:in|of) the (month)(?! of)")
def _within(draft: Draft, found: re.Match[str]) -> None:
    if not draft.aside:
        draft.within, draft.repeats = found[1] or found[2], True


@_reads(rf"every (?:({_LENGTH})|(other|\d+{_TH}) ({UNIT})(?! of)|({UNIT})(?<!\b[a-z]))")
def _every_length(draft: Draft, found: re.Match[str]) -> None:
    _period(draft, found[1] or (f"1 {found[4]}" if found[4] else f"{_rank(found[2].replace('other', '2'))} {found[3]}"))
    if found[4] in ("quarter", "quarters"):
        draft.within = "quarter"


def _period(draft: Draft, text: str) -> None:
    length, unit = _seconds(draft, text)
    draft.repeats, draft.aside = True, ""
    if unit < DAY or length % DAY or not length:
        draft.intervals.add(length)
    elif unit >= 30 * DAY:
        draft.periods.add((round(length / (30 * DAY)), "month"))
    else:
        weeks = round(length / (7 * DAY))
        draft.periods.add((round(length / DAY), "day") if length % (7 * DAY) or unit == DAY else (weeks, "week"))


@_reads(rf"every other(?= (?:{_WEEKDAY}|weekend|({_PART})))")
def _every_other(draft: Draft, found: re.Match[str]) -> None:
    _period(draft, "2 days" if found[1] else "2 weeks")


@_reads(
    rf"(?:in|after) (?:about |around )?({_LENGTH})(?: from now|['’]? time|['’]s time)?|({_LENGTH}) (?:from now|later)"
)
def _delay(draft: Draft, found: re.Match[str]) -> None:
    length, unit = _seconds(draft, found[1] or found[2])
    if draft.delay is not None:
        draft.problems.append("it gives two delays")
    if unit < DAY or length % DAY:
        draft.delay = length
    else:
        name, size = ("months", 30 * DAY) if unit >= 30 * DAY else ("days", DAY)
        _ahead(draft, f"whole {name}", round(length / size))


def _ahead(draft: Draft, unit: str, count: int) -> None:
    group = draft.group("days")
    if group.ahead.setdefault(unit, count) != count:
        draft.problems.append("it names two different days, and a job that runs once has one")


@_reads(rf"for (?:the next )?({_LENGTH})")
def _lasting(draft: Draft, found: re.Match[str]) -> None:
    draft.lasting, unit = _seconds(draft, found[1])
    if unit >= 30 * DAY:
        draft.problems.append('months differ in length, so give the last day with "until"')


@_reads(rf"(?:at )?(?:minute |:)(\d\d?)|(?:at )?{_PAST} (past|after|to)(?: the hour| (?=every hour)|(?! \d| midn))")
def _minute(draft: Draft, found: re.Match[str]) -> None:
    minute = int(found[1]) if found[1] else _past(found[2])
    if minute > 59:
        draft.problems.append(f"an hour has no minute {minute}")
    draft.minutes.append(-minute % 60 if found[3] == "to" else minute)


def _past(text: str) -> int:
    return 30 if text == "half" else 15 if "quarter" in text else _rank(text)


@_reads(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)")
def _iso_date(draft: Draft, found: re.Match[str]) -> None:
    _add_dates(draft, Days(months=(int(found[2]),), dates=(int(found[3]),)), found[1])


@_reads(r"\d\d?/\d\d?(?:/\d+)?|\d\d?[.-]\d\d?[.-]\d+")
def _unclear_date(draft: Draft, found: re.Match[str]) -> None:
    draft.problems.append(f'in "{found[0]}" either number could be the month, so write the month in words')


@_reads(
    rf"(?:at )?(half|(?:a )?quarter|\d\d? ?min(?:ute)?s?|\d\d?(?= past| after)|(?<=at )(?:5|10|20|25)) "
    rf"(past|after|to|before) ({_TIME})"
)
def _time_past(draft: Draft, found: re.Match[str]) -> None:
    if _past(found[1]) > 59:
        draft.problems.append(f'"{found[0]}" is not a time')
    _add_time(draft, Clock(found[3], shift=60 * _past(found[1]) * (1 if found[2] in ("past", "after") else -1)))


@_reads(
    rf"(?:(between )|from )?(?:({_PART}) )?({_TIME})(?(1)(?: and |{_TO})|{_TO})(?:({_PART}) )?({_TIME})(?! {_MONTH})"
    rf"(?: (?:in the|at) ({_PART}))?"
)
def _window(draft: Draft, found: re.Match[str]) -> None:
    if draft.window:
        draft.problems.append("it gives two ranges of hours, so make a job for each")
    part = found[2] or (draft.parts.pop() if draft.parts else "")
    draft.window, draft.aside = (Clock(found[3], part), Clock(found[5], found[4] or found[6] or part)), ""


@_reads(rf"({_RANK}(?:{_NEXT}{_RANK})*) (?:(weekday)s?|({_WEEKDAY}(?:{_AND}{_WEEKDAY})*))")
def _nth(draft: Draft, found: re.Match[str]) -> None:
    ranks = _ranks(found[1])
    of_month = draft.aside or (draft.repeats and ranks not in ((2,), (3,), (4,), (5,), (6,)))
    if not of_month and not re.search(rf"month|quarter|year|\b{_MONTH}", found.string):
        draft.problems.append(f'"{found[0]}" could count weeks, as "every 2 weeks" does, or lack "of the month"')
    _add_dates(draft, Days(working=ranks) if found[2] else Days(weekdays=tuple(_weekdays(found[3])), nth=ranks))


@_reads(rf"((?:{_RANK}|\d\d?)(?:{_NEXT}(?:{_RANK}|\d\d?))*)(?: day)?(?: of | ?)({_MONTH}(?:{_AND}{_MONTH})*){_YEAR}")
def _day_and_month(draft: Draft, found: re.Match[str]) -> None:
    months = tuple(MONTHS[name[:3]] for name in re.findall(rf"\b{_MONTH}", found[2]))
    _add_dates(draft, Days(months=months, dates=_ranks(found[1])), found[3])


@_reads(rf"({_MONTH}) (?:the )?(\d\d?{_TH}?{_NO_TIME}(?:{_NEXT}\d\d?{_TH})*)(?! (?:day|weekday|{_WEEKDAY})){_YEAR}")
def _month_and_day(draft: Draft, found: re.Match[str]) -> None:
    _add_dates(draft, Days(months=(MONTHS[found[1][:3]],), dates=_ranks(found[2])), found[3])


@_reads(
    rf"(?:{_RANK}{_NEXT})*(?:{_RANK} days?|\d+{_TH}|last(?= of))|(?:on(?: the)?|days?) \d\d?(?:{_NEXT}\d\d?{_NO_TIME})*"
    rf"{_NO_TIME}(?!(?:{_NEXT}\d+{_TH}?)*(?: of)? {_MONTH}|[-/.]\d)"
)
def _dates(draft: Draft, found: re.Match[str]) -> None:
    _add_dates(draft, Days(dates=_ranks(found[0])))


@_reads(
    rf"(?:(next|this coming|this|coming) )?({_WEEKDAY}(?:(?:{_TO}|{_AND}|/| ){_WEEKDAY})*|week(?:day|end)s?(?: days?)?)"
)
def _weekday(draft: Draft, found: re.Match[str]) -> None:
    group = draft.group("days")
    named = [5, 6] if found[2].startswith("weekend") else list(WORKING) if "week" in found[2] else _weekdays(found[2])
    group.either |= draft.joined and bool(group.dates) and not group.dates[-1].months
    group.weekdays += named
    group.not_today |= found[1] == "next"
    if found[1] and len(named) > 1:
        draft.problems.append(f'"{found[0]}" is more than one day')
    draft.repeats |= not (draft.aside or found[1]) and (len(group.weekdays) > 1 or found[2].endswith("days"))


@_reads(rf"(?:month of )?({_MONTH}(?:(?:{_TO}|{_AND}){_MONTH}(?! \d\d?\b{_NO_TIME}))*)")
def _months(draft: Draft, found: re.Match[str]) -> None:
    draft.group("days").months += _listed(found[1], rf"\b{_MONTH}", lambda name: MONTHS[name[:3]], 12)


@_reads(
    rf"today|tonight|(?:day after )?tomorrow|yesterday|this(?= (?:{_PART}))"
    r"|(this|next) (week|month|year)|week after next"
)
def _relative(draft: Draft, found: re.Match[str]) -> None:
    if found[1] or found[0] == "week after next":
        _ahead(draft, found[2] or "week", {"this": 0, "next": 1}.get(found[1], 2))
    else:
        _ahead(draft, "day", {"tomorrow": 1, "day after tomorrow": 2, "yesterday": -1}.get(found[0], 0))
    if found[0] == "tonight":
        _add_part(draft, "night")


@_reads(rf"(?:(?:in the|at) )?({_PART})(s)?")
def _part(draft: Draft, found: re.Match[str]) -> None:
    draft.repeats |= bool(found[2])
    if found[0].endswith(("at midday", "every midday")) or (
        found[1] == "midday" and not re.search(r"\d", found.string)
    ):
        _add_time(draft, Clock("12pm"))
    else:
        _add_part(draft, found[1], leads=bool(re.match(r" (?:at )?\d", found.string[found.end() :])))


def _add_part(draft: Draft, part: str, leads: bool = False) -> None:
    """A part of the day goes with the times before it, as in "7 in the evening", or else waits for the next."""
    times = draft.groups[-1].times
    if times and not draft.joined and not leads and not draft.parts and times[-1].part != part:
        for clock in [clock for clock in times[:-1] if not clock.part and not clock.text.endswith("m")] + times[-1:]:
            clock.part = part
    else:
        draft.parts.append(part)


@_reads(rf"(at (?:about |around )?|@ ?)?({_TIME})(?! ?{UNIT}\b| ?(?:past|after) |(?<=[05]) to \d)")
def _time(draft: Draft, found: re.Match[str]) -> None:
    if found[2].isdigit() and found.string[: found.start()].endswith(("every ", "in ", "after ")):
        draft.problems.append(f'"{found[2]}" has no unit, such as minutes or days')
    _add_time(draft, Clock(found[2]))


def _add_time(draft: Draft, clock: Clock) -> None:
    group = draft.group("time")
    if group.times and not draft.joined:
        draft.problems.append(f'"{group.times[-1].text}" and "{clock.text}" are both times, with no "and" between them')
    # In "every evening at 6 and 9" the evening goes on. In "morning at 9 and 17:00" it plainly does not.
    carried = group.times[-1].part if group.times and re.fullmatch(r"(?:[1-9]|1[01])(?::\d\d)?", clock.text) else ""
    group.times += [Clock(clock.text, part, clock.shift) for part in draft.parts or [carried]]
    draft.parts.clear()


@_reads(
    r"(except(?: for)?|excluding|but not|but|not|apart from|other than|skipping)"
    r"|((?:starting|beginning)(?: from)?|as of|from(?! now| every))|until|till|up to|ending"
)
def _aside(draft: Draft, found: re.Match[str]) -> None:
    draft.aside = "except" if found[1] else "starting" if found[2] else "until"
    draft.asides.setdefault(draft.aside, Group())
    draft.dangling = found[0]


@_reads("every")
def _every(draft: Draft, found: re.Match[str]) -> None:
    draft.repeats, draft.dangling = True, "every"
    if not found.string[: found.start()].endswith("except "):
        draft.aside = ""
