"""Tells headings and footnotes from records that only have blank cells."""

import re
from collections.abc import Sequence

from desktop_agent.documents.structure import words
from desktop_agent.documents.structure.lines import SAMPLE, VALUES, Line, Shape, clashes, kind

_PROSE = re.compile(
    r"(?s)[*†‡¹²³#※]|-{2,}|\(?\d\) |\[\d\]|.*\D[:：](?!//)|(\S+ ){4}|(\S+ ){2}.*\w{4}[.!]$|.*。|(?i:end of )"
)
_NOTHING = re.compile(r"[-=_$€£ ]*0?([.,]0+)?[ €%]*")
"""A rule, or what the formulas of a form give in the rows that nobody filled."""
_DIGIT = re.compile(r"\d")
_FEW = 3


def find(body: Sequence[Line], shape: Shape) -> list[Line]:
    whole = [line for line in body[:SAMPLE] if shape.fits(line)]
    wordy = {each for each in shape.kinds if 2 * sum(bool(_PROSE.match(line.at(each))) for line in whole) > len(whole)}
    digitless = {
        each for each in shape.kinds if len(whole) >= _FEW and not any(_DIGIT.search(line.at(each)) for line in whole)
    }
    found: list[Line] = []
    for at, line in enumerate(body):
        is_apart = line.is_apart or (bool(found) and found[-1] is body[at - 1])
        is_suspect = is_apart or not shape.fits(line) or at >= len(body) - _FEW
        if is_suspect and _is_remark(line, shape, wordy, digitless, is_apart and len(body) > _FEW):
            found.append(line)
    # The first heading has no blank row above it.
    last = max({line.number for line in body} - {line.number for line in found}, default=0)
    has_headings = any(len(line.filled) == 1 and line.number < last for line in found)
    if has_headings and found[0] is not body[0] and len(body[0].filled) == 1 < len(shape.needed):
        return [body[0], *found]
    return found


def _is_remark(line: Line, shape: Shape, wordy: set[int], digitless: set[int], is_apart: bool) -> bool:
    column, *others = line.filled
    first, is_short = line.at(column), not shape.fits(line)
    if kind(first) != "text":
        return (is_short or "--" in first) and all(map(_NOTHING.fullmatch, line.cells))
    is_prose = column not in wordy and bool(_PROSE.match(first))
    is_misplaced = shape.kinds.get(column, "text") != "text"
    if not others and len(shape.needed) > 1:
        return is_prose or is_misplaced or is_apart or (column in digitless and bool(_DIGIT.search(first)))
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
