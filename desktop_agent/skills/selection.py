"""The one way in which every file skill is told which files to take."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path
from typing import Annotated, Literal, TypeVar

from desktop_agent.core import kinds, names, quantities
from desktop_agent.core.errors import Question
from desktop_agent.core.files import Entry
from desktop_agent.core.phrases import counted, in_bytes
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Kind, Place
from desktop_agent.skills import locate

T = TypeVar("T")
_LONG_EXTENSION = 5
Purpose = Literal["look", "change", "trash"]
"""The more harm a wrong choice would do, the less is guessed."""


@dataclass(frozen=True)
class Selection:
    """The user's own words, kept symbolic until the step runs. Repeated fields mean "any of these"."""

    files: Annotated[tuple[Path, ...], "earlier"] | None = None
    folder: tuple[Place, ...] = ()
    name: tuple[Place, ...] = ()
    match: tuple[str, ...] = ()
    starts: str = ""
    ends: str = ""
    kind: tuple[Kind, ...] = ()
    older: str = ""
    newer: str = ""
    during: str = ""
    larger: str = ""
    smaller: str = ""
    empty: bool = False
    newest: int = 0
    oldest: int = 0
    largest: int = 0
    smallest: int = 0
    but: tuple[str, ...] = ()
    but_kind: tuple[Kind, ...] = ()
    but_newest: int = 0
    subfolders: bool = False

    @property
    def takes_all(self) -> bool:
        """Whether nothing narrows down the place."""
        return replace(self, files=None, folder=(), subfolders=False) in (Selection(), Selection(kind=("everything",)))


@dataclass(frozen=True)
class Chosen:
    entries: list[Entry]
    folders: list[Path]
    """Where they were looked for."""
    note: str
    """How the dates and sizes were understood."""

    @property
    def paths(self) -> tuple[Path, ...]:
        return tuple(each.path for each in self.entries)

    @property
    def counted(self) -> str:
        folders = sum(each.is_folder for each in self.entries)
        amounts = ((len(self.entries) - folders, "file"), (folders, "folder"))
        return " and ".join(counted(count, noun) for count, noun in amounts if count) or "0 files"

    def where(self, ctx: Context) -> str:
        return " in " + " and ".join(map(ctx.files.places.show, self.folders)) if self.folders else ""

    def nothing(self, ctx: Context, undone: str) -> Result:
        note = f" ({self.note})" if self.note else ""
        return Result("empty", f"No files{self.where(ctx)} matched{note}, so nothing was {undone}.", note=self.note)


def choose(ctx: Context, selection: Selection, purpose: Purpose = "change") -> Chosen:
    """The files that a selection means right now, by path."""
    selection = _tidied(ctx, selection)
    other = _reread(selection, purpose)
    try:
        chosen = _choose(ctx, selection, purpose)
    except Question as doubt:
        if other and doubt.reason != "ambiguous":
            with suppress(Question):
                chosen = _choose(ctx, other, purpose)
                # "The Word document" is one file, however many are of that kind.
                if len(chosen.entries) == 1 or (chosen.entries and (other.name or other.match)):
                    return chosen
        raise
    return chosen if chosen.entries or not other else _choose(ctx, other, purpose)


def _reread(selection: Selection, purpose: Purpose) -> Selection | None:
    """The same words, for when they fit nothing: a kind at the end of a name, or a name given as a kind."""
    words = selection.name + selection.match
    if len(words) == 1 and not selection.kind and (split := kinds.split_kind(words[0])):
        if selection.name and purpose != "trash" and (kind := kinds.narrower(*split)):
            return replace(selection, name=(), kind=(kind,))
        selection = replace(selection, kind=split[1:])
        return replace(selection, name=split[:1]) if selection.name else replace(selection, match=split[:1])
    unknown = [kind for kind in selection.kind if kind not in kinds.GROUPS and len(kind) > _LONG_EXTENSION]
    if len(unknown) == len(selection.kind) == 1 and not words and purpose != "trash":
        return replace(selection, kind=(), match=selection.kind)
    return None


