"""Writes down, before each change to a file, all that undo will need."""

import hashlib
import os
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from desktop_agent.core import events
from desktop_agent.core.action import Action
from desktop_agent.core.errors import Failed
from desktop_agent.safety.disk import write_through
from desktop_agent.safety.protected import is_link, real
from desktop_agent.store.attachments import Attachments

ADD_ROWS = "Add rows to"
MOST_HASHED = 64 * 2**20
"""A larger file is known by its size and date, since reading it again would double the time of a copy."""


@dataclass(frozen=True)
class Journal:
    emit: Callable[[events.Event], None]
    attachments: Attachments

    def before(self, action: Action, added: bytes = b"") -> None:
        old = action.paths[0]
        if not os.path.lexists(old):
            return self.emit(events.Changing(action, 0))
        info, kept = old.lstat(), None
        identity = str(info.st_ino)
        if action.verb == "Add to":
            identity = fingerprint(old)
            kept = self.attachments.kept("undo", lambda copy: copy.write_bytes(added))
        elif action.verb == ADD_ROWS:
            if info.st_size > self.attachments.most_bytes:
                message = f"{old.name} is larger than the room for undo copies. Raise megabytes in the settings."
                raise Failed(message, "too large")
            identity = fingerprint(old)
            kept = self.attachments.kept("undo", lambda copy: write_through(copy, old.read_bytes()))
        elif action.verb == "Save" and info.st_size <= self.attachments.most_bytes:
            kept = self.attachments.kept("undo", lambda copy: shutil.copyfile(old, copy))
        return self.emit(
            events.Changing(action, 0 if action.source else info.st_size, info.st_mtime_ns, identity, kept)
        )

    def made(self, target: Path, draft: Path | None = None) -> None:
        self.emit(events.Made(real(target), fingerprint(draft or target)))


def fingerprint(path: Path) -> str:
    """Of a file, a link or a whole folder. Empty where there is nothing."""
    if is_link(path):
        return digest(b"link " + os.fsencode(path.readlink()))
    if path.is_dir():
        return digest(b"folder " + os.fsencode(repr(sorted((each.name, fingerprint(each)) for each in path.iterdir()))))
    if not path.is_file():
        return ""
    info = path.stat()
    return digest(path.read_bytes()) if info.st_size <= MOST_HASHED else f"{info.st_size} {info.st_mtime_ns}"


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
