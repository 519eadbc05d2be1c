"""Windows, through the window manager's EWMH properties and messages."""

import contextlib
import os
import re
import time
from typing import Any

import psutil
from Xlib import X, error
from Xlib.protocol import event

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.screen import NEVER_MY_OWN, Box, Window, WindowKind
from desktop_agent.desktop import processes
from desktop_agent.desktop.cueing import Cue
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11.apps import AppList
from desktop_agent.desktop.x11.face import Face
from desktop_agent.desktop.x11.grabs import hidden_window, is_keyboard_held
from desktop_agent.desktop.x11.listening import owner
from desktop_agent.desktop.x11.properties import Properties
from desktop_agent.desktop.x11.turns import Turns

_FILE_ROLE = re.compile(r"file.?(chooser|dialog)", re.IGNORECASE)
_FILE_TITLE = re.compile(r"(save|open|select)( an?)?( (as|file|files|copy|document)\b.*)?(\.\.\.|…)?( [—–-] .*)?", re.I)
_EVERY_DESKTOP = 0xFFFFFFFF
_FROM_PAGER = 2
"""Window managers ignore an app's request for the focus, but honour a task bar's."""
PATIENCE = 15


class Windows:
    def __init__(self, server: Any, apps: AppList) -> None:
        self._server = server
        self._root = server.screen().root
        self._apps = apps
        self.read = Properties(server)
        self.face = Face(server, self.read)
        self._own = {process.pid for process in psutil.Process().parents()}
        self.turns = Turns(server)
        self._probe = hidden_window(server)
        self._pings = os.getpid() << 8

    @property
    def screen(self) -> Box:
        size = self._root.get_geometry()
        return Box(0, 0, size.width, size.height)

    def manager(self) -> str:
        if not (check := self.read.numbers(self._root.id, "_NET_SUPPORTING_WM_CHECK")):
            raise Failed("No window manager runs on this display. Start one, or add --private.", "unavailable")
        return self.read.text(check[0], "_NET_WM_NAME")

    def all(self) -> list[Window]:
        """Topmost first."""
        if not (ids := self.read.numbers(self._root.id, "_NET_CLIENT_LIST_STACKING")):
            self.manager()
        # A new window is stacked a moment before it is listed, and until then would seem to have closed.
        listed = self.read.numbers(self._root.id, "_NET_CLIENT_LIST")
        return [window for each in reversed(ids) if each in listed and (window := self._describe(each))]

    def get(self, id: int) -> Window | None:
        return self._describe(id) if self.exists(id) else None

    def exists(self, id: int) -> bool:
        return id in self.read.numbers(self._root.id, "_NET_CLIENT_LIST")

    def active(self) -> int:
        return next(iter(self.read.numbers(self._root.id, "_NET_ACTIVE_WINDOW")), 0)

    def request_focus(self, id: int) -> None:
        self._ask(id, "_NET_ACTIVE_WINDOW", _FROM_PAGER)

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

    def has_focus(self, window: Window) -> bool:
        if self.read.numbers(self._root.id, "_NET_ACTIVE_WINDOW") != [window.id]:
            return False
        # The manager's word lags behind the server's, and launchers take the focus without telling it.
        focus = self._server.get_input_focus().focus
        with contextlib.suppress(error.XError):
            while not isinstance(focus, int) and focus.id != self._root.id:
                if window.id == focus.id or self.read.numbers(focus.id, "_NET_WM_PID") == [window.pid]:
                    return focus.id == window.id or not self.exists(focus.id)
                focus = focus.query_tree().parent
        return False

    def require_focus(self, window: Window) -> None:
        """The last check before any input. The gate has looked too, but a window may have come up since."""
        self.turns.require_ours()
        if not self.has_focus(window) or self._pid(window.id) != window.pid:
            raise Failed(f"Another window took the focus from {window.app.name}, so I stopped.", "focus lost")
        is_foreign = window.parent and window.kind != "file dialog" and self._pid(window.parent) != window.pid
        if window.own or window.app.kind == "consent dialog" or is_foreign:
            raise Denied(f'"{window.title}" has come up, which is no part of the approved app. I sent it nothing.')

    def require_keyboard(self, window: Window, deadline: Deadline) -> None:
        """A program that holds the keyboard gets the keys, wherever the focus is. The app's own menus may hold it."""
        if not until(lambda: not is_keyboard_held(self._probe) or self.popups(window), 2, deadline):
            self.turns.require_ours()
            raise Failed(f"Another program has taken the keyboard from {window.app.name}, so I stopped.", "focus lost")

    def activate(self, window: Window, deadline: Deadline) -> Window:
        """Brings it to the front, and returns it as it then is."""
        if not (self.has_focus(window) and not self.is_covered(window)):
            self.turns.require_ours()
            desktop = self.read.numbers(self.current(window).id, "_NET_WM_DESKTOP")
            if desktop not in ([], [_EVERY_DESKTOP], self.read.numbers(self._root.id, "_NET_CURRENT_DESKTOP")):
                self._ask(self._root.id, "_NET_CURRENT_DESKTOP", desktop[0])
            self.request_focus(window.id)
            if not until(lambda: self.has_focus(self.current(window)), PATIENCE, deadline):
                raise Failed(f"{window.app.name} would not come to the front. Is the screen locked?", "focus lost")
            self.settle(window, deadline)
        return self.current(window)

    def is_covered(self, window: Window) -> bool:
        """Whether some of it is hidden: minimized, on another workspace or under another window."""
        if self._object(self.current(window).id).get_attributes().map_state != X.IsViewable:
            return True
        for each in self.all():
            if each.id == window.id:
                break
            if each.box.clip(window.box) and each.parent != window.id and each.is_shown:
                return True
        return False

    def holds_selection(self, window: Window) -> bool:
        return self._same_app(owner(self._server, "PRIMARY"), window)

    def request_close(self, window: Window) -> None:
        self.turns.require_ours()
        # Without this protocol the manager would cut the app off, unsaved work and all.
        if not self._speaks(window, "WM_DELETE_WINDOW"):
            raise Failed(f"{window.app.name} cannot be asked to close, and I do not force it.", "refused")
        self._ask(window.id, "_NET_CLOSE_WINDOW", 0, _FROM_PAGER)

    def popups(self, window: Window, tooltips: bool = False) -> list[Box]:
        """The app's open menus and lists, or its tooltips, topmost first. The window manager does not list those."""
        found = []
        for child in reversed(self._root.query_tree().children):
            with contextlib.suppress(error.XError):
                state = child.get_attributes()
                if state.override_redirect and state.map_state == X.IsViewable and self._same_app(child.id, window):
                    tip = self.read.atom("_NET_WM_WINDOW_TYPE_TOOLTIP") in self.read.numbers(
                        child.id, "_NET_WM_WINDOW_TYPE"
                    )
                    if tip == tooltips and (box := self._box(child.id).clip(self.screen)) and min(box[2:]) > 10:
                        found.append(box)
        return found

    def own_popups(self) -> list[tuple[int, Box]]:
        """Our own window's open menus, such as the tray's. The strip and the outline take no clicks, and are not."""
        found, tip = [], self.read.atom("_NET_WM_WINDOW_TYPE_TOOLTIP")
        for id in self.face.among([each.id for each in self._root.query_tree().children]):
            with contextlib.suppress(error.XError):
                if self.read.is_viewable(id) and tip not in self.read.numbers(id, "_NET_WM_WINDOW_TYPE"):
                    found.append((id, self._box(id)))
        return found

    def outline(self, box: Box) -> None:
        """Has our own window, if one is open, show the user where the next input goes."""
        if part := box.clip(self.screen):
            self.face.tell(Cue.AIMING, *part)

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        """Whether a click at this point would reach the window or one of its pop-ups."""
        child = self._root
        with contextlib.suppress(error.XError):
            while child := child.translate_coords(self._root, x, y).child:
                if child.id == window.id:
                    return True
                if child.get_attributes().override_redirect and self._same_app(child.id, window):
                    return True
        return False

    def settle(self, window: Window, deadline: Deadline, seconds: float = PATIENCE) -> bool:
        """Waits until the app has dealt with all that it was sent. False if it is frozen.

        An app answers a ping in turn with its other events, so the answer shows that those before it are done.
        """
        if not self._speaks(window, "_NET_WM_PING"):
            self._server.sync()
            deadline.sleep(0.25)
            return True
        self._pings += 1
        ping = [self.read.atom("_NET_WM_PING"), self._pings, window.id, 0, 0]
        target = self._object(window.id)
        # GTK sends its answer to those who listen to the root's children, and Qt to those who listen to the root.
        self._root.change_attributes(event_mask=X.SubstructureNotifyMask | X.StructureNotifyMask)
        target.send_event(
            event.ClientMessage(window=target, client_type=self.read.atom("WM_PROTOCOLS"), data=(32, ping))
        )
        sent = time.monotonic()

        def answered() -> bool:
            while self._server.pending_events():
                reply = self._server.next_event()
                if reply.type == X.ClientMessage and list(reply.data[1][:2]) == ping[:2]:
                    return True
            return time.monotonic() - sent > 0.05 and not self.exists(window.id)

        try:
            self._server.flush()
            return bool(until(answered, seconds, deadline, every=0.004))
        finally:
            self._root.change_attributes(event_mask=X.NoEventMask)

    def await_manager(self, deadline: Deadline) -> None:
        """Waits until the window manager has caught up, so that a dialog which an app has just opened is listed.

        It answers requests in turn, and asking how wide a frame would be changes nothing.
        """
        if self.read.atom("_NET_REQUEST_FRAME_EXTENTS") not in self.read.numbers(self._root.id, "_NET_SUPPORTED"):
            return
        probe = hidden_window(self._server)
        try:
            self._ask(probe.id, "_NET_REQUEST_FRAME_EXTENTS")
            until(lambda: self.read.numbers(probe.id, "_NET_FRAME_EXTENTS"), PATIENCE, deadline, every=0.004)
        finally:
            probe.destroy()

    def _describe(self, id: int) -> Window | None:
        if self.read.is_furniture(id):
            return None
        try:
            box = self._box(id)
        except error.XError:
            return None
        title, types = self.read.title(id), self.read.numbers(id, "_NET_WM_WINDOW_TYPE")
        pid = self._pid(id)
        parent = next((each for each in self.read.numbers(id, "WM_TRANSIENT_FOR") if self.exists(each)), 0)
        kind: WindowKind = "dialog" if parent or self.read.atom("_NET_WM_WINDOW_TYPE_DIALOG") in types else "window"
        # Only GTK marks its file dialogs. A question titled "Save" is told from one by its height.
        titled = kind == "dialog" and _FILE_TITLE.fullmatch(title) and box.height > 280
        if titled or _FILE_ROLE.search(self.read.text(id, "WM_WINDOW_ROLE")):
            kind = "file dialog"
        app = self._apps.of_window(self.read.text(id, "WM_CLASS").split("\0")[1::-1], processes.program(pid))
        # The desktop's portal shows our file dialogs from a process of its own.
        is_face = self._is_face(id) or (parent != 0 and self._is_face(parent))
        is_own = is_face or pid in self._own or (app.kind == "terminal" and pid != 0 and processes.is_agent(pid, True))
        return Window(
            id=id,
            title=title,
            app=app,
            box=box.clip(self.screen) or box,
            pid=pid,
            kind=kind,
            parent=parent,
            modal=self.read.atom("_NET_WM_STATE_MODAL") in self.read.numbers(id, "_NET_WM_STATE"),
            active=self.read.numbers(self._root.id, "_NET_ACTIVE_WINDOW") == [id],
            own=is_own or str(id) == os.environ.get("WINDOWID"),
            is_face=is_face,
            is_shown=self.read.is_viewable(id),
        )

    def _pid(self, id: int) -> int:
        return next(iter(self.read.numbers(id, "_NET_WM_PID")), 0)

    def _same_app(self, id: int, window: Window) -> bool:
        # The server gives each client its own range of ids.
        mask = self._server.display.info.resource_id_mask
        return bool(id | mask == window.id | mask) or self.read.numbers(id, "_NET_WM_PID") == [window.pid]

    def _is_face(self, id: int) -> bool:
        return bool(self.face.among([id])) or ((pid := self._pid(id)) != 0 and processes.is_agent(pid, False))

    def _speaks(self, window: Window, protocol: str) -> bool:
        return self.read.atom(protocol) in self.read.numbers(window.id, "WM_PROTOCOLS")

    def _box(self, id: int) -> Box:
        size, corner = self._object(id).get_geometry(), self._root.translate_coords(self._object(id), 0, 0)
        return Box(corner.x, corner.y, size.width, size.height)

    def _ask(self, id: int, message: str, *data: int) -> None:
        padded = (32, [*data, 0, 0, 0, 0, 0][:5])
        request = event.ClientMessage(window=self._object(id), client_type=self.read.atom(message), data=padded)
        self._root.send_event(request, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self._server.flush()

    def _object(self, id: int) -> Any:
        return self._server.create_resource_object("window", id)
