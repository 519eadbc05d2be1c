"""Finds the line that names the columns, and the line at which another table begins."""

import re
from collections.abc import Sequence
from itertools import takewhile, zip_longest

from desktop_agent.core.cells import alike, bare
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.structure import words
from desktop_agent.documents.structure.lines import VALUES, Line, clashes, is_value, kind, profile, usual

MOST_ABOVE = 100
_LONGEST_PREAMBLE = 15
_SAMPLE = 20
_YEAR = re.compile(r"(19|20)\d\d")


def find(lines: Sequence[Line], wanted: frozenset[str]) -> int | None:
    """None for a table that has no header."""
    top = range(min(len(lines), MOST_ABOVE))
    merits = [(len(wanted.intersection(map(bare, lines[at].cells))), _is_names(lines, at)) for at in top]
    best = max(merits)
    if best[0]:
        first, *rivals = (at for at in top if merits[at] == best)
    else:
        first, *rivals = [at for at in top if merits[at][1] or _is_mostly_names(lines, at)] or [0]
    for at in rivals:
        if _begins_table(lines, first, at) and not is_repeat(lines[at], lines[first : first + 1]):
            if not _is_preamble(lines, first, at):
                break
            first = at
    if not best[0] and not _is_credible(lines, first):
        return None
    return first + _has_lower_half(lines, first)


def names(lines: Sequence[Line], at: int) -> tuple[list[str], bool]:
    """Also tells whether the line above had a part in them. It has one only where the header's own will not do."""
    own = [" ".join(cell.split()) for cell in lines[at].cells]
    if not at or lines[at].is_apart or not _is_upper_half(lines[at - 1], lines[at]):
        return own, False
    upper, keys, found, group = lines[at - 1], [*map(alike, own)], [], ""
    for column in range(max(len(own), len(upper.cells))):
        name, above = own[column] if column < len(own) else "", " ".join(upper.at(column).split())
        group = above or (group if name else "")
        is_enough = name and keys.count(alike(name)) == 1 and not is_value(name)
        found.append(name if is_enough or name == group else f"{group} {name}".strip())
    return found, True


def is_repeat(line: Line, earlier: Sequence[Line]) -> bool:
    return any(
        all(alike(a) == alike(b) for a, b in zip_longest(line.cells, each.cells, fillvalue="")) for each in earlier
    )


def is_annotation(lines: Sequence[Line], at: int) -> bool:
    """Whether the line under the header gives units, or the names once more."""
    if at + 1 >= len(lines):
        return False
    is_names = len(clashes(lines[at], profile(_below(lines, at)))) > 1 and not _has_periods(lines[at])
    return is_names or _is_units(lines, at)


def end_of_table(lines: Sequence[Line], header: int, start: int, deadline: Deadline) -> int:
    values = [column for column, each in profile(lines[start : start + _SAMPLE]).items() if each in VALUES]
    for at in range(start + 1, len(lines)):
        line, before = lines[at], lines[at - 1]
        if line.is_apart or before.is_apart or any(line.at(column)[:1].isalpha() for column in values):
            deadline.check()
            if _begins_table(lines, header, at) and not is_repeat(line, lines[:start]):
                return at - _is_titled(lines, at)
    return len(lines)


def _is_titled(lines: Sequence[Line], at: int) -> bool:
    title = lines[at - 1]
    return title.is_apart and len(title.filled) == 1 < len(lines[at].filled) and not is_value(title.first)


def _is_units(lines: Sequence[Line], at: int) -> bool:
    line, kinds = lines[at], profile(_below(lines, at))
    over = [column for column in line.filled if kinds.get(column) in VALUES and kind(line.at(column)) != "void"]
    labels = [line.at(column) for column in line.filled if kinds.get(column) not in VALUES]
    is_label = all(kind(each) == "void" or words.UNITS.fullmatch(each) for each in labels)
    signs = [cell for cell in line.cells if cell in ("$", "€", "£", "¥")]
    are_units = all(kinds[column] == "date" or words.UNIT.fullmatch(line.at(column)) for column in over)
    return bool(over or signs) and is_label and are_units and not any(map(is_value, line.cells))


def _begins_table(lines: Sequence[Line], header: int, at: int) -> bool:
    """Whether the line is the header of another table than that of `header`."""
    line, head = lines[at], lines[header]
    if not _is_names(lines, at) or not (below := _below(lines, at)):
        return False
    if not _covers(line, below) or (at == header + 1 and _is_units(lines, at)):
        return False
    above = lines[header + 1 : min(at, header + _SAMPLE)]
    is_apart = line.is_apart or _is_titled(lines, at)
    over = [line.at(column) for column in clashes(line, profile(below))]
    if len(set(over)) > 1 or (over and is_apart) or any(map(words.AMOUNT.fullmatch, over)):
        return True
    if set(line.filled) & usual(below) - set(head.filled):
        # A column that has no name was filled from the start, if it belongs to this table.
        is_new = set(line.filled) - set(head.filled) - {column for each in above for column in each.filled}
        is_wider = line.filled[-1] > head.filled[-1] or len(head.filled) == 1 or _has_periods(line)
        return bool(is_new) and (bool(over) or (is_wider and (is_apart or set(line.filled) <= usual(below))))
    if len(line.filled) == 1 and over:
        return not any(is_value(each.at(line.filled[0])) for each in above)
    if not is_apart:
        return False
    if not above:
        return len(head.filled) == 1 or _has_periods(line)
    always = set.intersection(*(set(each.filled) for each in above))
    is_narrower = len(above) > 2 and always - {column for each in (line, *below) for column in each.filled}
    shares_names = len(set(map(alike, line.cells)) & set(map(alike, head.cells)) - {""}) > 0
    return bool(clashes(line, profile(above)) or is_narrower or shares_names or _has_periods(line))


