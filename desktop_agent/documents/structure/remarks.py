"""Tells headings and footnotes from records that only have blank cells."""

import re
from collections.abc import Sequence

from desktop_agent.documents.structure import words
from desktop_agent.documents.structure.lines import SAMPLE, VALUES, Line, Shape, clashes, kind

_PROSE = re.compile(
    r"(?s)[*†‡¹²³※]|#(?!\w)|-{2,}|\(?\d\) |\[\d\]|.*\D[:：](?!//)|(\S+ ){4}|(\S+ ){2}.*\w{4}[.!]$|.*。|(?i:end of )"
    r"|(?i:page|seite) \d|第.{1,5}页"
)
_NOTHING = re.compile(r"[-=_$€£ ]*0?([.,]0+)?[ €%]*")
"""A rule, or what the formulas of a form give in the rows that nobody filled."""
_FEW = 3


def find(body: Sequence[Line], shape: Shape) -> list[Line]:
    whole = [line for line in body[:SAMPLE] if shape.fits(line)]
    wordy = {each for each in shape.kinds if 2 * sum(bool(_PROSE.match(line.at(each))) for line in whole) > len(whole)}
    last_whole = next((at for at in reversed(range(len(body))) if shape.fits(body[at])), 0)
    manners = {(column, _manner(line.at(column))) for line in whole for column in line.filled}
    found: list[Line] = []
    for at, line in enumerate(body):
        is_apart = line.is_apart or (bool(found) and found[-1] is body[at - 1])
        is_suspect = is_apart or at > last_whole or at >= len(body) - _FEW or len(line.filled) == 1 < len(shape.needed)
        is_among = at < last_whole and not is_apart and len(shape.needed) > 1
        # Among the records, a cell that is written like one of theirs is a record's.
        if is_among and is_suspect and (line.filled[0], _manner(line.first)) in manners:
            continue
        if is_suspect and _is_remark(line, shape, wordy, is_apart and len(body) > _FEW):
            found.append(line)
    # The first heading has no blank row above it.
    last = max({line.number for line in body} - {line.number for line in found}, default=0)
    has_headings = any(len(line.filled) == 1 and line.is_apart and line.number < last for line in found)
    if has_headings and found[0] is not body[0] and len(body[0].filled) == 1 < len(shape.needed):
        return [body[0], *found]
    return found


def _manner(cell: str) -> tuple[str, bool]:
    return kind(cell), bool(_PROSE.match(cell) or _NOTHING.fullmatch(cell))


def _is_remark(line: Line, shape: Shape, wordy: set[int], is_apart: bool) -> bool:
    column, *others = line.filled
    first, is_short = line.at(column), not shape.fits(line)
    if kind(first) != "text":
        return (is_short or "--" in first) and all(map(_NOTHING.fullmatch, line.cells))
    is_prose = column not in wordy and bool(_PROSE.match(first))
    is_misplaced = shape.kinds.get(column, "text") != "text"
    if not others and len(shape.needed) > 1:
        return is_prose or is_misplaced or is_apart
    if not others:
        return (is_prose and (is_apart or not first[0].isalnum() or bool(words.label(line.cells)))) or (
            is_misplaced and is_apart
        )
    if words.label(line.cells):
        return False
    if any(kind(line.at(each)) == shape.kinds.get(each) in VALUES for each in others):
        return is_apart and (first.endswith((":", "：")) or (is_short and is_misplaced))
    is_unlike = is_short or clashes(line, shape.kinds) or first.endswith((":", "："))
    return bool(is_unlike) and (is_prose or (is_misplaced and is_apart))
