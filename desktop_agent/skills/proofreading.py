"""Proofreading by the reader model, a paragraph at a time. Code decides whether to believe it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from desktop_agent.core import exhibits
from desktop_agent.core.errors import Failed
from desktop_agent.core.exhibits import Correction, Corrections, Words
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Text, skill
from desktop_agent.skills import corrections, reader
from desktop_agent.skills.corrections import Change
from desktop_agent.skills.prose import revising, sources, structure
from desktop_agent.skills.prose.revising import MOST_BYTES, MOST_FILES, Revised
from desktop_agent.skills.prose.sources import Source
from desktop_agent.skills.prose.structure import Span
from desktop_agent.skills.selection import Selection

MOST_TEXT = 10_000
"""Less than of a document, since a selection is typed back over itself."""
_PIECE = 600
_AT_A_GLANCE = 2400
"""In a selection this short, a correction is found without its place."""


@skill(
    "Correct the spelling and grammar of a document, or a text",
    effects={"read"},
    gives="text",
    seconds=3600,
    is_deferred=True,
    approved_as="1d0d8a91b551 ",
    examples={"check essay.txt for typos": 'proofread(name="essay.txt")'},
)
def proofread(ctx: Context, *, text: Text = "", files: Selection) -> Result:
    """Gives the corrected text, or nothing if there was nothing to correct."""
    texts = sources.given(ctx, text, files, "proofread", MOST_FILES)
    if not texts.count:
        return texts.chosen.nothing(ctx, "proofread")
    reader.require_within(text, MOST_TEXT, "proofread")
    if not ctx.consult:
        return sources.foreseen(ctx, texts, "Proofread it.", "(the corrected text)")
    return sources.through(ctx, texts, partial(_proofread, ctx))


def _proofread(ctx: Context, source: Source) -> Result:
    reader.require_within(source.text, MOST_BYTES, "proofread")
    pieces = revising.revised(ctx, source, _pieces, partial(_mended, ctx), "Proofreading")
    left = revising.left_alone(source, pieces)
    if not (changes := [change for each in pieces for change in _changes(source, each)]):
        return Result("empty", "\n".join([f"The model found nothing to correct{' in the rest' * bool(left)}.", *left]))
    found, lines = f"The model found {counted(len(changes), 'correction')}:", [_line(*each) for each in changes]
    unchanged = ["The file is unchanged."] * bool(source.path)
    text = revising.whole(source, pieces)
    marked = tuple(Correction(place, each.before, each.old, each.new, each.after) for place, each in changes)
    shown = (
        Words(found),
        Corrections(marked, len(marked)),
        exhibits.excerpt("The corrected text", text),
        *exhibits.words([*left, *unchanged], "remark"),
    )
    return Result("ok", "\n".join([found + listed(lines, len(lines)), *left, *unchanged]), text=text, shown=shown)


def _pieces(text: str) -> Iterator[Span]:
    """Lines that stand together go together, as far as they fit. Code, and rows of figures, are passed over."""
    runs: list[Span] = []
    for block in structure.blocks(text):
        line = block.of(text)
        if block.kind == "code" or (block.kind == "row" and 2 * sum(map(str.isalpha, line)) < len(line)):
            continue
        for piece in structure.pieces(text, block, _PIECE):
            gap = text[runs[-1].end : piece.start] if runs else ""
            if gap.isspace() and gap.count("\n") == 1 and piece.end - runs[-1].start <= _PIECE:
                runs[-1] = replace(runs[-1], end=piece.end)
            else:
                runs.append(piece)
    for run in runs:
        marker = structure.MARKER.match(text, run.start, run.end)
        if any(map(str.isalpha, run.of(text))):
            yield replace(run, start=marker.end()) if marker else run


def _mended(ctx: Context, old: str) -> tuple[str, Failed | None]:
    new = corrections.in_the_form_of(old, reader.ask(ctx, "proofread", old, revising.room(old, 1.3)))
    if not (fault := corrections.fault(old, new)):
        return new, None
    failure = Failed(f"The model's version {fault}, so I did not use it.", "rejected")
    ours, theirs = list(structure.sentences(old)), list(structure.sentences(new))
    if len(ours) != len(theirs):
        return old, failure
    # One sentence that went too far need not cost the others their corrections.
    for before, after in zip(ours[::-1], theirs[::-1], strict=True):
        if not corrections.fault(before.of(old), after.of(new)):
            old = old[: before.start] + after.of(new) + old[before.end :]
    return old, failure


def _changes(source: Source, piece: Revised) -> Iterator[tuple[str, Change]]:
    """Each with its place, if it needs one."""
    is_long = source.path or len(source.text) > _AT_A_GLANCE
    for change in corrections.changes(piece.old, piece.new):
        yield source.place(piece.part, piece.span.start + change.offset) if is_long else "", change


def _line(place: str, change: Change) -> str:
    line = f"{change.old or '(nothing)'} → {change.new or '(nothing)'}"
    return f'{place}: {line}, in "{change.context}"' if place else line
