"""Summaries by the reader model."""

import re

from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills import reader
from desktop_agent.skills.selection import Selection

MOST_BYTES = 6000
LEAST_BYTES = 200
_MOST_TOKENS = 220
_NUMBER = re.compile(r"\d+(?:[.,]\d+)*")
_STEM = re.compile(r"[\u2e80-\u9fff]|\b[^\W\d]{4}")


@skill(
    "Summarize documents, or a text",
    effects={"read"},
    gives="text",
    seconds=300,
    is_deferred=True,
    approved_as="f246b201c3d2 ",
    examples={"give me the gist of minutes.odt": 'summarize(name="minutes.odt")'},
)
def summarize(ctx: Context, *, text: Text = "", files: Selection) -> Result:
    reader.require_within(text := text.strip(), MOST_BYTES, "summarize")
    if not ctx.consult:
        return Result("ok", "Summarized it.", text="(the summary)", origin="screen")
    # Given next to nothing, a small model makes up the rest.
    if len(text.encode(errors="replace")) < LEAST_BYTES:
        return Result("empty", "That text is too short to need a summary.")
    summary = visible(reader.ask(ctx, "summarize", text, _MOST_TOKENS), keep="\n")
    if invented := _numbers(summary) - _numbers(text):
        raise Failed(f"The model's summary had {min(invented)}, which the text does not, so I dropped it.", "rejected")
    # A small model turns other languages into English, and gets the sense wrong on the way.
    if 3 * len(_stems(summary) & _stems(text)) < len(_stems(summary)):
        raise Failed("The model's summary strayed from the text, so I dropped it. It is best at English.", "rejected")
    if len(summary) >= len(text):
        raise Failed("The model's summary was no shorter than the text, so I dropped it.", "rejected")
    return Result("ok", f"The model's summary, which may be wrong:\n{summary}", text=summary, origin="screen")


def _numbers(text: str) -> set[str]:
    return set(_NUMBER.findall(text))


def _stems(text: str) -> set[str]:
    return set(_STEM.findall(text.casefold()))
