"""Finds, from the data, the columns that link the rows of two tables."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from rapidfuzz import fuzz

from desktop_agent.core.columns import gist, name_key
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import visible
from desktop_agent.skills.reconciling.marks import Marks
from desktop_agent.skills.reconciling.pairs import Keys, Pair, scored
from desktop_agent.skills.reconciling.sides import Side

_CLOSE = 0.8
"""A key that scores this share of the best is its rival."""
_UNIQUE = 0.9
_AND = re.compile(r"\s*(?:,|\+|\band\b|和|、)\s*")
_NUMBER = re.compile(r"(?i)\b(number|num|no|nr)\b\.?|#")


@dataclass(frozen=True)
class Link:
    ours: Side
    theirs: Side
    pairs: Sequence[Pair]
    is_one_to_one: bool = False
    """No key is unique, so each row can stand for only one of the other table's."""

    @cached_property
    def keys(self) -> tuple[Keys, Keys]:
        ours, theirs = _joined(self.pairs)
        if len(self.pairs) != 1 or (pair := self.pairs[0]).way != "same":
            return ours, theirs
        # Where both tables tell 007 from 7, so do we.
        strict = _twins(pair.ours).keys() & _twins(pair.theirs).keys()
        ours, theirs = (
            [
                [(gist(cell),)] if key in strict else own
                for cell, key, own in zip(marks.cells, marks.keys, keys, strict=True)
            ]
            for marks, keys in ((pair.ours, ours), (pair.theirs, theirs))
        )
        return ours, theirs

    @property
    def notes(self) -> list[str]:
        key = " and ".join(map(str, self.pairs))
        notes = [f"Key: {key}, whatever the case, spacing and leading zeros."]
        if len(self.pairs) == 1 and self.pairs[0].way == "same":
            ours, theirs = _twins(self.pairs[0].ours), _twins(self.pairs[0].theirs)
            if loose := min(ours.keys() ^ theirs.keys(), default=""):
                first, second, *_ = sorted((ours | theirs)[loose])
                notes.append(f'Spellings such as "{first}" and "{second}" count as one key.')
        return notes + ["The key is not unique, so each row matches at most one other."] * self.is_one_to_one


def link(ours: Side, theirs: Side, by: str, is_versions: bool, deadline: Deadline) -> Link:
    """`is_versions`: they are two states of one table, so a key must be unique in both."""
    marks = [
        [Marks(name or f"column {at + 1}", side.columns[at].cells) for at, name in enumerate(side.table.columns)]
        for side in (ours, theirs)
    ]
    subjects = [re.sub(r"s?([\W\d_].*)?$", "", each.subject.casefold()) for each in (ours, theirs)]
    pairs: list[Pair] = []
    for (left, one), (right, other) in product(enumerate(marks[0]), enumerate(marks[1])):
        deadline.check()
        pairs += scored(Pair(one, other, (left, right)), subjects, is_versions)
    pairs.sort(key=lambda each: -each.score)
    if by:
        return Link(ours, theirs, _named(by, pairs, [each.name for side in marks for each in side]))
    if not pairs and not (ours.table.rows and theirs.table.rows):
        return Link(ours, theirs, [Pair(marks[0][0], marks[1][0], (0, 0))])
    if not pairs:
        message = f"No column of {ours.name} shares values with one of {theirs.name}. Which one should I match on?"
        raise Question(visible(message), "by", "missing", [each.name for each in marks[0][:6]])
    best = pairs[0]
    unique = (best.ours.uniqueness, best.theirs.uniqueness)
    # A name that comes twice says too little: a customer's one payment does not settle all their invoices.
    if min(unique) < _UNIQUE if is_versions else best.ours.weight < 0.9 and min(unique) < 1:
        chosen = _compound(pairs, is_versions)
        return Link(ours, theirs, chosen, is_versions or any(each.ours.weight < 0.5 for each in chosen))
    rivals = [each for each in pairs[1:4] if each.score >= _CLOSE * best.score and _disagrees(each, best)]
    if rivals := [each for each in rivals if each.places != best.places]:
        ways = " or on ".join(map(str, (best, *rivals)))
        choices = [each.theirs.name if each.ours is best.ours else each.ours.name for each in (best, *rivals)]
        message = f"The rows can be matched on {ways}, with different results."
        raise Question(visible(message), "by", "ambiguous", list(dict.fromkeys(choices)))
    return Link(ours, theirs, [best], is_one_to_one=best.ours.weight < 0.5)


