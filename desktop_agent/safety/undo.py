"""Reverses a run's changes to files, last first.

The journal says what was about to happen, not that it did. So each change is judged by what the disk holds now, which
also makes it safe to undo twice, or again after a kill. Nothing is overwritten: what must go, goes to the trash.
"""

import os
import shutil
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core import events
from desktop_agent.core.action import Action
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.run import Run
from desktop_agent.safety import locks
from desktop_agent.safety.disk import RealDisk
from desktop_agent.safety.journal import ADD_ROWS, digest, fingerprint
from desktop_agent.safety.protected import real
from desktop_agent.safety.trash import Trash, system_trash

_CHANGED = "It has changed since."
_TAKEN = "Something else now has its old name."
_PRUNED = "The copy that I need is no longer kept."


@dataclass(frozen=True)
class Reversal:
    action: Action
    obstacle: str = ""
    """Why it was left as it is."""
    was_needed: bool = True
    """False for a change that was never made, or that the user has reversed."""


@dataclass
class Undo:
    run: Run
    emit: Callable[[events.Event], None]
    deadline: Deadline
    _trash: Trash = field(default_factory=system_trash)
    _swept: set[Path] = field(default_factory=set)
    """The folders from which the draft of a killed run has been cleared."""

    @property
    def _disk(self) -> RealDisk:
        return RealDisk(self.run.id)

    def reversals(self, last: int | None = None) -> Iterator[Reversal]:
        """Of all its changes, or only of the `last` few."""
        stuck: set[Path] = set()
        holding: set[Path] = set()
        for number, (change, made) in list(enumerate(_changes(self.run)))[::-1][:last]:
            if number in self.run.undone or number in self.run.taken_back:
                continue
            self.deadline.check()
            action, paths = change.action, _touched(change.action)
            try:
                if stuck and any(not stuck.isdisjoint((path, *path.parents)) or path in holding for path in paths):
                    raise Failed("A later change to it was not undone.")
                was_needed = self._reverse(change, made)
            except (Failed, OSError) as error:
                stuck.update(paths)
                holding.update(parent for path in paths for parent in path.parents)
                yield Reversal(action, f"{error.strerror}." if isinstance(error, OSError) else str(error))
            else:
                self.emit(events.Undone(number))
                yield Reversal(action, was_needed=was_needed)

    def _reverse(self, change: events.Changing, made: str) -> bool:
        action = change.action
        for path in _touched(action):
            if real(path) != path:
                raise Failed("Its folder has become a link to another place.")
            if (folder := path.parent) not in self._swept:
                self._disk.drop_draft(path)
                self._swept.add(folder)
        path = action.paths[-1]
        if action.verb == ADD_ROWS:
            return self._take_rows_out(path, change, made)
        match action.verb:
            case "Trash":
                return self._untrash(path, change)
            case "Move" | "Rename":
                return self._move_back(change, made)
            case "Add to":
                return _shorten(path, change, made)
            case "Save" if change.identity:
                return self._restore(path, change, made)
            case "Make folder":
                return _remove_folder(path)
        return self._take_away(path, made)

    def _take_away(self, path: Path, made: str) -> bool:
        if not os.path.lexists(path):
            return False
        if fingerprint(path) != made:
            raise Failed(_CHANGED if made else "I cannot tell whether it has changed since.")
        self._trash.drop_stray_notes(path)
        self._disk.trash(path)
        return True

    def _move_back(self, change: events.Changing, made: str) -> bool:
        source, target = change.action.paths
        if not os.path.lexists(target):
            if not os.path.lexists(source):
                raise Failed("It is no longer where I put it.")
            return False
        # A move between drives is a copy first, and may have been cut off there.
        if made and fingerprint(source) == made:
            return self._take_away(target, made)
        is_file = target.is_file() and not target.is_symlink()
        if is_file and change.identity and not _likeness(target, change) and not os.path.lexists(source):
            raise Failed("Another file has taken its place.")
        self._put(target, source)
        return True

    def _untrash(self, path: Path, change: events.Changing) -> bool:
        self._trash.drop_stray_notes(path)
        found = max(self._trash.once_at(path), key=lambda each: _likeness(each.path, change), default=None)
        in_trash = _likeness(found.path, change) if found else 0
        if _likeness(path, change) > in_trash or (found and in_trash and fingerprint(path) == fingerprint(found.path)):
            return False
        if not found or (change.identity and not in_trash):
            raise Failed("It is no longer in the trash.")
        self._put(found.path, path)
        found.note.unlink(missing_ok=True)
        return True

    def _restore(self, path: Path, change: events.Changing, made: str) -> bool:
        kept = _kept(change)
        if os.path.lexists(path):
            if path.stat().st_mtime_ns == change.modified or fingerprint(path) == fingerprint(kept):
                return False
            shutil.copymode(path, kept)
        # The saved version may hold edits that the user had made in the window, so it is not simply overwritten.
        self._take_away(path, made)
        self._disk.copy(kept, path, self.deadline)
        os.utime(path, ns=(change.modified, change.modified))
        return True

    def _take_rows_out(self, path: Path, change: events.Changing, made: str) -> bool:
        """The new content was noted before it took the name, so without that note the file was never touched."""
        if not made or fingerprint(path) == change.identity:
            return False
        if not path.is_file():
            raise Failed("It is no longer where I left it.")
        content = path.read_bytes()
        if path.is_symlink() or digest(content) != made:
            raise Failed(_CHANGED)
        locks.require_free(path)
        self._disk.replace(path, content, _kept(change).read_bytes())
        os.utime(path, ns=(change.modified, change.modified))
        return True

    def _put(self, now: Path, back: Path) -> None:
        if os.path.lexists(back):
            raise Failed(_TAKEN)
        if not back.parent.is_dir():
            back.parent.mkdir(parents=True, exist_ok=True)
        self._disk.move(now, back, self.deadline)


