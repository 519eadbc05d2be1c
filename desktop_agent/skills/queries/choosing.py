"""Asks the model for a query, and settles on a reading that the guards pass. Failing that, the user is asked."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from importlib import resources
from typing import NamedTuple

from desktop_agent.core.errors import Question
from desktop_agent.core.model import Prompt
from desktop_agent.core.phrases import visible
from desktop_agent.core.skill import Context
from desktop_agent.skills.queries import guards, syntax
from desktop_agent.skills.queries.filters import Filters
from desktop_agent.skills.queries.grammar import grammar, shown
from desktop_agent.skills.queries.linking import Linked, fitting
from desktop_agent.skills.queries.syntax import Draft
from desktop_agent.skills.queries.usage import Fault, Usage, cues

_MOST_TOKENS = 120
_RIVALS = 3
_MOST_RETRIES = 4


class _Judged(NamedTuple):
    draft: Draft
    faults: list[Fault]

    @property
    def cost(self) -> tuple[int, int]:
        return sum(bool(each.message) for each in self.faults), len(self.faults)


def drafted(ctx: Context, filters: Filters) -> Draft:
    linked, prompt = filters.linked, _prompt(ctx, filters.linked)

    def judged(rules: dict[str, str], rivals: int = 0) -> Iterator[_Judged]:
        for reading in ctx.model.fill(prompt, grammar(linked, rules), ctx.deadline, rivals):
            with suppress(ValueError):
                if reading.finished:
                    draft = syntax.parse(reading.text, linked, filters.habits.mark)
                    yield _Judged(draft, guards.faults(draft, linked))

    found = list(judged({}))
    if not found or found[0].faults:
        found += judged({}, _RIVALS)
    if not found:
        raise Question(f"I could not turn that into a query. {_advice(linked)}", "ask")
    best, rules = min(found, key=lambda each: each.cost), dict[str, str]()
    latest = best
    for _ in range(_MOST_RETRIES):
        if not (new := next((each.rules for each in latest.faults if not each.rules.items() <= rules.items()), None)):
            break
        rules |= new
        # One fault may give way to another, which the next round mends.
        latest = next(judged(rules), latest)
        best = min(best, latest, key=lambda each: each.cost)
    if fault := next((each for each in best.faults if each.message), None):
        if fault.value:
            raise filters.missing(fault.value, [at for at, each in enumerate(linked.columns) if each.kind == "text"])
        raise Question(visible(f"{fault.message} {_advice(linked)}"), "ask")
    _require_one_column(best.draft, linked)
    return best.draft


def _require_one_column(draft: Draft, linked: Linked) -> None:
    used, values = Usage(draft, linked).columns, Usage(draft, linked).values
    choices = [[at, *(each for each in fitting(linked, at) if each not in used)] for at in sorted(used)]
    for span in {each.span for each in linked.links if each.span.text in values and each.is_whole}:
        homes = [each.column for each in linked.links if each.span == span and each.is_whole]
        if linked.named.keys().isdisjoint(homes) and not re.search(cues()["way"], linked.text[: span.start]):
            choices += [homes] * (not used.issuperset(homes))
    if places := next((each for each in choices if len(each) > 1), None):
        names = [f'"{linked.columns[at].name}"' for at in sorted(places)[:6]]
        raise Question("That fits more than one column.", "ask", "ambiguous", names)


def _advice(linked: Linked) -> str:
    names = ", ".join(f'"{each.name}"' for each in linked.columns[:20]) + ", …" * (len(linked.columns) > 20)
    return visible(f"Try other words, with the names of the columns: {names}.")


def _prompt(ctx: Context, linked: Linked) -> Prompt:
    if ctx.model.is_trained("clerk"):
        return Prompt("clerk", shown(linked), max_tokens=_MOST_TOKENS)
    return Prompt("clerk", shown(linked).strip(), *_prefix(), max_tokens=_MOST_TOKENS)


@cache
def _prefix() -> tuple[str, tuple[tuple[str, str], ...]]:
    taught = tomllib.loads((resources.files(__package__) / "prompt.toml").read_text("utf-8"))
    return taught["system"].strip(), tuple(
        (f"{columns}\n {words}", query) for columns, words, query in taught["examples"]
    )
