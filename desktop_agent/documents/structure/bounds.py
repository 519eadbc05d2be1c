"""Where one table gives way to another, and which of two is the one that was meant."""

from collections.abc import Sequence

from desktop_agent.core.cells import alike
from desktop_agent.core.deadline import Deadline
from desktop_agent.documents.structure import naming, words
from desktop_agent.documents.structure.lines import VALUES, Line, is_value, kind, profile, usual

_LONGEST_PREAMBLE = 15


def end_of_table(lines: Sequence[Line], header: int, start: int, deadline: Deadline) -> int:
    """`start` is the place of its first record."""
    values = [column for column, each in profile(lines[start : start + naming.NEAR]).items() if each in VALUES]
    for at in range(start + 1, len(lines)):
        line = lines[at]
        if line.is_apart or lines[at - 1].is_apart or any(line.at(column)[:1].isalpha() for column in values):
            deadline.check()
            if begins_table(lines, header, at) and not naming.is_repeat(line, lines[:start]):
                return at - _is_titled(lines, at)
    return len(lines)


def begins_table(lines: Sequence[Line], header: int, at: int) -> bool:
    """Whether the line heads another table than `header` does."""
    line, head = lines[at], lines[header]
    if not naming.is_names(lines, at) or not (below := naming.under(lines, at)) or not naming.covers(line, below):
        return False
    above = lines[header + 1 : min(at, header + naming.NEAR)]
    is_apart = line.is_apart or _is_titled(lines, at)
    is_within = set(line.filled) < set(head.filled) and usual(below) - set(line.filled)
    if not above and (is_within or naming.is_units(lines, at)):
        return False
    over = naming.names_over_values(lines, at, head)
    # Words such as "sick" stand in for a record's numbers, and the table goes on as before.
    goes_on = above and set(line.filled) <= set(head.filled) and profile(below).items() <= profile(above).items()
    if (len(over) > 1 and not goes_on) or (over and is_apart) or any(map(words.AMOUNT.fullmatch, over)):
        return True
    if set(line.filled) & usual(below) - set(head.filled):
        # A column that has no name was filled from the start, if it belongs to this table.
        is_new = set(line.filled).difference(head.filled, *(each.filled for each in above))
        is_wider = line.filled[-1] > head.filled[-1] or len(head.filled) == 1 or line.has_values
        return bool(is_new) and (bool(over) or (is_wider and (is_apart or set(line.filled) <= usual(below))))
    if len(line.filled) == 1 and over:
        return not any(is_value(each.at(line.filled[0])) for each in above)
    if not above:
        return is_apart and (len(head.filled) == 1 or line.has_values)
    shares_names = set(map(alike, line.cells)) & set(map(alike, head.cells)) - {""}
    return is_apart and (line.has_values or bool(shares_names) or _differ(above, [line, *below]))


def is_preamble(lines: Sequence[Line], header: int, rival: int) -> bool:
    """Whether what `header` heads is only titles, a summary, or keys with their values."""
    head, width = lines[header], len(lines[header].filled)
    records = [line for line in lines[header + 1 : rival] if len(line.filled) >= min(2, width)]
    is_larger = (len(lines) - rival - 1) * len(lines[rival].filled) > len(records) * width
    if not records or (len(records) == 1 and is_larger):
        return True
    if width > 2 or len(records) > _LONGEST_PREAMBLE or (width == 2 and _names_amount(head)):
        return False
    is_better = len(lines[rival].filled) > width or _names_amount(lines[rival])
    held = {kind(line.at(head.filled[-1])) for line in records} - {"void"}
    if held == {"number"} and all(line.filled[-1] <= head.filled[-1] for line in records):
        return is_better and is_larger
    return is_better or not (held == {"text"} and width == 2 and len(records) > 2)


def _differ(above: Sequence[Line], below: Sequence[Line]) -> bool:
    """A column that was always filled is empty from here on, or one that had only values has none."""
    for column in set(above[0].filled):
        was, now = ({kind(line.at(column)) for line in each} for each in (above, below))
        if was <= set(VALUES) and "text" in now and now.isdisjoint(VALUES):
            return True
        if len(above) > 2 and "void" not in was and not any(line.at(column) for line in below):
            return True
    return False


def _names_amount(line: Line) -> bool:
    return any(map(words.AMOUNT.fullmatch, line.cells))


def _is_titled(lines: Sequence[Line], at: int) -> bool:
    title = lines[at - 1]
    return title.is_apart and len(title.filled) == 1 < len(lines[at].filled) and not title.has_values
