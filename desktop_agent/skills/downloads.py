"""Telling finished downloads from those that are still being written."""

import re
from collections.abc import Iterable
from dataclasses import replace

from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, skill
from desktop_agent.skills.selection import Selection, choose

QUIET_SECONDS = 120
"""wget and curl write under the final name, so only a recent change gives them away."""

_PARTIAL = re.compile(
    r"(.*)\.(part|partial|crdownload|download|opdownload|filepart|fdmdownload|aria2|ytdl|tmp|!qb|!ut)", re.IGNORECASE
)
_FIREFOX_SALT = re.compile(r"\.[\w-]{8}(?=\.|$)")


@skill(
    "Find the files that are not still being downloaded",
    effects={"read"},
    gives="files",
    repeatable=True,
    is_planned=False,
    examples={},
)
def finished_files(ctx: Context, files: Selection) -> Result:
    chosen = choose(ctx, files)
    entries = [each for each in chosen.entries if not each.is_folder]
    # A partial file that the selection passed over still speaks for the file beside it.
    folders = {each.path.parent for each in entries}
    claimed = {folder: unfinished(each.path.name for each in ctx.files.entries(folder)) for folder in folders}
    quiet_since = ctx.now.timestamp() - QUIET_SECONDS
    busy = {each.path for each in entries if each.path.name in claimed[each.path.parent] or each.modified > quiet_since}
    busy -= {ctx.outlook.arrival}  # The watch on its folder has waited for it.
    chosen = replace(chosen, entries=[each for each in entries if each.path not in busy])
    reply = f"Found {counted(len(chosen.entries), 'finished file')}{chosen.where(ctx)}."
    if busy:
        reply += f" Left {counted(len(busy), 'file')} alone that may still be downloading:"
        reply += listed(sorted(path.name for path in busy), 10)
    folder = chosen.folders[0] if chosen.folders else None
    return Result("ok" if chosen.entries else "empty", reply, chosen.paths, chosen.paths, folder, note=chosen.note)


def unfinished(neighbours: Iterable[str]) -> set[str]:
    """The names of partial files, and those that they will take: Firefox and aria2 make that file at the start."""
    partial = filter(None, map(_PARTIAL.fullmatch, neighbours))
    return {name for found in partial for name in (found[0], found[1], _FIREFOX_SALT.sub("", found[1], count=1))}
