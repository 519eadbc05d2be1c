"""Lays a draft over its question. What it dropped or invented is a fault, and says how to ask the model again."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from importlib import resources
from typing import Any

from desktop_agent.core.gbnf import literal
from desktop_agent.core.tables import Calculation, Term
from desktop_agent.skills.queries import spans
from desktop_agent.skills.queries.linking import Link, Linked
from desktop_agent.skills.queries.spans import Span
from desktop_agent.skills.queries.syntax import Condition, Draft
from desktop_agent.skills.queries.words import COMMON, plain, stem, stems, words

_NEAR = 22
"""How many characters before a value a word such as "not" still bears on it."""


@dataclass(frozen=True)
class Fault:
    message: str
    """For the user. Empty where the draft is only less likely, and may be used for want of a better one."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """Rules of the grammar under which the model cannot make it again."""
    value: str = ""
    """A value that seems to be meant as a filter, and is in no row."""


@cache
def cues() -> dict[str, Any]:
    return tomllib.loads((resources.files(__package__) / "cues.toml").read_text("utf-8"))


def columns_in(term: Term | None) -> set[int]:
    if isinstance(term, Calculation):
        return columns_in(term.left) | columns_in(term.right)
    return {term} if isinstance(term, int) else set()


def used_columns(draft: Draft, linked: Linked) -> set[int]:
    query = draft.query
    terms = [query.added, *(each.term for each in query.measures), *(each.term for each in query.order)]
    found = {at for term in (*terms, *(each.subject for each in draft.conditions)) for at in columns_in(term)}
    compared = {value for each in draft.conditions for value in each.values}
    found |= {at for at, name in linked.labels.items() if name in compared and linked.columns[at].kind != "text"}
    return found | {*query.columns, *query.same, *(each.column for each in query.groups)}


@dataclass(frozen=True)
class Guards:
    draft: Draft
    linked: Linked

    def faults(self) -> list[Fault]:
        return [*self._invented(), *self._dropped(), *self._reversed(), *self._functions(), *self._passed_over()]

    @cached_property
    def _used(self) -> list[Span]:
        draft, linked = self.draft, self.linked
        texts = {*draft.numbers, *(value for each in draft.conditions for value in each.values)}
        known = [*linked.numbers, *linked.dates, *(each.span for each in linked.links)]
        free = (texts - {each.text for each in known} - {"0", "1"}) | {draft.name}
        found = [
            Span(*at.span(), text) for text in free if len(text) > 1 for at in re.finditer(re.escape(text), linked.text)
        ]
        places = used_columns(draft, linked)
        found += [span for at in places for span in linked.named.get(at, ())]
        # A word of a column's name, such as "rain" for "rain mm", may be a cell of another column too.
        own = {word for at in places for word in stems(linked.labels[at]) if len(word) > 2 and word.isalpha()}
        longer = [each for each in known if " " in each.text]
        found += [each for each in words(linked.text) if stem(each.text) in own and not any(map(each.overlaps, longer))]
        return found + [each for each in known if each.text in texts]

    @cached_property
    def _own_words(self) -> str:
        """The question without the table's names and values, which may well hold "average" or "no"."""
        text = self.linked.text
        for span in self._used:
            text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
        return text

    def _says(self, cue: str) -> bool:
        return bool(re.search(cues()[cue], self._own_words))

    def _is_settled(self, span: Span, kin: list[Span]) -> bool:
        """Used, or replaced by one of its kin in a follow-up."""
        later = [each for each in kin if self.linked.piece(each) > self.linked.piece(span)]
        return any(used.overlaps(each) for used in self._used for each in (span, *later))

    def _keeping(self, added: str = "", without: Condition | None = None) -> dict[str, str]:
        kept = "".join(each.written for each in self.draft.conditions if each is not without)
        kept = re.sub("^; or", "; where", kept)
        return {"filters": literal(kept) + (f' "; where " ({added})' if added else "")}

    def _invented(self) -> Iterator[Fault]:
        linked, query = self.linked, self.draft.query
        for each in self.draft.conditions:
            at = each.subject if isinstance(each.subject, int) else None
            is_worded = at is not None and linked.columns[at].kind in ("text", "code")
            for value in each.values:
                if value == "today" and value not in linked.text and not re.search(cues()["now"], linked.text):
                    yield Fault("I could not tell which days you mean.", self._keeping(without=each))
                elif at is None or not is_worded or value in linked.said(at) or each.word not in ("=", "!="):
                    continue
                elif homes := [one for one in linked.links if one.span.text == value and one.is_whole]:
                    yield Fault("", self._keeping(self._tests(homes), each))
                elif value in linked.pair(at):
                    yield from [Fault("")] * (at not in linked.named)
                elif later := [one for one in linked.links if one.column == at and linked.piece(one.span) > 1]:
                    yield Fault("", self._keeping(self._tests(later[-1:]), each))
                elif not value.isdecimal():
                    own = {word for name in linked.labels.values() for word in stems(name)}
                    is_idle = all(word in own for word in stems(value)) or set(value.split()) <= COMMON
                    yield Fault("", self._keeping(without=each) if is_idle or len(value) < 2 else {})
        if query.repeats and not self._says("repeats"):
            yield Fault("I could not tell whether duplicates should count.", {"root": "rows | summary"})

    def _tests(self, links: list[Link]) -> str:
        labels = self.linked.labels
        return " | ".join(
            f'{literal(labels[each.column])} (" = " | " != ") {literal(each.span.text)}' for each in links
        )

    def _dropped(self) -> Iterator[Fault]:
        linked = self.linked
        for link in (each for each in linked.links if each.is_sure):
            if not self._is_settled(link.span, [each.span for each in linked.links if each.column == link.column]):
                yield Fault(_unplaced(link.span), self._with_value(link))
        for span in linked.dates:
            before = linked.text[: span.start]
            is_idle = span.text == "today" or (span.text == "may" and re.search(r"\b(you|it|that|which) $", before))
            is_lent = span.text.isdecimal() and any(each.overlaps(used) for each in linked.dates for used in self._used)
            is_settled = self._is_settled(span, list(linked.dates)) or plain(span.text) in linked.title
            if not (is_idle or is_lent or is_settled):
                has_dates = any(each.kind == "date" for each in linked.columns)
                tests = ["timed"] * has_dates + ["counted"] * span.text.isdecimal()
                message = _unplaced(span) if tests else f'No column holds dates, so I cannot pick out "{span.text}".'
                yield Fault(message, {**self._keeping(" | ".join(tests)), **self._only(span)} if tests else {})
        for span in linked.numbers:
            is_idle = spans.number(span.text) in (None, 1) and not span.text.isdecimal()
            is_idle |= span.text in ("千", "百") or any(each.overlaps(span) for each in linked.dates)
            if not (is_idle or self._is_settled(span, list(linked.numbers))):
                yield Fault(_unplaced(span), self._with_number(span))
        yield from self._strangers()

    def _only(self, span: Span) -> dict[str, str]:
        """Where nothing else of its sort is used, the test can be held to this very value."""
        others = [each for each in self.linked.dates if each != span]
        return {} if others else {"date": literal(span.text)}

    def _with_value(self, link: Link) -> dict[str, str]:
        beside = next((each for each in self.draft.conditions if each.subject == link.column and each.values), None)
        if beside and beside.word in ("=", "!="):
            kept = [each for each in beside.values if each in self.linked.said(link.column)]
            test = f"{self.linked.labels[link.column]} {beside.word} {' | '.join([*kept, link.span.text])}"
            return self._keeping(literal(test), beside)
        return self._keeping(self._tests([each for each in self.linked.links if each.span == link.span]))

    def _with_number(self, span: Span) -> dict[str, str]:
        number, text = literal(span.text), self.linked.text
        if any(re.search(f"{each} ?\\W?$", text[: span.start]) for each in cues()["before"].values()):
            return self._keeping(f"sum compared {number}")
        if self.draft.query.order:
            return {"order": f'("; top " | "; bottom ") {number} (" " key)?'}
        return self._keeping(f"(sum | coded) compared {number}")

    def _strangers(self) -> Iterator[Fault]:
        """A name that is in no row, which the model passed over in silence."""
        linked = self.linked
        known = {word for name in (*linked.labels.values(), linked.title) for word in stems(name)}
        cells = [plain(each) for column in linked.columns for each in column.values[:500]]
        taken = [*self._used, *linked.dates, *linked.numbers, *(each.span for each in linked.links)]
        for found in re.finditer(r"\b(?:for|in|from|at|to|with|did|does|has|on) (?:the )?([^\W\d]{3,})", linked.text):
            span = Span(*found.span(1), found[1])
            if span.text in COMMON or known.issuperset(stems(span.text)) or any(map(span.overlaps, taken)):
                continue
            if self._is_settled(span, [each.span for each in linked.links]):
                continue
            is_name = span.text.capitalize() in linked.original and not linked.original.istitle()
            if (is_name and span.text not in ("excel", "euros", "euro")) or get_close_matches(
                span.text, cells, 1, 0.82
            ):
                yield Fault(_unplaced(span), value=span.text)

    def _reversed(self) -> Iterator[Fault]:
        """A comparison or a "not" that goes against the words right beside its value."""
        text = self._own_words
        for each in self.draft.conditions:
            found = [span for span in self._used if each.values and span.text == each.values[0]]
            if len(set(found)) != 1 or each.word == "between" or self.draft.query.added is not None:
                continue
            before, after = text[: found[0].start], text[found[0].end :]
            signs = [sign for sign, cue in cues()["after"].items() if re.match(rf"%? ?(\w+ )?{cue}", after)]
            signs += [sign for sign, cue in cues()["before"].items() if re.search(rf"{cue} ?(the )?\W?$", before)]
            is_denied = bool(re.search(cues()["negation"], before))
            is_worded = isinstance(each.subject, int) and self.linked.columns[each.subject].kind == "text"
            near = re.search(rf"{cues()['negation']}[^_,]{{0,12}}$|(un|non-?|(?<=\b)in)$", before[-_NEAR:])
            if is_worded and each.word in ("=", "!=") and not self.linked.pair(each.subject):  # type: ignore[arg-type]
                is_against = bool(near) and "no," not in before if each.word == "=" else not (is_denied or near)
                sign = {"=": "!=", "!=": "="}[each.word] if is_against else each.word
            else:
                is_explicit = bool(signs) and signs[0] in (">=", "<=") and not re.search("remove|drop|exclud", before)
                sign = signs[0] if signs and not is_worded and (is_explicit or not is_denied) else each.word
            if sign != each.word:
                test = each.written.split(" ", 2)[2].replace(f" {each.word} ", f" {sign} ", 1)
                yield Fault(f'I could not tell how you mean "{each.values[0]}".', self._keeping(literal(test), each))

    def _functions(self) -> Iterator[Fault]:
        query = self.draft.query
        done: set[str] = {each.function for each in query.measures} | {query.then}
        done |= {value for each in self.draft.conditions for value in each.values}
        last = self._own_words[self.linked.starts[-1] :]
        for cue in ("average", "median"):
            if (
                self._says(cue)
                and cue not in done
                and not (self.linked.starts[-1] and re.search(cues()["total"], last))
            ):
                yield Fault(
                    f"I could not tell what to take the {cue} of.", {"root": "summary", "measure": f'"{cue} " sum'}
                )
        ways = {each.is_down for each in query.order} or {
            each.function == "max" for each in query.measures if each.function in ("min", "max")
        }
        if self._says("high") != self._says("low") and (way := self._says("high")) not in ways:
            top, sort = ("top", "down") if way else ("bottom", "up")
            order = f'("; {top} " number | "; sort {sort}") (" " key)?'
            is_plain = not query.groups and not query.order and query.measures
            rules = {"measure": f'"{"max" if way else "min"} " (sum | column)'} if is_plain else {"order": order}
            yield Fault("I could not tell whether you want the highest or the lowest." * bool(ways), rules)

    def _passed_over(self) -> Iterator[Fault]:
        """A column that the question names for a purpose, and that the draft has no use for."""
        linked, query, used = self.linked, self.draft.query, used_columns(self.draft, self.linked)
        asked = set(stems(linked.text))
        unnamed = [
            at
            for term in [each.term for each in query.measures] + [each.term for each in query.order]
            for at in columns_in(term)
            if linked.columns[at].kind == "number" and asked.isdisjoint(stems(linked.labels[at]))
        ]
        for at, found in linked.named.items():
            span, column = found[-1], linked.columns[at]
            if at in used or at not in linked.labels or any(map(span.overlaps, self._used)):
                continue
            before, name = linked.text[: span.start], literal(linked.labels[at])
            if span.text.removesuffix("s") not in (linked.labels[at].removesuffix("s"), "quantity", "quantitie", "qty"):
                continue  # "How far" does not name a fare.
            if column.kind == "number" and not column.is_year:
                others = [
                    literal(linked.labels[each])
                    for each in used - set(unnamed)
                    if linked.columns[each].kind == "number"
                ]
                yield Fault("", {"numeric": " | ".join([name, *others])} if unnamed else {})
            elif unnamed and column.kind != "date" and (odd := _quantity(column.values)):
                message = (
                    f'"{column.name}" does not hold plain numbers, but cells such as "{odd}", so I cannot work with it.'
                )
                is_object = re.search(r"(total|sum|average|mean|median|of|highest|lowest|up) (the )?$", before)
                yield Fault(message * bool(is_object))
            elif (
                column.kind == "text" and re.search(r"(\b(by|per|each|every) |[按各]|每个)$", before) and query.measures
            ):
                is_unit = len(column.values) > 12 and query.measures[0].function == "average"
                rest = "filters having? order then?"
                yield Fault(
                    "", {} if is_unit or query.groups else {"summary": f'measure (", " measure)? "; by " {name} {rest}'}
                )


def _quantity(cells: tuple[str, ...]) -> str:
    found = [each for each in cells if re.match(r"\W{0,2}\d", each)]
    return found[0][:40] if 2 * len(found) > len(cells) else ""


def _unplaced(span: Span) -> str:
    return f'I could not tell what to do with "{span.text}".'
