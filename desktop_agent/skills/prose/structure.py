"""Finds a text's paragraphs, headings and sentences, whether its lines were wrapped or not."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from desktop_agent.core.names import HAN
from desktop_agent.core.phrases import width

Kind = Literal["prose", "heading", "row", "code"]
"""A heading is any short line that is no sentence, such as a greeting or a line of an address."""

MARKER = re.compile(r"(?:(?:[-*+•–>]|#{1,6}|\(?\d{1,3}(?:\.\d{1,3})*[.)]|\d{1,3}(?:\.\d{1,3})+|\(?[a-z]\))[ \t]+)+")
"""What begins an item of a list, a numbered clause, a quotation or a Markdown heading."""
_LINE = re.compile(r"\S(?:[^\n]*\S)?")
_ROW = re.compile(r"\S *\t|^\||\.{5}|^(?:From|To|Cc|Date|Subject): ")
_CLOSED = re.compile(r"[.!?。！？…][\"'”’)」]*$")
_STOP = re.compile(r"[.!?…]{1,3}[\"'”’)]{0,2}(?=\s+[\"'“‘(\[]?(\w))|[。！？][”’」）]?")
_ABBREVIATION = re.compile(
    r"(?:\b(?:Mrs?|Ms|Dr|Prof|St|No|Nr|Fig|Art|vs|approx|ca|bzw|Jan|Feb|Aug|Sept?|Oct|Nov|Dec|[A-Z]|e\.g|i\.e)"
    r"|\b(?:am|den|vom|zum|der) \d\d?)\.$"
)
_HAN_BREAK = re.compile(rf"(?<=[{HAN}，。；：、])\s*\n\s*(?=[{HAN}])")
_WRAPPED = 55
"""A line this wide, with no full stop, runs on into the next."""
_HEADING_WORDS = 9


@dataclass(frozen=True)
class Span:
    start: int
    end: int
    kind: Kind = "prose"

    def of(self, text: str) -> str:
        return text[self.start : self.end]


def blocks(text: str) -> Iterator[Span]:
    """Each paragraph, item, heading, row of a table and line of code."""
    block, above, is_fenced = None, "", False
    for found in _LINE.finditer(text):
        line, is_fence = found[0], found[0].startswith("```")
        kind: Kind = "code" if is_fenced or is_fence else "row" if _ROW.search(bare(line)) else "prose"
        is_fenced ^= is_fence
        is_next = block and block.kind == kind == "prose" and text.count("\n", block.end, found.start()) == 1
        if block and is_next and _runs_on(above, line):
            block = replace(block, end=found.end())
        else:
            yield from [_judged(block, text)] if block else ()
            block = Span(*found.span(), kind)
        above = line
    yield from [_judged(block, text)] if block else ()


def sentences(text: str, within: Span | None = None) -> Iterator[Span]:
    within = within or Span(0, len(text))
    start = within.start
    marker = MARKER.match(text, start, within.end)
    for stop in _STOP.finditer(text, marker.end() if marker else start, within.end):
        if not (stop[1] or "").islower() and not _ABBREVIATION.search(text[max(0, stop.end() - 9) : stop.end()]):
            yield from _trimmed(text, Span(start, stop.end(), within.kind))
            start = stop.end()
    yield from _trimmed(text, replace(within, start=start))


def pieces(text: str, block: Span, most: int) -> Iterator[Span]:
    """A block in runs of whole sentences of at most that many characters. Only an endless sentence is cut."""
    run = None
    for sentence in (each for whole in sentences(text, block) for each in _cut(text, whole, most)):
        if run and sentence.end - run.start <= most:
            run = replace(run, end=sentence.end)
        else:
            yield from [run] if run else ()
            run = sentence
    yield from [run] if run else ()


def bare(line: str) -> str:
    marker = MARKER.match(line)
    return line[marker.end() :] if marker else line


def unwrapped(text: str) -> str:
    return " ".join(_HAN_BREAK.sub("", text).split())


def is_closed(text: str) -> bool:
    return bool(_CLOSED.search(text[-8:]))


def _runs_on(above: str, line: str) -> bool:
    if MARKER.match(line) or above.startswith("#"):
        return False
    if is_closed(above) or above.endswith((":", "：")):
        return line[0].islower()
    return width(above) >= _WRAPPED or (line[0].islower() and not above.endswith(","))


def _judged(block: Span, text: str) -> Span:
    line = block.of(text)
    if block.kind != "prose" or "\n" in line:
        return block
    is_short = width(line) < 80 and len(line.split()) <= _HEADING_WORDS and not is_closed(line)
    is_title = line.startswith("#") or (is_short and not line[0].islower() and line[0] not in "-*+•–")
    return replace(block, kind="heading") if is_title else block


def _trimmed(text: str, span: Span) -> Iterator[Span]:
    if (piece := span.of(text)).strip():
        yield Span(span.end - len(piece.lstrip()), span.start + len(piece.rstrip()), span.kind)


def _cut(text: str, span: Span, most: int) -> Iterator[Span]:
    start = span.start
    while span.end - start > most:
        gap = max(text.rfind(each, start + most // 2, start + most) for each in " \n，")
        end = gap + 1 if gap > 0 else start + most
        yield from _trimmed(text, Span(start, end, span.kind))
        start = end
    yield from _trimmed(text, replace(span, start=start))
