"""The windows and the pixels of the user's desktop."""

import sys
import time
from contextlib import suppress
from functools import reduce

assert sys.platform == "win32"

import pywintypes
import win32api
import win32con
import win32gui
import win32process

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.core.screen import Box, Window, WindowKind
from desktop_agent.desktop.protocols import Facts
from desktop_agent.desktop.waiting import until
from desktop_agent.desktop.windows import calls, entries, session
from desktop_agent.desktop.windows.traits import DIALOG, STORE_FRAME, Role, Traits

_FILE_VIEWS = {"DUIViewWndClassName", "SHELLDLL_DefView", "SHBrowseForFolder ShellNameSpace Control"}
_RUN_FIELD = 12298
_BREATH = 0.06


class WindowsDisplay:
    def name(self) -> str:
        return f"Windows build {sys.getwindowsversion().build}"

    def monitors(self) -> list[Box]:
        return [_box(edges) for *_, edges in win32api.EnumDisplayMonitors()]

    def screen(self) -> Box:
        return reduce(Box.join, self.monitors())

    def scale(self) -> float:
        return calls.main_dpi() / 96

    def ids(self) -> list[int]:
        return list(filter(self.exists, _stack()))

    def facts(self, id: int) -> Facts | None:
        if not (traits := _traits(id)) or traits.role not in ("window", "dialog"):
            return None
        with suppress(pywintypes.error):
            kind: WindowKind = "dialog" if traits.role == "dialog" else "window"
            parts = _parts(id) if traits.class_name == DIALOG else {}
            if _FILE_VIEWS.intersection(parts.values()):
                kind = "file dialog"
            owner, is_minimized = win32gui.GetWindow(id, win32con.GW_OWNER), win32gui.IsIconic(id)
            return Facts(
                title=win32gui.GetWindowText(id),
                # A minimized window is parked far off the screen.
                box=_box(win32gui.GetWindowPlacement(id)[4]) if is_minimized else _frame(id),
                pid=self.pid(id),
                classes=self._classes(id, traits, parts),
                kind=kind,
                parent=owner if self.exists(owner) else 0,
                modal=traits.blocks_owner,
                is_shown=not (is_minimized or traits.cloaked),
            )
        return None

    def exists(self, id: int) -> bool:
        return _role(id) in ("window", "dialog")

    def pid(self, id: int) -> int:
        thread, pid = win32process.GetWindowThreadProcessId(id)
        return pid if thread else 0

    def active(self) -> int:
        front = win32gui.GetForegroundWindow()
        # Some menus take the foreground from the window that they belong to.
        with suppress(pywintypes.error):
            while _role(front) == "pop-up":
                front = win32gui.GetWindow(front, win32con.GW_OWNER)
        return front if self.exists(front) else 0

    def has_focus(self, window: Window) -> bool:
        """Every input follows this question, so here an app that would never get it is refused."""
        _require_reach(window)
        return self.active() == window.id and not win32gui.IsIconic(window.id)

    def is_edited(self, window: Window) -> bool:
        return False

    def reveal(self, id: int) -> None:
        """Windows goes to a window's virtual desktop by itself."""

    def request_focus(self, id: int) -> None:
        if win32gui.IsIconic(id):
            calls.restore(id)
        with suppress(pywintypes.error):
            # Whoever sent the last input may choose the foreground. This one neither moves nor presses anything.
            win32api.mouse_event(0, 0, 0, 0, 0)
            win32gui.SetForegroundWindow(id)

    def request_close(self, window: Window) -> None:
        _require_reach(window)
        if win32gui.IsWindowEnabled(window.id):  # Behind a modal dialog, its close button is dead too.
            with suppress(pywintypes.error):
                win32gui.PostMessage(window.id, win32con.WM_SYSCOMMAND, win32con.SC_CLOSE, 0)

    def popups(self, window: Window, tooltips: bool = False) -> list[Box]:
        found, screen = [], self.screen()
        for id in _stack():
            if id == window.id:
                break
            if _role(id) == ("tooltip" if tooltips else "pop-up") and self._belongs(id, window):
                with suppress(pywintypes.error):
                    if (box := _frame(id).clip(screen)) and min(box[2:]) > 10:
                        found.append(box)
        return found

    def menu_bar(self, window: Window) -> Box | None:
        return None

    def shows_at(self, window: Window, x: int, y: int) -> bool:
        with suppress(pywintypes.error):
            top = win32gui.GetAncestor(win32gui.WindowFromPoint((x, y)), win32con.GA_ROOT)
            return top == window.id or (_role(top) == "pop-up" and self._belongs(top, window))
        return False

    def settle(self, window: Window, deadline: Deadline, seconds: float) -> bool:
        """A sent message overtakes queued input, so an answer proves little unless another follows a moment later."""

        def answers() -> bool:
            try:
                win32gui.SendMessageTimeout(window.id, win32con.WM_NULL, 0, 0, win32con.SMTO_ABORTIFHUNG, 200)
            except pywintypes.error:
                return not win32gui.IsWindow(window.id)
            return True

        def is_at_rest() -> bool:
            asked = time.monotonic()
            if not answers():
                return False
            deadline.sleep(_BREATH)
            return answers() and time.monotonic() - asked < 4 * _BREATH

        # One that is always slow, as a game is, is not frozen.
        return bool(until(is_at_rest, min(seconds, 2), deadline) or until(answers, max(0, seconds - 2), deadline))

    def catch_up(self, deadline: Deadline) -> None:
        """A window is listed as soon as it is shown."""

    def selection(self, window: Window) -> str:
        from desktop_agent.desktop.windows.selection import selected

        _require_reach(window)
        return selected(window.id, self.active() == window.id)

    def capture(self, box: Box) -> bytearray:
        import mss

        try:
            with mss.MSS() as screen:
                return screen.grab((box.x, box.y, box.right, box.bottom)).raw
        except mss.ScreenShotError as error:
            raise Failed("Windows gives no picture of the screen. Is it locked?", "unavailable") from error

    def close(self) -> None:
        """Nothing is held."""

    def _belongs(self, popup: int, window: Window) -> bool:
        with suppress(pywintypes.error):
            return self.pid(popup) == window.pid or win32gui.GetAncestor(popup, win32con.GA_ROOTOWNER) == window.id
        return False

    def _classes(self, id: int, traits: Traits, parts: dict[int, str]) -> list[str]:
        # A console claims to be the program that runs in it, and the Run dialog to be the file manager.
        if traits.class_name == "ConsoleWindowClass":
            return [entries.CONSOLE]
        if parts.get(_RUN_FIELD) == "ComboBox":
            return [entries.RUN_DIALOG]
        store_id = _framed_app(id) if traits.class_name == STORE_FRAME else session.store_id(self.pid(id))
        return [entries.store_key(store_id)] if store_id else []


