"""Finds things again in the freedesktop.org trash, since Send2Trash does not tell where it put them."""

import os
import re
from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from urllib.parse import unquote_to_bytes

import platformdirs

_NOWHERE = Path()


@dataclass(frozen=True)
class Trashed:
    path: Path
    note: Path
    """The file that says where it came from."""


class Trash:
    """Each trash folder is read once."""

    def __init__(self) -> None:
        self._read: dict[Path, dict[Path, list[Trashed]]] = {}
        self._top = cache(_mount_point)

    def once_at(self, original: Path) -> list[Trashed]:
        """All that was trashed from this path; the latest comes first."""
        found = [each for each in self._noted(original) if os.path.lexists(each.path)]
        return sorted(found, key=lambda each: -each.path.lstat().st_ctime_ns)

    def drop_stray_notes(self, original: Path) -> None:
        """A kill can come between a file's note and its move, or before the note has been filled in."""
        noted = self._noted(original)
        blank = (each for found in self._read.values() for each in found[_NOWHERE])
        for each in (*noted, *(each for each in blank if each.path.name.startswith(original.stem))):
            if not os.path.lexists(each.path):
                each.note.unlink(missing_ok=True)

    def _noted(self, original: Path) -> list[Trashed]:
        data = platformdirs.user_data_path()
        top = self._top(original.parent)
        folders = {data / "Trash": data, top / f".Trash/{os.getuid()}": top, top / f".Trash-{os.getuid()}": top}
        for folder in folders.keys() - self._read.keys():
            self._read[folder] = _contents(folder, folders[folder])
        return [each for folder in folders for each in self._read[folder][original]]


def _mount_point(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.path.ismount(each))


def _contents(folder: Path, base: Path) -> dict[Path, list[Trashed]]:
    contents = defaultdict(list)
    for note in folder.glob("info/*.trashinfo"):
        written = re.search(rb"(?m)^Path=(.*)$", note.read_bytes())
        origin = base / os.fsdecode(unquote_to_bytes(written[1])) if written else _NOWHERE
        contents[origin].append(Trashed(folder / "files" / note.stem, note))
    return contents
