"""Zipping and unzipping."""

import os
from dataclasses import replace
from pathlib import Path, PurePosixPath

from desktop_agent.core import names
from desktop_agent.core.errors import Failed
from desktop_agent.core.phrases import counted
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills import locate
from desktop_agent.skills.selection import Selection, choose


@skill(
    "Pack files into a zip archive",
    effects={"write"},
    gives="files",
    seconds=3600,
    examples={
        "zip the csv exports in Shop as may.zip, then delete them": (
            'zip(folder="Shop", kind="csv", to="may.zip"); trash(files=$1.input)'
        )
    },
)
def zip_(ctx: Context, files: Selection, to: Place = "") -> Result:
    whole = files.takes_all and files.files is None and not ctx.outlook.arrival
    chosen = choose(ctx, replace(files, kind=("everything",)) if whole else files)
    if not chosen.entries:
        return chosen.nothing(ctx, "zipped")
    top = Path(os.path.commonpath([path.parent for path in chosen.paths]))
    members: dict[str, Path] = {}
    own = whole and top in chosen.folders and top != ctx.files.places.home
    for entry in [*chosen.entries, *(ctx.files.entries(top) if own else ())]:  # A folder's hidden files belong to it.
        inside = ctx.files.walk(entry.path, hidden=True) if entry.is_folder else ()
        members |= {each.path.relative_to(top).as_posix(): each.path for each in (entry, *inside)}
    # The archive lies beside what it holds, so that "zip the folder, then delete it" keeps the archive.
    if whole and top not in (ctx.files.places.home, *ctx.files.places.standard.values()):
        beside, name = top.parent, top.name
    else:
        beside, name = top, chosen.paths[0].stem if len(chosen.paths) == 1 else top.name
    archive = locate.new_file(ctx, to, "to", ".zip", beside, f"{name}.zip")
    archive = locate.free(ctx, archive if archive.suffix.lower() == ".zip" else Path(f"{archive}.zip"))
    ctx.files.zip(members, archive)
    reply = f"Zipped {chosen.counted} into {ctx.files.places.show(archive)}."
    return Result("ok", reply, (archive,), chosen.paths, archive.parent, note=chosen.note)


@skill(
    "Unpack zip archives",
    effects={"write"},
    gives="files",
    seconds=3600,
    examples={"extract the newest zip in Inbox to Fonts": 'unzip(folder="Inbox", kind="zip", newest=1, to="Fonts")'},
)
def unzip(ctx: Context, files: Selection, to: Place = "") -> Result:
    chosen = choose(
        ctx, files if files.kind not in ((), ("archives",)) or _named_in_full(files) else replace(files, kind=("zip",))
    )
    if not chosen.entries:
        return chosen.nothing(ctx, "unzipped")
    made: list[Path] = []
    replies = []
    for archive in chosen.paths:
        members = [(name, _inside(archive, name)) for name in ctx.files.members(archive)]
        members = [(name, parts) for name, parts in members if parts and parts[0] != "__MACOSX"]
        tops = list(dict.fromkeys(parts[0] for _, parts in members))
        wrapped = len(tops) == 1 and any(len(parts) > 1 for _, parts in members)
        if to:
            folder = locate.destination(ctx, to, "to", [archive.parent])
        else:
            folder = archive.parent if wrapped else locate.free(ctx, archive.with_suffix(""))
        places = {top: locate.free(ctx, folder / top) for top in tops}
        ctx.files.unzip(archive, [(name, places[parts[0]].joinpath(*parts[1:])) for name, parts in members])
        made += places.values()
        folder = places[tops[0]] if wrapped else folder
        count = counted(sum(not name.endswith("/") for name, _ in members), "file")
        replies.append(f"Unzipped {count} from {archive.name} into {ctx.files.places.show(folder)}.")
    return Result("ok", "\n".join(replies), tuple(made), chosen.paths, folder, note=chosen.note)


def _named_in_full(files: Selection) -> bool:
    return any("." in name for name in files.name)


def _inside(archive: Path, name: str) -> tuple[str, ...]:
    path = PurePosixPath(name.replace("\\", "/"))
    if path.is_absolute() or ".." in path.parts:
        raise Failed(f"{archive.name} holds a path that leads out of its folder, so I did not unpack it.", "unsafe")
    if odd := next(filter(names.is_reserved, path.parts), ""):
        raise Failed(f'{archive.name} holds the name "{odd}", which Windows forbids, so I did not unpack it.', "unsafe")
    return path.parts
