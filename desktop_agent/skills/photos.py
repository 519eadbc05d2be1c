"""Sorting photos by the date that the camera wrote into them."""

import re
import struct
import warnings
from datetime import date
from pathlib import Path
from typing import Literal

from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Files
from desktop_agent.core.phrases import counted, listed
from desktop_agent.core.result import Result
from desktop_agent.core.skill import Context, Place, skill
from desktop_agent.skills import locate
from desktop_agent.skills.selection import Selection, choose

_SHELVES = {"year": "%Y", "month": "%Y-%m", "day": "%Y-%m-%d"}
_HEAD = 256_000
_MOST_SEARCHED = 64_000_000
# EXIF data is a TIFF header: the file's own in TIFF and most raw formats, or after a mark in JPEG, HEIC, PNG and WebP.
# Going by the mark decodes no picture, and serves formats that Pillow cannot open.
_EXIF = re.compile(rb"(?:Exif\0\0|eXIf|EXIF.{4})(?=II\*\0|MM\0\*)", re.DOTALL)


@skill(
    "Sort photos into subfolders by the date taken",
    effects={"write"},
    gives="files",
    seconds=3600,
    is_planned=False,
    examples={},
)
def sort_by_date_taken(
    ctx: Context, files: Selection, by: Literal["year", "month", "day"] = "month", to: Place = ""
) -> Result:
    chosen = choose(ctx, files)
    paths = [each.path for each in chosen.entries if not (each.is_folder or each.is_link)]
    if not paths:
        return chosen.nothing(ctx, "sorted")
    top = locate.destination(ctx, to, "to", chosen.folders) if to else None
    targets, undated = [], []
    for path in paths:
        ctx.deadline.check()
        if not (taken := ctx.now.date() if ctx.imagine else date_taken(ctx.files, path)):
            undated.append(path.name)
            continue
        home = top or next((each for each in chosen.folders if each in path.parents), path.parent)
        if (target := home / f"{taken:{_SHELVES[by]}}" / path.name) != path:
            ctx.files.move(path, target := locate.free(ctx, target))
            targets.append(target)
    left = f"\nLeft {counted(len(undated), 'photo')} in place, with no date taken:{listed(undated, 10)}" * bool(undated)
    if not targets:
        return Result("empty", f"No photo{chosen.where(ctx)} needed moving.{left}", note=chosen.note)
    shelves = sorted({ctx.files.places.show(target.parent) for target in targets})
    reply = f"Sorted {counted(len(targets), 'photo')} into {counted(len(shelves), 'folder')}:{listed(shelves, 20)}"
    return Result("ok", reply + left, tuple(targets), tuple(targets), targets[0].parent.parent, note=chosen.note)


def date_taken(files: Files, path: Path) -> date | None:
    """None also for a file that is damaged or cannot be read."""
    try:
        head = files.read_bytes(path, _HEAD)
        # A JPEG has its EXIF data at the start. Other formats may have it after the picture.
        if (taken := _date_in(head)) or len(head) < _HEAD or head.startswith(b"\xff\xd8"):
            return taken
        return _date_in(files.read_bytes(path, _MOST_SEARCHED))
    except Failed:
        return None


def _date_in(content: bytes) -> date | None:
    from PIL import ExifTags, Image

    if not content.startswith((b"II*\0", b"MM\0*")):
        if not (mark := _EXIF.search(content)):
            return None
        content = content[mark.end() :]
    try:
        with warnings.catch_warnings(action="ignore"):
            exif = Image.Exif()
            exif.load(content)
            # The plain DateTime tag will not do: it tells when the photo was last edited.
            written = str(exif.get_ifd(ExifTags.IFD.Exif).get(ExifTags.Base.DateTimeOriginal))
        return date.fromisoformat(written[:10].replace(":", "-"))
    except (ValueError, TypeError, SyntaxError, OSError, struct.error):
        return None