def _choose(ctx: Context, selection: Selection, purpose: Purpose) -> Chosen:
    folders = [locate.folder(ctx, words, "folder") for words in selection.folder]
    anywhere = selection.files is None and not folders
    if anywhere and selection.takes_all and purpose != "look":
        raise Question("Which files do you mean? Name them, or their folder.", "folder", "missing")
    if anywhere and selection.takes_all:
        folders, anywhere = [ctx.files.places.current], False
    if ctx.imagine and not (anywhere or selection.name):
        return _imagined(ctx, ctx.imagine, selection, folders)
    notes: list[str] = []
    if selection.name:
        found = [each for name in selection.name for each in _named(ctx, name, selection, folders, purpose)]
    else:
        found = _of_kind(_candidates(ctx, selection, folders), selection)
        found = found if selection.files is not None else list(filterfalse(ctx.outlook.passes_over, found))
    found = list({each.path: each for each in found}.values())
    found = _by_name(found, selection)
    found = _by_size(ctx, _by_date(ctx, found, selection, notes), selection, notes)
    found = _picked(_excepted(ctx, found, selection, folders, purpose), selection, notes)
    if anywhere and not selection.name and purpose != "look":
        homes = sorted({each.path.parent for each in found})
        if len(homes) != 1 or purpose == "trash":
            shown = [ctx.files.places.show(home) for home in homes[:4]]
            raise Question("Which folder are the files in?", "folder", "missing", shown)
        folders = homes
    if purpose != "look":
        inside = {each.path for each in found if each.is_folder}
        found = [each for each in found if not inside or inside.isdisjoint(each.path.parents)]
    return Chosen(sorted(found, key=lambda each: _natural(each.path)), folders, ", ".join(notes))


def _imagined(ctx: Context, imagine: Callable[[Path], Entry], selection: Selection, folders: list[Path]) -> Chosen:
    """One file for each place from which a later run could take some, whatever the filters."""
    found = _candidates(ctx, selection, folders)  # Reading there may itself need a grant.
    if selection.files is None:
        found = [imagine(each.path) if each.is_folder else each for each in map(ctx.files.entry, folders) if each]
    return Chosen(found, folders, "")


def _tidied(ctx: Context, selection: Selection) -> Selection:
    """Moves each value to the field that it belongs in: a path's folder, a pattern given as a name."""
    folders, exact, loose = list(selection.folder), list(selection.name), list(selection.match)
    if len(folders) == 1 and not exact and not loose:
        text = names.written(folders[0])
        if names.is_pattern(text) or (names.has_extension(text) and not locate.existing(ctx, text, "folder").is_folder):
            exact, folders = [text], []
    picks = selection.newest or selection.oldest or selection.largest or selection.smallest or selection.but_newest
    for words in [each for each in exact if names.is_pattern(each) or (picks and "/" not in each)]:
        exact.remove(words)
        loose.append(words)
    parents = set()
    for index, words in enumerate(loose):
        parent, slash, loose[index] = names.written(words).rpartition("/")
        parents.add(parent or slash)
    if len(parents) > 1:
        raise Question("Those patterns are for different folders. Which one comes first?", "match", "ambiguous")
    if parent := "".join(parents):
        outer = [] if parent[0] == "~" or names.root(parent) else folders
        folders = [each if names.same(each, parent) else f"{each}/{parent}" for each in outer] or [parent]
    return replace(selection, folder=tuple(folders), name=tuple(exact), match=tuple(loose))


def _candidates(ctx: Context, selection: Selection, folders: Sequence[Path], deep: bool = False) -> list[Entry]:
    if selection.files is not None:
        given = [entry for path in selection.files if (entry := ctx.files.entry(path))]
        if selection.takes_all:
            return given
        return given + [inner for each in given if each.is_folder for inner in ctx.files.walk(each.path)]
    if not folders:
        return list(locate.everywhere(ctx))
    found: list[Entry] = []
    for folder in folders:
        if (entry := ctx.files.entry(folder)) and not entry.is_folder:
            found.append(entry)
        elif deep or selection.subfolders:
            found += ctx.files.walk(folder)
        else:
            found += [each for each in ctx.files.entries(folder) if not each.is_hidden]
    return found


