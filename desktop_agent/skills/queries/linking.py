"""Links a question to the data before the model reads it: the columns that it names, and those that hold its words."""

import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from desktop_agent.core.names import HAN
from desktop_agent.core.tables import Column
from desktop_agent.skills.queries import spans
from desktop_agent.skills.queries.spans import Span
from desktop_agent.skills.queries.words import COMMON, label, plain, stem, stems, words

MOST_COLUMNS = 14
_LONGEST_VALUE = 12
"""In words."""
_SLIGHT = frozenset(stems("a at by in no of on per the to total"))


@dataclass(frozen=True)
class Link:
    """Words of the question that stand for cells of a column."""

    span: Span
    column: int
    cells: tuple[str, ...]
    is_whole: bool
    """False if they are only a part of each cell, as a surname is."""
    is_sure: bool
    """False if they may as well be meant otherwise, so that a query need not use them."""


@dataclass(frozen=True)
class Linked:
    text: str
    columns: Sequence[Column]
    labels: dict[int, str]
    """The columns that the model is shown, by their place, each under a name of its own."""
    named: dict[int, list[Span]]
    """Where the question says a column's whole name."""
    links: tuple[Link, ...]
    numbers: tuple[Span, ...]
    dates: tuple[Span, ...]
    original: str = ""
    """The question in its own letter case."""
    starts: tuple[int, ...] = (0,)
    """Where each of its pieces begins. A later one may replace a value of an earlier one."""
    title: str = ""
    """The names of the files and the sheet, whose words the question may use for the whole table."""

    def piece(self, span: Span) -> int:
        return bisect(self.starts, span.start)

    def is_worded(self, column: int) -> bool:
        return self.columns[column].kind in ("text", "code")

    def said(self, column: int) -> list[str]:
        return list(dict.fromkeys(each.span.text for each in self.links if each.column == column))

    def pair(self, column: int) -> dict[str, str]:
        """The cells of a column such as yes/no, by their labels. A question seldom says these in so many words."""
        found = {label(each): each for each in self.columns[column].values[:9]}
        is_pair = self.columns[column].kind == "text" and len(found) <= 2 and all(0 < len(each) < 11 for each in found)
        return dict(sorted(found.items())) if is_pair else {}


def link(question: str, columns: Sequence[Column]) -> Linked:
    text = plain(question)
    asked = words(text)
    runs: dict[tuple[str, ...], list[Span]] = defaultdict(list)
    for first, word in enumerate(asked):
        for last in range(first, min(len(asked), first + _LONGEST_VALUE)):
            key = tuple(stem(each.text) for each in asked[first : last + 1])
            runs[key].append(Span(word.start, asked[last].end, text[word.start : asked[last].end]))
    labels = _labels(columns)
    named = {at: found for at, name in labels.items() if (found := runs.get(stems(name)))}
    dates = spans.dates(text)
    finder = _Finder(question, text, dict(runs), labels, named, dates)
    links = _best([each for at, column in enumerate(columns) for each in finder.links(at, column)], named)
    taken = [each.span for each in links if each.is_whole]
    dates = [each for each in dates if not any(span.holds(each) and span != each for span in taken)]
    longer = [*dates, *taken, *(span for found in named.values() for span in found)]
    numbers = [each for each in spans.numbers(text) if not any(span.holds(each) and span != each for span in longer)]
    shown = _shown(text, columns, labels, {each.column for each in links} | set(named))
    return Linked(text, columns, shown, named, tuple(links), tuple(numbers), tuple(dates), question)


def fitting(linked: Linked, at: int) -> list[int]:
    """The other columns that the same words fit just as well, as "price" does a net price and a gross price."""
    whole = [span for found in linked.named.values() for span in found]
    asked = {stem(each.text) for each in words(linked.text) if not any(map(each.overlaps, whole))} - _SLIGHT

    def fit(place: int) -> tuple[str, set[str]]:
        return linked.columns[place].kind, asked.intersection(stems(linked.labels[place]))

    if at in linked.named or at not in linked.labels or not fit(at)[1] or linked.said(at):
        return []
    return [each for each in linked.labels if each != at and each not in linked.named and fit(each) == fit(at)]


def _labels(columns: Sequence[Column]) -> dict[int, str]:
    labels: dict[int, str] = {}
    for at, column in enumerate(columns):
        name = label(column.name) or f"column {at + 1}"
        while name in labels.values():
            name += f" {at + 1}"
        labels[at] = name
    return labels


