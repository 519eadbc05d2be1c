"""The numbers, dates, addresses and names in a text: what a model must neither lose nor make up."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from desktop_agent.core.days import MONTH_NAMES
from desktop_agent.core.names import fold
from desktop_agent.core.numerals import with_digits
from desktop_agent.skills.prose import structure
from desktop_agent.skills.prose.terms import COMMON

_MONTHS = MONTH_NAMES[0]
_MONTH = rf"(?:{'|'.join(_MONTHS)}|(?:Jan|Feb|Mar|Apr|Jun|Jul|Aug|Sept?|Oct|Nov|Dec)\b)"
_LONE_MONTH = rf"(?:(?!May){_MONTH}|(?<=[a-z,] )May)"
"""Alone, "May" may begin a question."""
_WEEKDAY = r"(?i:(?:mon|tues|wednes|thurs|fri|satur|sun)day)"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_FIGURE = r"\d+(?:[.,]\d+)*"
_SPELT = (
    r"(?i:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(?:thir|four|for|fif|six|seven|eigh|nine)(?:teen|ty)"
    r"|twenty|hundred|thousand)"
)
_SCALE = r"(?: (?:[mb]illion))?"
_KINDS = {
    "address": r"(?a:[\w.+-]{1,64}@[\w-]+(?:\.[\w-]+)+|(?:https?://|www\.)[!-~]*[\w/])"
    r"|\b\d{1,5}[a-z]? (?:[A-Z][a-z]+ ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Way|Square|Boulevard)\b",
    "date": rf"\b(?:{_DAY}(?: of)? {_MONTH}|{_MONTH}\.? {_DAY}\b|{_LONE_MONTH}\b)(?:,? \d{{4}}\b)?|\b{_WEEKDAY}"
    r"|\d{4}-\d\d-\d\d|\b\d\d?[./]\d\d?[./]\d{2,4}\b",
    "phone": r"(?:\+\d{1,3}[ -]?)?(?:\(\d{2,5}\) ?|\b\d{2,5}[ -])\d{3,4}[ -]\d{3,4}\b",
    "time": r"\b\d\d?(?::\d\d)? ?(?i:[ap]m\b|[ap]\.m\.)|\b\d\d?:\d\d\b",
    "amount": rf"[$€£¥] ?{_FIGURE}{_SCALE}|{_FIGURE}{_SCALE} ?(?:[$€£¥]|(?:dollar|euro|pound)s?\b)",
    "number": rf"{_FIGURE}(?:st|nd|rd|th)?{_SCALE}(?: ?%| per ?cent)?|\b{_SPELT}(?:[ -](?:{_SPELT}|one))*\b{_SCALE}",
}
_DETAIL = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _KINDS.items()))
_UNITS = {"$": "$|dollar|usd", "€": "€|eur", "£": "£|pound|gbp", "¥": "¥|yen|yuan", "%": "%|percent|per cent"}
_UNITS |= {"million": "million", "billion": "billion"}
_CAPITALIZED = re.compile(r"(?<![\w'’\[])[^\W\d_a-z][^\W\d_]+")
_ACTING = re.compile(r" (?:said|says|asked|asks|wrote|told|wants|thinks|agreed|called|phoned|promised)\b")
_TITLES = frozenset(("mr", "mrs", "ms", "dr", "ok", "asap", "fyi", "am", "pm", "sir", "madam"))


@dataclass(frozen=True)
class Detail:
    kind: str
    text: str
    start: int
    keys: frozenset[str]
    """What it states, however that is spelt: "3rd of May" has the keys of "May 3"."""


def details(text: str) -> list[Detail]:
    text = re.sub(r"\s", " ", text)  # A date may be wrapped.
    found = ((str(each.lastgroup), each) for each in _DETAIL.finditer(text))
    return [Detail(kind, each[0], each.start(), _keys(kind, each[0])) for kind, each in found]


def unfounded(text: str, source: str) -> list[Detail]:
    """The details of `text` that `source` does not hold."""
    known = {key for each in details(source) for key in each.keys} | _figures(source) | _words(source)
    known |= {_MONTHS[int(each) - 1][:3].lower() for each in re.findall(r"\d{4}-(0[1-9]|1[0-2])-\d\d", source)}
    return [each for each in details(text) if not each.keys <= known]


def names(text: str, whole: str = "") -> list[str]:
    """Words with a capital that grammar does not explain. One that begins a sentence needs a sign in `whole`."""
    starts = set(_openings(text))
    taken = {at for each in details(text) if each.kind != "address" for at in range(*_span(each))}
    found = []
    for word in _CAPITALIZED.finditer(text):
        if word[0].istitle() and fold(word[0]) not in COMMON | _TITLES and word.start() not in taken:
            is_inside = word.start() not in starts or _ACTING.match(text, word.end())
            found += [word[0]] if is_inside or re.search(rf"[a-z,] {word[0]}\b", whole or text) else []
    return list(dict.fromkeys(found))


def strangers(text: str, source: str, whole: str = "") -> list[str]:
    """The names in `text` that `source` does not hold, in any letter case."""
    known = fold(source)
    return [
        name for name in names(text, whole) if not re.search(rf"\b{re.escape(fold(name).removesuffix('s'))}", known)
    ]


def _openings(text: str) -> Iterator[int]:
    for block in structure.blocks(text):
        for sentence in structure.sentences(text, block):
            if first := re.compile(r"[^\W\d_]+").search(text, sentence.start, sentence.end):
                yield first.start()
    yield from (each.end() for each in re.finditer(r": |[\"“]", text))


def _span(detail: Detail) -> tuple[int, int]:
    return detail.start, detail.start + len(detail.text)


def _keys(kind: str, text: str) -> frozenset[str]:
    if kind == "address":
        return frozenset([fold(text)] if " " not in text else [*_figures(text), fold(text.split()[1])])
    if kind == "date":
        return frozenset(_figures(text) | {fold(each)[:3] for each in re.findall(rf"{_MONTH}|{_WEEKDAY}", text)})
    return frozenset(_figures(text) | _units(text))


def _figures(text: str) -> set[str]:
    """Without the zeros that change nothing, so that 09:00 is 9 and 1,200.50 is 1200.5."""
    found = re.findall(_FIGURE, re.sub(r"(?<=\d):00\b", "", with_digits(text)))
    dates = (each.split(".") if each.count(".") > 1 else [each] for each in found)
    return {re.sub(r"^0+(?=\d)|\.00?$|(?<=\.\d)0$", "", figure) for each in dates for figure in each}


def _units(text: str) -> set[str]:
    return {unit for unit, words in _UNITS.items() if any(each in fold(text) for each in words.split("|"))}


def _words(text: str) -> set[str]:
    """What a hasty writer's words also state: "4 march" has its month."""
    words = set(re.findall(r"[^\W\d_]+", fold(text)))
    days = words & {"mon", "tue", "tues", "wed", "thu", "thurs", "fri", "sat", "sun"}
    months = {month[:3] for month in map(fold, _MONTHS) if words & {month, month[:3]}}
    return _units(text) | {word for word in words if len(word) > 3} | months | {day[:3] for day in days}