def _of_kind(entries: Sequence[Entry], selection: Selection) -> list[Entry]:
    if selection.kind:
        return [each for each in entries if any(kinds.is_kind(each, kind) for kind in selection.kind)]
    if selection.name or (selection.files is not None and selection.takes_all):
        return list(entries)
    return [each for each in entries if not each.is_folder]


def _named(ctx: Context, words: str, selection: Selection, folders: Sequence[Path], purpose: Purpose) -> list[Entry]:
    parent, slash, name = names.written(words).rstrip("/").rpartition("/")
    if slash:
        is_below = len(folders) == 1 and parent[:1] not in "~" and not names.root(parent)
        inside = f"{folders[0]}/{parent}" if is_below else parent or "/"
        folders = [locate.folder(ctx, inside, "name")]
    if name in ("", ".", "..", "~"):
        raise Question("Which file or folder do you mean?", "name", "missing")
    literal = [] if selection.files is not None else folders or [ctx.files.places.current]
    exact = _of_kind([entry for folder in literal if (entry := ctx.files.entry(folder / name))], selection)
    if exact and (folders or purpose != "look") and not selection.subfolders:
        return exact if purpose == "look" else [locate.only(ctx, name, "name", exact)]
    mend = purpose != "trash"
    among = _of_kind(_candidates(ctx, selection, folders), selection)
    found = locate.best(name, among, mend=False)
    if not found and folders:
        among = _of_kind(_candidates(ctx, selection, folders, deep=True), selection)
    found = found or locate.best(name, among, mend)
    if purpose == "look":
        return (
            found
            if names.has_extension(name)
            else [*found, *(each for each in among if names.holds(each.path.name, name))]
        )
    partly = any(each.is_folder and not names.same(name, each.path.name) for each in found)
    if partly and purpose == "trash" and not selection.kind:
        shown = [ctx.files.places.show(each.path) for each in found[:4]]
        raise Question(f'Nothing is called just "{name}".', "name", "ambiguous", shown)
    if not found and not folders and "folders" in selection.kind and mend:
        return [locate.existing(ctx, name, "name")]
    return found if found and selection.subfolders else [locate.one(ctx, name, "name", found or among, mend)]


def _by_name(entries: list[Entry], selection: Selection) -> list[Entry]:
    def fits(name: str, words: str) -> bool:
        if names.has_extension(words) and not names.is_pattern(words):
            return names.fold(name) == names.fold(words)
        return names.holds(name, words)

    if selection.match:
        entries = [each for each in entries if any(fits(each.path.name, words) for words in selection.match)]
    if start := names.fold(names.written(selection.starts)):
        entries = [each for each in entries if names.fold(each.path.name).startswith(start)]
    if end := names.fold(names.written(selection.ends)):
        stems = ((each, names.fold(each.path.name)) for each in entries)
        entries = [each for each, name in stems if name.endswith(end) or names.split_extension(name)[0].endswith(end)]
    return entries


def _by_date(ctx: Context, entries: list[Entry], selection: Selection, notes: list[str]) -> list[Entry]:
    if selection.older:
        end = _understood(lambda: quantities.before(selection.older, ctx.now), "older")
        entries = [each for each in entries if each.modified < end.timestamp()]
        notes.append(f"last changed before {end:%Y-%m-%d %H:%M}")
    if selection.newer:
        start = _understood(lambda: quantities.after(selection.newer, ctx.now), "newer")
        entries = [each for each in entries if each.modified >= start.timestamp()]
        notes.append(f"last changed since {start:%Y-%m-%d %H:%M}")
    if selection.during:
        start, end = _understood(lambda: quantities.during(selection.during, ctx.now), "during")
        within = [each for each in entries if start.timestamp() <= each.modified < end.timestamp()]
        # "The 2023 invoices" may be dated by name, as downloaded and restored files are.
        year = selection.during.rstrip("年")
        if not within and year.isdigit() and (named := [each for each in entries if year in each.path.name]):
            notes.append(f"with {year} in the name, as none was last changed in that year")
            return named
        notes.append(f"last changed from {start:%Y-%m-%d %H:%M} to {end:%Y-%m-%d %H:%M}")
        return within
    return entries


