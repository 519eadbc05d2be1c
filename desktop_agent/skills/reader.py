"""Putting a text to the reader model. The text is only ever data, and what comes back is only ever text."""

import re
from importlib.resources import files

from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt
from desktop_agent.core.skill import Context


def require_within(text: str, most: int, job: str) -> None:
    """The limit is in bytes, which foretell the model's time better than characters do."""
    if (size := len(text.encode(errors="replace"))) > most:
        limit = f"{most:,} bytes, about {round(most / 6, -1):,.0f} English words"
        raise Failed(f"That text is {size:,} bytes, and I {job} at most {limit}. Take it in parts.", "too long")


def ask(ctx: Context, job: str, text: str, max_tokens: int) -> str:
    """`job` names two files in prompts/: the instructions with the frame for a text, and the worked examples."""
    assert ctx.consult
    system, frame = _file(job).split("\n---\n")
    pairs = (each.split("\n=>\n") for each in _file(f"{job}.examples").split("\n---\n"))
    examples = tuple((frame.format(text=given), wanted) for given, wanted in pairs)
    reading = ctx.consult(Prompt("reader", frame.format(text=text), system, examples, max_tokens), ctx.deadline)
    if not reading.finished:
        raise Failed("The model's answer was cut short, so I did not use it. Try a shorter text.", "cut short")
    if not (answer := re.sub(r"\A\s*<text>|</text>\s*\Z", "", reading.text).strip()):
        raise Failed("The model gave no answer. Try another text, or a larger model.", "no answer")
    return answer


def _file(name: str) -> str:
    return (files(__package__) / "prompts" / f"{name}.txt").read_text("utf-8").strip()
