"""Splitting, turning and shrinking PDFs and pictures. The originals stay as they are."""

import re
from pathlib import Path
from typing import Literal

from desktop_agent.core import quantities
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.numerals import with_digits
from desktop_agent.core.pages import pieces, selected
from desktop_agent.core.paper import PICTURES, Facts, Limit, Made
from desktop_agent.core.phrases import counted, in_bytes, visible
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills.remaking import Batch, Outcome, is_paper, page_count
from desktop_agent.skills.selection import Selection

SMALL = 300_000
"""With no limit given, a file up to this size is left alone."""
_TURNS = {"right": (90, "to the right"), "left": (270, "to the left"), "over": (180, "by half a turn")}
_PIXELS = r"(?:px|pixels?|像素)"
_PADDING = re.compile(
    r"\b(?:under|below|max(?:imum)?|at most|up to|or|and|to|each|long(?:est)?|side|on)\b|,(?!\d)|[<≤]|不超过|最[大多]"
)
_WIDE, _HIGH = "wid|across|宽", "high|height|tall|高"


@skill(
    "Take pages out of a PDF, or part it into single pages",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"pages": "Which pages?"},
    examples={"take pages 2-4 out of deed.pdf": 'split(name="deed.pdf", pages="2-4")'},
)
def split(ctx: Context, files: Selection, pages: str = "", to: Place = "") -> Result:
    def work(path: Path) -> Outcome:
        name, known = visible(path.name), batch.facts(path, "pdf").pages
        count = page_count(ctx, path, known, lambda count: [each.label for each in pieces(pages, count, name)])
        parts = pieces(pages, count, name)[: 2 if ctx.imagine else None]
        is_only = None if len(parts) == 1 and pages else False
        targets = [batch.target(path.parent, path.stem, ".pdf", each.label, is_only) for each in parts]
        groups = [each.pages for each in parts]
        counts = [len(each) if known else 0 for each in groups]
        made = batch.write(path, targets, counts, lambda: ctx.paper.parted(path, groups))
        line = f"Split {path.name} into {counted(len(made), 'file')} in {batch.show(targets[0].parent)}"
        line += f": {targets[0].name} {'and' if len(made) == 2 else 'to'} {targets[-1].name}."
        if len(made) == 1:
            line = (
                f"Saved {len(groups[0]):,} of the {counted(count, 'page')} of {path.name} as {batch.show(targets[0])}."
            )
        return Outcome(line, tuple(targets), made[0].notes, made[0].is_whole and sum(map(len, groups)) == count)

    batch = Batch.of(ctx, files, to)
    batch.keep(lambda path: path.suffix.lower() == ".pdf")
    batch.pass_over_made(r"pages? \d.*|part \d+|(?:first|last|odd|even)(?: \d+)? pages?")
    return batch.each(work, "split")


@skill(
    "Turn a PDF or a picture",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    examples={"map.pdf is upside down, turn it": 'rotate(name="map.pdf", turn="over")'},
)
def rotate(
    ctx: Context, files: Selection, turn: Literal["right", "left", "over"] = "right", pages: str = "", to: Place = ""
) -> Result:
    degrees, way = _TURNS[turn]

    def work(path: Path) -> Outcome:
        facts = batch.facts(path, "pdf", "picture")
        count = page_count(ctx, path, facts.pages)
        turning = selected(pages, count, visible(path.name))
        target = batch.target(path.parent, path.stem, suffix := _suffix(batch, path, facts), "rotated")
        (made,) = batch.write(path, [target], [facts.pages], lambda: [ctx.paper.turned(path, degrees, turning, suffix)])
        some = f"{len(turning):,} of the {count:,} pages of " * (len(turning) < count)
        return Outcome(
            f"Turned {some}{path.name} {way}, as {batch.show(target)}.", (target,), made.notes, made.is_whole
        )

    batch = Batch.of(ctx, files, to)
    batch.keep(is_paper)
    batch.pass_over_made("rotated")
    return batch.each(work, "turned")