@dataclass(frozen=True)
class _Finder:
    question: str
    text: str
    runs: dict[tuple[str, ...], list[Span]]
    labels: dict[int, str]
    named: dict[int, list[Span]]
    dates: list[Span]

    def links(self, at: int, column: Column) -> Iterator[Link]:
        found: dict[tuple[Span, bool], list[str]] = defaultdict(list)
        for cell in column.values:
            key = stems(cell)
            for span in self.runs.get(key, ()):
                found[self._with_marks(span, cell), True].append(cell)
            for span in self._negated(key):
                found[span, True].append(cell)
            for span in self._parts(key):
                found[span, False].append(cell)
        for (span, is_whole), cells in found.items():
            exact = [each for each in cells if plain(each) == span.text]
            if (is_sure := self._weighed(span, at, column, is_whole)) is not None:
                yield Link(span, at, tuple(exact or cells), is_whole, is_sure)

    def _with_marks(self, span: Span, cell: str) -> Span:
        """The plus of A+ and the stop of Ltd. belong to the value."""
        whole = plain(cell)
        return Span(span.start, span.start + len(whole), whole) if self.text.startswith(whole, span.start) else span

    def _negated(self, key: tuple[str, ...]) -> Iterator[Span]:
        """The "paid" in "unpaid"."""
        for prefix in ("un", "non", "in") if len(key) == 1 and len(key[0]) > 3 else ():
            for span in self.runs.get((prefix + key[0],), ()):
                yield Span(span.start + len(prefix), span.end, span.text[len(prefix) :])

    def _parts(self, key: tuple[str, ...]) -> set[Span]:
        found: set[Span] = set()
        for first in range(len(key)):
            for end in range(first + 1, len(key) + (first > 0)):
                if not (here := self.runs.get(key[first:end])):
                    break
                found.update(here)
        return found

    def _weighed(self, span: Span, at: int, column: Column, is_whole: bool) -> bool | None:
        """Whether the words surely stand for the cell. None if it is mere chance."""
        own = {stem(each.text) for each in words(self.labels[at])} | {"no", "number", "id"}
        before = stems(self.text[: span.start])[-2:]
        follows_name = bool(before) and (before[-1] in own or (before[-1] == "is" and before[0] in own))
        is_named = follows_name or bool(own & set(stems(self.text[span.end :])[:1]))
        said = [each.text for each in words(span.text)]
        in_date = any(each.overlaps(span) and not span.holds(each) for each in self.dates)
        if any(
            each.overlaps(span) and not span.holds(each) for each in spans.numbers(self.text) if each.text.isascii()
        ):
            return None
        if all(each.isdigit() for each in said):
            if column.is_year:
                return False
            return None if in_date or (len(span.text) < 3 and not (follows_name and is_whole)) else is_named
        if not is_whole:
            everywhere = {each for name in self.labels.values() for each in stems(name)}
            is_idle = said[0] in COMMON or said[-1] in COMMON or set(stems(span.text)) <= everywhere
            return (
                None if is_idle or in_date or len(span.text) < (2 if re.match(f"[{HAN}]", span.text) else 3) else False
            )
        if all(each in COMMON for each in said) or (len(span.text) == 1 and span.text.isascii()):
            shouted = len(span.text) > 1 and span.text.upper() in re.findall(r"\w+", self.question)
            is_capital = re.search(rf"(?<=[^.?!] ){re.escape(span.text.capitalize())}(?![\w'])", self.question)
            if span.text != "i" and ((shouted and not self.question.isupper()) or is_capital):
                return is_named or shouted
            return False if is_named or span.text in ("it", "new", "other", "open") else None
        return not in_date and not any(each.overlaps(span) for found in self.named.values() for each in found)


def _best(links: Sequence[Link], named: dict[int, list[Span]]) -> list[Link]:
    """Longer words win over those within them, and a whole cell over a part of one."""

    def beats(one: Link, other: Link) -> bool:
        if one.span == other.span:
            return one.is_whole and not other.is_whole
        return one.span.holds(other.span) and (one.is_whole or not other.is_whole or one.column == other.column)

    names = [span for found in named.values() for span in found]
    kept = [each for each in links if not any(name.holds(each.span) and name != each.span for name in names)]
    return sorted((each for each in kept if not any(beats(one, each) for one in kept)), key=lambda each: each.span)


def _shown(text: str, columns: Sequence[Column], labels: dict[int, str], wanted: set[int]) -> dict[int, str]:
    """Of a wide table, the columns that the question comes nearest to, and the first of each kind."""
    if len(labels) <= MOST_COLUMNS:
        return labels
    asked = set(stems(text))

    def fit(at: int) -> float:
        own = stems(labels[at]) or ("",)
        near = [max((SequenceMatcher(None, word, each).ratio() for each in asked), default=0) for word in own]
        earlier = sum(each.kind == columns[at].kind for each in columns[:at])
        return 2 * (at in wanted) + sum(each for each in near if each > 0.7) / len(own) + 0.4 / (1 + earlier)

    return {at: labels[at] for at in sorted(sorted(labels, key=fit, reverse=True)[:MOST_COLUMNS])}
