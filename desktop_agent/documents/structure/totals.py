"""Tells totals from records, by their labels, their shape and their arithmetic."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import pairwise

from desktop_agent.core.amounts import reading
from desktop_agent.core.cells import fault
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.structure import words
from desktop_agent.documents.structure.lines import Line, Shape, kind
from desktop_agent.documents.structure.sums import EXACT, Sums

_MOST_GROUPS = 12
"""How many subtotals back a total of them may begin."""
_ROUNDED = Decimal("0.001")
"""A total is often made before its terms are rounded."""
_STALE = Decimal("0.05")
_MOST_MISSES = 10
_LONGEST_GROUP = 30
_TELLING_DIGITS = 4
"""A sum of this many digits is hardly matched by chance."""
_TOTALS = "a row of totals"
_DURATION = re.compile(r"\d+(:\d\d){1,2}")


@dataclass
class Totals:
    found: dict[int, str] = field(default_factory=dict)
    """What each is, by its line's number."""
    unsure: list[Line] = field(default_factory=list)
    """Records that look like totals."""
    doubt: Line | None = None
    proven: int = 0
    """How many are the sum of several records, and hardly by chance."""
    has_slight: bool = False
    """One was taken for a total by a sum that chance could well give."""


@dataclass(frozen=True)
class _Signs:
    label: words.Label | None
    numbers: int
    lacks_name: bool
    """It is blank where most records have a text or a date."""
    is_bare: bool
    """It has nothing but numbers, unlike the records."""
    is_dated: bool
    is_plain: bool
    """It has all that the records have, and more than a label and numbers."""
    terms: int
    """How many records it is the sum of, in some column."""
    is_whole: bool
    """It is their sum in every column."""
    is_telling: bool


def find(lines: Sequence[Line], shape: Shape, deadline: Deadline) -> Totals:
    """A label on the sum of one record, or a small sum with no name, may be a subtotal. The other totals tell."""
    eager = _sorted(lines, shape, deadline, takes_slight=True)
    if not eager.has_slight:
        return eager
    wary = _sorted(lines, shape, deadline, takes_slight=False)
    return eager if eager.proven >= max(1, wary.proven) else wary


def _sorted(lines: Sequence[Line], shape: Shape, deadline: Deadline, takes_slight: bool) -> Totals:
    sums, totals = Sums(lines, [column for column, each in shape.kinds.items() if each == "number"]), Totals()
    odd = [at for at, line in enumerate(lines) if words.label(line.cells) or not shape.fits(line)]
    closing = max(set(range(len(lines))) - set(odd), default=len(lines) - 2) + 1
    following, misses = dict(pairwise([*odd, len(lines)])), 0
    for at in sorted({*odd, len(lines) - 1}) if len(lines) > 1 else ():
        deadline.check()
        line, is_last = lines[at], at == len(lines) - 1
        is_labelled = bool(words.label(line.cells))
        # Where records often lack a name, one of them would sooner or later match a sum by chance.
        if not (at >= closing or is_last or is_labelled or (misses < _MOST_MISSES and _lacks_name(line, shape))):
            continue
        signs = _signs(sums, at, following.get(at, at), shape)
        is_final = is_last and signs.label == "likely" and not signs.is_dated
        is_evident = signs.label == "sure" or (signs.lacks_name and signs.label != "within") or is_final
        is_slight = signs.terms == 1 and not is_evident
        is_slight |= not signs.is_telling and (not is_last if signs.is_plain else not signs.label and at < closing)
        if (takes_slight or not is_slight) and (verdict := _verdict(sums, at, signs, at >= closing)):
            totals.found[line.number] = verdict
            totals.proven += signs.terms > 1 and not is_slight
            totals.has_slight |= is_slight
            sums.totals.append(at)
            continue
        misses += not is_labelled
        if _is_suspect(signs, is_last) or (is_labelled and at >= closing and signs.lacks_name):
            totals.unsure.append(line)
            if is_final and len(totals.unsure) == 1 and not sums.is_exceeded(at):
                totals.doubt = line
    return totals


