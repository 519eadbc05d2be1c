"""`Display` for macOS. The window server tells what is where; each app tells which of that are windows and sheets."""

import platform
from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Denied, Failed
from desktop_agent.core.screen import Box, Window, WindowKind
from desktop_agent.desktop.macos import ax, permissions, server
from desktop_agent.desktop.protocols import Facts
from desktop_agent.desktop.waiting import until

_DOCK, _MENU = 20, 101
"""Levels. Windows and their panels lie below the first, and tooltips above the second."""
_PANEL_SERVICE = "com.apple.appkit.xpc.openAndSavePanelService"
_FILE_PANELS = ("open-panel", "save-panel")
_DELIVERY = 0.06
"""How long posted input may take to reach an app, which nothing reports."""


class _Known(NamedTuple):
    node: ax.Node
    kind: WindowKind
    parent: int
    modal: bool
    title: str
    is_part: bool = False
    """A popover, or a file dialog's Go To sheet. It counts as a pop-up of its parent, which keeps the focus."""


class MacDisplay:
    def __init__(self) -> None:
        permissions.require(permissions.ACCESSIBILITY)
        self._known: dict[int, dict[int, _Known]] = {}
        """By process, and then by id."""
        self._silent: set[int] = set()

    def name(self) -> str:
        return f"macOS {platform.mac_ver()[0]}"

    def monitors(self) -> list[Box]:
        return server.monitors()

    def screen(self) -> Box:
        if not (monitors := self.monitors()):
            raise Failed("Every monitor is asleep. Wake one, and ask again.", "unavailable")
        return reduce(Box.join, monitors)

    def scale(self) -> float:
        return server.scale()

    def ids(self) -> list[int]:
        shown, every = server.shown(), server.every()
        # Dozens of background programs own hidden panes, and are slow to answer. A password prompt lies at any level.
        pids = {each.pid for each in shown if each.level < _DOCK} | {ax.focused_pid()}
        pids |= set(filter(server.is_in_dock, {each.pid for each in every} - pids))
        found = {id for pid in pids - {0} for id, known in self._scan(pid).items() if not known.is_part}
        return list(dict.fromkeys(each.id for each in (*shown, *every) if each.id in found))

    def facts(self, id: int) -> Facts | None:
        if not (pane := server.pane(id)) or not (known := self._find(pane.pid, id)) or known.is_part:
            return None
        title = known.title if pane.pid in self._silent else str(ax.get(known.node, "AXTitle") or known.title)
        names = server.names(pane.pid)
        return Facts(title, pane.box, pane.pid, names, known.kind, known.parent, known.modal, pane.is_shown)

    def exists(self, id: int) -> bool:
        """The server may keep a closed window for reuse, so only its app can tell."""
        return bool((pid := self.pid(id)) and id in self._scan(pid))

    def pid(self, id: int) -> int:
        return pane.pid if (pane := server.pane(id)) else 0

    def active(self) -> int:
        if not (pid := self._front_pid()) or (node := ax.get(ax.app(pid), "AXFocusedWindow")) is None:
            return 0
        windows, id = self._scan(pid), ax.window_id(node)
        # Some apps name the window while its sheet has the keys, and some the sheet.
        while sheets := [each for each, known in windows.items() if known.parent == id != 0 and not known.is_part]:
            id = sheets[0]
        while id in windows and windows[id].is_part:
            id = windows[id].parent
        return id if id in windows else 0

    def has_focus(self, window: Window) -> bool:
        return self.active() == window.id

    def is_edited(self, window: Window) -> bool:
        node = self._node(window)
        return bool(ax.get(node, "AXEdited") or ax.get(node, "AXCloseButton", "AXEdited"))

    def reveal(self, id: int) -> None:
        ax.put(ax.app(self.pid(id)), "AXHidden", False)

    def request_focus(self, id: int) -> None:
        pid = self.pid(id)
        while (known := self._find(pid, id)) and known.parent:  # A sheet comes with its window.
            id = known.parent
        if known:
            ax.put(known.node, "AXMinimized", False)
            ax.put(known.node, "AXMain", True)
            ax.do(known.node, "AXRaise")
            # NSRunningApplication would ignore a process that is not itself in front.
            ax.put(ax.app(pid), "AXFrontmost", True)

    def request_close(self, window: Window) -> None:
        node = self._node(window)
        for button in ax.get(node, "AXCancelButton"), ax.get(node, "AXCloseButton"):
            if button is not None and ax.get(button, "AXEnabled"):
                return ax.do(button, "AXPress")
        if window.kind != "file dialog" or (button := next(_named(node, "CancelButton", 3), None)) is None:
            raise Failed(f"{window.app.name} cannot be asked to close, and I do not force it.", "refused")
        return ax.do(button, "AXPress")

    def popups(self, window: Window, tooltips: bool = False) -> list[Box]:
        return [each.box for each in server.shown() if self._is_popup(each, window, tooltips)]

    def menu_bar(self, window: Window) -> Box | None:
        """Less the Apple menu, which is no part of the app: it starts others, and shuts down."""
        titles = ax.children(ax.get(ax.app(window.pid), "AXMenuBar"))[1:] if self._front_pid() == window.pid else []
        ends = [box for each in (*titles[:1], *titles[-1:]) if (box := ax.box(each)) and box.height]
        return reduce(Box.join, ends) if ends else None

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        if (bar := self.menu_bar(window)) and bar.holds(x, y):
            return True
        for each in server.shown():
            if each.box.holds(x, y):
                if each.id == window.id or self._is_popup(each, window):
                    return True
                # The Dock, the notifications and our own outline span the screen, and let most clicks through.
                is_tooltip = self._is_popup(each, window, tooltips=True)
                if each.level < _DOCK or (not is_tooltip and ax.pid_at(x, y) == each.pid):
                    return False
        return False

    def settle(self, window: Window, deadline: Deadline, seconds: float) -> bool:
        deadline.sleep(_DELIVERY)
        return bool(until(lambda: ax.answers(window.pid) or not server.pane(window.id), seconds, deadline))

    def catch_up(self, deadline: Deadline) -> None:
        """An app lists its own dialogs."""

    def selection(self, window: Window) -> str:
        if ax.is_password(field := ax.get(ax.app(window.pid), "AXFocusedUIElement")):
            raise Denied("The selection is in a password field, which I leave alone.")
        return str(ax.get(field, "AXSelectedText") or "")

    def capture(self, box: Box) -> bytes | bytearray:
        import mss
        from PIL import Image

        permissions.require(permissions.SCREEN)
        with mss.MSS() as camera:
            shot = camera.grab({"left": box.x, "top": box.y, "width": box.width, "height": box.height})
        if shot.size == box[2:]:
            return shot.raw
        # mss asks for a pixel to a point, but a Retina monitor may give more, and clicks are aimed by this picture.
        whole = Image.frombytes("RGBX", shot.size, bytes(shot.raw))
        return whole.resize(box[2:], Image.Resampling.LANCZOS).tobytes()

    def close(self) -> None:
        """Nothing is held open."""

    def _front_pid(self) -> int:
        """Spotlight takes the keys and leaves the app in front, so that one is asked only as a last resort."""
        if (pid := ax.focused_pid()) and _PANEL_SERVICE not in server.names(pid):
            return pid
        pids = dict.fromkeys(each.pid for each in server.shown() if each.level < _DOCK)
        return next((each for each in pids if ax.get(ax.app(each), "AXFrontmost")), 0)

    def _is_popup(self, pane: server.Pane, window: Window, tooltips: bool = False) -> bool:
        if pane.pid != window.pid or min(pane.box[2:]) <= 10:
            return False
        known = self._known.get(pane.pid, {}).get(pane.id)
        if tooltips:
            return pane.level > _MENU and not known
        return known.is_part and known.parent == window.id if known else pane.level == _MENU

    def _node(self, window: Window) -> ax.Node:
        return known.node if (known := self._find(window.pid, window.id)) else None

    def _find(self, pid: int, id: int) -> _Known | None:
        return self._known.get(pid, {}).get(id) or self._scan(pid).get(id)

    def _scan(self, pid: int) -> dict[int, _Known]:
        """An app that is busy keeps the windows that it had, or they would seem to have closed."""
        if (nodes := ax.get(ax.app(pid), "AXWindows")) is None and not ax.answers(pid):
            self._silent.add(pid)
        else:
            self._silent.discard(pid)
            self._known[pid] = dict(pair for node in nodes or () for pair in _family(node, 0))
        return self._known.get(pid, {})


