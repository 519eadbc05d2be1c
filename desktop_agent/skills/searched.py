"""Which files a question about documents is put to."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from desktop_agent.core import kinds
from desktop_agent.core.errors import Denied, Failed, Question
from desktop_agent.core.files import Entry
from desktop_agent.core.names import Exact
from desktop_agent.core.phrases import counted, visible
from desktop_agent.core.skill import Context
from desktop_agent.skills.selection import Chosen, Selection, choose

MOST_FILES = 20_000
_USUAL_PLACES = ("Documents", "Desktop", "Downloads")
# Also those that cannot be read, so that the user hears of them.
_DOCUMENTS = frozenset({"eml", "msg", "html", "htm", "xhtml", "markdown", "rst", "text"}).union(
    *map(kinds.extensions, ("documents", "spreadsheets", "presentations", "ebooks"))
) - {"key"}
_PICTURES = frozenset({"jpg", "jpeg", "png", "tif", "tiff", "bmp", "webp", "avif", "gif", "heic"})
_PROGRAMS = frozenset({"node_modules", "site-packages"})
_LOCK_FILE = "~$"


@dataclass(frozen=True)
class Searched:
    paths: tuple[Path, ...]
    where: str
    note: str
    is_hurried: bool = False
    """Whether the user named no place, and so has not asked to wait for OCR."""
    notes: tuple[str, ...] = ()
    topic: str = ""
    """Words that were taken for those of a file's name, and are in none."""


def searched(ctx: Context, selection: Selection) -> Searched:
    is_hurried = selection.files is None and not (selection.folder or selection.name)
    if is_hurried and not any("/" in each for each in selection.match):
        selection = replace(selection, folder=tuple(map(Exact, _usual_places(ctx))))
        if not selection.folder:
            return Searched((), f" in {', '.join(_USUAL_PLACES)}", "")
    chosen, topic = _chosen(ctx, selection), ""
    if selection.match and not chosen.entries:  # "My lease" may be called scan_12.pdf.
        chosen, topic = _chosen(ctx, replace(selection, match=())), " ".join(selection.match)
    is_picked = bool(selection.name or selection.kind or (selection.match and not topic) or selection.files)
    paths, pictures = list[Path](), 0
    for entry, is_named in _files(ctx, chosen, selection):
        suffix = entry.path.suffix.lower().removeprefix(".")
        if suffix in _PICTURES and is_hurried and not is_picked:
            pictures += 1
        elif is_named or suffix in _DOCUMENTS | _PICTURES or suffix in selection.kind:
            paths.append(entry.path)
    where = visible(chosen.where(ctx))
    if len(paths) > MOST_FILES:
        message = (
            f"There are {len(paths):,} documents{where}, and I search {MOST_FILES:,} at most. Name a smaller folder."
        )
        raise Failed(message, "too large")
    notes = [f"I left out {counted(pictures, 'picture')}. To search pictures, name their folder."] * bool(pictures)
    return Searched(tuple(dict.fromkeys(paths)), where, chosen.note, is_hurried and not is_picked, tuple(notes), topic)


def _usual_places(ctx: Context) -> Iterator[Path]:
    for name in _USUAL_PLACES:
        with suppress(Denied, Failed):
            if ctx.files.entry(folder := ctx.files.places.standard[name]):
                ctx.files.entries(folder)
                yield folder


def _chosen(ctx: Context, selection: Selection) -> Chosen:
    try:
        return choose(ctx, replace(selection, subfolders=True), "look")
    except Question as doubt:
        # The first word of a sentence has a capital, and so passes for a part of the folder's name.
        rest = tuple(each.partition(" ")[2] for each in selection.folder)
        if (doubt.field, doubt.reason) == ("folder", "not found") and len(rest) == 1 and rest[0]:
            with suppress(Question):
                return choose(ctx, replace(selection, folder=rest, subfolders=True), "look")
        raise


def _files(ctx: Context, chosen: Chosen, selection: Selection) -> Iterator[tuple[Entry, bool]]:
    """With whether the user meant this very file, which is then read whatever its kind."""
    for each in chosen.entries:
        is_named = each.path.name in selection.name or each.path in (*chosen.folders, *(selection.files or ()))
        if is_named and not each.is_folder:
            yield each, True
            continue
        for entry in ctx.files.walk(each.path) if each.is_folder else [each]:
            is_clutter = entry.path.name.startswith(_LOCK_FILE) or not _PROGRAMS.isdisjoint(entry.path.parts)
            if not (entry.is_folder or is_clutter):
                yield entry, False
