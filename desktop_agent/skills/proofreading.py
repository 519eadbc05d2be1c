"""Proofreading by the reader model, a paragraph at a time. Code decides whether to believe it."""

import re

from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills import corrections, reader
from desktop_agent.skills.selection import Selection

MOST_BYTES = 2400
_PARAGRAPH = re.compile(r"\S(?:.*\S)?(?:[^\S\n]*\n[^\S\n]*\S(?:.*\S)?)*")


@skill(
    "Correct the spelling and grammar of a document, or a text",
    effects={"read"},
    gives="text",
    seconds=600,
    is_deferred=True,
    approved_as="1d0d8a91b551 ",
    examples={"check essay.txt for typos": 'proofread(name="essay.txt")'},
)
def proofread(ctx: Context, *, text: Text = "", files: Selection) -> Result:
    """Gives the corrected text, or nothing if there was nothing to correct."""
    reader.require_within(text, MOST_BYTES, "proofread")
    if not ctx.consult:
        return Result("ok", "Proofread it.", text="(the corrected text)", origin="screen")
    mended = _PARAGRAPH.sub(lambda found: _mended(ctx, found[0]), text)
    if not (changes := corrections.changes(text, mended)):
        return Result("empty", "The model found nothing to correct.")
    lines = [f"{old or '(nothing)'} → {new or '(nothing)'}" for old, new in changes]
    reply = f"The model found {counted(len(lines), 'correction')}:{listed(lines, len(lines))}"
    return Result("ok", reply, text=mended, origin="screen")


def _mended(ctx: Context, paragraph: str) -> str:
    if not any(map(str.isalpha, paragraph)):
        return paragraph
    # Room to repeat the text, and not much more: a model that goes on has stopped proofreading.
    answer = reader.ask(ctx, "proofread", paragraph, 24 + sum(2 if not each.isascii() else 1 for each in paragraph))
    mended = corrections.in_the_form_of(paragraph, answer)
    if fault := corrections.fault(paragraph, mended):
        raise Failed(f"The model's version {fault}, so I did not use it.", "rejected")
    return mended