def _below(lines: Sequence[Line], at: int) -> Sequence[Line]:
    """The lines under it, as far as a blank row."""
    return [*lines[at + 1 : at + 2], *takewhile(lambda line: not line.is_apart, lines[at + 2 : at + _SAMPLE])]


def _covers(line: Line, below: Sequence[Line]) -> bool:
    columns = usual(below)
    named = len(columns.intersection(line.filled))
    return 2 * named > len(columns) or (2 * named == len(columns) and len(line.filled) > 1) or not columns


def _has_periods(line: Line) -> bool:
    return any(map(is_value, line.cells))


def _is_pair(line: Line) -> bool:
    cells = [*filter(None, line.cells)]
    return cells[0].endswith((":", "：")) and not cells[-1].endswith((":", "："))


def _is_names(lines: Sequence[Line], at: int) -> bool:
    """Years and dates are names too, over columns of other numbers."""
    line = lines[at]
    values = [column for column in line.filled if is_value(line.at(column))]
    if _is_pair(line) or not values:
        return not _is_pair(line)
    if 0 in values or not all(_is_period(line.at(column)) for column in values):
        return False
    under = [each.at(column) for each in _below(lines, at)[:5] for column in values if kind(each.at(column)) != "void"]
    return 2 * sum(kind(cell) == "number" and not _is_period(cell) for cell in under) > len(under)


def _is_period(cell: str) -> bool:
    return kind(cell) == "date" or bool(_YEAR.fullmatch(cell))


def _is_mostly_names(lines: Sequence[Line], at: int) -> bool:
    line = lines[at]
    return not _is_pair(line) and len(clashes(line, profile(_below(lines, at)))) >= max(
        1, sum(map(is_value, line.cells))
    )


def _is_credible(lines: Sequence[Line], at: int) -> bool:
    line, below = lines[at], _below(lines, at)
    if not (_is_names(lines, at) or _is_mostly_names(lines, at)) or not _covers(line, below):
        return False
    if not at or clashes(line, profile(below)) or _has_periods(line):
        return True
    # A record that lacks its numbers, or a footnote, has records above it.
    before = lines[:at]
    return 2 * sum(len(each.filled) >= max(2, len(line.filled)) and not _is_pair(each) for each in before) <= at or (
        line.is_apart and bool(below)
    )


def _is_preamble(lines: Sequence[Line], header: int, rival: int) -> bool:
    """Titles, and keys with their values, against a table in its own right."""
    head, between = (
        lines[header],
        [line for line in lines[header + 1 : rival] if len(line.filled) >= min(2, len(lines[header].filled))],
    )
    if len(between) > _LONGEST_PREAMBLE:
        return False
    is_longer = len(lines) - rival - 1 > len(between)
    if len(head.filled) > 2:
        return not between or (len(between) == 1 and is_longer)
    if any(map(words.AMOUNT.fullmatch, head.cells)) and between and len(head.filled) == 2:
        return False
    last = {kind(line.at(head.filled[-1])) for line in between} - {"void"}
    is_even = last == {"number"} and all(line.filled[-1] <= head.filled[-1] for line in between)
    is_better = len(lines[rival].filled) > len(head.filled) or any(map(words.AMOUNT.fullmatch, lines[rival].cells))
    is_text = last == {"text"} and len(between) > 2 and len(head.filled) == 2
    return not (is_even or (is_text and not is_better)) or (is_longer and (is_better or len(between) == 1))


def _has_lower_half(lines: Sequence[Line], at: int) -> bool:
    if at + 2 >= len(lines) or lines[at + 1].is_apart or not _is_names(lines, at + 1) or _is_units(lines, at + 1):
        return False
    upper, lower = lines[at], lines[at + 1]
    is_merged_down = any(lower.at(column) in ("", upper.at(column)) for column in upper.filled[:1])
    is_merged_across = set(lower.filled) - set(upper.filled) or len(set(upper.cells)) < len(upper.cells)
    return bool(is_merged_across and (is_merged_down or clashes(lower, profile(_below(lines, at + 1)))))


def _is_upper_half(upper: Line, lower: Line) -> bool:
    """A title stands alone at the left, and a key beside its value."""
    if _is_pair(upper) or upper.filled == lower.filled[:1]:
        return False
    own = [alike(cell) for cell in lower.cells if cell]
    is_needed = len(set(own)) < len(own) or set(upper.filled) - set(lower.filled) or _has_periods(lower)
    has_figures = any(is_value(cell) and not _is_period(cell) for cell in upper.cells)
    return bool(is_needed) and not has_figures and upper.filled[-1] <= lower.filled[-1] + 1 and len(lower.filled) > 1
