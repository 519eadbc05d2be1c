"""What kind of value a field's name stands for, and how well a label speaks for it."""

import re
import tomllib
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import Any, Literal

from desktop_agent.core import names

Kind = Literal["date", "amount", "code", "iban", "email", "phone", "currency", "party", "text"]
_SHORTEST_WITHIN = 5
"""A shorter label counts only as a word of its own. A longer one may have lost its spaces to OCR."""
_OPPOSITE = {"vendor": "customer", "customer": "vendor", "date": "due date", "due date": "date", "total": "subtotal"}
_FILLERS = frozenset({"the", "of", "a", "an", "its", "their", "each", "s"})


@dataclass(frozen=True)
class Field:
    name: str
    """As the user said it."""
    asked: str
    """As the model is asked for it."""
    kind: Kind
    labels: tuple[str, ...] = ()
    """Empty for a field that nobody foresaw."""


def words(text: str) -> list[str]:
    bare = re.sub(r"(?<=[A-Za-z])0(?=[a-z])", "o", names.unaccented(text))
    parted = re.sub(r"(?<=[a-z])(?=[A-Z][A-Za-z])", " ", re.sub(r"(?<=\b\w)\.(?=\w\b)", "", bare))
    return re.findall(rf"[{names.HAN}]|[^\W\d_{names.HAN}]+|#", parted.casefold())


def squashed(text: str) -> str:
    """As labels are compared: with no spaces, and with the letters that OCR confuses made the same."""
    return "".join(words(text)).replace("i", "l")


@cache
def _file() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("vocabulary.toml").read_text(encoding="utf-8"))


def _listed(text: str) -> tuple[str, ...]:
    return tuple(map(squashed, text.split(",")))


@cache
def listed(name: str) -> tuple[str, ...]:
    return _listed(_file()["words"][name])


@cache
def _all_labels(kind: Kind | None = None) -> tuple[str, ...]:
    fields = (each for each in _file()["fields"].values() if kind in (None, each["kind"]))
    return (*(label for each in fields for label in _listed(each["labels"])), *listed("others"))


@lru_cache(256)
def field(name: str) -> Field:
    said = [word for word in words(name) if word not in _FILLERS] or [name]
    single = [*said[:-1], names.singular(said[-1])]
    whole = "".join(said)
    forms = set(map(squashed, [name, whole, "".join(single), re.sub("(es|names?|名称)$|^name", "", whole)]))
    for asked, known in _file()["fields"].items():
        if forms & set(_listed(known["names"])):
            return Field(name, asked, known["kind"], _listed(known["labels"]))
    head = squashed(names.singular(said[0]) if "of" in words(name) else single[-1])
    for kind, endings in _file()["endings"].items():
        if any(head == each or (not each.isascii() and "".join(said).endswith(each)) for each in _listed(endings)):
            return Field(name, name.casefold(), kind)
    return Field(name, name.casefold(), "text")


def longest(text: str, among: tuple[str, ...]) -> int:
    """The length of the longest of these that the text holds."""
    whole, runs = _runs(text)
    return max(
        (
            len(each)
            for each in among
            if each in runs or ((len(each) >= _SHORTEST_WITHIN or not each.isascii()) and each in whole)
        ),
        default=0,
    )


@lru_cache(4096)
def _runs(text: str) -> tuple[str, frozenset[str]]:
    found = [squashed(word) for word in words(text)]
    return squashed("".join(found)), frozenset([*found, *map("".join, pairwise(found))])


@lru_cache(4096)
def known(text: str) -> int:
    return longest(text, _all_labels())


def is_label(text: str) -> bool:
    """Whether it names a value rather than being one."""
    return text.endswith((":", "：")) or known(text) > 0.55 * len(squashed(text))


def fit(wanted: Field, label: str) -> float:
    """From 0 to 1: how well a label speaks for the field."""
    if wanted.labels:
        own = longest(label, wanted.labels)
        return 0 if not own else 0.4 if names_another(wanted, label) else 0.7 + 0.3 * min(1, own / len(squashed(label)))
    said = [squashed(names.singular(word)) for word in words(wanted.name) if word not in _FILLERS]
    whole, runs = _runs(label)
    shared = sum(len(word) for word in said if word in runs or (len(word) > 3 and word[:5] in whole))
    return shared / max(1, sum(map(len, said))) * (0.8 + 0.2 * min(1, shared / max(1, len(whole))))


def names_another(wanted: Field, label: str) -> bool:
    """As "Order date" does, when the date is wanted."""
    return bool(wanted.labels) and longest(label, _all_labels(wanted.kind)) > longest(label, wanted.labels)


def is_opposed(wanted: Field, label: str) -> bool:
    """Whether it names the field that this one is most often mistaken for."""
    return wanted.asked in _OPPOSITE and fit(field(_OPPOSITE[wanted.asked]), label) > 0.8 > fit(wanted, label)
