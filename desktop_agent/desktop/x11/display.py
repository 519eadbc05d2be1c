"""`Display` for X11: windows through the window manager's EWMH properties and messages."""

import contextlib
import os
import re
import time
from functools import cached_property
from typing import TYPE_CHECKING, Any

from Xlib import X, error
from Xlib.protocol import event

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Window, WindowKind
from desktop_agent.desktop.protocols import Facts
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.x11 import clipboard
from desktop_agent.desktop.x11.connection import connect
from desktop_agent.desktop.x11.face import Face
from desktop_agent.desktop.x11.grabs import hidden_window
from desktop_agent.desktop.x11.listening import owner
from desktop_agent.desktop.x11.properties import Properties

if TYPE_CHECKING:
    from mss import MSS

    from desktop_agent.desktop.x11.layers import Layers

_FILE_ROLE = re.compile(r"file.?(chooser|dialog)", re.IGNORECASE)
_EVERY_DESKTOP = 0xFFFFFFFF
_FROM_PAGER = 2
"""Window managers ignore an app's request for the focus, but honour a task bar's."""
_PATIENCE = 15


class X11Display:
    def __init__(self) -> None:
        self.server = connect()
        self._root = self.server.screen().root
        self.read = Properties(self.server)
        self.face = Face(self.server, self.read)
        self._pings = os.getpid() << 8
        self._cameras: dict[Box, MSS] = {}

    def close(self) -> None:
        with contextlib.closing(self.server):
            self.server.sync()

    def screen(self) -> Box:
        size = self._root.get_geometry()
        return Box(0, 0, size.width, size.height)

    def monitors(self) -> list[Box]:
        found = self.server.xinerama_query_screens().screens if self.server.has_extension("XINERAMA") else []
        return [Box(each.x, each.y, each.width, each.height) for each in found] or [self.screen()]

    def scale(self) -> float:
        dots = re.search(r"^Xft\.dpi:\s*(\d+)", self.read.text(self._root.id, "RESOURCE_MANAGER"), re.MULTILINE)
        return int(dots[1]) / 96 if dots else 1

    def name(self) -> str:
        if not (check := self.read.numbers(self._root.id, "_NET_SUPPORTING_WM_CHECK")):
            raise Failed("No window manager runs on this display. Start one, or add --private.", "unavailable")
        return self.read.text(check[0], "_NET_WM_NAME")

    def ids(self) -> list[int]:
        if not (ids := self.read.numbers(self._root.id, "_NET_CLIENT_LIST_STACKING")):
            self.name()
        # A new window is stacked a moment before it is listed, and until then would seem to have closed.
        listed = self.read.numbers(self._root.id, "_NET_CLIENT_LIST")
        return [each for each in reversed(ids) if each in listed]

    def exists(self, id: int) -> bool:
        return id in self.read.numbers(self._root.id, "_NET_CLIENT_LIST")

    def active(self) -> int:
        return next(iter(self.read.numbers(self._root.id, "_NET_ACTIVE_WINDOW")), 0)

    def request_focus(self, id: int) -> None:
        self._ask(id, "_NET_ACTIVE_WINDOW", _FROM_PAGER)

    def has_focus(self, window: Window) -> bool:
        if self.read.numbers(self._root.id, "_NET_ACTIVE_WINDOW") != [window.id]:
            return False
        # The manager's word lags behind the server's, and launchers take the focus without telling it.
        focus = self.server.get_input_focus().focus
        with contextlib.suppress(error.XError):
            while not isinstance(focus, int) and focus.id != self._root.id:
                if window.id == focus.id or self.read.numbers(focus.id, "_NET_WM_PID") == [window.pid]:
                    return focus.id == window.id or not self.exists(focus.id)
                focus = focus.query_tree().parent
        return False

    def is_edited(self, window: Window) -> bool:
        return False

    def menu_bar(self, window: Window) -> Box | None:
        return None

    def reveal(self, id: int) -> None:
        desktop = self.read.numbers(id, "_NET_WM_DESKTOP")
        if desktop not in ([], [_EVERY_DESKTOP], self.read.numbers(self._root.id, "_NET_CURRENT_DESKTOP")):
            self._ask(self._root.id, "_NET_CURRENT_DESKTOP", desktop[0])

    def selection(self, window: Window) -> str:
        return clipboard.read("primary") if self._same_app(owner(self.server, "PRIMARY"), window) else ""

    def capture(self, box: Box) -> bytearray | memoryview:
        def as_shown() -> bytearray:
            return self._camera.grab({"left": box.x, "top": box.y, "width": box.width, "height": box.height}).raw

        return self._layers.capture(box, as_shown) if self.face.is_overlaid else as_shown()

    def request_close(self, window: Window) -> None:
        # Without this protocol the manager would cut the app off, unsaved work and all.
        if not self._speaks(window, "WM_DELETE_WINDOW"):
            raise Failed(f"{window.app.name} cannot be asked to close, and I do not force it.", "refused")
        self._ask(window.id, "_NET_CLOSE_WINDOW", 0, _FROM_PAGER)

    def popups(self, window: Window, tooltips: bool = False) -> list[Box]:
        """The window manager does not list those."""
        found = []
        for child in reversed(self._root.query_tree().children):
            with contextlib.suppress(error.XError):
                state = child.get_attributes()
                if state.override_redirect and state.map_state == X.IsViewable and self._same_app(child.id, window):
                    tip = self.read.atom("_NET_WM_WINDOW_TYPE_TOOLTIP") in self.read.numbers(
                        child.id, "_NET_WM_WINDOW_TYPE"
                    )
                    if tip == tooltips and (box := self.read.box(child.id).clip(self.screen())) and min(box[2:]) > 10:
                        found.append(box)
        return found

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        child = self._root
        with contextlib.suppress(error.XError):
            while child := child.translate_coords(self._root, x, y).child:
                if child.id == window.id:
                    return True
                if child.get_attributes().override_redirect and self._same_app(child.id, window):
                    return True
        return False

    def settle(self, window: Window, deadline: Deadline, seconds: float) -> bool:
        """An app answers a ping in turn with its other events, so the answer shows that those before it are done."""
        if not self._speaks(window, "_NET_WM_PING"):
            self.server.sync()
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
            while self.server.pending_events():
                reply = self.server.next_event()
                if reply.type == X.ClientMessage and list(reply.data[1][:2]) == ping[:2]:
                    return True
            return time.monotonic() - sent > 0.05 and not self.exists(window.id)

        try:
            self.server.flush()
            return bool(until(answered, seconds, deadline, every=0.004))
        finally:
            self._root.change_attributes(event_mask=X.NoEventMask)

    def catch_up(self, deadline: Deadline) -> None:
        """The window manager answers requests in turn, and asking how wide a frame would be changes nothing."""
        if self.read.atom("_NET_REQUEST_FRAME_EXTENTS") not in self.read.numbers(self._root.id, "_NET_SUPPORTED"):
            return
        probe = hidden_window(self.server)
        try:
            self._ask(probe.id, "_NET_REQUEST_FRAME_EXTENTS")
            until(lambda: self.read.numbers(probe.id, "_NET_FRAME_EXTENTS"), _PATIENCE, deadline, every=0.004)
        finally:
            probe.destroy()

    def facts(self, id: int) -> Facts | None:
        if self.read.is_furniture(id):
            return None
        try:
            box = self.read.box(id)
        except error.XError:
            return None
        parent = next((each for each in self.read.numbers(id, "WM_TRANSIENT_FOR") if self.exists(each)), 0)
        is_dialog = self.read.atom("_NET_WM_WINDOW_TYPE_DIALOG") in self.read.numbers(id, "_NET_WM_WINDOW_TYPE")
        kind: WindowKind = "dialog" if parent or is_dialog else "window"
        return Facts(
            title=self.read.title(id),
            box=box,
            pid=self.pid(id),
            classes=self.read.text(id, "WM_CLASS").split("\0")[1::-1],
            kind="file dialog" if _FILE_ROLE.search(self.read.text(id, "WM_WINDOW_ROLE")) else kind,
            parent=parent,
            modal=self.read.atom("_NET_WM_STATE_MODAL") in self.read.numbers(id, "_NET_WM_STATE"),
            is_shown=self.read.is_viewable(id),
        )

    def pid(self, id: int) -> int:
        return next(iter(self.read.numbers(id, "_NET_WM_PID")), 0)

    @property
    def _camera(self) -> "MSS":
        """A new one when the screen's size has changed, since it remembers the monitors."""
        from mss import MSS

        if (screen := self.screen()) not in self._cameras:
            self._cameras[screen] = MSS()
        return self._cameras[screen]

    @cached_property
    def _layers(self) -> "Layers":
        from desktop_agent.desktop.x11.layers import Layers

        return Layers(self.server, self.read, self.face)

    def _same_app(self, id: int, window: Window) -> bool:
        # The server gives each client its own range of ids.
        mask = self.server.display.info.resource_id_mask
        return bool(id | mask == window.id | mask) or self.read.numbers(id, "_NET_WM_PID") == [window.pid]

    def _speaks(self, window: Window, protocol: str) -> bool:
        return self.read.atom(protocol) in self.read.numbers(window.id, "WM_PROTOCOLS")

    def _ask(self, id: int, message: str, *data: int) -> None:
        padded = (32, [*data, 0, 0, 0, 0, 0][:5])
        request = event.ClientMessage(window=self._object(id), client_type=self.read.atom(message), data=padded)
        self._root.send_event(request, event_mask=X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.server.flush()

    def _object(self, id: int) -> Any:
        return self.server.create_resource_object("window", id)
