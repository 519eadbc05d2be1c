"""Going through the chosen documents. A bad one is set aside, and the rest go on."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from desktop_agent.core import kinds, names
from desktop_agent.core.errors import Failed, Question
from desktop_agent.core.files import Document, Entry, Part
from desktop_agent.core.phrases import visible
from desktop_agent.core.skill import Context
from desktop_agent.skills.fields import page, vocabulary
from desktop_agent.skills.fields.values import MISSING, Value, values
from desktop_agent.skills.fields.vocabulary import Field
from desktop_agent.skills.selection import Chosen, Selection, choose

MOST_FILES = 500
MOST_FIELDS = 20
_FILE = ("file", "file name", "filename", "文件", "文件名")
_READABLE = ("documents", "photos", "eml", "html")
_TABLES = kinds.extensions("spreadsheets")


@dataclass(frozen=True)
class Record:
    name: str
    values: tuple[Value, ...]
    notes: tuple[str, ...] = ()
    """On the document as a whole."""
    is_partial: bool = False
    """Whether some of it went unread."""


@dataclass
class Batch:
    records: dict[Path, Record] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    """A sentence for each file, with its name and the cause."""
    is_sketched: bool = False
    """Whether a record stands for a file that is not there yet."""


def wanted(said: Sequence[str]) -> list[Field]:
    """Several names may come as one: "date, vendor and total", though not "make and model"."""
    found: list[Field] = []
    for text in said:
        pieces = [each.strip() for each in re.split(r"[,，、;]| and | & |和", text) if each.strip()]
        is_list = re.search("[,，、;]", text) or all(vocabulary.field(each).labels for each in pieces)
        found += map(vocabulary.field, pieces if is_list else [text.strip()])
    found = list({each.name.casefold(): each for each in found if each.name.casefold() not in _FILE}.values())
    if not found:
        raise Question('Which fields? Say, for example, "date, vendor and total".', "field", "missing")
    if len(found) > MOST_FIELDS:
        raise Failed(f"That is {len(found)} fields, and I take {MOST_FIELDS} at most. Ask in parts.", "too many")
    return found


def documents(ctx: Context, selection: Selection, but: Path | None = None) -> Chosen:
    """The files alone: a folder stands for those in it."""
    chosen = choose(ctx, selection)
    if not chosen.entries and _only_says_what_they_are(ctx, selection, chosen):
        chosen = choose(ctx, replace(selection, match=()))
        note = f'no name there holds "{selection.match[0]}", so I took all its documents'
        entries = [each for each in chosen.entries if any(kinds.is_kind(each, kind) for kind in _READABLE)]
        chosen = Chosen(entries, chosen.folders, ", ".join(filter(None, [chosen.note, note])))
    inner = (ctx.files.entries(each.path) if each.is_folder else [each] for each in chosen.entries)
    files = {each.path: each for some in inner for each in some if not each.is_folder and each.path != but}
    entries = [each for each in files.values() if not each.is_hidden or each in chosen.entries]
    if len(entries) > MOST_FILES:
        message = f"That is {len(entries):,} files, and I go through {MOST_FILES} at most. Take them in parts."
        raise Failed(message, "too many")
    return replace(chosen, entries=entries)


def _only_says_what_they_are(ctx: Context, selection: Selection, chosen: Chosen) -> bool:
    """As "invoices" does for a folder of scans. A vendor's name that fits no file is a real miss."""
    sorts = vocabulary.listed("sorts")
    if not selection.match or any(vocabulary.squashed(names.singular(each)) not in sorts for each in selection.match):
        return False
    there = [each.path for folder in chosen.folders for each in ctx.files.entries(folder)]
    there = [each for each in [*there, *(selection.files or ())] if each.suffix[1:].lower() not in _TABLES]
    return bool(there) and not any(names.holds(each.name, word) for each in there for word in selection.match)


def is_table(ctx: Context, entry: Entry) -> bool:
    return not ctx.imagine and kinds.is_kind(entry, "spreadsheets")


def of_text(ctx: Context, text: str, fields: Sequence[Field]) -> Record:
    return _record(ctx, "the text", Document((Part("", text),)), fields)


def of_files(ctx: Context, entries: Sequence[Entry], fields: Sequence[Field]) -> Batch:
    """Raises Failed if none could be read. Beside other documents, a spreadsheet is most often the list of them."""
    batch, counts, code = Batch(), Counter(each.path.name for each in entries), "unreadable"
    has_others = not all(is_table(ctx, each) for each in entries)
    for number, entry in enumerate(entries, 1):
        path = entry.path
        name = path.name if counts[path.name] == 1 else ctx.files.places.show(path)
        if has_others and is_table(ctx, entry):
            batch.unread.append(f"{name} is a spreadsheet, so I left it out.")
            continue
        if len(entries) > 1 and not ctx.imagine:
            ctx.tell(f"Reading {number} of {len(entries)}: {visible(name)}")
        try:
            document = _document(ctx, path)
        except Failed as failure:
            if not _is_yet_to_be_made(ctx, path):
                batch.unread.append(str(failure))
                code = failure.code
                continue
            document = None
        if document:
            batch.records[path] = _record(ctx, name, document, fields)
        else:
            batch.is_sketched = True
            batch.records[path] = Record(name, (Value(path.stem + " later") if ctx.imagine else MISSING,) * len(fields))
    if not batch.records:
        raise Failed("\n".join(map(visible, batch.unread)), code)
    return batch


def _document(ctx: Context, path: Path) -> Document | None:
    """None for a job's stand-in, of which only the right to read it matters."""
    if ctx.imagine:
        ctx.files.read_bytes(path, 1)
        return None
    document = ctx.files.document(path)
    if not any(part.text.strip() for part in document.parts):
        raise Failed(" ".join([f"I found no text in {path.name}.", *document.notes]), "no text")
    return document


def _is_yet_to_be_made(ctx: Context, path: Path) -> bool:
    """An earlier step has only sketched it, so the rehearsal cannot tell what it will hold."""
    try:
        return ctx.rehearsing and ctx.files.digest(path).startswith("not yet known")
    except Failed:
        return False


def _record(ctx: Context, name: str, document: Document, fields: Sequence[Field]) -> Record:
    gaps = list(document.notes)
    if page.is_too_long(document):
        gaps.append(f"Only its first and last {page.MOST_LINES // 2:,} lines were searched.")
    scanned = ["Read by OCR."] * any(part.is_ocr for part in document.parts)
    return Record(name, values(ctx, document, fields), (*scanned, *gaps), bool(gaps))
