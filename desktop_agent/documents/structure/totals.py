"""Tells totals from records, by their labels, their shape and their arithmetic."""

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
_TELLING_DIGITS = 4
"""A sum of this many digits is hardly matched by chance."""
_TOTALS = "a row of totals"


@dataclass
class Totals:
    found: dict[int, str] = field(default_factory=dict)
    """What each is, by its line's number."""
    unsure: list[Line] = field(default_factory=list)
    """Records that look like totals."""
    doubt: Line | None = None
    proven: int = 0
    """How many are the sum of several records."""
    has_slight: bool = False
    """One was taken for a total on the strength of a single record."""


@dataclass(frozen=True)
class _Signs:
    label: words.Label | None
    numbers: int
    lacks_name: bool
    """It is blank where most records have a text or a date."""
    is_bare: bool
    """It has nothing but numbers, unlike the records."""
    is_dated: bool
    terms: int
    """How many records it is the sum of, in some column."""
    is_whole: bool
    """It is their sum in every column."""
    is_telling: bool


def find(lines: Sequence[Line], shape: Shape, deadline: Deadline) -> Totals:
    """A label on the sum of one record may be a subtotal or a customer. The other totals tell which."""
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
        is_slight = signs.terms == 1 and not (signs.label == "sure" or signs.lacks_name or is_final)
        if (takes_slight or not is_slight) and (verdict := _verdict(sums, at, signs, at >= closing)):
            totals.found[line.number] = verdict
            totals.proven += signs.terms > 1
            totals.has_slight |= is_slight
            sums.totals.append(at)
            continue
        misses += not is_labelled
        if _is_suspect(signs, is_last):
            totals.unsure.append(line)
            if is_final and len(totals.unsure) == 1 and not sums.is_exceeded(at):
                totals.doubt = line
    return totals


def _is_suspect(signs: _Signs, is_last: bool) -> bool:
    is_labelled = signs.label == "likely" or (bool(signs.label) and not signs.is_dated)
    return is_labelled or (is_last and (signs.is_bare or (signs.is_whole and signs.terms > 2)))


def _lacks_name(line: Line, shape: Shape) -> bool:
    return any(shape.kinds.get(column) != "number" and not line.at(column) for column in shape.needed)


def _verdict(sums: Sums, at: int, signs: _Signs, is_closing: bool) -> str:
    """`is_closing`: no plain record follows."""
    is_last = at == len(sums.lines) - 1
    if signs.label:
        # A line with a date looks so much like a record that one column's sum is not enough.
        is_proven = signs.is_whole if signs.is_dated and not signs.lacks_name else signs.terms > 0
    else:
        is_placed = signs.lacks_name or (is_last and not signs.is_dated)
        is_proven = (signs.is_bare and signs.terms > 1) or (signs.is_telling and is_placed)
    # The formula of a subtotal may have no value to check.
    if is_proven or (signs.label and signs.lacks_name and not signs.numbers and any(map(fault, sums.lines[at].cells))):
        return _TOTALS
    is_near = signs.label == "likely" and is_closing and at > 1 and sums.matches(at, range(at), _STALE)
    is_hollow = is_closing and ((signs.label and signs.lacks_name) or (signs.label == "likely" and not signs.numbers))
    if signs.label == "sure" or ((is_hollow or is_near) and not signs.is_dated):
        return _TOTALS + " that is not the sum of the rows above" * bool(signs.numbers)
    return "a line under the totals" if is_closing and sums.totals[-1:] == [at - 1] else ""


def _signs(sums: Sums, at: int, following: int, shape: Shape) -> _Signs:
    line = sums.lines[at]
    held, label, lacks_name = {kind(cell) for cell in line.cells}, words.label(line.cells), _lacks_name(line, shape)
    is_bare = lacks_name and not held & {"text", "date"}
    above = [range(start, at) for start in (0, *(each + 1 for each in sums.totals[-_MOST_GROUPS:]))]
    below = [range(at + 1, following), *[range(1, len(sums.lines))] * (at == 0)]
    terms, matched = 0, []
    for stretch in (*filter(None, above), *(each for each in below if len(each) > 1)):
        count = sums.count(stretch)
        slack = _ROUNDED if count > 1 and (label or is_bare) else EXACT
        if count > terms and (found := sums.matches(at, stretch, slack)):
            terms, matched = count, found
    numbers = sum(bool(reading(line.at(column)).point or reading(line.at(column)).comma) for column in sums.columns)
    is_whole = terms > 1 and len(matched) == numbers
    is_telling = is_whole and any(len(each.normalize().as_tuple().digits) >= _TELLING_DIGITS for each in matched)
    return _Signs(label, numbers, lacks_name, is_bare, "date" in held, terms, is_whole, is_telling)