def _require_reach(window: Window) -> None:
    if session.outranks_us(window.pid):
        raise Failed(
            f"{window.app.name} runs as administrator, so Windows would drop my clicks and keys. I sent none. "
            'Start it without "Run as administrator", or do this step yourself.',
            "refused",
        )


def _stack() -> list[int]:
    found: list[int] = []
    win32gui.EnumWindows(lambda id, _: found.append(id), None)
    return found


def _traits(id: int) -> Traits | None:
    with suppress(pywintypes.error):
        if id and win32gui.IsWindowVisible(id) and min(_box(win32gui.GetWindowRect(id))[2:]) > 1:
            owner = win32gui.GetWindow(id, win32con.GW_OWNER)
            is_owned = bool(owner and win32gui.IsWindowVisible(owner) and _box(win32gui.GetWindowRect(owner)).width)
            return Traits(
                win32gui.GetClassName(id) or "",
                win32gui.GetWindowLong(id, win32con.GWL_STYLE),
                win32gui.GetWindowLong(id, win32con.GWL_EXSTYLE),
                calls.cloaked(id),
                is_owned,
                is_owned and not win32gui.IsWindowEnabled(owner),
            )
    return None


def _role(id: int) -> Role:
    return traits.role if (traits := _traits(id)) else "nothing"


def _parts(dialog: int) -> dict[int, str]:
    """The class of each control, by its id in the dialog or, where several share that, by its handle."""
    controls: list[int] = []
    found: dict[int, str] = {}
    with suppress(pywintypes.error):
        win32gui.EnumChildWindows(dialog, lambda id, _: controls.append(id), None)
    for id in controls:
        with suppress(pywintypes.error):
            number = win32gui.GetWindowLong(id, win32con.GWL_ID)
            found[id if number in found else number] = win32gui.GetClassName(id) or ""
    return found


def _framed_app(frame: int) -> str:
    """One process draws the frames of all the older Store apps, and labels each with its app."""
    from win32com.propsys import propsys, pscon

    with suppress(pywintypes.com_error):
        store = propsys.SHGetPropertyStoreForWindow(frame, propsys.IID_IPropertyStore)
        return str(store.GetValue(pscon.PKEY_AppUserModel_ID).GetValue() or "")
    return ""


def _frame(id: int) -> Box:
    return _box(calls.frame(id) or win32gui.GetWindowRect(id))


def _box(edges: tuple[int, int, int, int]) -> Box:
    left, top, right, bottom = edges
    return Box(left, top, right - left, bottom - top)
