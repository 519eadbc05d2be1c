"""Which of a question's words and columns a draft has a use for, and how to hold the model to more of them."""

import re
import tomllib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib import resources
from typing import Any

from desktop_agent.core.gbnf import literal
from desktop_agent.core.tables import Calculation, Term
from desktop_agent.skills.queries.linking import Link, Linked
from desktop_agent.skills.queries.spans import Span
from desktop_agent.skills.queries.syntax import Condition, Draft
from desktop_agent.skills.queries.words import stem, stems, words

Rules = Mapping[str, str]


@dataclass(frozen=True)
class Fault:
    message: str = ""
    """For the user. Empty where the draft is only less likely, and may be used for want of a better one."""
    rules: Rules = field(default_factory=dict)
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


@dataclass(frozen=True)
class Usage:
    draft: Draft
    linked: Linked

    @cached_property
    def values(self) -> set[str]:
        return {value for each in self.draft.conditions for value in each.values}

    @cached_property
    def worked_on(self) -> set[int]:
        """The columns that are calculated with or sorted by."""
        query = self.draft.query
        terms = [query.added, *(each.term for each in query.measures), *(each.term for each in query.order)]
        return {at for term in terms for at in columns_in(term)}

    @cached_property
    def columns(self) -> set[int]:
        query, linked = self.draft.query, self.linked
        tested = {at for each in self.draft.conditions for at in columns_in(each.subject)}
        tested |= {at for at, name in linked.labels.items() if name in self.values and not linked.is_worded(at)}
        return self.worked_on | tested | {*query.columns, *query.same, *(each.column for each in query.groups)}

    @cached_property
    def spans(self) -> list[Span]:
        linked, texts = self.linked, self.values | set(self.draft.numbers)
        known = [*linked.numbers, *linked.dates, *(each.span for each in linked.links)]
        free = [each for each in (texts - {each.text for each in known}) | {self.draft.name} if len(each) > 1]
        found = [Span(*at.span(), text) for text in free for at in re.finditer(re.escape(text), linked.text)]
        found += [span for at in self.columns for span in linked.named.get(at, ())]
        # A word of a column's name, such as "rain" for "rain mm", may be a cell of another column too.
        own = {word for at in self.columns for word in stems(linked.labels[at]) if len(word) > 2 and word.isalpha()}
        longer = [each for each in known if " " in each.text]
        found += [each for each in words(linked.text) if stem(each.text) in own and not any(map(each.overlaps, longer))]
        return found + [each for each in known if each.text in texts]

    @cached_property
    def rest(self) -> str:
        """The question with the table's names and values blanked out, since they may well hold "average" or "no"."""
        text = self.linked.text
        names = [span for found in self.linked.named.values() for span in found if " " in span.text]
        for span in (*self.spans, *names):
            text = text[: span.start] + "_" * (span.end - span.start) + text[span.end :]
        return text

    def is_settled(self, span: Span, kin: Iterable[Span]) -> bool:
        """Used, or replaced by one of its kin in a follow-up."""
        later = [each for each in kin if self.linked.piece(each) > self.linked.piece(span)]
        return any(used.overlaps(each) for used in self.spans for each in (span, *later))

    def keeping(self, added: str = "", without: Condition | None = None) -> Rules:
        """The filters as they are, but for one that goes and one, in the words of a grammar, that is added."""
        kept = "".join(each.written for each in self.draft.conditions if each is not without)
        return {"filters": literal(re.sub("^; or", "; where", kept)) + (f' "; where " ({added})' if added else "")}

    def tests(self, links: Iterable[Link]) -> str:
        pairs = ((literal(self.linked.labels[each.column]), literal(each.span.text)) for each in links)
        return " | ".join(f'{name} (" = " | " != ") {value}' for name, value in pairs)
