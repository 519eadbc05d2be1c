"""How a column of one table could be linked to one of the other, and how likely each way is."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from desktop_agent.core.columns import name_key
from desktop_agent.skills.reconciling.marks import Marks, mentioned

Keys = Sequence[Sequence[Hashable]]
"""For each row, the keys that it has: none if it is blank, and several if its text mentions several."""


@dataclass(frozen=True)
class Pair:
    ours: Marks
    theirs: Marks
    places: tuple[int, int]
    way: Literal["same", "in theirs", "in ours", "numbers", "opposite"] = "same"
    """Or one stands inside the other's text, has letters before the same numbers, or has the other sign."""
    score: float = 0

    @property
    def is_one_thing(self) -> bool:
        return name_key(self.ours.name) == name_key(self.theirs.name) or (self.ours.is_amount and self.theirs.is_amount)

    @cached_property
    def keys(self) -> tuple[Keys, Keys]:
        def whole(marks: Marks) -> Keys:
            if self.way == "opposite" and marks is self.theirs:
                return [(_turned(key),) if key else () for key in marks.keys]
            cut = len(marks.prefix) if self.way == "numbers" else 0
            return [(key[cut:],) if key else () for key in marks.keys]

        def inside(text: Marks, known: Marks) -> Keys:
            # A text that mentions none still has a key of its own, which nothing matches.
            return [
                mentioned(cell, known.distinct) or [key] * bool(key)
                for cell, key in zip(text.cells, text.keys, strict=True)
            ]

        ours = inside(self.ours, self.theirs) if self.way == "in ours" else whole(self.ours)
        return ours, inside(self.theirs, self.ours) if self.way == "in theirs" else whole(self.theirs)

    def __str__(self) -> str:
        ours, theirs = f'"{self.ours.name}"', f'"{self.theirs.name}"'
        if self.way.startswith("in "):
            return f"{ours} inside {theirs}" if self.way == "in theirs" else f"{theirs} inside {ours}"
        return ours if ours == theirs else f"{ours} = {theirs}"


def scored(pair: Pair, subjects: Sequence[str], is_versions: bool) -> Iterator[Pair]:
    """Each way in which the two columns could be linked."""
    ours, theirs = pair.ours, pair.theirs
    names = [name_key(each.name) for each in (ours, theirs)]
    # In the payments, "Invoice ID" says more than "ID".
    points = any(len(subject) > 2 and subject in name for subject, name in zip(subjects[::-1], names, strict=True))
    is_akin = names[0] in names[1] or names[1] in names[0] or (ours.is_named_as_key and theirs.is_named_as_key)
    if points and is_akin and not is_versions:
        naming = 1.4
    elif names[0] == names[1]:
        naming = 1
    else:
        naming = 0.75 if is_akin or points else 0.6
    if ours.is_numeric and theirs.is_numeric and naming < 0.75:
        naming = 0.2  # Numbers meet by chance.
    if is_versions and names[0] != names[1]:
        naming /= 2
    unique = sorted((ours.uniqueness, theirs.uniqueness))
    worth = naming * (unique[0] if is_versions else unique[1] * (0.9 + 0.1 * unique[0]))
    fewer = max(1, min(len(ours.distinct), len(theirs.distinct)))
    shared = len(ours.distinct & theirs.distinct) / fewer
    if shared or names[0] == names[1]:
        # With nothing in common, a column of codes that both tables name alike is still the key.
        overlap = max(shared, 0.2 if min(ours.weight, theirs.weight) >= 0.9 else 0.001)
        yield replace(pair, score=worth * overlap**0.5 * (ours.weight * theirs.weight) ** 0.5)
    if ours.is_amount and theirs.is_amount and not is_versions:
        turned = len(ours.distinct.intersection(map(_turned, theirs.distinct))) / fewer
        if turned > shared:
            yield replace(pair, way="opposite", score=worth * turned**0.5 * ours.weight)
    for lettered, plain in ((ours, theirs), (theirs, ours)):
        is_plausible = lettered.prefix and not plain.prefix and naming >= 0.75
        if is_plausible and (count := sum(lettered.prefix + key in lettered.distinct for key in plain.distinct)):
            yield replace(pair, way="numbers", score=0.9 * worth * (count / fewer) ** 0.5 * plain.weight)
    for known, text in ((ours, theirs), (theirs, ours)):
        if known.weight > 0.4 and not is_versions and not text.is_numeric:
            found = [mentioned(cell, known.distinct) for cell in text.sample]
            whole = sum(key in known.distinct for key in Marks("", text.sample).keys)
            if (count := sum(map(bool, found))) > whole:
                overlap = min(1, max(shared, count / len(found) * len(text.cells) / fewer))
                score = max(naming, 0.85) * known.uniqueness * overlap**0.5 * known.weight
                yield replace(pair, way="in theirs" if known is ours else "in ours", score=score + 0.01)


def _turned(number: str) -> str:
    return number[1:] if number.startswith("-") else f"-{number}"
