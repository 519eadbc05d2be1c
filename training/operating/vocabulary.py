"""The words of the practice pages, and the wording of their goals."""

import re
import string
import tomllib
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

from training.swapping import POOLS

_HERE = Path(__file__).parent
_LISTS = tomllib.loads((_HERE / "vocabulary.toml").read_text("utf-8"))
_QUOTED = ("name", "value", "item", "who", "start", "end", "button", "key", "place", "path")
_JOINTS = (" and ", ", then ", ", and ", ". ", " and then ", ", ", "; ", ". Then ")
ORDINALS = ("first 1st", "second 2nd", "third 3rd", "fourth 4th", "fifth 5th", "sixth 6th", "seventh 7th", "eighth 8th")


def _items(text: str) -> list[str]:
    return " ".join(text.split()).split(", ")


WORDS: dict[str, list[str]] = {name: _items(text) for name, text in _LISTS.items() if isinstance(text, str)}
WORDS |= {"words": POOLS["words"], "texts": POOLS["texts"], "folders": POOLS["folders"]}
ACTIONS = [(_items(said), _items(shown)) for said, shown in _LISTS["actions"].items()]
PHRASES: dict[str, list[str]] = defaultdict(list)
"""By clause key. A shortcut's key is "keys ctrl+a", a command's "command Undo", and a form's "form 3"."""
FORMS: list[Mapping[str, Any]] = []
for _path in sorted((_HERE / "goals").glob("*.toml")):
    _writer = tomllib.loads(_path.read_text("utf-8"))
    for _table, _prefix in (("clauses", ""), ("keys", "keys "), ("commands", "command ")):
        for _key, _phrases in _writer.get(_table, {}).items():
            PHRASES[_prefix + _key] += _phrases
    FORMS += _writer.get("forms", [])


@dataclass(frozen=True)
class Clause:
    key: str
    """A key of `PHRASES`, or the very wording."""
    slots: Mapping[str, str] = field(default_factory=dict)


def slots_of(phrase: str) -> list[str]:
    return re.findall(r"{(\w+)}", phrase)


def draw(pool: str, random: Random) -> str:
    if pool == "codes":
        return "".join(random.choices(string.ascii_letters + string.digits * 2, k=random.randint(3, 7)))
    if pool == "jargon":
        syllables = (
            random.choice("bcdfglmnprstv") + random.choice(["a", "e", "i", "o", "u", "us", "or", "en"])
            for _ in range(random.randint(2, 3))
        )
        return "".join(syllables)
    return random.choice(WORDS[pool])


def worded(clauses: Sequence[Clause], random: Random) -> str:
    quoting, goal = random.choice([0, 0, 0.5, 1, 1]), ""
    for clause in clauses:
        slots = {
            name: f'"{value}"'
            if (name in _QUOTED or clause.key not in PHRASES) and random.random() < quoting
            else value
            for name, value in clause.slots.items()
        }
        text = random.choice(PHRASES.get(clause.key) or [clause.key]).format(**slots)
        joint = random.choice(_JOINTS) if goal else ""
        goal += joint + (
            text[0].upper() + text[1:]
            if joint == ". " and text[:2].islower() and not _opens_with_value(text, slots)
            else text
        )
    if random.random() < 0.6:
        goal = (
            goal if any(_opens_with_value(goal, each.slots) for each in clauses) else goal[0].upper() + goal[1:]
        ) + "."
    return goal


def _opens_with_value(text: str, slots: Mapping[str, str]) -> bool:
    return any(value and text.startswith(value) for value in slots.values())
