"""Turns the user's words for a size, a length of time or a date into a value. Raises ValueError when it cannot."""

import re
from collections.abc import Iterable, Mapping
from datetime import datetime, timedelta
from typing import TypeVar

from dateutil import parser
from dateutil.relativedelta import relativedelta
from rapidfuzz import process
from rapidfuzz.distance import OSA

from desktop_agent.core.numerals import with_digits

T = TypeVar("T")


def _table(rows: Mapping[str, T]) -> dict[str, T]:
    return {word: value for words, value in rows.items() for word in words.split()}


SIZE_UNITS = _table({
    "b byte bytes 字节": 1,
    "k kb kbs kilobyte kilobytes kilo": 1000, "kib": 2**10,
    "m mb mbs meg megs mega megas megabyte megabytes 兆": 1000**2, "mib": 2**20,
    "g gb gbs gig gigs giga gigas gigabyte gigabytes": 1000**3, "gib": 2**30,
    "t tb terabyte terabytes": 1000**4, "tib": 2**40,
})  # fmt: skip
_DAY = 86400
TIME_UNITS = _table({
    "ms millisecond milliseconds 毫秒": 0.001,
    "s sec secs second seconds 秒 秒钟": 1,
    "min mins minute minutes 分 分钟": 60,
    "h hr hrs hour hours 小时 钟头": 3600,
    "d day days 天 日": _DAY,
    "w wk wks week weeks 周 星期 礼拜": 7 * _DAY,
    "fortnight fortnights": 14 * _DAY,
    "mo mos mth mths month months 月": 30 * _DAY,
    "quarter quarters 季度": 90 * _DAY,
    "y yr yrs year years 年": 360 * _DAY,
    "decade decades": 3600 * _DAY,
})  # fmt: skip
_MONTH_NAMES = "january february march april may june july august september october november december"
_WEEKDAY_NAMES = "monday tuesday wednesday thursday friday saturday sunday"
MONTHS = {form: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for form in (name, name[:3], name[:4])}
WEEKDAYS = {form: n for n, name in enumerate(_WEEKDAY_NAMES.split()) for form in (name, name[:3], name[:4], name[:5])}
_DATE_WORDS = (*_MONTH_NAMES.split(), *_WEEKDAY_NAMES.split(), "today", "yesterday", "last", "this", "week", "weekend",
               "month", "year", "morning", "afternoon", "evening")  # fmt: skip
_CHINESE_DATES = {
    r"(?:这|本)个?(?:周|星期|礼拜)(?=[1-6日天])": "this ",
    r"上个?(?:周|星期|礼拜)(?=[1-6日天])": "previous ",
    r"(?:周|星期|礼拜)(?=[1-6日天])": "",
    r"今天(?:早上|上午)|今早": "this morning", r"今天下午": "this afternoon", r"今天|今日": "today",
    r"昨天(?:晚上)?|昨日|昨晚": "yesterday", r"前天": "day before yesterday",
    r"上个?周末": "last weekend", r"周末": "weekend",
    r"(?:这|本)1?个?(?:周|星期|礼拜)": "this week", r"上1?个?(?:周|星期|礼拜)": "last week",
    r"(?:这|本)个?月": "this month", r"上1?个?月": "last month",
    r"(?:这|本)个?季度": "this quarter", r"上1?个?季度": "last quarter",
}  # fmt: skip
_FILLER = re.compile(
    r"\b(?:the|about|around|roughly|over|than|more|less|past|previous|last|ago|old|older|of|in|for|within|back)\b"
    r"|最近|过去|超过|以上|以下|以前|之前|以内|之内|大于|小于|[近前内多个]"
)


def size(words: str) -> int:
    """Bytes. A megabyte is a million of them, as in most file managers."""
    return round(_amount(words, SIZE_UNITS))


def seconds(words: str) -> float:
    text = with_digits(words).strip()
    return float(text) if re.fullmatch(r"\d+(\.\d+)?", text) else _amount(words, TIME_UNITS)


