"""The word lists by which questions are read."""

import re
import tomllib
from pathlib import Path

_LISTS = tomllib.loads(Path(__file__).with_name("vocabulary.toml").read_text(encoding="utf-8"))

EMPTY = frozenset[str](_LISTS["empty"].split())
TITLES = frozenset[str](_LISTS["titles"].split())
CHINESE = {name: "|".join(sorted(words.split(), key=len, reverse=True)) for name, words in _LISTS["chinese"].items()}
"""Each as a pattern."""
_GROUPS = [group.split() for line in _LISTS["alike"].splitlines() for group in line.split("，")]
ALIKE = {word: {each for group in _GROUPS if word in group for each in group} for group in _GROUPS for word in group}


def lacks_figure(question: str, sentence: str) -> bool:
    """Whether the question asks for an amount or a time, and the sentence has none."""
    return any(
        re.search(each["asked"], question, re.I | re.X) and not re.search(each["given"], sentence, re.I | re.X)
        for each in _LISTS["figures"]
    )
