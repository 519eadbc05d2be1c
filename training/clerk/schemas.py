"""Reads the model-written tables and questions, and draws a table's columns afresh for each example."""

import re
import tomllib
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from random import Random

from desktop_agent.core.names import HAN
from desktop_agent.core.tables import Column, Kind

_HERE = Path(__file__).parent
_COLUMN = re.compile(r"([kptsxbfnqryd]) ([^=~]+?)(?:~([^=]+?))?(?: = (.+))?")
_KINDS: dict[str, Kind] = {"k": "code", "d": "date", "n": "number", "q": "number", "r": "number", "y": "number"}
_FLAGS = "yes,no/yes,no/yes,no/y,n/true,false"
_UNITS = ("usd", "eur", "(£)", "(EUR)", "gbp")


@dataclass(frozen=True)
class Wording:
    words: str
    query: str


@dataclass(frozen=True)
class Field:
    role: str
    names: list[str]
    synonyms: list[str]
    values: str


@dataclass
class Schema:
    nouns: list[str]
    """What a row is called."""
    fields: list[Field] = field(default_factory=list)
    questions: list[Wording] = field(default_factory=list)

    @property
    def is_chinese(self) -> bool:
        return bool(re.match(f"[{HAN}]", self.nouns[0]))


@dataclass(frozen=True)
class Drawn:
    field: Field
    column: Column
    spoken: str
    """What the question calls it: mostly its name, else another word for it."""


@cache
def pools() -> dict[str, list[str]]:
    return {name: each.split(",") for name, each in tomllib.loads((_HERE / "pools.toml").read_text("utf-8")).items()}


def _lines(name: str) -> list[str]:
    return [each for each in (_HERE / name).read_text("utf-8").splitlines() if each and not each.startswith("//")]


def _wordings(line: str) -> list[Wording]:
    weight, _, rest = line.partition(" ")
    words, query = (rest if weight.isdigit() else line).split(" => ")
    return [Wording(words, query)] * (int(weight) if weight.isdigit() else 1)


@cache
def schemas() -> list[Schema]:
    found: list[Schema] = []
    for line in _lines("tables.txt"):
        if line.startswith("# "):
            found.append(Schema(line[2:].split(", ")))
        elif " => " in line:
            found[-1].questions += _wordings(line)
        elif column := _COLUMN.fullmatch(line):
            role, names, synonyms, values = column.groups("")
            found[-1].fields.append(Field(role, names.split(","), synonyms.split(",") if synonyms else [], values))
        else:
            raise ValueError(f"tables.txt has a line that is neither a column nor a question: {line}")
    return found


@cache
def sections() -> dict[str, list[Wording]]:
    found: dict[str, list[Wording]] = {}
    for line in _lines("questions.txt"):
        if line.startswith("# "):
            section = found[line[2:]] = []
        else:
            section += _wordings(line)
    return found


def draw(each: Field, random: Random) -> Drawn:
    name = random.choice(each.names)
    others = [*each.synonyms, *each.synonyms, *each.names]
    spoken = name if each.role == "f" or random.random() < 0.72 else random.choice(others)
    if each.role in "nr" and name.isascii() and random.random() < 0.06:
        name += f" {random.choice(_UNITS)}"
    values = _values(each, random)
    return Drawn(each, Column(name, _KINDS.get(each.role, "text"), values, is_year=each.role == "y"), spoken)


def _values(each: Field, random: Random) -> tuple[str, ...]:
    if each.role in "bf":
        return tuple(random.choice((each.values or _FLAGS).split("/")).split(","))
    if each.role == "y":
        return tuple(map(str, random.sample(range(1985, 2027), 8)))
    if each.role == "k" or each.values == "@phone":
        shape = each.values if each.role == "k" else "07### ######"
        return tuple(re.sub("#", lambda _: random.choice("123456789"), shape) for _ in range(4))
    if each.values in ("@person", "@email"):
        pairs = zip(random.sample(pools()["first"], 5), random.sample(pools()["last"], 5), strict=True)
        shape = "{}.{}@example.org" if each.values == "@email" else random.choice(["{} {}", "{} {}", "{}"])
        return tuple(shape.format(*pair) for pair in pairs)
    if each.values.startswith("@"):
        return tuple(random.sample(pools()[each.values[1:]], 6))
    return tuple(each.values.split(",")) if each.values else ()
