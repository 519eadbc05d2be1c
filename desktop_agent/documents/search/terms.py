"""The terms under which text is indexed and looked up: stems, numbers, and Chinese characters and pairs."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

from desktop_agent.core.days import MONTH_NAMES
from desktop_agent.core.names import HAN, split_extension

WORD = re.compile(rf"[{HAN}]+|[^\W_{HAN}]+(?:(?:-|(?<=\d)[,.](?=\d))[^\W_{HAN}]+)*")
_PIECE = re.compile(r"\d+(?:\.\d+)?|[^\W\d_]+")
_HAN = re.compile(f"[{HAN}]")
_DATE = re.compile(r"(?<!\d)(?:\d{4}[-/.](\d\d)(?!\d)|(\d\d?)[-/.](\d\d?)[-/.]\d{4}(?!\d))")
MONTHS = [name.lower() for name in MONTH_NAMES[0]]
_ALIKE = {month[:3]: month for month in MONTHS} | {"sept": "september", "st": "street", "rd": "road", "ave": "avenue"}
_KINDS = {"eml": "email mail message 邮件"} | dict.fromkeys(["xlsx", "xls", "ods", "csv"], "spreadsheet sheet 表格")
_LONGEST = 40


def is_chinese(text: str) -> bool:
    """Whether it is mostly so. Two characters make about one word."""
    return len(_HAN.findall(text)) > len(re.findall(r"[A-Za-z]{2,}", text))


def has_han(text: str) -> bool:
    return bool(_HAN.search(text))


def normal(text: str) -> str:
    return unicodedata.normalize("NFKC", text).replace("’", "'").replace("\u00ad", "")


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    """Letter case, accents, hyphens and a number's leading zeros make no difference."""
    from snowballstemmer.english_stemmer import EnglishStemmer

    word = bare(re.sub(r"(?<=\d)\.(?=\d)", "p", word))  # 2.0 is not 20.
    return word.lstrip("0") or "0" if word.isdigit() else str(EnglishStemmer().stemWord(_ALIKE.get(word, word)))


@lru_cache(maxsize=20_000)
def bare(word: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFKD", word.casefold()[:_LONGEST]) if char.isalnum())


def forget() -> None:
    """Frees the memory of the words that were met."""
    stem.cache_clear()
    bare.cache_clear()


def pieces(word: str) -> list[str]:
    """KX-200 has two, and 1,200 one."""
    return [stem(each) for each in _PIECE.findall(re.sub(r"(?<=\d),(?=\d{3}(?!\d))", "", word))]


def of(text: str) -> set[str]:
    text = normal(text)
    found = {term for word in WORD.findall(text) for term in _of_word(word)}
    # Which number of 03/04/2026 is the month is not known, so it is found under both.
    months = (int(each) for date in _DATE.findall(text) for each in date if each)
    return found | {stem(MONTHS[each - 1]) for each in months if 1 <= each <= len(MONTHS)}


def columns(text: str) -> tuple[str, str, str]:
    """Every term; the words that are written in small letters; and those that are written as names."""
    text = normal(text)
    words = re.findall(r"(?<![\w@./-])[^\W\d_]+(?![\w@]|\.\w)", text)  # Not the small letters of an address.
    proper = set()
    for one, other in re.findall(r"\b([^\W\d_]+) (?=([^\W\d_]+))", text):
        if other[0].isupper():
            proper |= {bare(other), *([bare(one), second(other)] if one[0].isupper() else [])}
    return " ".join(of(text)), " ".join({bare(word) for word in words if word.islower()}), " ".join(proper)


def second(word: str) -> str:
    """The term for a name that follows another, as a surname does."""
    return f"2{bare(word)}"


def _of_word(word: str) -> Iterator[str]:
    if has_han(word):
        yield from word
        yield from map("".join, pairwise(word))
    else:
        yield from filter(None, [stem(word), *pieces(word), *pieces(word.replace(".", "-"))])


def of_path(shown: str) -> set[str]:
    """With the kind of file, since "the email from Kim" may be called anything."""
    name, suffix = split_extension(shown)
    words = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", name)
    return of(f"{words} {_KINDS.get(suffix[1:].lower(), '')}")
