"""The real disk. Only `replace` overwrites a user's file, nothing deletes one, and a cut-off write leaves no half."""

import errno
import hashlib
import os
import shutil
import stat
import sys
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from io import BufferedReader
from pathlib import Path
from typing import IO, Protocol

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.files import Entry
from desktop_agent.core.phrases import in_bytes
from desktop_agent.documents.decoding import decoded
from desktop_agent.safety import locks
from desktop_agent.safety.protected import is_junction, is_link
from desktop_agent.safety.trash import system_trash

MOST_MEMBERS = 200_000
_UTF8_FLAG = 0x800
_DAY = 86_400
_ZONE, _COPYFILE_XATTR = ":Zone.Identifier", 4
_CHUNK = 4 * 2**20


class Disk(Protocol):
    """What the guarded handle needs, from the real disk and from a rehearsal's sketch of it."""

    def entry(self, path: Path) -> Entry | None: ...
    def entries(self, folder: Path) -> list[Entry]: ...
    def read(self, path: Path, most: int = -1) -> bytes: ...
    def digest(self, path: Path) -> str: ...
    def members(self, archive: Path) -> Mapping[str, int]: ...
    def make_folder(self, path: Path) -> None: ...
    def move(self, source: Path, target: Path, deadline: Deadline) -> None: ...
    def copy(self, source: Path, target: Path, deadline: Deadline) -> None: ...
    def trash(self, path: Path) -> None: ...
    def write(self, path: Path, content: bytes) -> None: ...
    def append(self, path: Path, content: bytes) -> None: ...
    def replace(self, path: Path, old: bytes, new: bytes) -> None: ...
    def zip(self, members: Mapping[str, Path], archive: Path, deadline: Deadline) -> None: ...
    def unzip(self, archive: Path, targets: Sequence[tuple[str, Path]], deadline: Deadline) -> None: ...


