"""Whether Qt's windows are the system's own, so that the desktop code knows them by their ids."""

import os

from PySide6.QtGui import QGuiApplication

from desktop_agent.desktop.wayland.session import is_wayland


def has_native_windows() -> bool:
    return QGuiApplication.platformName() in ("xcb", "windows", "cocoa") and not is_wayland(os.environ)
