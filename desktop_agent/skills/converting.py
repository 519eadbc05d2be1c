"""Joining files, and saving them in another format."""

import os
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Literal, TypeVar

from desktop_agent.core import kinds
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Document, Entry
from desktop_agent.core.paper import DELIMITED, PICTURES, TABLES, TEXTS, is_table, sketch, sort_by_name
from desktop_agent.core.phrases import abridged, counted, listed, visible
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import FORMATS
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills import sheets
from desktop_agent.skills.remaking import Batch, Outcome, is_paper, page_count
from desktop_agent.skills.selection import Selection

T = TypeVar("T")
_PAGES_AT_ONCE = 20


@skill(
    "Join PDFs, photos or tables into one file",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    examples={"join the PDFs in Forms as all.pdf": 'merge(folder="Forms", kind="pdf", to="all.pdf")'},
)
def merge(ctx: Context, files: Selection, to: Place = "") -> Result:
    return _merged(Batch.of(ctx, files, to))


@skill(
    "Save each file in another format",
    effects={"read", "write"},
    gives="files",
    seconds=1800,
    asks={"format": "Into which format: pdf, csv, xlsx, txt, jpg or png?"},
    examples={"turn cv.docx into a PDF": 'convert(name="cv.docx", format="pdf")'},
)
def convert(
    ctx: Context,
    files: Selection,
    *,
    sheet: str = "",
    format: Literal["pdf", "csv", "xlsx", "txt", "jpg", "png"],
    to: Place = "",
) -> Result:
    batch, suffix = Batch.of(ctx, files, to), f".{format}"
    if suffix in TABLES:
        batch.keep(is_table)
    else:
        batch.keep(is_paper if suffix in PICTURES else _is_document)
    if sheet and suffix not in TABLES:
        raise Question(
            "I pick a sheet only for csv or xlsx. Save that sheet as xlsx, and convert that.", "sheet", "invalid"
        )
    if len(batch.paths) > 1 and suffix == batch.given_suffix == ".pdf":  # One name for them all.
        return _merged(batch)

    def work(path: Path) -> Outcome:
        own = path.suffix.lower()
        if not (sheet or ctx.imagine or suffix == ".csv") and PICTURES.get(own, own) == PICTURES.get(suffix, suffix):
            facts = batch.facts(path, "pdf", "picture") if is_paper(path) else None
            if not facts or facts.is_sketch or facts.format == PICTURES.get(suffix, ""):
                return batch.as_it_is(path, f"is already a {suffix} file")
        if suffix in TABLES:
            return _as_table(batch, path, sheet, suffix)
        if suffix in PICTURES:
            return _as_pictures(batch, path, suffix)
        return _as_pdf(batch, path) if suffix == ".pdf" else _as_text(batch, path)

    return batch.each(work, "converted")


def _merged(batch: Batch) -> Result:
    ctx = batch.ctx
    if not batch.paths:
        return batch.chosen.nothing(ctx, "merged")
    suffix = _merged_suffix(batch)
    if suffix == ".pdf":
        batch.keep(lambda path: _is_document(path) and path.suffix.lower() not in (*TABLES, *TEXTS))
    else:
        batch.keep(lambda path: path.suffix.lower() in TEXTS if suffix in TEXTS else is_table(path))
    top = Path(os.path.commonpath([path.parent for path in batch.paths]))
    top = top if any(path.parent == top for path in batch.paths) else batch.paths[0].parent
    stem = "merged" if top == ctx.files.places.home else f"{top.name} merged"
    target = batch.target(top, stem, suffix, is_only=True)
    if not batch.selection.name and batch.selection.files is None:
        _pass_over_earlier(batch, target)
    paths = tuple(batch.paths)
    detail = abridged(f"{counted(len(paths), 'file')}, in this order: {', '.join(path.name for path in paths)}", 600)
    if suffix in FORMATS:
        amount, notes, is_whole = _merge_tables(batch, target)
    elif suffix in TEXTS:
        documents = _all_or_none(batch, lambda path: _document(ctx, path))
        ctx.files.write(target, "".join(map(_text, documents)).encode(), detail)
        amount, notes = "", tuple(note for each in documents for note in each.notes)
        is_whole = not notes
    else:
        counts = _all_or_none(batch, lambda path: batch.facts(path, "pdf", "picture", "office").pages)
        made = sketch(sum(counts) * all(counts)) if ctx.rehearsing else ctx.paper.joined(paths)
        ctx.files.write(target, made.content, detail)
        amount, notes, is_whole = f" ({counted(made.pages, 'page')})", made.notes, made.is_whole
    order = listed([path.name for path in paths], 20)
    reply = f"Merged {counted(len(paths), 'file')} into {batch.show(target)}{amount}, in this order:{order}"
    reply += "".join(f"\n{visible(note)}" for note in notes) + batch.told_passed_over
    passed = [f"without {counted(len(batch.passed_over), 'other file')}"] * bool(batch.passed_over)
    note = ", ".join(filter(None, [batch.chosen.note, *passed]))
    return Result("ok", reply, (target,), paths if is_whole else (), target.parent, note=note)


