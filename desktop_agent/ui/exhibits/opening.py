"""Opening a file, or showing it in its folder, because the user pressed a button. Nothing is ever run."""

import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from desktop_agent.core.errors import AgentError, Denied, Failed
from desktop_agent.core.processes import detached
from desktop_agent.safety.openable import require_document
from desktop_agent.safety.protected import resolved
from desktop_agent.ui.shell import Shell

_PATIENCE = 3
_FILE_MANAGER = "org.freedesktop.FileManager1"


class Opener(QObject):
    missed = Signal()
    """A file has turned out to be gone."""

    def __init__(self, parent: QObject, shell: Shell) -> None:
        super().__init__(parent)
        self._shell = shell

    def open(self, path: Path) -> None:
        self._start(_open, path)

    def reveal(self, path: Path) -> None:
        self._start(_reveal, path)

    def _start(self, work: Callable[[Path], None], path: Path) -> None:
        self._shell.backend.task(self, partial(work, path), failed=partial(self._refuse, path))

    def _refuse(self, path: Path, error: AgentError) -> None:
        name, code = path.name or str(path), getattr(error, "code", "")
        if isinstance(error, Denied):
            text = self.tr("{name} is a program or a launcher, so it is not opened from here.").format(name=name)
            self._shell.tell(text, "warn", (self.tr("Show in folder"), partial(self.reveal, path)))
        elif code == "gone":
            self.missed.emit()
            self._shell.tell(self.tr("{name} has been moved or deleted. Ask to find it.").format(name=name), "warn")
        elif code == "no app":
            text = self.tr("No app would open {name}. Choose one for it in your system's settings.")
            self._shell.tell(text.format(name=name), "bad")
        else:
            self._shell.tell(str(error), "bad")


def _open(path: Path) -> None:
    if not path.exists():
        raise Failed("", "gone")
    if not path.is_dir() or sys.platform == "darwin":  # There, an app is a folder.
        require_document(path)
    _hand_over(resolved(path))


def _reveal(path: Path) -> None:
    """The file manager marks the file if it can. If not, the folder is merely opened."""
    if not os.path.lexists(path):
        raise Failed("", "gone")
    if sys.platform == "win32":
        # Explorer reads its own command line, and its exit status means nothing. No name there holds a quote.
        subprocess.run(f'"{os.environ["SYSTEMROOT"]}\\explorer.exe" /select,"{path}"', **detached())
        return
    if sys.platform == "darwin" and _succeeds(["/usr/bin/open", "-R", str(path)]):
        return
    if os.environ.get("DBUS_SESSION_BUS_ADDRESS") and shutil.which("gdbus"):
        call = ["gdbus", "call", "--session", "-d", _FILE_MANAGER, "-o", "/org/freedesktop/FileManager1"]
        if _succeeds([*call, "-m", f"{_FILE_MANAGER}.ShowItems", f"['{path.as_uri()}']", "''"]):
            return
    _hand_over(path.parent)


def _hand_over(path: Path) -> None:
    if sys.platform == "win32":
        try:
            os.startfile(path)
        except OSError as error:
            raise Failed("", "no app") from error
        return
    commands = [["gio", "open", path.as_uri()], ["xdg-open", str(path)]]
    if sys.platform == "darwin":
        commands = [["/usr/bin/open", str(path)]]
    if not any(shutil.which(each[0]) and _succeeds(each) for each in commands):
        raise Failed("", "no app")


def _succeeds(command: list[str]) -> bool:
    """One that is still at work may be the app itself."""
    nowhere = subprocess.DEVNULL
    child = subprocess.Popen(command, stdin=nowhere, stdout=nowhere, stderr=nowhere, **detached())
    with suppress(subprocess.TimeoutExpired):
        return child.wait(_PATIENCE) == 0
    threading.Thread(target=child.wait, daemon=True).start()
    return True
