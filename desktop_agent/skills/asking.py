"""Answers from the user's own documents, with their evidence."""

import re
from collections.abc import Sequence
from pathlib import Path

from desktop_agent.core import exhibits
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.exhibits import Citation
from desktop_agent.core.index import Evidence, Findings, Quote
from desktop_agent.core.phrases import counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill
from desktop_agent.skills import second_opinion
from desktop_agent.skills.searched import Searched, searched
from desktop_agent.skills.selection import Selection

LONGEST_QUESTION = 500
_MOST_UNREAD = 5


@skill(
    "Answer a question from the user's documents",
    effects={"read"},
    gives="files",
    seconds=1800,
    asks={"question": "What do you want to know?"},
    is_deferred=True,
    examples={
        "when does the warranty end, going by Manuals": 'ask(folder="Manuals", question="when does the warranty end")'
    },
)
def ask(ctx: Context, files: Selection, question: str) -> Result:
    if not re.search(r"\w", question):
        raise Question("What do you want to know?", "question", "missing")
    if len(question) > LONGEST_QUESTION:
        raise Question(
            f"That is over {LONGEST_QUESTION} characters. What is the question, in short?", "question", "invalid"
        )
    place = searched(ctx, files)
    if not (paths := ctx.index.admit(place.paths)):
        return Result(
            "empty", " ".join([f"I found no documents{place.where} to search.", *place.notes]), note=place.note
        )
    if ctx.rehearsing:
        # Later steps are rehearsed again once the sources are known. A job's scope cannot wait for that.
        given = tuple(paths) if ctx.imagine else ()
        reply = f"Searched {counted(len(paths), 'document')}{place.where}."
        return Result("ok", reply, given, given, text="(the answer)", origin="file", note=place.note)
    topic = place.topic * (place.topic not in question)
    found = ctx.index.search(paths, f"{question} {topic}", place.is_hurried, ctx.tell)
    if found.unread and not found.searched:
        raise Failed(f"I could read nothing{place.where}:{listed(found.unread, _MOST_UNREAD)}", "unreadable")
    remarks = [*found.notes, *place.notes]
    remarks += [f"Not searched:{listed(found.unread, _MOST_UNREAD)}"] * bool(found.unread)
    if not (found.answers and second_opinion.is_answer(ctx, found)):
        return _no_answer(ctx, found, place, remarks)
    sources = tuple(each.path for each in found.answers)
    reply = "\n\n".join(filter(None, [_answers(ctx, found), "\n".join(remarks)]))
    opening, ending = _frame(found)
    citations = (_citation(each.path, quote) for each in found.answers for quote in each.quotes)
    shown = (*exhibits.words(opening), *citations, *exhibits.words(ending), *exhibits.words(remarks, "remark"))
    text = _text(found.answers)
    return Result("ok", reply, sources, sources, sources[0].parent, text, "file", place.note, shown=shown)


def _no_answer(ctx: Context, found: Findings, place: Searched, remarks: Sequence[str]) -> Result:
    """What came close is for the user to judge, so no later step gets it."""
    reply = f"I found no answer in {counted(found.searched, 'document')}{place.where}."
    leads = [(each.path, quote) for each in found.leads for quote in each.quotes] * second_opinion.is_in_doubt(found)
    if found.unknown:
        names = " together with ".join(f'"{visible(each)}"' for each in found.unknown)
        reply += f" None mentions {names}."
    elif leads:
        reply += f" {'This comes' if len(leads) == 1 else 'These come'} nearest, but may be about something else:"
    elif found.nearest:
        reply += f" The nearest is {_shown(ctx, found.nearest)}, which does not seem to say."
    shown = (*exhibits.words([reply]), *(_citation(*each) for each in leads), *exhibits.words(remarks, "remark"))
    reply = "\n".join([reply, *(_cited(ctx, *each) for each in leads), *remarks])
    return Result("empty", reply, note=place.note, shown=shown if leads else ())


def _answers(ctx: Context, found: Findings) -> str:
    cited = [_cited(ctx, each.path, quote) for each in found.answers for quote in each.quotes]
    opening, ending = _frame(found)
    return "\n".join([*opening, *cited, *ending])


def _frame(found: Findings) -> tuple[list[str], list[str]]:
    """What is said before the quotes, and after them."""
    if len(found.answers) == 1:
        return [], []
    ending = ["Others may say something else again. Name the one that you mean."] * found.has_more
    return [f"{len(found.answers)} documents answer that:"], ending


def _cited(ctx: Context, path: Path, quote: Quote) -> str:
    place, remarks = _whence(quote)
    where = ", ".join(filter(None, [_shown(ctx, path), place]))
    return f'"{_plain(quote.words)}"\n  — {where}' + "".join(f" ({each})" for each in remarks)


def _citation(path: Path, quote: Quote) -> Citation:
    place, remarks = _whence(quote)
    return Citation(path, _plain(quote.words), place, "; ".join(remarks))


def _whence(quote: Quote) -> tuple[str, list[str]]:
    heading, _, columns = quote.heading.partition("\n")
    under = f'under "{heading}"' if heading and not quote.is_row else ""
    remarks = [f"columns: {_plain(columns)}"] * quote.is_row + ["read by OCR, so it may be misread"] * quote.is_ocr
    return ", ".join(filter(None, [visible(quote.place), visible(under)])), remarks


def _text(answers: Sequence[Evidence]) -> str:
    def said(evidence: Evidence) -> str:
        return " ".join(each.words for each in evidence.quotes)

    return said(answers[0]) if len(answers) == 1 else "\n".join(f"{each.path.name}: {said(each)}" for each in answers)


def _plain(words: str) -> str:
    return visible(words.replace("\t", " | "))


def _shown(ctx: Context, path: Path) -> str:
    return visible(ctx.files.places.show(path))