def before(words: str, now: datetime) -> datetime:
    """The moment that "older than WORDS" or "before WORDS" means."""
    return _ago(words, now) or period(words, now)[0]


def after(words: str, now: datetime) -> datetime:
    """The moment that "newer than WORDS" or "since WORDS" means. "After March" starts when March ends."""
    if words.casefold().startswith("after "):
        return _ago(words[6:], now) or period(words[6:], now)[1]
    return _ago(words, now) or period(words, now)[0]


def during(words: str, now: datetime) -> tuple[datetime, datetime]:
    if not (start := _ago(words, now)):
        return period(words, now)
    if re.search(r"days? ago|天前", words.casefold()):
        return _span(_midnight(start), relativedelta(days=1))
    for unit, chinese in (("week", "周|星期|礼拜"), ("month", "月"), ("year", "年")):
        if re.search(f"{unit}s? ago|(?:{chinese})前", words.casefold()):
            return period(f"this {unit}", start)
    return start, _midnight(now) + timedelta(days=1)


def period(words: str, now: datetime) -> tuple[datetime, datetime]:
    """The start and end of a calendar period. A month or weekday alone is the latest one that has begun."""
    text = " ".join(_mended(word, _DATE_WORDS) for word in _english_date(words, now).split())
    text = re.sub(
        r"^(?:(?:from|in|on|since|before|during|earlier|the|(?:start|beginning) of) )+|'?s$(?<!\ds)", "", text
    )
    today = _midnight(now)
    monday = today - timedelta(days=today.weekday())
    month = today.replace(day=1)
    units = {
        "week": (monday, relativedelta(weeks=1)),
        "month": (month, relativedelta(months=1)),
        "quarter": (month - relativedelta(months=(month.month - 1) % 3), relativedelta(months=3)),
        "year": (month.replace(month=1), relativedelta(years=1)),
    }
    days_back = {"today": 0, "tonight": 0, "yesterday": 1, "last night": 1, "day before yesterday": 2}
    hours = {"this morning": (0, 12), "this afternoon": (12, 6), "this evening": (18, 6)}
    if text in days_back:
        return _span(today - timedelta(days=days_back[text]), relativedelta(days=1))
    if text in hours:
        return _span(today + timedelta(hours=hours[text][0]), relativedelta(hours=hours[text][1]))
    if re.fullmatch(r"(?:19|20)\d\d", text):
        return _span(datetime(int(text), 1, 1), relativedelta(years=1))
    which, _, name = text.rpartition(" ")
    if which in ("", "this", "last", "previous"):
        past = which in ("last", "previous")
        if name in units and which:
            start, length = units[name]
            return _span(start - length if past else start, length)
        if name == "weekend":
            return _span(monday + timedelta(days=5 if today.weekday() > 4 and not past else -2), relativedelta(days=2))
        if name in WEEKDAYS:
            day = monday + timedelta(days=WEEKDAYS[name])
            earlier = day > today or which == "previous" or (past and day == today)
            return _span(day - timedelta(days=7 * earlier), relativedelta(days=1))
        if name in MONTHS:
            start = month.replace(month=MONTHS[name])
            earlier = start > month or (past and start == month)
            return _span(start - relativedelta(years=earlier), relativedelta(months=1))
    return _date(re.sub(r"(last|this) year", lambda found: str(now.year - (found[1] == "last")), text), today)


def _english_date(words: str, now: datetime) -> str:
    text = re.sub(r"(?:以|之)?[前后]$|以来$|的$|份", "", with_digits(words).strip())
    if weekday := re.search(r"(?:周|星期|礼拜)([1-6日天])$", text):
        name = _WEEKDAY_NAMES.split()[int(weekday[1]) - 1 if weekday[1].isdigit() else 6]
    for pattern, english in _CHINESE_DATES.items():
        text = re.sub(pattern, english, text)
    if weekday:
        return text[:-1] + name
    for back, year in enumerate(("今年", "去年", "前年")):
        text = text.replace(year, f"{now.year - back}年")
    months = _MONTH_NAMES.split()
    text = re.sub(r"(?<!\d)(1[0-2]|0?[1-9]) ?月", lambda found: f" {months[int(found[1]) - 1][:3]} ", text)
    return re.sub(r"[年日号]", " ", text).strip()


