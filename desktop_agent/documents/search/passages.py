"""Cuts a document into passages of a few sentences, each with its heading, and tables into rows."""

import csv
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from desktop_agent.core.files import Document, Part
from desktop_agent.core.names import HAN
from desktop_agent.documents.search.terms import has_han

_USUAL, _SHORT, _LONGEST = 380, 110, 700
"""Widths, in which a Chinese character counts twice."""
_OPENING = 400
_ENDED = re.compile(r"""[.!?。！？；;]["'”’)）]?$""")
_ITEM = re.compile(
    r"[-*•–·▪#>]+\s|\(?\w{1,2}[.)]\s|\d+(\.\d+)+\.?\s|第.{1,4}[条章节]|[（(]?[\d一二三四五六七八九十]+[、）]"
)
_LABELLED = re.compile(r"[^a-z:：][^:：.,，。]{0,30}(:\s|：)\s*\S")
_NUMBERING = re.compile(r"(#+\s*)?((?i:article|section|clause|part|step|item|§)\s*)?[\d.]*\s*|第.{1,4}[条章节]")
_BREAK = re.compile(r"""(?<=[.!?])["'”’)]?(\s+)(?=["“(]?[^\Wa-z\d])|[。！？；][”’）]?(\s*)""")
_ABBREVIATED = re.compile(r"\b(Mrs?|Ms|Dr|Prof|St|No|Nr|Co|Inc|Ltd|Art|Sec|Ref|Tel|approx|vs|[A-Z]|e\.g|i\.e)\.$")
MAIL_HEADER = re.compile("(From|To|Cc|Date|Subject): ")


@dataclass(frozen=True)
class Passage:
    place: str
    heading: str
    """For a row, its last line names the columns."""
    text: str
    """A line for each sentence."""
    is_ocr: bool = False
    is_row: bool = False

    def reading(self, text: str = "") -> str:
        """It, or a piece of it, as a model reads it best."""
        heading, text = self.heading, text or self.text
        if self.is_row:
            heading, _, header = heading.rpartition("\n")
            names, cells = _cells(header), _cells(text)
            named = (f"{name}: {cell}" for name, cell in zip(names, cells, strict=False) if cell)
            text = ", ".join(named) if len(cells) <= len(names) else f"{', '.join(names)}: {', '.join(cells)}"
        text = re.sub(r"(?<![.:!?,;])\n", ". ", text).replace("\n", " ")
        return f"{heading}: " * bool(heading) + re.sub(r":?\t+", ": ", text)


def of(document: Document, suffix: str) -> Iterator[Passage]:
    cutter = _Cutter()
    for part in document.parts:
        yield from cutter.cut(part, suffix == ".csv" or part.place.lower().endswith(".csv"))


