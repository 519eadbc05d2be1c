"""Brings the many ways to write one thing in a schedule down to one, so that the grammar can stay small."""

import re
import unicodedata

from desktop_agent.automation.when.chinese import in_english
from desktop_agent.core.numerals import with_digits
from desktop_agent.core.quantities import TIME_UNITS

UNITS = {word: length for word, length in TIME_UNITS.items() if word.isascii()} | {"m": 60}
UNIT = f"(?:{'|'.join(sorted(UNITS, key=len, reverse=True))})"

_ORDINALS = """first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth
    fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""
_RANKS = {word: rank for rank, word in enumerate(_ORDINALS.split(), 1)} | {"thirtieth": 30}
_HOUR = "one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]+teen"
_MINUTES = r"(?:twenty|thirty|forty|fifty)(?:[ -](?:one|two|three|four|five|six|seven|eight|nine))?|ten|[a-z]+teen"
_RANKED = r"(?:and|or|to|of|last|day|week|month|hour|year|working|business|mon|tue|wed|thu|fri|sat|sun)"
_REWRITES = (
    (r"(?<![a-z])([ap])\.m\b\.?", r"\1m"),
    (r"\s*\bo['’ ]?clock\b|(?<=\d)o['’]?clock\b", ":00"),
    (r"\bat (\d\d?) ([0-5]\d)\b(?! [a-z]{3})", r"at \1:\2"),
    (r"(?<![\d.])(\d\d?)[. ]([0-5]\d)(?= ?[ap]m\b)", r"\1:\2"),
    (r"\bat ([0-2]?\d)[h.]?([0-5]\d)(?: ?h(?:rs|ours)?)?\b", r"at \1:\2"),
    (r"\bat (\d\d?)h\b", r"at \1:00"),
    (r"(?<![\d.])(?<!on )(1[3-9]|2[0-3])\.([0-5]\d)(?=$|,| and| on| every)", r"\1:\2"),
    (r"(?<=-\d\d)t(?=\d\d:)", " "),
    (r"\b(?:12(?::00)? )?noon\b|\b12 midday\b", "12:00pm"),
    (r"\b12(?::00)? midnight\b", "midnight"),
    (r"\bmidnight (?=\d+:)", "small hours "),
    (r"\beveryday\b", "every day"),
    (r"\beach and every\b|\beach\b|\bevery single\b", "every"),
    (r"\b(?:on )?alternat(?:e|ing)\b", "every other"),
    (r"\b(?:tmrw?|tmw)\b", "tomorrow"),
    (r"\b(?:work(?:ing)?|business|week)[ -]?(days?)\b", r"week\1"),
    (r"\bweek(nights?)\b", r"weekdays \1"),
    (r"\bon the half[ -]hour\b", "at minute 30"),
    (r"\b(?:on|at) the (?:top of the )?hour\b", "at minute 0"),
    (r"\b(?:top|start) of (?:the|every) hour\b", "every hour at minute 0"),
    (r"\bhalf[ -]?hourly\b", "every 30 minutes"),
    (r"\b3 quarters of an hour\b", "45 minutes"),
    (r"\b(?:a )?quarter(?: of an |[ -])hour\b", "15 minutes"),
    (rf"\b(\d+) and a half ({UNIT})\b", r"\1.5 \2"),
    (rf"\b(\d+) ({UNIT}) and a half\b", r"\1.5 \2"),
    (rf"\b(?:an? )?({UNIT}) and a half\b", r"1.5 \1"),
    (rf"\b(?:a )?half[ -](?:an? )?({UNIT})\b", r"0.5 \1"),
    (rf"(?:\b(in|after|for) |^)an? ({UNIT})\b(?! (?:past|to)\b)", r"\1 1 \2"),
    (r"\bfinal\b", "last"),
    (r"\bpenultimate\b|\bnext[ -]to[ -]last\b", "2nd last"),
    (r"(?<=\d(?:st|nd|rd|th))[ -](?:to[ -])?last\b", "-last"),
    (r"\bmonth[ -]end\b", "last day of the month"),
    (r"\bend of\b", "last day of"),
    (r"\b(?:start|beginning) of\b", "1st day of"),
    (r"\b(day|week|month|year)[ -]?(?<!day)ly\b", r"every \1"),
    (r"\bdaily\b", "every day"),
    (r"\bannually\b", "every year"),
    (r"\b(hour|night|fortnight|quarter)ly\b", r"every \1"),
    (r"\bonce (?=every)", ""),
    (r"\bonce (?=an?\b|per\b)", "1 times "),
    (r"\btwice\b", "2 times"),
    (r"\bthrice\b", "3 times"),
)


def plain(words: str) -> str:
    """The words in lower-case English, with digits, single spaces, and one spelling for each thing."""
    text = " ".join(unicodedata.normalize("NFKC", words).casefold().split())
    text = re.sub("[–—~]", "-", text).replace("&", " and ").replace(";", ",")
    text = re.sub(r"\b(?:a )?couple(?: of)?\b", "few", text)
    if not text.isascii():
        text = " ".join(in_english(text).split())
    # Added up, as other numbers in words are, "nine thirty" would be 39.
    text = re.sub(rf"\b({_HOUR})[ -](?:({_MINUTES})|oh?[ -]({_HOUR}))\b(?![ -]?(?:{'|'.join(_RANKS)}))", _spoken, text)
    text = re.sub(rf"\b(?:(twenty|thirty)[ -])?({'|'.join(_RANKS)})\b", _ordinal, text)
    text = with_digits(text)
    for pattern, replacement in _REWRITES:
        text = re.sub(pattern, replacement, text)
    return " ".join(text.split()).replace(" ,", ",").rstrip(".!")


def _spoken(found: re.Match[str]) -> str:
    minutes = with_digits(found[2] or found[3])
    return f"{with_digits(found[1])}:{minutes:0>2}" if minutes.isdigit() else found[0]


def _ordinal(found: re.Match[str]) -> str:
    before, rest = found.string[: found.start()], found.string[found.end() :]
    if found[2] == "second" and not (before.endswith("the ") or re.match(rf",?[ -]{_RANKED}", rest)):
        return found[0]
    return f"{_RANKS[found[2]] + {'twenty': 20, 'thirty': 30}.get(found[1], 0)}th"
