"""Putting a text to the reader model. The text is only ever data, and what comes back is only ever text."""

import re
from dataclasses import replace
from importlib.resources import files

from desktop_agent.core.errors import Failed
from desktop_agent.core.model import Prompt, Reading
from desktop_agent.core.skill import Context

_LAST_SECONDS = 120


def require_within(text: str, most: int, job: str) -> None:
    """The limit is in bytes, which foretell the model's time better than characters do."""
    if (size := len(text.encode(errors="replace"))) > most:
        limit = f"{most:,} bytes, about {float(f'{most / 6:.1g}'):,.0f} English words"
        raise Failed(f"That text is {size:,} bytes, and I {job} at most {limit}. Take it in parts.", "too long")


def is_late(ctx: Context) -> bool:
    """Whether one more call might pass the step's time limit, and so lose all that was done."""
    return ctx.deadline.remaining < _LAST_SECONDS


def prompt(job: str, text: str, max_tokens: int, task: str = "") -> Prompt:
    """`job` names two files in prompts/: the instructions with the frame for a text, and any worked examples.

    Where the frame has a task, that is the first line of each example.
    """
    system, frame = _file(job).split("\n---\n")
    examples = []
    for example in filter(None, _file(f"{job}.examples").split("\n---\n")):
        given, wanted = example.split("\n=>\n")
        its_task, _, its_text = given.partition("\n") if "{task}" in frame else ("", "", given)
        examples.append((frame.format(text=its_text, task=its_task).strip(), wanted))
    return Prompt("reader", frame.format(text=text, task=task).strip(), system, tuple(examples), max_tokens)


def consult(ctx: Context, job: str, text: str, max_tokens: int, task: str = "") -> Reading:
    assert ctx.consult
    ctx.deadline.check()
    reading = ctx.consult(prompt(job, text, max_tokens, task), ctx.deadline)
    return replace(reading, text=re.sub(r"\A\s*<text>|</text>\s*\Z", "", reading.text).strip())


def ask(ctx: Context, job: str, text: str, max_tokens: int, task: str = "") -> str:
    """For an answer that is of use only if it is whole."""
    reading = consult(ctx, job, text, max_tokens, task)
    if not reading.finished:
        raise Failed("The model's answer was cut short, so I did not use it.", "cut short")
    if not reading.text:
        raise Failed("The model gave no answer. Try another text, or a larger model.", "no answer")
    return reading.text


def _file(name: str) -> str:
    file = files(__package__) / "prompts" / f"{name}.txt"
    return file.read_text("utf-8").strip() if file.is_file() else ""
