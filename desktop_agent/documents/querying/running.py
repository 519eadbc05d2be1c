"""Runs one query: marks the rows that count, works out the outcome, and accounts for the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime, time
from decimal import ROUND_HALF_UP, Decimal, localcontext
from typing import Any

from desktop_agent.core.errors import Failed
from desktop_agent.core.sheet import Cell, measured
from desktop_agent.core.tables import Measure, Outcome, Query, Skipped, Sort
from desktop_agent.documents.querying import kinds
from desktop_agent.documents.querying.database import Database
from desktop_agent.documents.querying.terms import Piece, Terms, folded

_PRECISION = 100


@dataclass(frozen=True)
class _Output:
    """One column of the outcome."""

    selected: tuple[str, ...]
    cell: Callable[..., Cell]
    """Takes what was selected."""
    key: str = ""
    """What it is sorted and bounded by."""
    counts: str = "*"
    """Null for a row that adds nothing to it."""


@dataclass
class Running:
    database: Database
    terms: Terms
    query: Query
    lines: Sequence[int]
    """Each row's line in its file, where that is known."""
    _filtering: set[int] = field(default_factory=set)

    def outcome(self, most: int | None) -> Outcome:
        query, terms = self.query, self.terms
        test = terms.test(query.test) if query.test else "true"
        self._filtering = set(terms.needed)
        is_summary = bool(query.measures or query.groups)
        outputs = self._summary() if is_summary else self._listing()
        first = outputs[len(query.groups)] if query.measures else None
        order = [self._sorted(each, outputs, first) for each in query.order]
        self._mark(test)
        try:
            rows, size, tied = self._fetched(outputs, order, first, None if query.then else most)
            counts = f"count(*) FILTER (passes), count(*) FILTER (counts), count({first.counts if first else '*'})"
            passed, matched, used = self.database.row(f"SELECT {counts} FILTER (counts) FROM marked")
            skipped = tuple(filter(None, map(self._skipped, sorted(terms.needed))))
        finally:
            self.database.rows("DROP TABLE marked")
        if query.then:
            rows, size = [[self._then([row[len(query.groups)] for row in rows])]], 1
        notes = tuple(each.note for each in terms.read.values() if each.note)
        repeated = matched if query.repeats == "only" else passed - matched
        return Outcome(rows, size, passed, used, repeated, tied, skipped, notes)

    def _mark(self, test: str) -> None:
        query, terms, counts = self.query, self.terms, "passes"
        if query.repeats:
            same = [terms.same(at) for at in query.same or range(len(terms.columns))]
            # Two rows that both lack an address are not the same person.
            is_first = f"(row_number() OVER (PARTITION BY passes, {', '.join(same)} ORDER BY place) = 1"
            is_first += f" OR coalesce({', '.join(same)}) IS NULL)"
            counts = f"passes AND {'NOT ' * (query.repeats == 'only')}{is_first}"
        values = "".join(f", {each.value} AS v{at}" for at, each in terms.read.items())
        joins = " ".join(each.join for each in terms.read.values())
        kept = ", ".join(["place", *(f"c{at}" for at in sorted(self._shown())), *(f"v{at}" for at in terms.read)])
        self.database.rows(
            f"CREATE OR REPLACE TABLE marked AS WITH cells AS (SELECT t.rowid AS place, t.*{values} FROM t {joins}), "
            f"tested AS (SELECT *, coalesce({test}, false) AS passes FROM cells) "
            f"SELECT {kept}, passes, {counts} AS counts FROM tested",
            terms.values,
        )

    def _shown(self) -> set[int]:
        """The columns whose text is still wanted once the rows are marked."""
        query = self.query
        if not (query.measures or query.groups or query.columns):
            return set(range(len(self.terms.columns)))
        terms = [each.term for each in query.measures] + [each.term for each in query.order]
        plain = {each for each in terms if isinstance(each, int)}
        return plain | {each.column for each in query.groups} | set(query.columns) | self.terms.needed

    def _listing(self) -> list[_Output]:
        outputs = []
        for at in self.query.columns or range(len(self.terms.columns)):
            if piece := self.terms.if_clear(at):
                outputs.append(_Output((piece.sql, f"c{at}"), _typed_or_text(piece)))
            else:
                outputs.append(_Output((f"c{at}",), _text))
        if self.query.added is not None:
            piece = self.terms.term(self.query.added)
            outputs.append(_Output((piece.sql,), _typed(piece), piece.sql))
        return outputs

    def _summary(self) -> list[_Output]:
        outputs = []
        for group in self.query.groups:
            key = self.terms.group(group)
            if group.period:
                order = f"min(isodow(v{group.column}))" if group.period == "weekday" else key
                outputs.append(_Output((key,), lambda value: value, order))
            elif self.terms.is_typed(group.column):
                outputs.append(_Output((key,), _typed(self.terms.value(group.column)), key))
            else:
                outputs.append(_Output((f"mode(c{group.column} ORDER BY place)",), _text, key))
        return outputs + [self._measure(each) for each in self.query.measures]

    def _measure(self, measure: Measure) -> _Output:
        function, term = measure.function, measure.term
        if function == "distinct":
            assert isinstance(term, int)
            is_date = self.terms.columns[term].kind == "date"
            same = f"{self.terms.value(term).sql}::DATE" if is_date else self.terms.same(term)
            return _Output((f"count(DISTINCT {same})",), Decimal, f"count(DISTINCT {same})", same)
        if function == "count":
            return _Output(("count(*)",), Decimal, "count(*)")
        if isinstance(term, int) and not self.terms.is_typed(term):
            key = self.terms.key(term).sql
            return _Output((f"arg_{function}(c{term}, {key})",), _text, f"{function}({key})", key)
        piece = Piece("1") if term is None else self.terms.term(term)
        total = f"sum({piece.sql})"
        if function == "share":
            whole = f"(SELECT {total} FROM marked {'WHERE counts' * bool(self.query.groups)})"
            return _Output((f"coalesce({total}, 0)", whole), _share, total, piece.sql)
        if function == "average":
            # DuckDB's own average is a float, which is good enough only to sort by.
            return _Output((total, f"count({piece.sql})"), _mean(piece.unit), f"avg({piece.sql})", piece.sql)
        # The middle of two numbers may need one more place.
        own = f"median({piece.sql}::DECIMAL(38, {piece.places + 1}))" if function == "median" else ""
        own = own or f"{function}({piece.sql})"
        return _Output((own,), _typed(piece), own, piece.sql)

    def _sorted(self, sort: Sort, outputs: Sequence[_Output], first: _Output | None) -> tuple[str, str]:
        query, way = self.query, "DESC" if sort.is_down else "ASC"
        if not (query.measures or query.groups):
            if sort.term is None:
                return (
                    (outputs[-1].key, way) if query.added is not None else ("place", "ASC" if sort.is_down else "DESC")
                )
            return self.terms.key(sort.term).sql, way
        own = [each.column for each in query.groups] + [each.term for each in query.measures]
        if sort.term is None:
            return (first or outputs[0]).key, way
        if named := [output for term, output in zip(own, outputs, strict=True) if repr(term) == repr(sort.term)]:
            return named[0].key, way
        return f"{'max' if sort.is_down else 'min'}({self.terms.key(sort.term).sql})", way

    def _fetched(
        self, outputs: Sequence[_Output], order: list[tuple[str, str]], first: _Output | None, most: int | None
    ) -> tuple[list[list[Cell]], int, int]:
        """The rows, how many there are in all, and how many more are level with the last."""
        query, terms = self.query, self.terms
        source, natural = "FROM marked WHERE counts", ["place"]
        if query.measures or query.groups:
            keys = [terms.group(each) for each in query.groups]
            source += f" GROUP BY {', '.join(keys)}" * bool(keys)
            pairs = zip(query.groups, outputs, strict=False)
            # Texts keep the sheet's own order, which for months is better than the alphabet's.
            natural = [each.key if terms.is_typed(group.column) else "" for group, each in pairs]
            natural = [each.key for each in outputs[: len(keys)]] if len(keys) > 1 else natural
            natural = [*filter(None, natural), "min(place)"]
        if query.having and first:
            source += " HAVING " + " AND ".join(f"{first.key} {sign} {terms.term(at).sql}" for sign, at in query.having)
        ranked = ", ".join(f"{key} {way} NULLS LAST" for key, way in order)
        selected = ", ".join(
            f"{sql} AS o{at}" for at, sql in enumerate(sql for each in outputs for sql in each.selected)
        )
        sorts = "".join(f", {key} AS s{at}" for at, key in enumerate([*(key for key, _ in order), *natural]))
        ways = [*(way for _, way in order), *["ASC"] * len(natural)]
        if order and (query.limit or query.place):
            rank = f"{'dense_rank' if query.place else 'rank'}() OVER (ORDER BY {ranked})"
            within = f"= {query.place}" if query.place else f"<= {query.limit}"
            source += f" QUALIFY {rank} {within} AND {order[0][0]} IS NOT NULL"
        by = ", ".join(f"s{at} {way} NULLS LAST" for at, way in enumerate(ways))
        # All who share the first place are the answer. A longer list keeps to its length.
        limit = min(each for each in (most, query.limit if query.limit > 1 else None, 2**62) if each is not None)
        found = self.database.rows(
            f"SELECT *, count(*) OVER () FROM (SELECT {selected}{sorts} {source}) ORDER BY {by} LIMIT {limit}"
        )
        size = found[0][-1] if found else 0
        tied = max(0, size - query.limit) if query.limit > 1 else 0
        with localcontext(prec=_PRECISION, rounding=ROUND_HALF_UP):
            return [self._cells(outputs, row, at) for at, row in enumerate(found)], size - tied, tied

    def _cells(self, outputs: Sequence[_Output], row: Sequence[Any], number: int) -> list[Cell]:
        if number % 1000 == 0:
            self.database.deadline.check()
        values = iter(row)
        return [each.cell(*[next(values) for _ in each.selected]) for each in outputs]

    def _skipped(self, at: int) -> Skipped | None:
        lacking = (
            f"FROM marked WHERE v{at} IS NULL AND {'(counts OR NOT passes)' if at in self._filtering else 'counts'}"
        )
        rows, place = self.database.row(f"SELECT count(*), min(place) FILTER ({folded(at)} IS NOT NULL) {lacking}")
        if place is None:
            return Skipped(at, rows) if rows else None
        (example,) = self.database.row(f"SELECT c{at} FROM t WHERE rowid = ?", [place])
        return Skipped(at, rows, kinds.restored(example), self.lines[place] if self.lines else 0)

    def _then(self, cells: Sequence[Cell]) -> Cell:
        figures = [each for each in cells if isinstance(each, Decimal)]
        unit = getattr(figures[0], "unit", "") if figures else ""
        if self.query.then == "count":
            return Decimal(len(cells))
        with localcontext(prec=_PRECISION, rounding=ROUND_HALF_UP):
            if self.query.then == "average":
                return _mean(unit)(sum(figures), len(figures))
            if len(figures) != 2:
                raise Failed(f"A difference needs two figures, and I found {len(figures)}.", "not found")
            return measured(figures[1] - figures[0], unit)


