"""Asks the reader model which label fits a text, in a way that its liking for the first one cannot decide."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from desktop_agent.core import gbnf
from desktop_agent.core.names import fold
from desktop_agent.core.skill import Context
from desktop_agent.skills import reader

EXCERPT = 600
OTHER = "other"
_CATCH_ALLS = (OTHER, "others", "misc", "miscellaneous", "neither", "none", "the rest", "everything else", "其他")
_SURE = 0.6
_BEYOND_DOUBT = 0.9


@dataclass(frozen=True)
class Verdict:
    label: str = ""
    """Empty if none fits, or the model is unsure."""
    between: tuple[str, ...] = ()
    """The labels that it hesitates over."""

    def __str__(self) -> str:
        return self.label or (f"unsure, perhaps {' or '.join(self.between)}" if self.between else "none fits")


def verdict(ctx: Context, excerpt: str, labels: Sequence[str]) -> Verdict:
    """The labels are offered in both orders, unless one that did not come first wins by far."""
    last = next((each for each in labels if fold(each) in _CATCH_ALLS), OTHER)
    named = [each for each in labels if each != last]
    chances = _chances(ctx, excerpt, [*named, last])
    if max(chances[each] for each in [*named[1:], last]) < _BEYOND_DOUBT and named:
        again = _chances(ctx, excerpt, [*named[::-1], last] if len(named) > 1 else [last, *named])
        chances = {label: (chance + again[label]) / 2 for label, chance in chances.items()}
    ranked = sorted(chances, key=lambda label: -chances[label])
    if chances[ranked[0]] >= _SURE:
        return Verdict(ranked[0] if ranked[0] in labels else "")
    return Verdict(between=tuple(each if each in labels else "none of them" for each in ranked[:2]))


def _chances(ctx: Context, excerpt: str, options: Sequence[str]) -> Mapping[str, float]:
    spellings = {spelt: each for each in options for spelt in (each.lower(), each.capitalize(), each)}
    grammar = gbnf.written({"root": " | ".join(map(gbnf.literal, spellings))})
    room = 2 + max(len(each.encode(errors="replace")) for each in spellings)
    prompt = reader.prompt("classify", excerpt, room, ", ".join(each.lower() for each in options))
    chances = dict.fromkeys(options, 0.0)
    for reading in ctx.model.fill(prompt, grammar, ctx.deadline, rivals=3):
        # A server may ignore the grammar.
        if reading.finished and reading.text.strip() in spellings:
            chances[spellings[reading.text.strip()]] += reading.probability
    total = sum(chances.values()) or 1
    return {label: chance / total for label, chance in chances.items()}
