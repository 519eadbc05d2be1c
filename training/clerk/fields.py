"""Examples of choosing a field's value, made by passing made-up papers through the real shortlist."""

from collections.abc import Iterator
from random import Random

from desktop_agent.core.files import Document, Part
from desktop_agent.skills.fields import vocabulary
from desktop_agent.skills.fields.page import Page
from desktop_agent.skills.fields.prompting import NONE, Ballot
from desktop_agent.skills.fields.shortlist import shortlist
from training.clerk.papers import Paper, Writer

_FORMS = 0.22
_WEIGHTS = {
    "vendor": 4.0,
    "total": 4.0,
    "date": 3.0,
    "invoice number": 3.0,
    "customer": 2.0,
    "due date": 2.5,
    "tax": 2.0,
}
_AGREEING = 0.5
"""The share kept of those where the first line is right, from which there is less to learn."""
_OTHER_WEIGHT = 0.6


def examples(random: Random) -> Iterator[tuple[str, str]]:
    """Prompts with their outputs, without end."""
    while True:
        writer = Writer(random)
        paper = writer.form() if random.random() < _FORMS else writer.invoice()
        (name,) = random.choices(list(paper.truth), [_WEIGHTS.get(each, _OTHER_WEIGHT) for each in paper.truth])
        ballot, output = asked(paper, name)
        if output and ballot.shown and (output != ballot.shown[0] or random.random() < _AGREEING):
            yield ballot.text, output


def asked(paper: Paper, name: str) -> tuple[Ballot, str]:
    """The output is empty where the shortlist missed the value."""
    field, truth = vocabulary.field(name), paper.truth[name]
    ballot = Ballot.of(field, shortlist(Page(Document((Part("", "\n".join(paper.lines)),))), field))
    if not truth:
        return ballot, NONE
    for each, shown in zip(ballot.candidates, ballot.shown, strict=True):
        if each.text == truth:
            return ballot, shown
    return ballot, truth if any(truth in shown for shown in ballot.shown) else ""
