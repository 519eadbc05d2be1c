"""Renaming one file, or many by a rule."""

import re
from functools import cache
from pathlib import Path
from typing import Literal

from desktop_agent.core import names
from desktop_agent.core.errors import Question
from desktop_agent.core.exhibits import Words, grid
from desktop_agent.core.files import Entry
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.result import Result
from desktop_agent.core.sheet import Sheet
from desktop_agent.core.skill import Context, skill
from desktop_agent.skills import locate
from desktop_agent.skills.selection import Selection, choose

_MARKS = {
    "space": " ", "blank": " ", "whitespace": " ", "空格": " ", "underscore": "_", "下划线": "_", "dash": "-",
    "hyphen": "-", "横线": "-", "短横线": "-", "横杠": "-", "连字符": "-", "减号": "-", "dot": ".", "period": ".",
    "comma": ",", "nothing": "",
}  # fmt: skip


@skill(
    "Rename one file, or many by a rule",
    effects={"write"},
    gives="files",
    seconds=3600,
    asks={"to": "What should the new name be?", "prefix": "Which prefix?", "suffix": "Which suffix?"},
    examples={
        "call memo7.odt agenda.odt instead": 'rename(name="memo7.odt", to="agenda.odt")',
        "in Site change DSC to garden in the names of the jpgs": (
            'rename(folder="Site", kind="jpg", replace="DSC", by_text="garden")'
        ),
    },
)
def rename(
    ctx: Context,
    files: Selection,
    to: str = "",
    prefix: str = "",
    suffix: str = "",
    replace: str = "",
    by_text: str = "",
    number: str = "",
    extension: str = "",
    case: Literal["lower", "upper"] | None = None,
) -> Result:
    if not (to or prefix or suffix or replace or number or extension or case):
        raise Question("What should the new name be?", "to", "missing")
    chosen = choose(ctx, files)
    if not chosen.entries:
        return chosen.nothing(ctx, "renamed")
    if to and len(chosen.entries) > 1:
        message = f'{len(chosen.entries)} files cannot all be called "{to}". Which one, or should I number them?'
        raise Question(message, "to", "ambiguous")
    old, new = _literal(replace, chosen.entries), _MARKS.get(names.singular(by_text.casefold()), by_text)
    exact = any(old in each.path.name for each in chosen.entries)

    parent = names.written(to).rpartition("/")[0]
    elsewhere = locate.folder(ctx, parent, "to") if parent else None

    def renamed(index: int, entry: Entry) -> Path:
        stem, ending = (entry.path.name, "") if entry.is_folder else names.split_extension(entry.path.name)
        if to or number:
            given = names.written(to or number).rpartition("/")[2]
            # The end of "J.Smith" is no extension.
            bare = entry.is_folder or re.search(r"\.[A-Z][a-z]{3,}$", given)
            given, new_ending = (given, "") if bare else names.split_extension(given)
            stem, ending = (given, new_ending or ending) if to else (_numbered(given, index), ending)
        if old and old.casefold() in (ending.casefold(), ending[1:].casefold()) and old not in stem:
            ending = f".{new.lstrip('.')}" if new else ""
        elif old:
            whole = re.sub(re.escape(old), lambda _: new, stem + ending * ("." in old[1:]), flags=0 if exact else re.I)
            stem, ending = (whole if new else whole.strip()), ending * ("." not in old[1:])
        if extension:
            ending = "." + names.written(extension).lstrip("*.")
        stem = _affix(prefix) + _valid_stem(stem) + _affix(suffix)
        name = {"lower": (stem + ending).lower(), "upper": stem.upper() + ending, None: stem + ending}[case]
        return (elsewhere or entry.path.parent) / locate.valid_name(name, "to")

    targets = {each.path: renamed(index, each) for index, each in enumerate(chosen.entries)}
    changes = {source: target for source, target in targets.items() if str(source) != str(target)}
    made = tuple(targets.values())
    if not changes:
        return Result("empty", "No name would change, so nothing was renamed.", made, made, made[0].parent)
    _carry_out(ctx, changes)
    pairs = [(old.name, ctx.files.places.show(new) if elsewhere else new.name) for old, new in changes.items()]
    told = f"Renamed {counted(len(changes), 'item')}{chosen.where(ctx)}"
    reply = f"{told}:{listed([*map(' → '.join, pairs)], 10)}"
    shown = (
        Words(f"{told}."),
        grid(Sheet(("New name", "Old name"), [each[::-1] for each in pairs]), paths=[*changes.values()]),
    )
    folder = made[0] if chosen.entries[0].is_folder else made[0].parent
    return Result("ok", reply, made, made, folder, note=chosen.note, shown=shown if len(pairs) > 1 else ())


def _valid_stem(stem: str) -> str:
    """Whether Windows reserves a name is judged once it is whole, so a file can be given one that it allows."""
    return stem if names.is_reserved(stem) else locate.valid_name(stem, "replace")


def _literal(words: str, entries: list[Entry]) -> str:
    """The mark that a word like "spaces" stands for, unless the names hold the word itself."""
    if any(words in each.path.name for each in entries):
        return words
    return _MARKS.get(names.singular(words.casefold())) or _affix(words)


def _affix(words: str) -> str:
    spoken = re.search(r"(?:^| )(?:underscore|dash|hyphen)(?: |$)", words)
    return names.written(f"x {words}" if spoken and not spoken.start() else f"x{words}")[1:] if spoken else words


def _numbered(first: str, index: int) -> str:
    """Counts on from the first name's own number: "trip_01" gives trip_02, and "trip" or "trip2024" gains one."""
    found = re.fullmatch(r"(.*?)(?<!\d)(\d*[01]|0\d+|\d{1,2})(\)?)", first)
    if found and not re.fullmatch(r"(19|20)\d\d", found[2]):
        return f"{found[1]}{int(found[2]) + index:0{len(found[2])}}{found[3]}"
    return f"{first}{'' if first[-1:] in '_- ' else '_'}{index + 1}"


def _carry_out(ctx: Context, changes: dict[Path, Path]) -> None:
    seen: set[Path] = set()
    listing = cache(lambda folder: {each.path.name for each in ctx.files.entries(folder)})

    def is_itself(source: Path, target: Path) -> bool:
        """On a disk that ignores letter case, a file answers to its new name already."""
        return names.fold(str(source)) == names.fold(str(target)) and target.name not in listing(target.parent)

    for source, target in changes.items():
        if target in seen or (target not in changes and ctx.files.entry(target) and not is_itself(source, target)):
            shown = ctx.files.places.show(target)
            raise Question(f"The name {shown} is taken, and I never overwrite. Which name instead?", "to", "exists")
        seen.add(target)
    # A name that another of these files still has is freed first, as when 1 becomes 2 and 2 becomes 3.
    parked = {}
    for source, target in changes.items():
        if ctx.files.entry(target):
            ctx.files.move(source, aside := locate.free(ctx, target))
            parked[aside] = target
        else:
            ctx.files.move(source, target)
    for aside, target in parked.items():
        ctx.files.move(aside, target)
