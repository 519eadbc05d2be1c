"""Turns the question's words in a filter into cells, numbers and days, and says in words what it then tests."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import date
from decimal import Decimal
from difflib import get_close_matches
from typing import NamedTuple, cast

from desktop_agent.core.errors import Question
from desktop_agent.core.phrases import visible
from desktop_agent.core.tables import Among, Blank, Compare, Habits, Logic, Mean, Sign, Source, Stamp, Term, Test
from desktop_agent.skills.queries import periods, spans
from desktop_agent.skills.queries.linking import Linked
from desktop_agent.skills.queries.periods import Days
from desktop_agent.skills.queries.syntax import Condition
from desktop_agent.skills.queries.wording import SIGNS, term_name
from desktop_agent.skills.queries.words import label, plain, stems

_PARTS: dict[str, tuple[str, Callable[[str, str], bool]]] = {
    "has": ("contains", str.__contains__),
    "lacks": ("does not contain", str.__contains__),
    "starts": ("starts with", str.startswith),
    "ends": ("ends with", str.endswith),
}
_MOST_TOLD = 6
_MOST_COMPARED = 20_000


class Filter(NamedTuple):
    test: Test
    told: str


@dataclass(frozen=True)
class Filters:
    linked: Linked
    source: Source
    habits: Habits
    today: date

    def of(self, conditions: Sequence[Condition]) -> Filter | None:
        groups: list[list[Filter]] = []
        for each in _joined(conditions, self.linked):
            if each.is_or and groups:
                groups[-1].append(self._one(each))
            else:
                groups.append([self._one(each)])
        told = [" or ".join(each.told for each in group) for group in groups]
        tests = tuple(Logic("or", tuple(each.test for each in group)) for group in groups)
        return Filter(Logic("and", tests), ", and ".join(told)) if groups else None

    def _one(self, condition: Condition) -> Filter:
        subject, word = condition.subject, condition.word
        kind = self.linked.columns[subject].kind if isinstance(subject, int) else "number"
        if isinstance(subject, int) and word in ("blank", "filled"):
            test, told = _negated(Blank(subject), word == "filled"), "is blank" if word == "blank" else "is not blank"
        elif isinstance(subject, int) and (kind == "text" or (kind == "code" and word in (*_PARTS, "=", "!="))):
            test, told = self._worded(subject, word, condition.values)
        elif word != "between" and (other := self._other(condition)) is not None:
            test = Compare(subject, cast(Sign, word), other)
            told = f"is {SIGNS[word]}{term_name(other, self.linked.columns)}"
        elif isinstance(subject, int) and kind == "date":
            test, told = self._timed(subject, word, condition.values)
        else:
            test, told = self._counted(subject, word, condition.values)
        return Filter(test, f"{term_name(subject, self.linked.columns)} {told}")

    def _other(self, condition: Condition) -> Term | None:
        value = condition.values[0]
        if value == "average":
            return Mean(condition.subject)
        is_said = any(each.text == value for each in (*self.linked.numbers, *self.linked.dates))
        return None if is_said else next((at for at, name in self.linked.labels.items() if name == value), None)

    def _worded(self, at: int, word: str, values: Sequence[str]) -> Filter:
        values = [each.strip("\"'“”‘’ ?") or each for each in values]
        if word in _PARTS:
            told, holds = _PARTS[word]
            plains = ((cell, plain(cell)) for cell in self.source.cells(at))
            cells = [cell for cell, text in plains if any(holds(text, each) for each in values)]
            told += " " + " or ".join(f'"{each}"' for each in values)
        else:
            cells = [cell for each in values for cell in self._cells(at, each)]
            names = [*{plain(cell): cell for cell in reversed(cells)}.values()][::-1]
            more = f" or {len(names) - _MOST_TOLD:,} more" * (len(names) > _MOST_TOLD)
            told = f"is {'not ' * (word == '!=')}" + " or ".join(f'"{each[:60]}"' for each in names[:_MOST_TOLD]) + more
        return Filter(_negated(Among(at, tuple(cells)), word in ("!=", "lacks")), told)

    def _cells(self, at: int, value: str) -> list[str]:
        """Those that are the value or, failing that, a form of it or, failing that, have it among their words."""
        cells, wanted = self.source.cells(at), stems(value)
        if found := [each for each in cells if plain(each) == value]:
            return found
        if value in self.linked.pair(at):
            return [each for each in cells if label(each) == value]
        if value.isdecimal() and (found := [each for each in cells if each.lstrip("0") == value.lstrip("0")]):
            return found
        stemmed = [(each, stems(each)) for each in cells] if wanted else []
        found = [each for each, own in stemmed if own == wanted]
        found = found or [each for each, own in stemmed if f" {' '.join(wanted)} " in f" {' '.join(own)} "]
        if not found:
            raise self.missing(value, [at])
        return found

    def missing(self, value: str, places: Sequence[int]) -> Question:
        known = {plain(each): each for at in places for each in self.source.cells(at)[:_MOST_COMPARED]}
        near = get_close_matches(value, known, 3) or (list(known) if len(known) <= _MOST_TOLD else [])
        where = f' in "{self.linked.columns[places[0]].name}"' * (len(places) == 1)
        return Question(visible(f'No row has "{value}"{where}.'), "ask", "unknown", [known[each] for each in near])

    def _counted(self, subject: Term, word: str, values: Sequence[str]) -> Filter:
        numbers = [self._number(subject, each) for each in values]
        if word == "between":
            low, high = min(numbers), max(numbers)
            return Filter(_between(subject, low, high), f"is from {low:f} to {high:f}")
        tests = tuple(Compare(subject, cast(Sign, word), each) for each in numbers)
        told = " or ".join(f"{each:f}" for each in numbers)
        return Filter(Logic("and" if word == "!=" else "or", tests), f"is {SIGNS[word]}{told}")

    def _number(self, subject: Term, text: str) -> Decimal:
        if (value := spans.number(text, self.habits.mark)) is None:
            raise Question(visible(f'"{text}" is not a number that I know. Which do you mean?'), "ask", "unclear")
        is_fraction = isinstance(subject, int) and self.linked.columns[subject].is_fraction
        is_percent = re.search(rf"{re.escape(text)} ?(%|per ?cent)", self.linked.text)
        return value / 100 if is_fraction and is_percent else value

    def _timed(self, at: int, word: str, values: Sequence[str]) -> Filter:
        if word == "between":
            end = self._days(at, values[-1], needs_year=True)
            is_bare = values[0].isdecimal() and 0 < int(values[0]) <= end.last.day
            first = end.last.replace(day=int(values[0])) if is_bare else self._start(at, values[0], end)
            first, last = min(first, end.first), max(first, end.last)
            return Filter(_between(Stamp(at, "date"), _stamp(first), _stamp(last)), f"is from {first} to {last}")
        if word in ("=", "!="):
            found = [self._period(at, each) for each in values]
            test = _negated(Logic("or", tuple(each.test for each in found)), word == "!=")
            return Filter(test, f"is {'not ' * (word == '!=')}{' or '.join(each.told for each in found)}")
        period = self._days(at, values[0], needs_year=True)
        day = period.first if word in ("<", ">=") else period.last
        told = {"<": "before", "<=": "on or before", ">": "after", ">=": "on or after"}[word]
        return Filter(Compare(Stamp(at, "date"), cast(Sign, word), _stamp(day)), f"is {told} {day}")

    def _start(self, at: int, words: str, end: Days) -> date:
        """From November to February 2025 begins in 2024."""
        start = periods.days(words, self.today, self.habits.order)
        if start.has_year:
            return start.first
        return start.within(end.last.year - (start.within(end.last.year).first > end.last)).first

    def _period(self, at: int, words: str) -> Filter:
        if week := periods.weekdays(words):
            return Filter(_between(Stamp(at, "weekly"), Decimal(week[0]), Decimal(week[1])), f"on {words}")
        found = self._days(at, words, needs_year=False)
        first, last = _stamp(found.first), _stamp(found.last)
        if found.has_year:
            told = str(found.first) if first == last else f"from {found.first} to {found.last}"
            return Filter(_between(Stamp(at, "date"), first, last), told)
        years = self.source.years(at, self.habits)
        told = f"in {words} of any year" + (f" ({years[0]} to {years[-1]})" if years else "")
        return Filter(_between(Stamp(at, "yearly"), first % 10_000, last % 10_000), told)

    def _days(self, at: int, words: str, needs_year: bool) -> Days:
        """A missing year is the one that the question names elsewhere, or the only one that the table has."""
        found = periods.days(words, self.today, self.habits.order)
        if found.has_year:
            return found
        said = {int(year) for each in self.linked.dates for year in re.findall(r"(?<!\d)\d{4}", each.text)}
        years = sorted(said) if len(said) == 1 else self.source.years(at, self.habits)
        if len(years) == 1:
            return found.within(years[0])
        if needs_year:
            raise Question(f'"{words}" of which year?', "ask", "ambiguous", [str(each) for each in years[-4:]])
        return found


def _joined(conditions: Sequence[Condition], linked: Linked) -> list[Condition]:
    """No cell is both North and South, so two whole values of one column are alternatives."""
    whole = {(each.column, each.span.text) for each in linked.links if each.is_whole}
    found: dict[object, Condition] = {}
    for turn, each in enumerate(conditions):
        is_value = each.word == "=" and not each.is_or and all((each.subject, one) in whole for one in each.values)
        key = each.subject if is_value else (turn,)
        found[key] = replace(each, values=found[key].values + each.values) if key in found else each
    return list(found.values())


def _negated(test: Test, is_negated: bool) -> Test:
    return Logic("not", (test,)) if is_negated else test


def _between(term: Term, low: Decimal, high: Decimal) -> Test:
    return Logic("and", (Compare(term, ">=", low), Compare(term, "<=", high)))


def _stamp(day: date) -> Decimal:
    return Decimal(day.year * 10_000 + day.month * 100 + day.day)