def _changes(run: Run) -> list[tuple[events.Changing, str]]:
    """Each change, with the fingerprint that it left if that was recorded."""
    changes: list[tuple[events.Changing, str]] = []
    latest: dict[Path | None, int] = {}
    for event in run.journal:
        if isinstance(event, events.Changing):
            latest[event.action.target] = len(changes)
            changes.append((event, ""))
        else:
            changes[latest[event.target]] = changes[latest[event.target]][0], event.fingerprint
    return changes


def _touched(action: Action) -> tuple[Path, ...]:
    return action.paths[-1:] if action.verb == "Copy" else action.paths


def _likeness(found: Path, change: events.Changing) -> int:
    """A copy between drives has another inode, an edit gives another date, and format 1 noted neither."""
    if not os.path.lexists(found):
        return 0
    info = found.lstat()
    return 2 * (str(info.st_ino) == change.identity) + (info.st_mtime_ns == change.modified)


def _kept(change: events.Changing) -> Path:
    if not (change.kept and change.kept.is_file()):
        raise Failed(_PRUNED)
    return change.kept


def _shorten(path: Path, change: events.Changing, made: str) -> bool:
    if path.is_symlink():
        raise Failed(_CHANGED)
    if not path.exists() or path.stat().st_size == change.size:
        return False
    added = _kept(change).read_bytes()
    with path.open("r+b") as file:
        if made and fingerprint(path) != made:
            raise Failed(_CHANGED)
        # With no fingerprint, the run was killed as it wrote, and any start of the text may be there.
        if digest(file.read(change.size)) != change.identity or not added.startswith(file.read(len(added) + 1)):
            raise Failed(_CHANGED)
        file.truncate(change.size)
    os.utime(path, ns=(change.modified, change.modified))
    return True


def _remove_folder(path: Path) -> bool:
    if not os.path.lexists(path):
        return False
    if any(path.iterdir()):
        raise Failed("It now holds other things.")
    path.rmdir()
    return True