def identity(passages: Sequence[Passage]) -> tuple[str, str]:
    """A document's title, and its first lines."""
    lines = list(dict.fromkeys(line for each in passages[:8] for line in f"{each.heading}\n{each.text}".split("\n")))
    subject = next((line.removeprefix("Subject: ") for line in lines[:7] if line.startswith("Subject: ")), "")
    opening = "\n".join(lines).strip()[: _OPENING // (1 + has_han("".join(lines[:3])))]
    return (subject or opening.partition("\n")[0])[:100], opening


class _Cutter:
    """A heading holds across the end of a page."""

    def __init__(self) -> None:
        self._heading = ""

    def cut(self, part: Part, is_csv: bool) -> Iterator[Passage]:
        self._part = part
        if not part.place.startswith("page"):
            self._heading = ""
        lines = [line.strip(" \u00a0\u3000") for line in part.text.splitlines()]
        lines = [line for line in lines if not re.fullmatch(r"[-=_*|:+ ]{3,}", line)]
        prose: list[str] = []
        for is_table, run in groupby(lines, lambda line: is_csv or "\t" in line or line.startswith("|")):
            rows = list(run)
            start = _header_among(rows) if is_table else None
            prose += rows[:start]
            if start is not None:
                yield from self._prose(prose)
                prose, heading = [], f"{self._heading}\n{rows[start][:_LONGEST]}"
                for row in filter(str.strip, rows[start + 1 :]):
                    yield from (Passage(part.place, heading, each, part.is_ocr, True) for each in _bounded(row))
        yield from self._prose(prose)

    def _prose(self, lines: Sequence[str]) -> Iterator[Passage]:
        paragraphs, held = _unwrapped(lines), list[str]()

        def flushed() -> Iterator[Passage]:
            if held:
                yield Passage(self._part.place, self._heading, "\n".join(held), self._part.is_ocr)
            held.clear()

        for paragraph, following in zip(paragraphs, [*paragraphs[1:], ""], strict=False):
            if _may_head(paragraph) and following and not _may_head(following):
                yield from flushed()
                self._heading = paragraph.strip("#*: ")
                continue
            is_prose = _ENDED.search(paragraph) or (held and _ENDED.search(held[-1]))
            if is_prose and (_width("".join(held)) > _SHORT or re.match(r"\d+\.|第", paragraph)):
                yield from flushed()
            for sentence in _sentences(paragraph):
                if _width("".join([*held, sentence])) > _USUAL:
                    yield from flushed()
                held.append(sentence)
        yield from flushed()


def _width(text: str) -> int:
    return len(text) + len(re.findall(f"[{HAN}]", text))


def _unwrapped(lines: Sequence[str]) -> list[str]:
    """Joins the lines that a page's margin, or a mail program, has broken."""
    widths = sorted(map(_width, filter(None, lines))) or [0]
    full = max(0.75 * widths[len(widths) * 9 // 10], 40)
    paragraphs: list[list[str]] = []
    for before, line in zip(["", *lines], lines, strict=False):
        is_open = (
            before and "\t" not in before + line and not _ITEM.match(line) and not before.startswith(("#", "|", "```"))
        )
        is_full = full <= _width(before) < 200 and not (_LABELLED.match(line) or MAIL_HEADER.match(before))
        is_full = is_full and not _ENDED.search(before)
        if line and is_open and (is_full or (line[0].islower() and not _ENDED.search(before) and ":" not in line)):
            paragraphs[-1].append(line if has_han(before[-1] + line[0]) or before[-1] in "-，。、" else f" {line}")
        elif line:
            paragraphs.append([line])
    return ["".join(each) for each in paragraphs]


def _may_head(line: str) -> bool:
    if re.match(r"#+ ", line):
        return len(line) < 200
    words = _NUMBERING.sub("", line.strip("*"), count=1)
    if re.match(r"\d", line) and 2 * sum(each[0].isupper() for each in words.split()) > len(words.split()):
        words = words.removesuffix(".")  # As in "4. Late Payment."
    is_plain = not re.search(r"[\d\t,，]|[:：]\s*\S|[.。!！;；]$", words) and not line.startswith(("- ", "* ", "•"))
    return (
        is_plain
        and 0 < _width(words) <= 60
        and len(words.split()) <= 8
        and words[0].isalpha()
        and not words[0].islower()
    )


def _sentences(paragraph: str) -> Iterator[str]:
    start = 0
    for found in _BREAK.finditer(paragraph):
        end = found.start(found.lastindex or 0)
        sentence = paragraph[start:end]
        # A clause's number and caption stay with its first sentence.
        is_caption = not start and len(sentence) < 45 and len(_NUMBERING.sub("", sentence, count=1).split()) <= 3
        if has_han(sentence[-9:]) or not (is_caption or _ABBREVIATED.search(sentence[-9:])):
            yield from _bounded(sentence)
            start = found.end()
    yield from _bounded(paragraph[start:])


def _bounded(text: str) -> Iterator[str]:
    """Cut at a space if there is one, so that no number is halved."""
    pieces = re.findall(rf"(?s).{{1,{_LONGEST}}}(?:$|[\s，、])|.{{{_LONGEST}}}", text)
    return (each.strip(" ") for each in pieces if each.strip())


def _cells(row: str) -> list[str]:
    if "\t" in row or row.startswith("|"):
        return [each.strip() for each in (row.split("\t") if "\t" in row else row.strip("|").split("|"))]
    return next(csv.reader([row[: 10 * _LONGEST]], delimiter=";" if ";" in row else ","), [])


def _header_among(rows: Sequence[str]) -> int | None:
    """Two columns are as often labels with their values, which have no header."""
    for index, row in enumerate(rows[: min(len(rows) - 1, 10)]):
        names, below = list(filter(None, _cells(row))), [_cells(each)[-1:] for each in rows[index + 1 :][:30]]
        if row.startswith("|"):
            return index
        is_list = len(below) > 25 or (not index and len(below) > 2 and all(re.search(r"\d", str(x)) for x in below))
        if len(names) >= 3 - is_list and 2 * sum(bool(re.search(r"\d", name)) for name in names) < len(names):
            return None if any(name.endswith((":", "：")) for name in names) else index
    return None
