"""Where a cell holds a date, an amount, a code or the like."""

import re
from dataclasses import dataclass
from functools import lru_cache

from desktop_agent.core import days
from desktop_agent.core.amounts import CURRENCIES
from desktop_agent.skills.fields.vocabulary import Kind

_ACCENTED = str.maketrans({"a": "[aä]", "e": "[eé]", "u": "[uû]", "c": "[cç]"})
_MONTH = rf"(?:{'|'.join(sorted(days.MONTHS, key=len, reverse=True)).translate(_ACCENTED)})\.?"
_DAY = r"[0-3]?\d(?:st|nd|rd|th|er)?"
_YEAR = r"(?:19|20)\d\d"
_TIME = r"(?=\d\d:\d\d|\D|$)"
"""OCR runs a time into the date before it."""
_DATE = (
    rf"(?<![\d/-]){_YEAR}(?: ?年 ?\d\d? ?月 ?\d\d? ?[日号]?|(?P<a>[-/.])[01]?\d(?P=a)[0-3]?\d{_TIME}(?![-/]\d))"
    rf"|(?<![\d/])(?<!\d[.-])[0-3]?\d(?P<b>[-/.]) ?[0-3]?\d(?P=b) ?(?:{_YEAR}|\d\d){_TIME}(?![/.]\d)"
    rf"|(?<!\d){_DAY}(?:\.? ?| of | de |[-/]){_MONTH}(?:(?:,? ?| de |[-/]){_YEAR}|(?:[-/ ]| ?')\d\d(?![:.,]\d)){_TIME}"
    rf"|{_MONTH} ?{_DAY}[,.]? ?(?:{_YEAR}|'\d\d){_TIME}"
)
CURRENCY = rf"(?:US|CA|AU|NZ|HK|[ACSR])?\$|[£¥￥€₹₽₩₺₪₫₴฿元円]|{CURRENCIES}|NZD|HKD|SGD|ZAR|MXN|AED|Euro?\b|\bkr\b\.?|\bFr\.|\bRs\.?|zł|Kč|\bFt\b"  # noqa: E501
_GROUPED = r"\d{1,3}(?:(?:[,.'’]\d{2,3})*[,.'’]\d{3}|(?: \d{3})+(?=,\d\d|\.\d\d| ?[^\w\s]| ?[A-Zkz]))"
_NUMBER = rf"(?:{_GROUPED}|\d{{1,9}})"
_END = r"(?![.,]?\d| ?%)"
_MONEY = (
    rf"(?:{CURRENCY}) ?[-−–(]?{_NUMBER}(?:[.,](?:\d\d?|--?))?{_END}"
    rf"|(?<![\d/])(?<!\d[.,]){_NUMBER}(?:(?:[.,](?:\d\d?|--?))? ?(?:{CURRENCY})(?! ?\d)|[.,]\d\d{_END})"
    rf"|(?<![\w/.,-])\d{{1,3}}(?:[,.]\d{{3}})+{_END}"
)
_AMOUNT = rf"(?P<open>\()?(?:(?<![\w-])[-−–])?(?:{_MONEY})(?: ?(?:{CURRENCY})(?! ?\d))?(?(open)\)|(?:-(?!\w)| ?CR\b|(?<=\d)\))?)"  # noqa: E501
_WHOLE_CODE = (
    r"(?:^|(?<=: ))(?:(?:(?!N[OR] |ID |PO |REF |TEL )[A-Z]{1,3} )?\d{2,}(?: \d{2,})*"
    r"|(?!n[or]\d)[a-z]{0,3}\d[a-z\d_-]{5,})$"
)
"""Spaces and small letters belong to a code only where it is all that follows its label."""
_PATTERNS: dict[Kind, re.Pattern[str]] = {
    "email": re.compile(r"(?a)[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+"),
    "iban": re.compile(r"[A-Z]{2}\d\d(?: ?[A-Z\d]{4}){3,7}(?: ?\d[A-Z\d]{0,2}(?![a-z\d]))?"),
    "date": re.compile(_DATE, re.IGNORECASE),
    "phone": re.compile(
        r"\+\d[\d ()./-]{7,18}\d|\(\d{3,5}\) ?\d{3,4}[ -]?\d{3,4}|(?<![\w-])0\d{2,4} \d{3,4} ?\d{3,4}\b"
    ),
    "amount": re.compile(_AMOUNT),
    "code": re.compile(
        rf"(?a){_WHOLE_CODE}|"
        r"(?:[A-Z]{1,6}[-/_]?){0,3}(?<!\d)\d(?:[A-Z\d]|[-/_.](?=[A-Z]*\d|[A-Z]{1,3}\b))*(?<![-/_.])"
    ),
}
_NO_CODE = re.compile(r"\d\d?:\d\d(?::\d\d)?(?: [-+]\d{4})?|\d[\d.,]* ?%")
"""A time of day, or a rate."""


@dataclass(frozen=True)
class Spot:
    kind: Kind
    start: int
    end: int
    text: str


@lru_cache(4096)
def spots(cell: str) -> tuple[Spot, ...]:
    """From left to right. No two overlap, so the digits of a date are never an amount as well."""
    found, rest = [], cell
    for kind, pattern in _PATTERNS.items():
        if kind == "code":
            rest = _NO_CODE.sub(lambda match: "\0" * len(match[0]), rest)
        for match in pattern.finditer(rest):
            start, end = match.span()
            if end - start < 2:
                continue
            if kind == "date" and re.search(r"[A-Z]-$", rest[:start]):  # As in INV-2026-03-04.
                continue
            found.append(Spot(kind, start, end, cell[start:end]))
            rest = rest[:start] + "\0" * (end - start) + rest[end:]
    return tuple(sorted(found, key=lambda each: each.start))


def is_value(cell: str) -> bool:
    """Whether it is mostly figures."""
    figures = sum(each.end - each.start for each in spots(cell))
    return figures > 0.5 * len(cell) or not any(map(str.isalpha, cell))