def _date(text: str, today: datetime) -> tuple[datetime, datetime]:
    for day, ordinal in enumerate(("first", "second", "third", "fourth", "fifth"), 1):
        text = re.sub(rf"(?:\b([23])0[ -])?{ordinal}", rf"\g<1>{day}", text)
    if not re.search(r"[a-z]{3}|\d[-/.]\d", text):
        raise ValueError(f'"{text}" is not a date or a length of time')
    try:
        # Two different defaults reveal which parts the text left out.
        first, second = (parser.parse(text, default=datetime(*day)) for day in ((2000, 1, 1), (2004, 3, 2)))
        swapped = parser.parse(text, default=datetime(2000, 1, 1), dayfirst=True)
    except (ValueError, OverflowError):
        raise ValueError(f'"{text}" is not a date or a length of time') from None
    if first.month != second.month:
        raise ValueError(f'"{text}" names no month')
    if swapped != first and re.match(r"\d\d?[-/.]\d", text):
        raise ValueError(f'"{text}" could be {first:%B %d} or {swapped:%B %d}; write the month in words')
    start = _midnight(first.replace(tzinfo=None))
    if first.year != second.year:
        start += relativedelta(year=today.year)
        start -= relativedelta(years=start > today)
    return _span(start, relativedelta(days=1) if first.day == second.day else relativedelta(months=1))


def _ago(words: str, now: datetime) -> datetime | None:
    """None unless the words are a length of time. "The last month" is one; "last month" and "3月" are periods."""
    text = with_digits(words).strip()
    if re.fullmatch(r"(?:last|previous) [^\d ]+|(?:\d{4} ?年.*|\d+ ?月.*|(?:周|星期|礼拜).|前[天年])", text):
        return None
    try:
        length = _amount(words, TIME_UNITS)
    except ValueError:
        return None
    if length > 200 * 365 * _DAY:
        raise ValueError(f'"{words}" is too long ago')
    if re.search(r"mo|mth|quarter|y(?:r|ea)|\dy|decade|[月季年]", text):
        months, rest = divmod(length, 30 * _DAY)
        return now - relativedelta(months=int(months), seconds=int(rest))
    return now - timedelta(seconds=length)


def _amount(words: str, units: Mapping[str, float]) -> float:
    text = _FILLER.sub(" ", with_digits(words)).replace("-", " ")
    half = bool(re.search(r"\bhalf\b|半", text))
    whole = "and a half" in text
    text = re.sub(r"\b(?:and|half|an?)\b|半", " ", text)
    found = re.fullmatch(r"\s*(\d+(?:[.,]\d+)?)?\s*([^\d\s.,]+(?: bytes?)?)\.?\s*", text)
    unit = _mended(found[2].replace(" ", ""), units) if found else ""
    if not found or unit not in units:
        raise ValueError(f'"{words}" is not a number with a unit')
    count = float(found[1].replace(",", ".")) if found[1] else float(whole or not half)
    return (count + half / 2) * units[unit]


def _mended(word: str, known: Iterable[str]) -> str:
    """The known word that is one slip of the finger away, if there is one."""
    if word in known or word in MONTHS or word in WEEKDAYS or len(word) < 3 or not word.isascii() or not word.isalpha():
        return word
    found = process.extractOne(word, [each for each in known if len(each) > 3], scorer=OSA.distance, score_cutoff=1)
    return found[0] if found and found[0][0] == word[0] else word


def _midnight(moment: datetime) -> datetime:
    return moment.replace(hour=0, minute=0, second=0, microsecond=0)


def _span(start: datetime, length: relativedelta) -> tuple[datetime, datetime]:
    return start, start + length
