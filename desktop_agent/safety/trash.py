"""Each system's trash: putting things there, and finding them again, which Send2Trash does not offer."""

import hashlib
import os
import re
import secrets
import struct
import sys
import tempfile
import time
from abc import ABC, abstractmethod
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from importlib import import_module
from pathlib import Path
from urllib.parse import quote, unquote_to_bytes

import platformdirs

from desktop_agent.core.homes import data_folder
from desktop_agent.safety.protected import is_link

_NOWHERE = Path()
_RECYCLED = struct.Struct("<QQQI")
"""The head of a note in the Recycle Bin: its version, the size, the date, and the length of the path that follows."""


@dataclass(frozen=True)
class Trashed:
    path: Path
    note: Path
    """The file that says where it came from."""


class Trash(ABC):
    """Each trash folder is read once."""

    def __init__(self) -> None:
        self._read: dict[Path, dict[Path, list[Trashed]]] = {}
        self._top = cache(_mount_point)

    @abstractmethod
    def put(self, path: Path) -> None:
        """Raises OSError where there is no trash. It never deletes instead."""

    @abstractmethod
    def _noted(self, original: Path) -> list[Trashed]: ...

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


class Freedesktop(Trash):
    def put(self, path: Path) -> None:
        from send2trash import send2trash

        if not self._put_beside_namesake(path):
            send2trash(path)

    def _put_beside_namesake(self, path: Path) -> bool:
        """Send2Trash tries each numbered name in turn, which takes minutes for thousands of files of one name."""
        with suppress(OSError):
            data = platformdirs.user_data_path()
            if path.lstat().st_dev == data.stat().st_dev:
                folder, origin = data / "Trash", path
            else:
                top = self._top(path.parent)
                folder, origin = top / f".Trash-{_user()}", path.relative_to(top)
            if os.path.lexists(folder / "files" / path.name) and os.access(path, os.W_OK):
                name = f"{path.stem} {secrets.token_hex(6)}{path.suffix}"
                now = time.strftime("%Y-%m-%dT%H:%M:%S")
                said = f"[Trash Info]\nPath={quote(os.fsencode(origin))}\nDeletionDate={now}\n"
                _move_with_note(path, folder / "files" / name, folder / "info" / f"{name}.trashinfo", said.encode())
                return True
        return False

    def _noted(self, original: Path) -> list[Trashed]:
        data, top = platformdirs.user_data_path(), self._top(original.parent)
        folders = {data / "Trash": data, top / f".Trash/{_user()}": top, top / f".Trash-{_user()}": top}
        for folder in folders.keys() - self._read.keys():
            contents = self._read.setdefault(folder, defaultdict(list))
            for note in folder.glob("info/*.trashinfo"):
                with suppress(OSError):  # A program that ran as root may have left it.
                    written = re.search(rb"(?m)^Path=(.*)$", note.read_bytes())
                    origin = folders[folder] / os.fsdecode(unquote_to_bytes(written[1])) if written else _NOWHERE
                    contents[origin].append(Trashed(folder / "files" / note.stem, note))
        return [each for folder in folders for each in self._read[folder][original]]