def _named(by: str, pairs: Sequence[Pair], columns: Sequence[str]) -> list[Pair]:
    found = []
    for words in [by] if _columns_called(by, columns, 95) else filter(None, _AND.split(by)):
        if not (called := _columns_called(words, columns, 80)):
            raise Question(
                f'No column is called "{visible(words)}".', "by", "not found", [*dict.fromkeys(columns)][:12]
            )
        fits = [each for each in pairs if called & {each.ours.name, each.theirs.name}]
        if not fits:
            raise Question(f'No column of the other table shares values with "{visible(words)}".', "by", "invalid")
        found.append(max(fits, key=lambda each: {each.ours.name, each.theirs.name} <= called and each.score > 0.05))
    return found


def _columns_called(words: str, columns: Sequence[str], least: int) -> set[str]:
    def plain(name: str) -> str:
        return name_key(_NUMBER.sub("no", name)).removesuffix("s")

    wanted = plain(words)
    scores = {name: fuzz.ratio(wanted, plain(name)) for name in columns}
    if max(scores.values()) >= least:
        return {name for name, score in scores.items() if score == max(scores.values())}
    parts = {name for name in columns if len(plain(name)) > 1 and (plain(name) in wanted or wanted in plain(name))}
    return parts if least < 95 else set()


def _compound(pairs: Sequence[Pair], is_versions: bool) -> list[Pair]:
    """Adds columns while they tell more rows apart. Amounts come last, since they are what is likeliest to change."""
    chosen = [max(pairs[:6], key=lambda each: (each.ours.weight >= 0.5 and each.score > 0.05, each.score))]
    rest = [each for each in pairs if each.way in ("same", "opposite") and each.is_one_thing]
    for pair in sorted(rest, key=lambda each: each.ours.is_numeric and not each.ours.is_named_as_key)[:12]:
        if all(pair.places[0] != each.places[0] and pair.places[1] != each.places[1] for each in chosen):
            (shared, distinct), (was_shared, was_distinct) = _counts([*chosen, pair]), _counts(chosen)
            chosen += [pair] * (distinct > was_distinct and shared >= was_shared)
    return chosen


def _counts(pairs: Sequence[Pair]) -> tuple[int, int]:
    ours, theirs = ({key for keys in side for key in keys} for side in _joined(pairs))
    return len(ours & theirs), len(ours) + len(theirs)


def _joined(pairs: Sequence[Pair]) -> tuple[Keys, Keys]:
    if len(pairs) == 1:
        return pairs[0].keys
    rows = (zip(*(pair.keys[side] for pair in pairs), strict=True) for side in (0, 1))
    ours, theirs = ([[*product(*(each or ("",) for each in row))] * any(row) for row in side] for side in rows)
    return ours, theirs


def _disagrees(rival: Pair, best: Pair) -> bool:
    """Whether the rival links rows that the best does not."""
    partners = {key: row for row, keys in enumerate(rival.keys[0]) for key in keys}
    linked = ((partners[key], row) for row, keys in enumerate(rival.keys[1]) for key in keys if key in partners)
    return any(set(best.keys[0][ours]).isdisjoint(best.keys[1][theirs]) for ours, theirs in linked)


def _twins(marks: Marks) -> dict[str, set[str]]:
    """The keys that stand for several spellings, apart from case and spacing."""
    if marks.uniqueness == 1:
        return {}
    spellings = defaultdict(set)
    for cell, key in set(zip(marks.cells, marks.keys, strict=True)):
        spellings[key].add(gist(cell))
    return {key: found for key, found in spellings.items() if key and len(found) > 1}