@skill(
    "Make a picture or a PDF smaller",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    examples={"get passport.jpg below 500 kB": 'shrink(name="passport.jpg", under="500 kB")'},
)
def shrink(ctx: Context, files: Selection, under: str = "", to: Place = "") -> Result:
    limit = _limit(under)

    def work(path: Path) -> Outcome:
        facts, before = batch.facts(path, "picture", "pdf"), _size(ctx, path)
        if facts.sort == "pdf" and (limit.width or limit.height) and not limit.size:
            raise Failed(
                f'{visible(path.name)} is a PDF, which has no pixels. Give a size, such as "2 MB".', "unsuitable"
            )
        if facts.sort == "picture" and facts.pages > 1:
            raise Failed(f"{visible(path.name)} has {facts.pages} pages. Convert it to PDF first.", "unsuitable")
        suffix = _suffix(batch, path, facts, (".jpg", ".jpeg", ".png", ".webp"))
        # The preview could not know the size of what an earlier step makes, and has promised a new file.
        is_promised = facts.is_sketch or path in ctx.made
        is_same = batch.given_suffix in ("", path.suffix.lower())
        if not is_promised and is_same and _is_within(limit, facts, before):
            size = f"{facts.width} × {facts.height} pixels" if limit.width or limit.height else in_bytes(before)
            return batch.as_it_is(path, f"is already small enough ({size})")
        target = batch.target(path.parent, path.stem, suffix, "small")
        (made,) = batch.write(path, [target], [facts.pages], lambda: [_shrunk(ctx, path, limit, suffix)])
        after, shown = len(made.content), batch.show(target)
        if not ctx.rehearsing and 0 < limit.size <= after:
            advice = "Split it, or allow more." if facts.sort == "pdf" else "Allow more."
            line = f"I could not get {path.name} under {in_bytes(limit.size)}. The nearest is {in_bytes(after)}"
            return Outcome(f"{line}, as {shown}. {advice}", (target,), made.notes, is_short=True)
        line = f"Shrank {path.name} from {in_bytes(before)} to {in_bytes(after)}, as {shown}."
        if after >= before:
            line = f"{path.name} gets no smaller than its {in_bytes(before)}: {shown} is {in_bytes(after)}."
        return Outcome(line, (target,), made.notes, made.is_whole)

    batch = Batch.of(ctx, files, to)
    batch.keep(is_paper)
    batch.pass_over_made("small")
    return batch.each(work, "shrunk")


def _shrunk(ctx: Context, path: Path, limit: Limit, suffix: str) -> Made:
    """A file that is neither small enough nor any smaller is not worth writing."""
    made = ctx.paper.shrunk(path, limit, suffix)
    if 0 < limit.size <= (before := _size(ctx, path)) <= len(made.content):
        cause = f"I could not get {visible(path.name)} under {in_bytes(limit.size)}"
        raise Failed(f"{cause}: it gets no smaller than its {in_bytes(before)}. Split it, or allow more.", "too large")
    return made


def _suffix(batch: Batch, path: Path, facts: Facts, kept: tuple[str, ...] = tuple(PICTURES)) -> str:
    """By name alone, which is all that a rehearsal knows of a file that is yet to be made."""
    if batch.ctx.imagine and batch.given_suffix:
        return batch.given_suffix
    if facts.sort == "pdf":
        return ".pdf"
    if batch.given_suffix in PICTURES:
        return batch.given_suffix
    return path.suffix.lower() if path.suffix.lower() in kept else ".jpg"


def _size(ctx: Context, path: Path) -> int:
    entry = ctx.files.entry(path)
    return entry.size if entry else 0


def _is_within(limit: Limit, facts: Facts, size: int) -> bool:
    if limit == Limit():
        return size <= SMALL
    return (not limit.size or size < limit.size) and (
        facts.sort == "pdf" or limit.scale(facts.width, facts.height) == 1
    )


def _limit(words: str) -> Limit:
    """A size, pixels, or both."""
    text, width, height = with_digits(words), 0, 0
    side = rf"(?:{_WIDE}|{_HIGH})[a-z度]*"
    if found := re.search(rf"(\d+) ?{_PIXELS}? ?(?:[x×*乘]|by) ?(\d+) ?{_PIXELS}?", text):
        width, height = int(found[1]), int(found[2])
    elif found := re.search(rf"{side}\D{{0,4}}(\d+) ?{_PIXELS}?|(\d+) ?(?:{_PIXELS}? ?(?:in )?{side}|{_PIXELS})", text):
        pixels = int(found[1] or found[2])
        width, height = (0 if re.search(other, found[0]) else pixels for other in (_HIGH, _WIDE))
    rest = text.replace(found[0], " ") if found else text
    rest = _PADDING.sub(" ", rest)
    try:
        size = quantities.size(rest) if rest.strip() and (not found or re.search(r"\d|half|半", rest)) else 0
    except ValueError:
        size = width = height = 0
    if words.strip() and not (size or width or height):
        message = f'I could not use "{visible(words)}" as a limit. Try "500 kB", "2 MB" or "800 pixels wide".'
        raise Question(message, "under", "invalid")
    return Limit(size, width, height)
