"""What concerns the window alone, and is needed before it paints."""

from typing import Literal

from PySide6.QtCore import QObject, QSettings, Signal

from desktop_agent.core.homes import data_folder

Key = Literal[
    "theme", "systems_theme", "language", "geometry", "welcomed", "told_of_closing", "told_of_hotkey", "told_of_login"
]


class Preferences(QObject):
    changed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = QSettings(str(data_folder() / "window.ini"), QSettings.Format.IniFormat, self)

    def get(self, key: Key) -> str:
        """Empty until it is set. For the theme and the language, that means the system's."""
        return str(self._settings.value(key, ""))

    def set(self, key: Key, value: str) -> None:
        if value != self.get(key):
            self._settings.setValue(key, value)
            self.changed.emit(key)