def _text(text: str | None) -> Cell:
    return str(kinds.restored(text)) or None


def _typed(piece: Piece) -> Callable[[Any], Cell]:
    def cell(value: Decimal | date | None) -> Cell:
        if isinstance(value, datetime):
            return value.date() if value.time() == time() else value
        if not isinstance(value, Decimal):
            return value
        if piece.is_rounded:
            return measured(_rounded(value), piece.unit)
        places = max(min(piece.places, 2), len(f"{value:f}".partition(".")[2].rstrip("0")))
        return measured(value.quantize(Decimal(1).scaleb(-places)), piece.unit)

    return cell


def _typed_or_text(piece: Piece) -> Callable[[Any, str | None], Cell]:
    typed = _typed(piece)
    return lambda value, text: _text(text) if value is None else typed(value)


def _rounded(value: Decimal) -> Decimal:
    """To two places, or to four figures if it is below one."""
    places = min(10, 3 - value.adjusted()) if 0 < abs(value) < 1 else 2
    rounded = value.quantize(Decimal(1).scaleb(-places))
    return short if (short := rounded.quantize(Decimal("0.01"))) == rounded else rounded.normalize()


def _mean(unit: str) -> Callable[[Any, int], Cell]:
    return lambda total, count: measured(_rounded(Decimal(total) / count), unit) if count else None


def _share(part: Any, whole: Any) -> Cell:
    return measured(_rounded(100 * Decimal(part) / Decimal(whole)), "%") if whole else None
