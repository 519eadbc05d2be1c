"""Finds wordings of the practice goals that MiniWoB++ uses too, and that must therefore not be trained on."""

import re
from collections.abc import Iterable
from itertools import chain

from training.operating.vocabulary import PHRASES

FEWEST_WORDS = 3
"""A shorter wording, such as "click {name}", is nobody's own."""


def shared(instructions: Iterable[str]) -> list[str]:
    """Those that some instruction holds word for word, whatever fills their slots."""
    said = "\n".join(map(_bare, instructions))
    found = []
    for phrase in dict.fromkeys(chain(*PHRASES.values())):
        pieces = [_bare(each) for each in re.split(r"{\w+}", phrase)]
        pattern = r"\b" + r"\b.{1,40}\b".join(map(re.escape, pieces)) + r"\b"
        if len(" ".join(pieces).split()) >= FEWEST_WORDS and re.search(pattern, said):
            found.append(phrase)
    return found


def _bare(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
