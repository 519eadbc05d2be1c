"""Numbers as people write them, in English and Chinese."""

import re
import unicodedata

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_WORDS = {word: value for value, word in enumerate(_SMALL.split())}
_WORDS |= {word: 20 + 10 * index for index, word in enumerate(_TENS.split())}
_SCALES = {"hundred": 100, "thousand": 1000}
_ANY = "|".join(sorted([*_WORDS, *_SCALES], key=len, reverse=True))
_ENGLISH = re.compile(rf"\b(?:a (?=hundred|thousand))?(?:{_ANY})(?:(?:[ -]|(?<=d) and )(?:{_ANY}))*\b")

_HAN_DIGITS = {char: value for value, char in enumerate("零一二三四五六七八九")} | {"〇": 0, "两": 2, "俩": 2}
_HAN_SCALES = {"十": 10, "百": 100, "千": 1000}
_CHINESE = re.compile(f"[{''.join([*_HAN_DIGITS, *_HAN_SCALES])}]+")


def with_digits(text: str) -> str:
    """The text in lower case, with its numbers in digits: "Two weeks" gives "2 weeks", "三十天" gives "30天"."""
    text = unicodedata.normalize("NFKC", text).casefold()
    text = re.sub(r"\b(?:a )?(?:couple|pair)(?: of)?\b", "2", text)
    text = re.sub(r"\b(?:a )?dozen\b", "12", text)
    text = _CHINESE.sub(_chinese, _ENGLISH.sub(_english, text))
    text = re.sub(r"(?<=\d) point (?=\d)", ".", text)
    return re.sub(r"(?<=\d),(?=\d{3}\b)", "", text)


def _english(found: re.Match[str]) -> str:
    words = [word for word in re.split(r"[ -]", found[0]) if word not in ("a", "and")]
    values = [_WORDS.get(word, 0) for word in words]
    if len(words) > 1 and values[0] in (19, 20) and values[1] >= 10:  # A spoken year: twenty twenty-four.
        return str(values[0] * 100 + sum(values[1:]))
    total = part = 0
    for word in words:
        if word == "thousand":
            total, part = total + (part or 1) * 1000, 0
        else:
            part = (part or 1) * 100 if word == "hundred" else part + _WORDS[word]
    return str(total + part)


def _chinese(found: re.Match[str]) -> str:
    if all(char in _HAN_DIGITS for char in found[0]):
        return "".join(str(_HAN_DIGITS[char]) for char in found[0])
    total = digit = 0
    for char in found[0]:
        if char in _HAN_SCALES:
            total, digit = total + (digit or 1) * _HAN_SCALES[char], 0
        else:
            digit = _HAN_DIGITS[char]
    return str(total + digit)
