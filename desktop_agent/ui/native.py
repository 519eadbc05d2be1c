"""Whether Qt's windows are the system's own, so that the desktop code knows them by their ids."""

from PySide6.QtGui import QGuiApplication


def has_native_windows() -> bool:
    return QGuiApplication.platformName() in ("xcb", "windows", "cocoa")