def _is_suspect(signs: _Signs, is_last: bool) -> bool:
    is_labelled = signs.label == "likely" or (bool(signs.label) and not signs.is_dated)
    is_sum = signs.is_whole and (signs.is_bare or (is_last and signs.terms > 2))
    return is_labelled or is_sum or (is_last and signs.is_bare)


def _lacks_name(line: Line, shape: Shape) -> bool:
    return any(shape.kinds.get(column) != "number" and not line.at(column) for column in shape.needed)


def _verdict(sums: Sums, at: int, signs: _Signs, is_closing: bool) -> str:
    """`is_closing`: no plain record follows."""
    is_last = at == len(sums.lines) - 1
    if signs.label:
        # Where a line looks just like a record, one column's sum is not enough.
        is_proven = signs.is_whole if signs.is_plain and (signs.is_dated or signs.label != "sure") else signs.terms > 0
    else:
        is_placed = signs.lacks_name or (is_last and not signs.is_dated)
        is_proven = (signs.is_bare and signs.terms > 1) or (signs.is_telling and is_placed)
    # The formula of a subtotal may have no value to check.
    if is_proven or (signs.label and signs.lacks_name and not signs.numbers and any(map(fault, sums.lines[at].cells))):
        return _TOTALS
    is_eligible = signs.label == "likely" or (signs.label and signs.lacks_name)
    is_near = is_eligible and is_closing and at > 1 and sums.matches(at, range(at), _STALE)
    is_hollow = signs.label == "likely" and (signs.lacks_name or not signs.numbers)
    if signs.label == "sure" or ((is_hollow or is_near) and is_closing and not (signs.is_plain or signs.is_dated)):
        return _TOTALS + " that is not the sum of the rows above" * bool(signs.numbers)
    return "a line under the totals" if is_closing and sums.totals[-1:] == [at - 1] and not _opens(sums, at) else ""


def _opens(sums: Sums, at: int) -> bool:
    """Whether it is the first of a group with a total of its own."""
    ends = range(at + 2, min(at + _LONGEST_GROUP, len(sums.lines)))
    return any(words.label(sums.lines[end].cells) and sums.matches(end, range(at, end)) for end in ends)


def _signs(sums: Sums, at: int, following: int, shape: Shape) -> _Signs:
    line = sums.lines[at]
    held, label, lacks_name = [kind(cell) for cell in line.cells], words.label(line.cells), _lacks_name(line, shape)
    label = None if label == "faint" else label
    is_bare = lacks_name and "text" not in held and "date" not in held
    is_dated = any(kind(cell) == "date" and not _DURATION.fullmatch(cell) for cell in line.cells)
    is_worded = held.count("text") > 1 or not (line.has_values or line.is_apart or sums.columns)
    is_plain = not lacks_name and (is_dated or (shape.fits(line) and is_worded))
    above = [range(start, at) for start in (0, *(each + 1 for each in sums.totals[-_MOST_GROUPS:]))]
    below = [range(at + 1, following), *[range(1, len(sums.lines))] * (at == 0)]
    terms, matched = 0, dict[int, Decimal]()
    for stretch in (*filter(None, above), *(each for each in below if len(each) > 1)):
        found = sums.matches(at, stretch, _ROUNDED if label or is_bare else EXACT)
        if (count := max((sums.count(stretch, column) for column in found), default=0)) == 1:
            found = sums.matches(at, stretch)
        if found and count > terms:
            terms, matched = count, found
    numbers = sum(bool(reading(line.at(column)).point or reading(line.at(column)).comma) for column in sums.columns)
    is_whole = terms > 1 and len(matched) == numbers
    digits = (len(each.normalize().as_tuple().digits) for each in matched.values())
    is_telling = is_whole and max(digits) >= _TELLING_DIGITS
    return _Signs(label, numbers, lacks_name, is_bare, is_dated, is_plain, terms, is_whole, is_telling)