def _merged_suffix(batch: Batch) -> str:
    if batch.given_suffix:
        if batch.given_suffix not in (".pdf", *FORMATS, *TEXTS):
            raise Question("I merge into a .pdf, .xlsx, .csv or .txt file. What should it be called?", "to", "invalid")
        return batch.given_suffix
    own = {path.suffix.lower() for path in batch.paths}
    if own <= set(TEXTS):
        return ".md" if own == {".md"} else ".txt"
    has_others = any(path.suffix.lower() not in (*TABLES, *TEXTS) for path in filter(_is_document, batch.paths))
    if (tables := own.intersection(TABLES)) and not has_others:
        return ".csv" if tables.issubset(DELIMITED) else ".xlsx"
    return ".pdf"


def _pass_over_earlier(batch: Batch, target: Path) -> None:
    """What the same request made last time would double every page or row."""

    def unnumbered(path: Path) -> Path:
        return path.with_stem(re.sub(r"(?<=.) \(\d+\)$", "", path.stem))

    earlier = [path for path in batch.paths if unnumbered(path) == unnumbered(target)]
    if len(earlier) < len(batch.paths):
        batch.passed_over += earlier
        batch.paths = [path for path in batch.paths if path not in earlier]


def _all_or_none(batch: Batch, read: Callable[[Path], T]) -> list[T]:
    found, causes = list[T](), list[str]()
    for path in batch.paths:
        try:
            found.append(read(path))
        except Failed as failure:
            causes.append(str(failure))
    _require_whole(causes)
    return found


def _require_whole(causes: list[str]) -> None:
    if causes:
        advice = 'Mend that, or ask again with "except" and the name.'
        raise Failed(f"I merged nothing, since a part would be missing:{listed(causes, 10)}\n{advice}", "unreadable")


def _merge_tables(batch: Batch, target: Path) -> tuple[str, tuple[str, ...], bool]:
    ctx = batch.ctx
    if ctx.imagine or any(map(ctx.paper.is_sketch, batch.paths)):
        ctx.files.write(target, b"", "a table")
        return "", (), True
    _require_whole([f"{path.name} is not a table." for path in batch.paths if is_paper(path)])
    table = sheets.merged(ctx, batch.paths)
    _require_whole([note.removeprefix(sheets.LEFT_OUT) for note in table.notes if note.startswith(sheets.LEFT_OUT)])
    typed = sheets.typed(table)
    remarks = ctx.files.save(target, typed)
    # A note on one file tells of something that stayed behind in it, such as another sheet.
    own = tuple(f"{path.name}: " for path in batch.paths) if len(batch.paths) > 1 else ""
    is_whole = not any(note.startswith(own) for note in table.notes)
    notes = (*typed.notes, *sheets.serial_notes(table), *filter(None, [table.doubt]), *remarks)
    return f" ({counted(len(table.rows), 'row')})", notes, is_whole