def _family(node: ax.Node, parent: int) -> Iterator[tuple[int, _Known]]:
    """A window and its sheets, and theirs."""
    role = ax.get(node, "AXRole")
    if role not in (("AXSheet", "AXPopover") if parent else ("AXWindow",)):  # The Finder lists the desktop too.
        return
    if (id := ax.window_id(node)) in (0, parent):
        box = ax.box(node)
        id = next((each.id for each in server.shown() if each.box == box and each.id != parent), 0)
    if not id:
        return
    name, modal = ax.get(node, "AXIdentifier"), role == "AXSheet" or bool(ax.get(node, "AXModal"))
    # A minimized window calls itself a dialog.
    is_dialog = ax.get(node, "AXSubrole") in ("AXDialog", "AXSystemDialog") and not ax.get(node, "AXMinimized")
    kind: WindowKind = "file dialog" if name in _FILE_PANELS else "dialog" if modal or is_dialog else "window"
    # A sheet has no title, and opening is told from saving by that.
    title = ax.get(node, "AXTitle") or (name.removesuffix("-panel").title() if kind == "file dialog" else "")
    yield id, _Known(node, kind, parent, modal, str(title), role == "AXPopover" or name == "GoToWindow")
    for child in ax.children(node):
        yield from _family(child, id)


def _named(node: ax.Node, name: str, depth: int) -> Iterator[ax.Node]:
    for child in ax.children(node) if depth else ():
        yield from [child] if ax.get(child, "AXIdentifier") == name else _named(child, name, depth - 1)
