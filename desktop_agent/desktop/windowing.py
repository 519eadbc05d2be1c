"""The apps' windows and their dialogs, and the checks that come before any input to one."""

import os
import re

import psutil

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.screen import NEVER_MY_OWN, Box, Window
from desktop_agent.desktop import processes
from desktop_agent.desktop.apps import AppList
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.protocols import Devices, Display
from desktop_agent.desktop.system import system
from desktop_agent.desktop.turns import Turns
from desktop_agent.desktop.waiting import until

_FILE_TITLE = re.compile(r"(save|open|select)( an?)?( (as|file|files|copy|document)\b.*)?(\.\.\.|…)?( [—–-] .*)?", re.I)
PATIENCE = 15


class WindowList:
    """It only looks."""

    def __init__(self, display: Display, apps: AppList) -> None:
        self.display, self.face = display, system().face(display)
        self._apps = apps
        # On Windows the file manager is also the shell, which starts everything.
        parents = (process.pid for process in psutil.Process().parents())
        self._own = {pid for pid in parents if processes.program(pid).lower() != "explorer"}

    def all(self) -> list[Window]:
        """Topmost first."""
        return [window for each in self.display.ids() if (window := self._describe(each))]

    def get(self, id: int) -> Window | None:
        return self._describe(id) if self.display.exists(id) else None

    def current(self, window: Window) -> Window:
        # The server hands a closed window's id to the next app.
        if not (now := self.get(window.id)) or now.pid != window.pid:
            raise Failed(f"The {window.app.name} window has closed.", "window gone")
        if now.is_face:
            raise Denied(NEVER_MY_OWN)
        return now

    def dialogs(self, window: Window) -> list[Window]:
        """Its dialogs and theirs, topmost first."""
        found: list[Window] = []
        for each in reversed(self.all()):
            orphan = each.kind != "window" and not each.parent and each.pid == window.pid != 0
            if each.id != window.id and (orphan or each.parent in (window.id, *(dialog.id for dialog in found))):
                found.insert(0, each)
        return found

    def front(self, window: Window) -> Window:
        """The window itself, or the dialog that takes its input."""
        dialogs = (each for each in self.dialogs(window) if each.modal or each.active)
        return next(dialogs, None) or self.current(window)

    def is_covered(self, window: Window) -> bool:
        """Whether some of it is hidden: minimized, on another workspace or under another window."""
        if not self.current(window).is_shown:
            return True
        for each in self.all():
            if each.id == window.id:
                break
            if each.box.clip(window.box) and each.parent != window.id and each.is_shown:
                return True
        return False

    def _describe(self, id: int) -> Window | None:
        if not (facts := self.display.facts(id)):
            return None
        title, box, pid, classes, kind, parent, modal, is_shown = facts
        # Not every toolkit marks its file dialogs. A question titled "Save" is told from one by its height.
        if kind == "dialog" and _FILE_TITLE.fullmatch(title) and box.height > 280:
            kind = "file dialog"
        app = self._apps.of_window(classes, processes.program(pid))
        # The desktop's portal shows our file dialogs from a process of its own.
        is_face = self._is_face(id) or (parent != 0 and self._is_face(parent))
        is_own = is_face or pid in self._own or (app.kind == "terminal" and pid != 0 and processes.is_agent(pid, True))
        return Window(
            id=id,
            title=title,
            app=app,
            box=box.clip(self.display.screen()) or box,
            pid=pid,
            kind=kind,
            parent=parent,
            modal=modal,
            active=self.display.active() == id,
            own=is_own or str(id) == os.environ.get("WINDOWID"),
            is_face=is_face,
            is_shown=is_shown,
        )

    def _is_face(self, id: int) -> bool:
        return bool(self.face.among([id])) or ((pid := self.display.pid(id)) != 0 and processes.is_agent(pid, False))


class Windows(WindowList):
    def __init__(self, display: Display, apps: AppList, devices: Devices) -> None:
        super().__init__(display, apps)
        self.mouse = devices.mouse
        self.turns = Turns(system().claims(display), devices)

    def require_focus(self, window: Window) -> None:
        """The last check before any input. The gate has looked too, but a window may have come up since."""
        self.turns.require_ours()
        if not self.display.has_focus(window) or self.display.pid(window.id) != window.pid:
            raise Failed(f"Another window took the focus from {window.app.name}, so I stopped.", "focus lost")
        is_foreign = window.parent and window.kind != "file dialog" and self.display.pid(window.parent) != window.pid
        if window.own or window.app.kind == "consent dialog" or is_foreign:
            raise Denied(f'"{window.title}" has come up, which is no part of the approved app. I sent it nothing.')

    def activate(self, window: Window, deadline: Deadline) -> Window:
        """Brings it to the front, and returns it as it then is."""
        if not (self.display.has_focus(window) and not self.is_covered(window)):
            self.turns.require_ours()
            self.display.reveal(self.current(window).id)
            self.display.request_focus(window.id)
            if not until(lambda: self.display.has_focus(self.current(window)), PATIENCE, deadline):
                raise Failed(f"{window.app.name} would not come to the front. Is the screen locked?", "focus lost")
            self.settle(window, deadline)
        return self.current(window)

    def request_close(self, window: Window) -> None:
        self.turns.require_ours()
        self.display.request_close(window)

    def outline(self, box: Box) -> None:
        """Has our own window, if one is open, show the user where the next input goes."""
        if part := box.clip(self.display.screen()):
            self.face.tell(Cue.AIMING, *part)

    def settle(self, window: Window, deadline: Deadline) -> bool:
        return self.display.settle(window, deadline, PATIENCE)

    def await_app(self, window: Window, deadline: Deadline) -> None:
        """After an input, so that any dialog which came of it is listed."""
        if not self.settle(window, deadline):
            raise Failed(f"{window.app.name} has stopped responding.", "frozen")
        self.display.catch_up(deadline)