@dataclass(frozen=True)
class RealDisk:
    run: str = ""
    """Names the hidden drafts, so that those of a run which was killed can be found."""
    on_complete: Callable[[Path, Path], None] = lambda target, draft: None
    """Told of each new file just before it takes its name."""

    def entry(self, path: Path) -> Entry | None:
        try:
            info = path.lstat()
        except (OSError, ValueError):
            return None
        # Windows cannot tell the day of a date before 1970.
        modified, is_hidden = max(info.st_mtime, _DAY) if sys.platform == "win32" else info.st_mtime, _is_hidden(info)
        if stat.S_ISLNK(info.st_mode) or is_junction(info):
            return Entry(path, path.is_dir(), path.stat().st_size if path.is_file() else 0, modified, True, is_hidden)
        folder = stat.S_ISDIR(info.st_mode)
        return Entry(path, folder, 0 if folder else info.st_size, modified, False, is_hidden)

    def entries(self, folder: Path) -> list[Entry]:
        return [entry for path in folder.iterdir() if (entry := self.entry(path))] if folder.is_dir() else []

    def read(self, path: Path, most: int = -1) -> bytes:
        with _regular(path) as file:
            return file.read(most)

    def digest(self, path: Path) -> str:
        with _regular(path) as file:
            return hashlib.file_digest(file, "sha256").hexdigest()

    def members(self, archive: Path) -> Mapping[str, int]:
        with _opened(archive) as opened:
            infos = opened.infolist()
        if any(info.flag_bits & 1 for info in infos):
            raise Failed(f"{archive.name} needs a password. Unpack it with an archive manager.", "locked")
        if len(infos) > MOST_MEMBERS:
            raise Failed(f"{archive.name} holds more than {MOST_MEMBERS:,} files, which is my limit.", "too large")
        if (size := sum(info.file_size for info in infos)) > shutil.disk_usage(archive).free:
            raise Failed(f"{archive.name} unpacks to {in_bytes(size)}, more than the disk has free.", "too large")
        return {info.filename: info.file_size for info in infos}

    def make_folder(self, path: Path) -> None:
        path.mkdir()

    def move(self, source: Path, target: Path, deadline: Deadline) -> None:
        try:
            source.rename(target)
        except OSError as error:
            if error.errno != errno.EXDEV:
                raise
            self.copy(source, target, deadline)
            # Out of sight in one step, so that a kill never leaves half a folder under its old name.
            _remove(source.rename(self._draft(source)))

    def copy(self, source: Path, target: Path, deadline: Deadline) -> None:
        def copy_file(old: str, new: str) -> None:
            with _regular(Path(old)) as reader, Path(new).open("xb") as writer:
                _pour(reader, writer, deadline)
            _copy_marks(old, new)
            shutil.copystat(old, new)

        with self._whole(target) as draft:
            if source.is_symlink():
                draft.symlink_to(source.readlink())
            elif source.is_dir():
                shutil.copytree(source, draft, symlinks=True, copy_function=copy_file, ignore=_refuse_junctions)
            else:
                copy_file(str(source), str(draft))

    def trash(self, path: Path) -> None:
        try:
            system_trash().put(path)
        except OSError as error:
            message = f"{path.name} cannot go to a trash ({error.strerror or error}), and I never delete for good."
            raise Failed(f"{message} Move it to another folder, or delete it yourself.", "no trash") from error

    def write(self, path: Path, content: bytes) -> None:
        with self._whole(path) as draft:
            draft.write_bytes(content)

    def append(self, path: Path, content: bytes) -> None:
        size = path.stat().st_size
        with _needing_room(path, lambda: os.truncate(path, size)), path.open("ab") as file:
            file.write(content)

    def replace(self, path: Path, old: bytes, new: bytes) -> None:
        """In one step, and only if the file still holds `old`. The journal must have a copy of it."""
        self.drop_draft(path)
        try:
            (draft := self._draft(path)).touch(0o600, exist_ok=False)
            with _needing_room(path):
                write_through(draft, new)
            _copy_marks(str(path), str(draft))
            _copy_ownership(path, draft)
            shutil.copystat(path, draft)
            os.utime(draft)
            self.on_complete(path, draft)
            with locks.held(path):
                if path.read_bytes() != old:
                    raise Failed(f"{path.name} changed while I worked on it, so I left it alone. Ask again.", "changed")
                draft.replace(path)
        finally:
            self.drop_draft(path)

    def zip(self, members: Mapping[str, Path], archive: Path, deadline: Deadline) -> None:
        with self._whole(archive) as draft, zipfile.ZipFile(draft, "x") as packed:
            for name, path in members.items():
                info = zipfile.ZipInfo.from_file(path, name, strict_timestamps=False)
                if info.is_dir():
                    packed.mkdir(name)
                    continue
                info.compress_type = zipfile.ZIP_DEFLATED
                with _regular(path) as reader, packed.open(info, "w") as writer:
                    _pour(reader, writer, deadline)

    def unzip(self, archive: Path, targets: Sequence[tuple[str, Path]], deadline: Deadline) -> None:
        with _opened(archive) as packed:
            for name, target in targets:
                with self._whole(target) as draft, packed.open(name) as reader, draft.open("xb") as writer:
                    _pour(reader, writer, deadline)

    def drop_draft(self, beside: Path) -> None:
        if os.path.lexists(draft := self._draft(beside)):
            _remove(draft)

    def _draft(self, beside: Path) -> Path:
        return beside.with_name(f".desktop-agent-{self.run}.part")

    @contextmanager
    def _whole(self, target: Path) -> Iterator[Path]:
        """A hidden path to write to, which becomes the target only once it is complete."""
        self.drop_draft(target)
        try:
            with _needing_room(target):
                yield (draft := self._draft(target))
            self.on_complete(target, draft)
            if os.path.lexists(target):
                raise FileExistsError(errno.EEXIST, "it appeared while I was writing", str(target))
            draft.rename(target)
        finally:
            self.drop_draft(target)