def _by_size(ctx: Context, entries: list[Entry], selection: Selection, notes: list[str]) -> list[Entry]:
    if selection.larger or selection.smaller or selection.largest or selection.smallest:
        entries = [replace(each, size=size_of(ctx, each)) if each.is_folder else each for each in entries]
    if selection.larger:
        least = _understood(lambda: quantities.size(selection.larger), "larger")
        entries = [each for each in entries if each.size > least]
        notes.append(f"larger than {in_bytes(least)}")
    if selection.smaller:
        most = _understood(lambda: quantities.size(selection.smaller), "smaller")
        entries = [each for each in entries if each.size < most]
        notes.append(f"smaller than {in_bytes(most)}")
    if selection.empty:
        entries = [each for each in entries if not (ctx.files.entries(each.path) if each.is_folder else each.size)]
    return entries


def size_of(ctx: Context, entry: Entry) -> int:
    if not entry.is_folder:
        return entry.size
    return sum(each.size for each in ctx.files.walk(entry.path, hidden=True) if not each.is_folder)


def _excepted(
    ctx: Context, entries: list[Entry], selection: Selection, folders: Sequence[Path], purpose: Purpose
) -> list[Entry]:
    spared: set[Path] = set()
    if not entries or not (selection.but or selection.but_kind):
        return entries
    parents = {each.path.parent for each in entries}
    parents |= {above for parent in parents for above in parent.parents if any(map(above.is_relative_to, folders))}
    neighbours = {each.path: each for parent in parents for each in ctx.files.entries(parent)}
    inner = (
        [] if purpose == "look" else [item for each in entries if each.is_folder for item in ctx.files.walk(each.path)]
    )
    around = [*neighbours.values(), *inner]
    for words in selection.but:
        name = names.written(words).rstrip("/").rpartition("/")[2]
        hits = [each for each in around if names.holds(each.path.name, name, loosely=len(name) > 3)]
        hits = hits or locate.best(name, around)
        # An exception that fits nothing was probably misunderstood, and the files that it meant are still chosen.
        if not hits and purpose != "look" and not ctx.outlook.arrival:
            message = f'Nothing there is called "{words}". Which files should be left alone?'
            raise Question(message, "but", "not found", locate.similar(ctx, name, around))
        spared.update(each.path for each in hits)
    spared.update(each.path for each in around if any(kinds.is_kind(each, kind) for kind in selection.but_kind))
    holding = {parent for path in spared for parent in path.parents}
    shut = spared if selection.subfolders or selection.files is not None else set()
    return [
        each
        for each in entries
        if each.path not in spared and each.path not in holding and shut.isdisjoint(each.path.parents)
    ]


def _picked(entries: list[Entry], selection: Selection, notes: list[str]) -> list[Entry]:
    if selection.but_newest:
        entries = sorted(entries, key=lambda each: -each.modified)[selection.but_newest :]
    orders: list[tuple[int, Callable[[Entry], float]]] = [
        (selection.newest, lambda each: -each.modified),
        (selection.oldest, lambda each: each.modified),
        (selection.largest, lambda each: -each.size),
        (selection.smallest, lambda each: each.size),
    ]
    for count, order in orders:
        if count:
            entries = sorted(entries, key=order)[:count]
    if selection.newest or selection.oldest or selection.but_newest:
        notes.append("by the date of the last change")
    return entries


def _understood(read: Callable[[], T], field: str) -> T:
    try:
        return read()
    except ValueError as error:
        example = '"5 MB"' if field in ("larger", "smaller") else '"30 days", "last week" or "March 2024"'
        raise Question(f"I could not use that: {error}. Try something like {example}.", field, "invalid") from None


def _natural(path: Path) -> list[tuple[int, str]]:
    """Sorts img2 before img10."""
    return [(int(digits or -1), text) for digits, text in re.findall(r"([0-9]{1,18})|([^0-9]+)", str(path).casefold())]