def _as_table(batch: Batch, path: Path, sheet: str, suffix: str) -> Outcome:
    ctx = batch.ctx
    if not ctx.imagine and (is_paper(path) or path.suffix.lower() in (".docx", ".doc", ".odt")):
        advice = "To get a table of its fields, ask me to extract them."
        raise Failed(f"{visible(path.name)} is not a table. {advice}", "unsuitable")
    label = re.sub(r"[/\x00-\x1f]", " ", sheet)[:40]
    target = batch.target(path.parent, path.stem, suffix, label)
    line = f"Saved {path.name} as {batch.show(target)}"
    if ctx.imagine or ctx.paper.is_sketch(path):
        ctx.files.write(target, b"", "a table")
        return Outcome(f"{line}.", (target,))
    table = ctx.files.table(path, sheet)
    typed = sheets.typed(table)
    notes = (*typed.notes, *sheets.serial_notes(table), *ctx.files.save(target, typed))
    if suffix == ".xlsx" and path.suffix.lower() not in DELIMITED:
        notes += ("It holds the values, without formulas or formatting.",)
    is_whole = not (sheet or table.notes) and (suffix == ".csv" or path.suffix.lower() in DELIMITED)
    return Outcome(f"{line} ({counted(len(table.rows), 'row')}).", (target,), notes, is_whole)


def _as_pdf(batch: Batch, path: Path) -> Outcome:
    facts = batch.facts(path, "pdf", "picture", "office")
    target = batch.target(path.parent, path.stem, ".pdf")
    (made,) = batch.write(path, [target], [facts.pages], lambda: [batch.ctx.paper.joined([path])])
    return Outcome(f"Saved {path.name} as {batch.show(target)} ({counted(made.pages, 'page')}).", (target,))


def _as_pictures(batch: Batch, path: Path, suffix: str) -> Outcome:
    ctx = batch.ctx
    count = 1 if ctx.imagine else page_count(ctx, path, batch.facts(path, "pdf", "picture").pages, int)
    labels = [f"page {page:0{len(str(count))}}" * (count > 1) for page in range(1, count + 1)]
    targets = [batch.target(path.parent, path.stem, suffix, label, None if count == 1 else False) for label in labels]
    for start in range(0, count, _PAGES_AT_ONCE):
        some = range(start, min(start + _PAGES_AT_ONCE, count))
        if start and not ctx.rehearsing:
            ctx.tell(f"Page {start + 1} of {count}")
        batch.write(path, targets[start : some.stop], [1] * len(some), partial(ctx.paper.pictures, path, some, suffix))
    where = batch.show(targets[0]) if count == 1 else f"{count:,} pictures in {batch.show(targets[0].parent)}"
    return Outcome(f"Saved {path.name} as {where}.", tuple(targets))


def _as_text(batch: Batch, path: Path) -> Outcome:
    target = batch.target(path.parent, path.stem, ".txt")
    document = _document(batch.ctx, path)
    batch.ctx.files.write(target, _text(document).encode(), f"from {path.name}")
    is_ocr = any(part.is_ocr for part in document.parts)
    notes = (*document.notes, *["It was read by OCR, so check its words and numbers."] * is_ocr)
    return Outcome(f"Saved the text of {path.name} as {batch.show(target)}.", (target,), notes, not notes)


def _document(ctx: Context, path: Path) -> Document:
    """A rehearsal leaves out what may need OCR."""
    if ctx.imagine or ctx.paper.is_sketch(path):
        return Document(())
    if ctx.rehearsing and is_paper(path):
        ctx.paper.facts(path)
        return Document(())
    document = ctx.files.document(path)
    if not document.parts and path.suffix.lower() not in TEXTS:
        raise Failed(f"I found no text in {visible(path.name)}.", "no text")
    return document


def _text(document: Document) -> str:
    """Pages run on, but a sheet or an attachment is headed by its name."""
    several = len(document.parts) > 1
    texts = [
        f"[{part.place}]\n" * (several and bool(part.place) and not part.place.startswith("page ")) + part.text
        for part in document.parts
    ]
    return "\n".join(text.removesuffix("\n") + "\n" for text in texts)


def _is_document(path: Path) -> bool:
    known = any(kinds.is_kind(Entry(path), kind) for kind in ("documents", "presentations", "html", "eml"))
    return known or is_paper(path) or bool(sort_by_name(path))