@contextmanager
def _needing_room(path: Path, take_back: Callable[[], None] = lambda: None) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        # By its words, since that is all that `copytree` keeps of an error.
        cause = next((each for each in map(os.strerror, (errno.ENOSPC, errno.EDQUOT)) if each in str(error)), None)
        if not cause:
            raise
        take_back()
        raise Failed(f"{cause}, so {path.name} was not written. Make room in {path.parent}.", "ENOSPC") from error


def write_through(path: Path, content: bytes) -> None:
    """To the drive itself, or a power cut could leave the name with no content."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@contextmanager
def _opened(archive: Path) -> Iterator[zipfile.ZipFile]:
    try:
        with _regular(archive) as file, zipfile.ZipFile(file, metadata_encoding=_name_encoding(file)) as packed:
            yield packed
    except (zipfile.BadZipFile, zipfile.zlib.error, NotImplementedError, EOFError) as error:  # type: ignore[attr-defined]
        raise Failed(f"{archive.name} is not a zip archive that I can read: {error}.", "unreadable") from error


def _name_encoding(archive: IO[bytes]) -> str | None:
    """macOS and Chinese Windows write names without the flag that says how they are encoded."""
    with zipfile.ZipFile(archive) as packed:
        unflagged = [info.orig_filename for info in packed.infolist() if not info.flag_bits & _UTF8_FLAG]
    found = decoded("\n".join(unflagged).encode("cp437"), ("utf_8", "gb18030", "cp437"))
    return found.encoding if found else None


def _regular(path: Path) -> BufferedReader:
    # Opening a pipe or a device could block for ever.
    if path.exists() and not path.is_file():
        raise Failed(f"{path.name} is not an ordinary file.", "unreadable")
    return path.open("rb")


def _pour(reader: IO[bytes], writer: IO[bytes], deadline: Deadline) -> None:
    while chunk := reader.read(_CHUNK):
        deadline.check()
        writer.write(chunk)


def _is_hidden(info: os.stat_result) -> bool:
    on_windows, on_macos = getattr(info, "st_file_attributes", 0), getattr(info, "st_flags", 0)
    return bool(on_windows & stat.FILE_ATTRIBUTE_HIDDEN or on_macos & stat.UF_HIDDEN)


def _refuse_junctions(folder: str, names: list[str]) -> list[str]:
    """`copytree` would copy what one leads to, which the gate has not seen."""
    for path in (Path(folder, name) for name in ("", *names)) if sys.platform == "win32" else ():
        if is_junction(path.lstat()):
            raise Failed(f"{path.name} is a junction to another folder, which I do not copy.", "unsafe")
    return []


def _copy_marks(source: str, target: str) -> None:
    """That it was downloaded, and on a Mac its tags and resource fork. `copystat` takes such things only on Linux."""
    with suppress(OSError):  # Most files have none, and not every drive can hold them.
        if sys.platform == "win32":
            Path(target + _ZONE).write_bytes(Path(source + _ZONE).read_bytes())
        elif sys.platform == "darwin":
            import ctypes

            ctypes.CDLL(None).copyfile(os.fsencode(source), os.fsencode(target), None, _COPYFILE_XATTR)


def _copy_ownership(source: Path, target: Path) -> None:
    if sys.platform == "win32":
        from desktop_agent.core import win32

        with suppress(OSError):  # Not every drive has rights.
            win32.copy_rights(source, target)
    else:
        with suppress(PermissionError):  # Only its group's members may give a file to a group.
            shutil.chown(target, group=source.stat().st_gid)
            shutil.chown(target, user=source.stat().st_uid)


def _remove(path: Path) -> None:
    is_folder = path.is_dir() and not is_link(path)
    if sys.platform == "win32" and not is_link(path):  # It removes nothing that is marked read-only.
        path.chmod(0o700)
        for each in path.iterdir() if is_folder else ():
            _remove(each)
    if is_folder:
        shutil.rmtree(path)
    else:
        path.unlink()
