"""A folder of documents: families whose members differ only in party and values, and some that stand alone."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from html import escape
from itertools import count, islice
from pathlib import Path
from random import Random

from benchmarks.documents import printing
from benchmarks.documents.matching import Cell, holds
from benchmarks.documents.sets import Strict, cached, read

_SLOT = re.compile(r"\{(\w+):([^}]+)}")
_RANGE = re.compile(r"(\d+)\.\.(\d+)(?:/(\d+))?")
_SYLLABLES = ("bar", "cor", "del", "fen", "gal", "hol", "kin", "lor", "mar", "nor", "pel", "ros", "tam", "ver", "wyn")
_LACKING = 3


class Family(Strict):
    file: str
    """Without its extension. It names the {party}, or only has a serial number {n}."""
    forms: list[str]
    parties: str
    text: str
    """A line is a paragraph, a # heading, a row with bars, `---` between pages, or the @name of a shared passage.

    A value is `{name:A|B}` or `{name:LOW..HIGH/STEP}`. The last three parties lack the lines that start with `?`.
    """


@dataclass(frozen=True)
class Paper:
    key: str
    file: str
    text: str
    values: Mapping[str, Cell] = field(default_factory=dict)


def papers(name: str, size: int | None = None) -> list[Paper]:
    """With a size, the families grow by made-up parties, or shrink, to that many documents."""
    data = read(name, "ask")
    families = {key: Family(**each) for key, each in data["families"].items()}

    def members(round_: int) -> Iterator[Paper]:
        for key, family in families.items():
            parties = family.parties.split(", ")
            text = re.sub(r"(?m)^@(\w+)$", lambda found: data["shared"][found[1]].strip(), family.text)
            for number, party in enumerate(parties):
                random = Random(f"{key} {party} {round_}")
                party = f"{''.join(random.choices(_SYLLABLES, k=4)).title()} {party}" if round_ else party
                own = re.sub(r"(?m)^\?.*\n" if number >= len(parties) - _LACKING else r"(?m)^\?", "", text)
                stem = family.file.format(party=party, n=1000 * round_ + 37 * number + 104)
                file = f"{stem}.{family.forms[number % len(family.forms)]}"
                yield Paper(f"{key} {party}", file, *_filled(own.replace("{party}", party), random))

    alone = [Paper(Path(file).stem, file, text) for file, text in data["alone"].items()]
    more = (paper for round_ in count(1) for paper in members(round_))
    found = [*members(0), *alone]
    if size and size < len(found):
        return Random(1).sample(found, size)
    return [*found, *islice(more, (size or len(found)) - len(found))]


def _filled(text: str, random: Random) -> tuple[str, dict[str, Cell]]:
    """No value is drawn that the document holds already, so that quoting another clause is never right by luck."""
    values: dict[str, Cell] = {}
    while slot := _SLOT.search(text):
        choices: Sequence[Cell] = slot[2].split("|")
        if span := _RANGE.fullmatch(slot[2]):
            choices = range(int(span[1]), int(span[2]) + 1, int(span[3] or 1))
        rest = _SLOT.sub(" ", text)
        value = next((each for each in random.sample(choices, len(choices)) if not holds(rest, each)), None)
        if value is None:
            raise ValueError(f"Every choice for {slot[1]} is taken.")
        values[slot[1]] = value
        text = text.replace(slot[0], value if isinstance(value, str) else f"{value:,}", 1)
    return text, values


def folder_of(wanted: Sequence[Paper]) -> Path:
    def make() -> dict[str, bytes]:
        pdfs = [each for each in wanted if each.file.endswith(".pdf")]
        printed = printing.as_pdfs({each.file: list(map(_html, each.text.split("\n---\n"))) for each in pdfs})
        return {each.file: printed.get(each.file) or _saved(each) for each in wanted}

    return cached(wanted, make)


def _saved(paper: Paper) -> bytes:
    text = paper.text.replace("\n---\n", "\n")
    title, _, body = text.removeprefix("# ").partition("\n")
    match Path(paper.file).suffix:
        case ".docx":
            return printing.as_docx(text)
        case ".html":
            return f"<!doctype html><meta charset=utf-8><title>{escape(title)}</title>{_html(text)}".encode()
        case ".eml":
            return printing.as_mail("post@example.com", title, date(2025, 1, 1), body.replace("\n", "\n\n"))
        case ".txt":
            text = re.sub(r"(?m)^#+ ", "", text)
    return re.sub(r"(?m)^(?!.* \| )(.+)\n", r"\1\n\n", text).encode()


def _html(text: str) -> str:
    def block(line: str) -> str:
        if " | " in line:
            return f"<table><tr><td>{line.replace(' | ', '<td>')}</table>"
        return f"<h3>{line.lstrip('# ')}</h3>" if line.startswith("#") else f"<p>{line}</p>"

    return "".join(map(block, escape(text).splitlines())).replace("</table><table>", "")
