"""Where the search cannot tell an answer from the nearest thing to one, the reader model has a vote."""

import math
from contextlib import suppress
from importlib.resources import files

from desktop_agent.core.errors import Failed
from desktop_agent.core.index import Findings
from desktop_agent.core.model import Prompt
from desktop_agent.core.skill import Context

MOST_SWAY = 3.0
"""In log odds. A document can speak to the model, so its vote never outweighs a clear finding."""
_WEIGHT, _EVEN = 2.5, -1.2
"""In doubt the model tells more than the search does. It leans to No, so a weak No counts as a Yes."""
_GRAMMAR = 'root ::= "Yes" | "No"\n'


def is_in_doubt(found: Findings) -> bool:
    return abs(found.support) < MOST_SWAY


def is_answer(ctx: Context, found: Findings) -> bool:
    support = found.support
    if found.plain and is_in_doubt(found):
        ctx.tell("Checking the best passage")
        with suppress(Failed):  # Without the model, the search's own verdict stands.
            support += max(-MOST_SWAY, min(_WEIGHT * _vote(ctx, found), MOST_SWAY))
    return support > 0


def prompt(found: Findings) -> Prompt:
    system, frame, *examples = (files(__package__) / "prompts/answered.txt").read_text("utf-8").strip().split("\n---\n")
    rows = (each.split(" | ") for each in examples[0].splitlines())
    worked = tuple((frame.format(text=text, question=question), verdict) for text, question, verdict in rows)
    text = " ".join(each.words.replace("\t", ": ") for each in found.answers[0].quotes)
    return Prompt("reader", frame.format(text=text, question=found.plain), system, worked, max_tokens=4)


def _vote(ctx: Context, found: Findings) -> float:
    reading = ctx.model.fill(prompt(found), _GRAMMAR, ctx.deadline)[0]
    sure = min(max(reading.probability, 0.01), 0.99)
    return {"Yes": math.log(sure / (1 - sure)), "No": math.log((1 - sure) / sure)}.get(reading.text, _EVEN) - _EVEN