class RecycleBin(Trash):
    """Windows deletes for good whatever it cannot recycle, so it is never handed a user's file.

    The file is renamed into the drive's bin, as `$R…`, beside the note `$I…` that Explorer would have written.
    """

    def put(self, path: Path) -> None:
        from desktop_agent.core import win32

        if not (folder := self._folder(path)).is_dir():
            _have_bin_made(path.parent)
        if not folder.is_dir():
            raise OSError("its drive has no Recycle Bin")
        size, room = _size(path), win32.bin_capacity(self._top(path.parent))
        if room is not None and size >= room:
            raise OSError("its drive's Recycle Bin is switched off, or too small for it")
        name = secrets.token_hex(3).upper() + path.suffix
        origin = f"{path}\0".encode("utf_16_le", "surrogatepass")
        head = _RECYCLED.pack(2, size, int((time.time() + win32.SECONDS_BEFORE_1970) * 10**7), len(origin) // 2)
        _move_with_note(path, folder / f"$R{name}", folder / f"$I{name}", head + origin)

    def _folder(self, path: Path) -> Path:
        from desktop_agent.core import win32

        return self._top(path.parent) / "$Recycle.Bin" / win32.user()

    def _noted(self, original: Path) -> list[Trashed]:
        if (folder := self._folder(original)) not in self._read:
            contents = self._read.setdefault(folder, defaultdict(list))
            for note in folder.glob("$I*"):
                with suppress(OSError, UnicodeError):
                    origin = note.read_bytes()[_RECYCLED.size :].decode("utf_16_le", "surrogatepass")
                    contents[Path(origin.partition("\0")[0])].append(Trashed(folder / f"$R{note.name[2:]}", note))
        return self._read[folder][original]


class MacTrash(Trash):
    """macOS lets no app list the Trash, but tells where it has put a thing. The notes of that are our own."""

    def put(self, path: Path) -> None:
        cocoa = import_module("Foundation")
        files, address = cocoa.NSFileManager.defaultManager(), cocoa.NSURL.fileURLWithPath_(str(path))
        (notes := data_folder() / "trashed").mkdir(exist_ok=True)
        _prune(notes)
        has_worked, there, error = files.trashItemAtURL_resultingItemURL_error_(address, None, None)
        if not has_worked:
            raise OSError(str(error.localizedDescription()).rstrip("."))
        with suppress(OSError):  # It is in the Trash all the same.
            (notes / f"{_key(path)}.{secrets.token_hex(4)}").write_bytes(os.fsencode(there.path()))

    def _noted(self, original: Path) -> list[Trashed]:
        if (notes := data_folder() / "trashed") not in self._read:
            contents = self._read.setdefault(notes, defaultdict(list))
            for note in notes.glob("*"):
                contents[Path(note.stem)].append(Trashed(_told_by(note), note))
        # A kill can come before the note.
        usual = Trashed(Path.home() / ".Trash" / original.name, notes / _key(original))
        return [*self._read[notes][Path(_key(original))], usual]


def system_trash() -> Trash:
    kinds: dict[str, type[Trash]] = {"win32": RecycleBin, "darwin": MacTrash}
    return kinds.get(sys.platform, Freedesktop)()


def _move_with_note(path: Path, target: Path, note: Path, content: bytes) -> None:
    """The note comes first, so that nothing lies in the trash without one."""
    with note.open("xb") as file:
        file.write(content)
    try:
        path.rename(target)
    except OSError:
        note.unlink()
        raise


def _user() -> int:
    return int(getattr(os, "getuid", int)())


def _mount_point(folder: Path) -> Path:
    return next(each for each in (folder, *folder.parents) if os.path.ismount(each))


def _size(path: Path) -> int:
    return sum(map(_size, path.iterdir())) if path.is_dir() and not is_link(path) else path.lstat().st_size


def _have_bin_made(folder: Path) -> None:
    """Windows makes a user's bin on a drive when it first recycles something there."""
    from send2trash import send2trash

    handle, name = tempfile.mkstemp(prefix="desktop-agent-", dir=folder)
    os.close(handle)
    try:
        send2trash(name)
    finally:
        Path(name).unlink(missing_ok=True)


def _key(path: Path) -> str:
    return hashlib.sha256(os.fsencode(path)).hexdigest()[:32]


def _told_by(note: Path) -> Path:
    return Path(os.fsdecode(note.read_bytes()) or note / "nothing")


@cache
def _prune(notes: Path) -> None:
    """Once in a process, the notes of what has left the Trash go."""
    for note in notes.iterdir():
        with suppress(OSError):  # This process may merely lack the right to look.
            try:
                _told_by(note).lstat()
            except (FileNotFoundError, NotADirectoryError):
                note.unlink()
