"""A table in the database, as `t`, with each cell as text. What it has read or worked out, it remembers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from desktop_agent.core.amounts import CURRENCIES, mixed_currencies
from desktop_agent.core.cells import titles
from desktop_agent.core.columns import column_of, habits
from desktop_agent.core.files import Table
from desktop_agent.core.names import HAN
from desktop_agent.core.tables import Among, Column, Habits, Outcome, Query
from desktop_agent.documents.querying import kinds, meanings
from desktop_agent.documents.querying.database import LIST, Database, packed
from desktop_agent.documents.querying.meanings import Meaning
from desktop_agent.documents.querying.running import Running
from desktop_agent.documents.querying.terms import Terms
from desktop_agent.documents.structure import words

_SAMPLE = 600
_MOST_VALUES = 2000


def insert(database: Database, rows: Sequence[Sequence[str]], width: int) -> None:
    database.rows(f"CREATE TABLE IF NOT EXISTS t ({', '.join(f'c{at} VARCHAR' for at in range(width))})")
    if rows:
        texts = [packed(kinds.kept(row[at]) for row in rows) for at in range(width)]
        database.rows(f"INSERT INTO t SELECT {', '.join([LIST] * width)}", texts)


def notes_of(table: Table) -> tuple[str, ...]:
    return (*table.notes, *[f"{table.doubt} I counted it as a record."] * bool(table.doubt))


class Loaded:
    """Implements `Source`."""

    def __init__(self, database: Database, table: Table) -> None:
        """`table` has all the rows or, of a long file, some from each end."""
        self.database = database
        self.notes = notes_of(table)
        (self.size,) = database.row("SELECT count(*) FROM t")
        self._lines = table.lines if self.size == len(table.rows) else ()
        self._samples = [_sample(table, at) for at in range(len(table.columns))]
        self.kinds = [kinds.column(*each) for each in zip(titles(table.columns), self._samples, strict=True)]
        self._habits = Habits(*habits([column_of(each) for each in self._samples]))
        self._meanings: dict[tuple[int, Habits], Meaning] = {}
        self._different: dict[int, list[str]] = {}
        self._asked: dict[str, list[Column]] = {}
        self._last: tuple[object, Outcome] | None = None

    def columns(self, question: str) -> Sequence[Column]:
        if question not in self._asked:
            self._asked[question] = [
                replace(each, values=self._values(at, question))
                if each.kind in ("text", "code") or each.is_year
                else each
                for at, each in enumerate(self.kinds)
            ]
        return self._asked[question]

    def cells(self, column: int) -> Sequence[str]:
        return [*filter(None, dict.fromkeys(map(kinds.restored, self._spellings(column))))]

    def years(self, column: int, habits: Habits) -> Sequence[int]:
        meaning = self.meaning(column, habits)
        found = self.database.rows(f"SELECT DISTINCT year({meaning.value}) FROM t {meaning.join} ORDER BY 1")
        return [year for (year,) in found if year]

    def run(self, query: Query, habits: Habits, most: int | None = None) -> Outcome:
        # A column's place would equal the number that is written like it.
        key = (repr(query), habits, most)
        if not self._last or self._last[0] != key:
            terms = Terms(self.kinds, lambda at: self.meaning(at, habits), self._kept)
            outcome = Running(self.database, terms, query, self._lines).outcome(most)
            self._last = key, replace(outcome, notes=(*outcome.notes, *self._warnings(query, terms)))
        return self._last[1]

    def meaning(self, at: int, said: Habits) -> Meaning:
        if (at, said) not in self._meanings:
            name, own = self.kinds[at].name, self._habits
            if self.kinds[at].kind == "date":
                self._meanings[at, said] = meanings.dates(self.database, at, name, said.order, own.order)
            else:
                self._meanings[at, said] = meanings.numbers(self.database, at, name, said.mark, own.mark)
        return self._meanings[at, said]

    def _spellings(self, at: int) -> list[str]:
        if at not in self._different:
            found = self.database.rows(f"SELECT c{at} FROM t WHERE c{at} <> '' GROUP BY 1 ORDER BY min(rowid)")
            self._different[at] = [each for (each,) in found]
        return self._different[at]

    def _kept(self, test: Among) -> list[str]:
        wanted = set(test.cells)
        return [each for each in self._spellings(test.column) if kinds.restored(each) in wanted]

    def _values(self, at: int, question: str) -> tuple[str, ...]:
        is_varied = self.size > _MOST_VALUES and len(set(self._samples[at])) > _SAMPLE // 3
        if not is_varied and len(self._spellings(at)) <= _MOST_VALUES:
            return tuple(self.cells(at))
        names = " ".join(each.name for each in self.kinds).lower()
        said = re.findall(rf"[{HAN}]{{2}}|[^\W_{HAN}]{{4,}}", question.lower())
        pattern = "|".join(each.removesuffix("s") for each in said if each not in names) or "^$"
        cell = f"lower(split_part(c{at}, chr(30), 1))"
        found = self.database.rows(
            f"SELECT c{at} FROM t WHERE c{at} <> '' AND (contains($1, {cell}) OR regexp_matches({cell}, $2)) "
            f"GROUP BY 1 ORDER BY contains($1, {cell}) DESC, 1 LIMIT {_MOST_VALUES // 4}",
            [question.lower(), pattern],
        )
        return tuple(
            filter(None, dict.fromkeys([*self._samples[at][:20], *(kinds.restored(each) for (each,) in found)]))
        )

    def _warnings(self, query: Query, terms: Terms) -> list[str]:
        if not any(each.function in ("sum", "average", "share") for each in query.measures):
            return []
        found = []
        for at in sorted(terms.needed):
            name, sample = self.kinds[at].name, self._samples[at]
            if self.kinds[at].kind == "number" and kinds.may_be_days(sample) and not words.AMOUNT.fullmatch(name):
                day = kinds.as_day(first := next(filter(None, sample)))[:10]
                found.append(f'"{name}" may hold dates that were saved as serial numbers: {first} would be {day}.')
        for at, sample in enumerate(self._samples):
            is_parted = any(each.column == at for each in query.groups) or f"Among(column={at}," in repr(query.test)
            has_currency = {each.upper() for each in sample} & set(CURRENCIES.split("|"))
            if has_currency and not is_parted and (held := mixed_currencies(self.cells(at))):
                name = self.kinds[at].name
                found.append(f'"{name}" has {", ".join(held[:6])}, so this may mix currencies. Ask for it by {name}.')
        return found


def _sample(table: Table, at: int) -> list[str]:
    filled = [row[at] for row in table.rows if row[at]]
    return filled[:: len(filled) // _SAMPLE + 1]
