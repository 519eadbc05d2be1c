"""Summaries by the reader model, of as much as it can read while the user waits."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from desktop_agent.core import exhibits
from desktop_agent.core.phrases import visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills import reader
from desktop_agent.skills.prose import grounding, sources, telling
from desktop_agent.skills.prose.sources import Source
from desktop_agent.skills.prose.telling import Ranking, Sentence
from desktop_agent.skills.selection import Selection

MOST_BYTES = 5_000_000
LEAST_BYTES = 200
MOST_FILES = 20
# In characters of English, of which the default model reads some 200 a second.
STAGE = 3000
BUDGET = 10_000
_SHARED_BUDGET = 24_000
_MOST_TOKENS = 130
_QUOTED = 3


@dataclass(frozen=True)
class _Stage:
    place: str
    text: str
    is_quoted: bool
    """Whether it is the text's own sentences, in place of the model's."""
    fault: str = ""


@skill(
    "Summarize documents, or a text",
    effects={"read"},
    gives="text",
    seconds=1800,
    is_deferred=True,
    approved_as="f246b201c3d2 ",
    examples={"give me the gist of minutes.odt": 'summarize(name="minutes.odt")'},
)
def summarize(ctx: Context, *, text: Text = "", files: Selection) -> Result:
    texts = sources.given(ctx, text, files, "summarize", MOST_FILES)
    if not texts.count:
        return texts.chosen.nothing(ctx, "summarized")
    if not ctx.consult:
        reader.require_within(text, MOST_BYTES, "summarize")
        return sources.foreseen(ctx, texts, "Summarized it.", "(the summary)")
    budget = max(STAGE, min(BUDGET, _SHARED_BUDGET // texts.count))
    return sources.through(ctx, texts, lambda source: _summary(ctx, source, budget))


def _summary(ctx: Context, source: Source, budget: int) -> Result:
    reader.require_within(source.text, MOST_BYTES, "summarize")
    whole = telling.sentences(source.document.parts, ctx.deadline)
    # Given next to nothing, a small model makes up the rest.
    if not whole or len(source.text.strip().encode(errors="replace")) < LEAST_BYTES:
        said = f" It says:\n{visible(source.text.strip()[:LEAST_BYTES], keep=chr(10))}" * bool(source.path)
        return Result("empty", f"That text is too short to need a summary.{said}")
    size, ranking = sum(each.cost for each in whole), Ranking(whole)
    stretches = telling.stretches(whole, math.ceil(min(size, budget) / STAGE))
    stages, read = list[_Stage](), 0
    for number, stretch in enumerate(stretches, 1):
        ctx.tell(f"Summarizing {source.name or 'the text'}" + f": part {number} of {len(stretches)}" * (size > STAGE))
        picked = stretch if size <= budget else ranking.best(stretch, budget // len(stretches))
        # A model that could not follow the first part of a foreign text would only waste time on the rest.
        if stages and all(each.is_quoted and each.fault == grounding.STRAYED for each in stages) and _is_foreign(whole):
            answer = grounding.Checked("", grounding.STRAYED)
        elif reader.is_late(ctx) or not picked:
            answer = grounding.Checked("", "would have taken too long")
        else:
            answer = _asked(ctx, telling.laid_out(picked))
            read += sum(each.cost for each in picked)
        text = answer.text or _quoted(ranking, stretch, _QUOTED - (len(stretches) > 1))
        stages.append(_Stage(_place(stretch, number, len(stretches)), text, not answer.text, answer.fault))
    summary = visible(_assembled(ctx, stages), keep="\n")
    heading, caveats = _heading(stages), _caveats(stages, read / size)
    shown = (exhibits.excerpt(heading.removesuffix(":"), summary), *exhibits.words(caveats, "remark"))
    return Result("ok", "\n".join([heading, summary, *caveats]), text=summary, shown=shown)


def _asked(ctx: Context, text: str) -> grounding.Checked:
    return grounding.checked(reader.consult(ctx, "summarize", text, _MOST_TOKENS), text)


def _is_foreign(whole: Sequence[Sentence]) -> bool:
    words = " ".join(each.text for each in whole[:200]).lower().split()
    return sum(word in ("the", "and", "of", "to") for word in words) < 0.03 * len(words)


def _quoted(ranking: Ranking, stretch: Sequence[Sentence], most: int) -> str:
    prose = [each for each in stretch if each.kind == "prose" and _stands_alone(each.text)] or stretch
    best = ranking.best(prose, BUDGET, min(most, math.ceil(len(prose) / 2)))
    return " … ".join(each.text for each in best)


def _stands_alone(sentence: str) -> bool:
    """Neither a fragment nor a list of names."""
    words = sentence.split()
    return telling.cost(sentence) > 40 and (len(words) < 4 or 2 * sum(map(str.istitle, words)) < len(words))


def _place(stretch: Sequence[Sentence], number: int, count: int) -> str:
    first, last = stretch[0].place, stretch[-1].place
    if first.startswith("page ") and last.startswith("page "):
        return first.capitalize() if first == last else f"Pages {first[5:]}–{last[5:]}"
    heading = stretch[0].heading
    return f"Part {number} of {count}" + f', from "{heading}"' * bool(heading and number > 1)


def _assembled(ctx: Context, stages: Sequence[_Stage]) -> str:
    """A short text has a paragraph. A long one has a line for each part, under a summary of those."""
    is_mixed = len({each.is_quoted for each in stages}) > 1
    if len(stages) < 3 and not is_mixed:
        return (" … " if stages[0].is_quoted else " ").join(each.text for each in stages)
    lines = [
        f"- {each.place}{' (its own key sentences)' * (is_mixed and each.is_quoted)}: {each.text}" for each in stages
    ]
    if len(stages) > 2 and 2 * sum(each.is_quoted for each in stages) <= len(stages) and not reader.is_late(ctx):
        ctx.tell("Summing up the parts")
        lines.insert(0, _asked(ctx, "\n".join(each.text for each in stages)).text)
    return "\n".join(filter(None, lines))


def _heading(stages: Sequence[_Stage]) -> str:
    if all(each.is_quoted for each in stages):
        return f"The model's summary {visible(stages[0].fault)}, so here are the text's own key sentences:"
    return "The model's summary, which may be wrong:"


def _caveats(stages: Sequence[_Stage], read: float) -> list[str]:
    if all(each.is_quoted for each in stages):
        return ["The default model is best at English prose; a larger one can be chosen."] * (
            stages[0].fault == grounding.STRAYED
        )
    faults = dict.fromkeys(each.fault for each in stages if each.fault)
    left_out = [f"I left out what failed my checks: it {visible('; it '.join(faults))}."] * bool(faults)
    amount = f"{read:.0%} of the text" if read >= 0.01 else "under 1% of the text"
    if read < 1:
        return [*left_out, f"The model read {amount}: the sentences that seemed to tell most. It may miss things."]
    return left_out + ["The model read all of the text."] * (len(stages) > 1)
