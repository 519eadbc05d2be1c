"""Reads what the model wrote, such as `sum qty * price; by region; where date = march; top 3`."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Any, cast, get_args

from desktop_agent.core.amounts import Mark
from desktop_agent.core.tables import Calculation, Function, Group, Kind, Measure, Percent, Period, Query, Sort, Term
from desktop_agent.skills.queries import spans
from desktop_agent.skills.queries.grammar import FREE_NUMBERS
from desktop_agent.skills.queries.linking import Linked

_TEST = re.compile(r"(?= (!=|<=|>=|=|<|>|between|has|lacks|starts|ends) (.+)| (blank|filled)$)")


@dataclass(frozen=True)
class Condition:
    """A filter, still in the question's words."""

    subject: Term
    word: str
    values: tuple[str, ...] = ()
    is_or: bool = False
    written: str = ""


@dataclass(frozen=True)
class Draft:
    query: Query
    """All but its filters."""
    conditions: tuple[Condition, ...] = ()
    name: str = ""
    """Of the added column."""
    numbers: tuple[str, ...] = ()
    """Those of the question that it uses outside its filters."""
    written: str = ""


def parse(text: str, linked: Linked, mark: Mark | None = None) -> Draft:
    """Raises ValueError, since a model on a server may not keep to the grammar."""
    return _Parser(linked, mark).draft(text)


class _Parser:
    def __init__(self, linked: Linked, mark: Mark | None) -> None:
        self._places = {name: at for at, name in linked.labels.items()}
        self._said = sorted({*(each.text for each in linked.numbers), *FREE_NUMBERS, "100"}, key=len, reverse=True)
        self._kinds = [each.kind for each in linked.columns]
        self._mark = mark
        self._used: list[str] = []

    def draft(self, text: str) -> Draft:
        head, *clauses = text.strip().split("; ")
        query, conditions, name = self._head(head), [], ""
        for clause in clauses:
            word, _, rest = clause.partition(" ")
            if word in ("where", "or"):
                conditions.append(replace(self._condition(rest), is_or=word == "or", written=f"; {clause}"))
            elif word == "as":
                name = rest
            else:
                query = replace(query, **self._clause(word, rest, query))
        return Draft(query, tuple(conditions), name, tuple(self._used), text.strip())

    def _head(self, text: str) -> Query:
        word, _, rest = text.partition(" ")
        if word == "show":
            return Query(columns=self._columns(rest))
        if word == "list":
            return Query(groups=tuple(map(Group, self._columns(rest))))
        if word == "add":
            return Query(added=self._term(rest))
        return Query(measures=tuple(dict.fromkeys(map(self._measure, text.split(", ")))))

    def _clause(self, word: str, rest: str, query: Query) -> dict[str, Any]:
        first, _, others = rest.partition(" ")
        if word == "by":
            return {"groups": tuple(dict.fromkeys(map(self._group, rest.split(", "))))}
        if word == "having" and first == "between":
            low, high = sorted(map(self._number, others.split(" and ")))
            return {"having": ((">=", low), ("<=", high))}
        if word == "having" and first in ("=", "!=", "<", "<=", ">", ">="):
            return {"having": ((first, self._number(others)),)}
        if word in ("top", "bottom"):
            said = next((each for each in self._said if f"{rest} ".startswith(f"{each} ")), first)
            key, count = rest[len(said) + 1 :], int(self._number(said))
            order = (Sort(self._term(key) if key else None, word == "top"),)
            return {"order": order, "place" if said in spans.PLACES else "limit": max(1, count)}
        if word == "sort":
            return {"order": (*query.order, Sort(self._term(others) if others else None, first == "down"))}
        if word == "then" and rest in ("average", "count", "difference") and query.groups:
            return {"then": rest}
        if word in ("dedupe", "repeats"):
            return {"repeats": "drop" if word == "dedupe" else "only", "same": self._columns(rest)}
        raise ValueError(word)

    def _measure(self, text: str) -> Measure:
        word, _, rest = text.partition(" ")
        if word not in get_args(Function) or (word not in ("count", "share") and not rest):
            raise ValueError(text)
        term = self._column(rest) if word == "distinct" else self._term(rest) if rest else None
        if word not in ("distinct", "min", "max") and isinstance(term, int):
            self._require(term, "number")
        return Measure(cast(Function, word), term)

    def _group(self, text: str) -> Group:
        period, _, rest = text.partition(" of ")
        if text not in self._places and period in get_args(Period):
            return Group(self._require(self._column(rest), "date"), cast(Period, period))
        return Group(self._column(text))

    def _condition(self, text: str) -> Condition:
        for found in _TEST.finditer(text):  # A column's name may itself hold "has" or "between".
            with suppress(ValueError):
                word, rest = found[1] or found[3], found[2] or ""
                values = rest.split(" and " if word == "between" else " | ") if rest else []
                return Condition(self._term(text[: found.start()]), word, tuple(each.strip() for each in values))
        raise ValueError(text)

    def _columns(self, text: str) -> tuple[int, ...]:
        return tuple(dict.fromkeys(map(self._column, text.split(", ")))) if text else ()

    def _column(self, text: str) -> int:
        if text not in self._places:
            raise ValueError(text)
        return self._places[text]

    def _require(self, at: int, kind: Kind) -> int:
        if self._kinds[at] != kind:
            raise ValueError(kind)
        return at

    def _term(self, text: str) -> Term:
        closed = text.find(")") + 1
        for signs in ("[-+]", "[*/]"):
            if found := list(re.compile(f" ({signs}) ").finditer(text, closed)):
                left, right = self._term(text[: found[-1].start()]), self._term(text[found[-1].end() :])
                kinds = {self._kinds[each] if isinstance(each, int) else "number" for each in (left, right)}
                if kinds != {"number"} and (kinds, found[-1][1]) != ({"date"}, "-"):
                    raise ValueError(text)
                return Calculation(left, cast(Any, found[-1][1]), right)
        if closed:
            return self._term(text[1 : closed - 1])
        if text in self._places:
            return self._places[text]
        return Percent(self._number(text[:-1])) if text.endswith("%") else self._number(text)

    def _number(self, text: str) -> Decimal:
        if text not in self._said or (value := spans.number(text, self._mark)) is None:
            raise ValueError(text)
        self._used.append(text)
        return value
