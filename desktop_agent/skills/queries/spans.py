"""Where a question speaks of a number or a date. The model only copies such a span; code reads it."""

import re
from decimal import Decimal
from typing import NamedTuple

from desktop_agent.core.amounts import Mark, reading
from desktop_agent.core.numerals import with_digits

MONTH = (
    "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?"
    "|nov(?:ember)?|dec(?:ember)?"
)
_SPELT = (
    "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen"
    "|(?:twen|thir|for|fif|six|seven|eigh|nine)ty|hundred|thousand|dozen"
)
PLACES = {"second": 2, "2nd": 2, "third": 3, "3rd": 3, "fourth": 4, "4th": 4, "fifth": 5, "5th": 5}
_HAN = "[零〇一二两三四五六七八九十百千]+"
_SCALES = {"k": 10**3, "thousand": 10**3, "grand": 10**3, "千": 10**3, "万": 10**4, "m": 10**6, "million": 10**6}
_SCALES |= {"亿": 10**8, "bn": 10**9, "billion": 10**9}
_START, _END = r"(?<![a-z0-9])", r"(?![a-z0-9])"
_SCALE = rf"(?:(?:k|m|bn| thousand| grand| million| billion){_END}|[千万亿])"
_NUMBER = re.compile(
    rf"{_START}(?:{'|'.join(PLACES)}){_END}"
    rf"|(?:(?<![\w-])-)?(?<![0-9])(?:\d{{1,3}}(?: \d{{3}})+(?!\d)|\d+)(?:[.,']\d+)*{_SCALE}?"
    rf"|{_START}(?:a million|(?:{_SPELT})(?:[ -](?:{_SPELT}))*(?: million)?){_END}|{_HAN}[万亿]?"
)
_YEAR = r"(?:19|20)\d\d"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?:st|nd|rd|th)?"
_OF_YEAR = rf"(?:,? (?:of |in )?(?:{_YEAR}|(?:this|last|next) year))?"
_COUNT = rf"(?:\d{{1,2}}|{_HAN})"
_HAN_YEAR = rf"(?:{_YEAR} ?年|[今去前明]年)的? ?"
_DATE = re.compile(
    rf"{_START}(?:\d{{4}}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d{{4}}|\d\d)"
    rf"|{_YEAR}[-/](?:1[0-2]|0?[1-9])|(?:1[0-2]|0?[1-9])/{_YEAR}"
    rf"|(?:{_DAY}(?: of |[ -]|\. )(?:{MONTH})(?:-{_YEAR})?|(?:{MONTH})\.? (?:the )?{_DAY}|{MONTH}){_OF_YEAR}"
    rf"|{_YEAR}[ -]?[qh][1-4]"
    rf"|(?:q[1-4]|h[12]|quarter [1-4]|(?:first|second|third|fourth|1st|2nd|3rd|4th) (?:quarter|half)){_OF_YEAR}"
    rf"|(?:last|final) quarter (?:of )?{_YEAR}"
    rf"|(?:this|last|next|past|previous) (?:(?:\d+|{_SPELT}) )?(?:day|week|month|quarter|year)s?"
    rf"|today|yesterday|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun|week)days?|weekends?){_END}"
    rf"|(?:{_HAN_YEAR})?(?:{_COUNT} ?月份?(?: ?{_COUNT} ?[日号])?|第?[一二三四1-4]季度|[上下]半年)"
    rf"|{_YEAR} ?年|[今去前明]年|[今昨明]天"
    rf"|(?:本|[这上下]个?)(?:月|周|季度)|周末|(?:最近|过去|近){_COUNT}(?:天|周|个月|年)"
    rf"|{_START}(?<![$€£¥#])(?<!\d[.,]){_YEAR}{_END}(?![.,]\d)"
)


class Span(NamedTuple):
    start: int
    end: int
    text: str

    def overlaps(self, other: "Span") -> bool:
        return self.start < other.end and other.start < self.end

    def holds(self, other: "Span") -> bool:
        return self.start <= other.start and other.end <= self.end


def dates(text: str) -> list[Span]:
    return [Span(*each.span(), each[0]) for each in _DATE.finditer(text) if not text.startswith("may i ", each.start())]


def numbers(text: str) -> list[Span]:
    return [Span(*each.span(), each[0]) for each in _NUMBER.finditer(text)]


def number(text: str, mark: Mark | None = None) -> Decimal | None:
    """In a question, 1,500 is fifteen hundred and 1.500 one and a half, unless the user speaks of a decimal comma."""
    if text in PLACES:
        return Decimal(PLACES[text])
    scale = re.search(f"(?<=.){_SCALE}$", text) if re.match(r"[-\d]|.*(million|[万亿])$", text) else None
    digits = text[: scale.start()] if scale else text
    read = reading(digits if re.match(r"[-\d]", digits) else "1" if digits == "a" else with_digits(digits))
    either = (read.comma, read.point) if mark == "comma" else (read.point, read.comma)
    value = next((each for each in either if each is not None), None)
    return value * _SCALES[scale[0].strip()] if scale and value is not None else value
