"""Skills that put files in other places."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Literal

from desktop_agent.core import kinds, names
from desktop_agent.core.errors import Question
from desktop_agent.core.exhibits import Listing, Words
from desktop_agent.core.files import Entry, is_within
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills import locate
from desktop_agent.skills.selection import Chosen, Selection, choose

HOUR = 3600


@skill(
    "Move files to a folder",
    effects={"write"},
    gives="files",
    seconds=HOUR,
    asks={"to": "Where should I move them?"},
    examples={
        "put the Word files from Inbox in Letters, except the drafts": (
            'move(folder="Inbox", kind="word", but="drafts", to="Letters")'
        ),
        "move the videos out of Camera": 'move(folder="Camera", kind="videos", to=?)',
    },
)
def move(ctx: Context, files: Selection, to: Place) -> Result:
    result = _transfer(ctx, choose(ctx, files), to, ctx.files.move, "Moved")
    return replace(result, inputs=result.files)


@skill(
    "Copy or back up files to a folder",
    effects={"write"},
    gives="files",
    seconds=HOUR,
    asks={"to": "Where should the copies go?"},
    examples={
        "back up roster.ods from Team to the Spare folder on my desktop": (
            'copy(folder="Team", name="roster.ods", to="desktop/Spare")'
        )
    },
)
def copy(ctx: Context, files: Selection, to: Place) -> Result:
    return _transfer(ctx, choose(ctx, files), to, ctx.files.copy, "Copied")


@skill(
    "Delete files, into the trash",
    effects={"trash"},
    seconds=HOUR,
    examples={
        "get rid of installers in Setup older than 9 weeks": (
            'trash(folder="Setup", kind="installers", older="9 weeks")'
        ),
        "delete that one": "trash(name=?)",
    },
)
def trash(ctx: Context, files: Selection) -> Result:
    chosen = choose(ctx, files, "trash")
    if not chosen.entries:
        return chosen.nothing(ctx, "trashed")
    _keep_standard_folders(ctx, chosen)
    for path in chosen.paths:
        ctx.files.trash(path)
    lines = [ctx.files.places.show(path) for path in chosen.paths]
    return Result("ok", f"Moved {chosen.counted} to the trash:{listed(lines, 10)}", note=chosen.note)


@skill(
    "Make new folders",
    effects={"write"},
    gives="files",
    repeatable=True,
    asks={"path": "What should the folder be called?"},
    examples={
        "make a Birds folder in pictures and copy last week's photos from Camera into it": (
            'make_folder(path="pictures/Birds"); copy(folder="Camera", kind="photos", during="last week", to=$1)'
        )
    },
)
def make_folder(ctx: Context, path: tuple[Place, ...]) -> Result:
    folders, replies = [], []
    for words in path:
        folders.append(folder := locate.new_path(ctx, words, "path"))
        found = ctx.files.entry(folder)
        if found and not found.is_folder:
            raise Question(f"A file is called {ctx.files.places.show(folder)}. Which name instead?", "path", "exists")
        if not found:
            ctx.files.make_folder(folder)
        shown = ctx.files.places.show(folder)
        replies.append(f"The folder {shown} was already there." if found else f"Made the folder {shown}.")
    return Result("ok", " ".join(replies), files=tuple(folders), inputs=tuple(folders), folder=folders[-1])


@skill(
    "Sort files into subfolders",
    effects={"write"},
    gives="files",
    seconds=HOUR,
    asks={"by": "Should I sort them by type, extension, month or year?"},
    examples={"organise Scans by month": 'sort(folder="Scans", by="month")'},
)
def sort(ctx: Context, files: Selection, by: Literal["type", "extension", "month", "year"], to: Place = "") -> Result:
    def shelf(entry: Entry) -> str:
        if by == "type":
            return kinds.type_folder(entry)
        if by == "extension":
            return entry.path.suffix[1:].lower() or "Other"
        return f"{datetime.fromtimestamp(entry.modified):{'%Y-%m' if by == 'month' else '%Y'}}"

    chosen = choose(ctx, files)
    chosen = replace(chosen, entries=[each for each in chosen.entries if not each.is_folder])
    if not chosen.entries:
        return chosen.nothing(ctx, "sorted")
    top = locate.destination(ctx, to, "to", chosen.folders) if to else None
    targets = []
    for entry in chosen.entries:
        home = top or next((each for each in chosen.folders if is_within(entry.path.parent, each)), entry.path.parent)
        target = home / shelf(entry) / entry.path.name
        if target != entry.path:
            ctx.files.move(entry.path, target := locate.free(ctx, target))
        targets.append(target)
    shelves = sorted({ctx.files.places.show(target.parent) for target in targets})
    dated = "by the date of the last change" if by in ("month", "year") else ""
    return Result(
        "ok",
        f"Sorted {chosen.counted} into {counted(len(shelves), 'folder')}:{listed(shelves, 20)}",
        files=tuple(targets),
        inputs=tuple(targets),
        folder=targets[0].parent.parent,
        note=", ".join(filter(None, [chosen.note, dated])),
    )


def _transfer(ctx: Context, chosen: Chosen, to: str, carry: Callable[[Path, Path], None], done: str) -> Result:
    show = ctx.files.places.show
    near = chosen.folders or list(dict.fromkeys(path.parent for path in chosen.paths))
    folder, new_name = _target(ctx, chosen.entries, to, near)
    if done == "Moved":
        _keep_standard_folders(ctx, chosen)
    # The destination is never moved into itself, and what already lies in it stays.
    holding = {folder, *folder.parents}
    outside = [each for each in chosen.entries if each.path not in holding]
    if chosen.entries and not outside:
        raise Question(f"{show(folder)} cannot go inside itself. Where should it go?", "to", "invalid")
    if not new_name and (done == "Moved" or any(each.path.parent != folder for each in outside)):
        outside = [each for each in outside if each.path.parent != folder]
    if chosen.entries and not outside:
        return Result("empty", f"That is in {show(folder)} already.", chosen.paths, chosen.paths, folder)
    chosen = replace(chosen, entries=outside)
    if not chosen.entries:
        return replace(chosen.nothing(ctx, done.lower()), folder=folder)
    targets, lines, clashes = [], [], 0
    for path in chosen.paths:
        wanted = folder / (new_name or path.name)
        carry(path, target := locate.free(ctx, wanted))
        targets.append(target)
        clashes += target != wanted
        lines.append(path.name if target.name == path.name else f"{path.name} → {target.name}")
    kept = f" ({counted(clashes, 'name')} already taken, so both were kept)" if clashes else ""
    told = f"{done} {chosen.counted} to {show(folder)}{kept}"
    shown = (Words(f"{told}."), Listing((), len(targets), is_folded=not new_name))
    reply = f"{told}:{listed(lines, 10)}"
    return Result("ok", reply, tuple(targets), chosen.paths, folder, note=chosen.note, shown=shown)


def _target(ctx: Context, entries: Sequence[Entry], to: str, near: Sequence[Path]) -> tuple[Path, str]:
    """The folder that `to` means and, if it ends in a file's name, that name."""
    text = names.written(to)
    parent, slash, name = text.rpartition("/")
    endings = {each.path.suffix.lower() for each in entries if not each.is_folder} | {".txt", ".bak", ".zip"}
    if not names.has_extension(name) or Path(name).suffix.lower() not in endings:
        return locate.destination(ctx, to, "to", near), ""
    if len(entries) > 1:
        raise Question(
            f'{len(entries)} files cannot all become "{name}". Which folder should they go in?', "to", "invalid"
        )
    folder = locate.destination(ctx, parent or "/", "to", near) if slash or not near else near[0]
    return folder, locate.valid_name(name, "to")


def _keep_standard_folders(ctx: Context, chosen: Chosen) -> None:
    if own := set(chosen.paths) & set(ctx.files.places.standard.values()):
        shown = ctx.files.places.show(min(own))
        raise Question(f"That would take away your {shown} folder itself. Which files do you mean?", "name", "invalid")
