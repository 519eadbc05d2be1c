"""Finds the line that names the columns, and makes one name of a header in two rows."""

import re
from collections.abc import Sequence

from desktop_agent.core.cells import alike, bare
from desktop_agent.documents.structure import bounds, naming
from desktop_agent.documents.structure.lines import Line, clashes, is_value, profile

MOST_ABOVE = 100
_DASHES = re.compile(r"[-–—=:+ ]*")


def find(lines: Sequence[Line], wanted: frozenset[str]) -> int | None:
    """The lower row, if it has two. None for a table that has no header."""
    top = range(min(len(lines), MOST_ABOVE))
    named = [at for at in top if naming.is_names(lines, at) or naming.is_mostly_names(lines, at)]
    matches = {at: len(wanted.intersection(map(bare, lines[at].cells))) for at in top}
    # One expected name among values is only a value.
    matches = {at: count for at, count in matches.items() if count > (at not in named)}
    if not (candidates := [at for at in matches if matches[at] == max(matches.values())] or named):
        return None
    first, *rivals = candidates
    for at in rivals:
        if bounds.begins_table(lines, first, at) and not naming.is_repeat(lines[at], [lines[first]]):
            if not bounds.is_preamble(lines, first, at):
                break
            first = at
    return first + _has_lower_half(lines, first) if matches or _is_credible(lines, first) else None


def names(lines: Sequence[Line], at: int) -> tuple[list[str], bool]:
    """Also tells whether the line above belongs to the header. It is used only where the lower name will not do."""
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


def is_rule(line: Line) -> bool:
    """As Markdown and database tools draw under the names. A lone dash may be a record's blank."""
    return all(map(_DASHES.fullmatch, line.cells)) and len("".join(line.cells)) > 1


def is_annotation(lines: Sequence[Line], at: int) -> bool:
    """Whether the line under the header gives units, or the names once more."""
    if at + 1 >= len(lines) or lines[at].has_values:
        return False
    return len(naming.names_over_values(lines, at, lines[at - 1])) > 1 or naming.is_units(lines, at)


def _is_credible(lines: Sequence[Line], at: int) -> bool:
    line, below = lines[at], naming.under(lines, at)
    if not naming.covers(line, below):
        return False
    if clashes(line, profile(below)) or line.has_values or (line.is_apart and below):
        return True
    # A record that lacks its numbers, or a footnote, has records above it.
    records = [each for each in lines[:at] if len(each.filled) >= max(2, len(line.filled)) and not naming.is_pair(each)]
    return 2 * len(records) <= at


def _has_lower_half(lines: Sequence[Line], at: int) -> bool:
    if at + 2 >= len(lines) or lines[at + 1].is_apart or not naming.is_names(lines, at + 1):
        return False
    upper, lower = lines[at], lines[at + 1]
    is_merged_down = lower.at(upper.filled[0]) in ("", upper.first)
    is_merged_across = set(lower.filled) - set(upper.filled) or _has_twins(upper)
    return bool(is_merged_across and (is_merged_down or clashes(lower, profile(naming.under(lines, at + 1)))))


def _is_upper_half(upper: Line, lower: Line) -> bool:
    """A title stands alone at the left, and a key beside its value."""
    if naming.is_pair(upper) or upper.filled == lower.filled[:1] or len(lower.filled) == 1:
        return False
    is_needed = _has_twins(lower) or set(upper.filled) - set(lower.filled) or lower.has_values
    has_figures = any(is_value(cell) and not naming.is_period(cell) for cell in upper.cells)
    return bool(is_needed) and not has_figures


def _has_twins(line: Line) -> bool:
    return len(set(map(alike, line.cells)) - {""}) < len(line.filled)
