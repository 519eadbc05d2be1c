"""What the window server knows, which needs no app to answer. All is in points, from the main monitor's top left."""

from typing import Any, NamedTuple

import AppKit
import objc
import Quartz

from desktop_agent.core.screen import Box


class Pane(NamedTuple):
    """Anything that is drawn: a window, a menu, the Dock."""

    id: int
    pid: int
    level: int
    box: Box
    is_shown: bool


def shown() -> list[Pane]:
    """Topmost first."""
    return [each for each in _panes(Quartz.kCGWindowListOptionOnScreenOnly) if each.is_shown]


def every() -> list[Pane]:
    return _panes(Quartz.kCGWindowListOptionAll)


def pane(id: int) -> Pane | None:
    # Asking for one window finds only those on the screen.
    found = _panes(Quartz.kCGWindowListOptionIncludingWindow, id) or every()
    return next((each for each in found if each.id == id), None)


def monitors() -> list[Box]:
    _, ids, count = Quartz.CGGetActiveDisplayList(16, None, None)
    frames = map(Quartz.CGDisplayBounds, ids[:count])
    return [Box(*map(round, (each.origin.x, each.origin.y, each.size.width, each.size.height))) for each in frames]


def scale() -> float:
    mode = Quartz.CGDisplayCopyDisplayMode(Quartz.CGMainDisplayID())
    return float(Quartz.CGDisplayModeGetPixelWidth(mode) / Quartz.CGDisplayModeGetWidth(mode))


def is_in_dock(pid: int) -> bool:
    app = _running(pid)
    return app is not None and bool(app.activationPolicy() == AppKit.NSApplicationActivationPolicyRegular)


def names(pid: int) -> tuple[str, ...]:
    """Its bundle's name on the disk, which is the same in every language, and its id."""
    if (app := _running(pid)) is None or app.bundleURL() is None:
        return ()
    return str(app.bundleURL().lastPathComponent()).removesuffix(".app"), str(app.bundleIdentifier() or "")


def _running(pid: int) -> Any:
    # NSWorkspace's own list is brought up to date only by a run loop, and the worker has none.
    with objc.autorelease_pool():
        return AppKit.NSRunningApplication.runningApplicationWithProcessIdentifier_(pid)


def _panes(option: int, id: int = 0) -> list[Pane]:
    with objc.autorelease_pool():
        return [
            Pane(
                int(each["kCGWindowNumber"]),
                int(each["kCGWindowOwnerPID"]),
                int(each["kCGWindowLayer"]),
                Box(*(round(each["kCGWindowBounds"][side]) for side in ("X", "Y", "Width", "Height"))),
                bool(each.get("kCGWindowIsOnscreen") and each["kCGWindowAlpha"]),
            )
            for each in Quartz.CGWindowListCopyWindowInfo(option, id) or ()
            if each["kCGWindowLayer"] >= 0  # Below are the wallpaper and the desktop's icons.
        ]
