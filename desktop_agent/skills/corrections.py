"""Telling a correction from a rewriting."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from rapidfuzz.distance import OSA

_NUMBER = re.compile(r"(?:(?<!\w)[-−+])?[$€£¥]?\d+(?:[.,:/-]\d+)*%?|[$€£¥%]")
_ADDRESS = re.compile(r"\S*\w(?:://|@|_|/)\S*\w|\w+(?:\.[a-z]{2,})+\b")
_WORD = re.compile(r"[\u2e80-\u9fff]|[^\W\u2e80-\u9fff]+")
_DENIAL = re.compile(
    r"not|no|never|cannot|(do|does|did|is|are|was|were|has|have|had|ca|wo|[cw]ould|should|must)nt|[不没]"
)
_FACT = re.compile(
    r"two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|(thir|four|for|fif|six|seven|eigh|nine)(teen|ty)"
    r"|twenty|hundred|thousand|[mb]illion|(mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|june"
    r"|july|august|september|october|november|december|[一二两三四五六七八九十百千万亿]"
)
_SMALL_WORDS = re.compile(
    r"an?|the|am|is|are|was|were|be|been|has|have|had|do|does|did|to|of|in|on|at|for|i|me|who|whom|go|goes|went|gone"
)
"""Those that a mending of grammar adds, drops or swaps."""


@dataclass(frozen=True)
class Change:
    old: str
    new: str
    offset: int
    before: str
    after: str
    """A few words on either side."""

    @property
    def context(self) -> str:
        return " ".join(filter(None, [self.before, self.old, self.after]))


def changes(old: str, new: str) -> Iterator[Change]:
    before, after = old.split(), new.split()
    offsets = [*(word.start() for word in re.finditer(r"\S+", old)), len(old)]
    for kind, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        if kind != "equal":
            around = " ".join(before[max(0, start - 2) : start]), " ".join(before[end : end + 2])
            yield Change(" ".join(before[start:end]), " ".join(after[first:last]), offsets[start], *around)


def in_the_form_of(old: str, new: str) -> str:
    """`new` with the line breaks, indents and apostrophes of `old`, which a model does not keep."""
    if "’" in old and "'" not in old:
        new = new.replace("'", "’")
    gaps, words = re.split(r"\S+", old), new.split()
    before = [" "] * len(words)
    for _, start, end, first, last in SequenceMatcher(None, old.split(), words, autojunk=False).get_opcodes():
        for offset in range(min(end - start, last - first)):
            before[first + offset] = gaps[start + offset] or " "
    return "".join(gap + word for gap, word in zip(before, words, strict=True)).lstrip()


def fault(old: str, new: str) -> str:
    """What keeps `new` from being a mere correction of `old`. Empty if nothing does."""
    before, after = _words(old), _words(new)
    if _NUMBER.findall(old) != _NUMBER.findall(new) or _facts(before) - _facts(after):
        return "changed a number or a date"
    if Counter(_ADDRESS.findall(old)) - Counter(_ADDRESS.findall(new)):
        return "changed an address or a file name"
    if _denials(before) != _denials(after):
        return 'added or dropped a "not"'
    if old.count("\n") != new.count("\n"):
        return "moved the line breaks"
    if not all(_is_mending(gone, come) for gone, come in _edits(_once(before), _once(after))):
        return "rewrote the text"
    if OSA.distance(old.casefold(), new.casefold()) > max(6, len(old) // 4):
        return "rewrote the text"
    return ""


def _edits(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[Sequence[str], Sequence[str]]]:
    for kind, start, end, first, last in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        if kind != "equal":
            yield old[start:end], new[first:last]


def _is_mending(gone: Sequence[str], come: Sequence[str]) -> bool:
    """Whether the words are spelt much alike, with or without the small ones among them."""
    large = ([word for word in words if not _SMALL_WORDS.fullmatch(word)] for words in (gone, come))
    return _are_alike(gone, come) or _are_alike(*large)


def _are_alike(gone: Sequence[str], come: Sequence[str]) -> bool:
    old, new = "".join(gone), "".join(come)
    if not (old and new):
        return old == new
    return OSA.distance(old, new) <= (max(len(old), len(new)) + 1) // 2.5


def _words(text: str) -> list[str]:
    return _WORD.findall(re.sub("['’]", "", text.casefold()))


def _once(words: Sequence[str]) -> list[str]:
    """Without the second of a doubled word, which a correction may drop."""
    return [word for index, word in enumerate(words) if not index or word != words[index - 1]]


def _facts(words: Sequence[str]) -> Counter[str]:
    return Counter(filter(_FACT.fullmatch, words))


def _denials(words: Sequence[str]) -> int:
    return sum(bool(_DENIAL.fullmatch(word)) for word in words)
