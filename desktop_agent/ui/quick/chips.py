"""The window and the selection that the bar was called from."""

import re

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.desktop.front import Origin
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import Flow
from desktop_agent.ui.kit.text import restyle, shortened, tip_text

_GLIMPSE = 36
_FOLDERS = re.compile(r"^~?/.*/")


class Chips(QWidget):
    """It keeps only the selection's first words. A run that wants the rest reads it itself, through the gate."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.title = self.app = self.glimpse = ""
        self._window = Button("", self._drop_window, "window", "chip")
        self._selection = Button("", self._drop_selection, "selection", "chip")
        self.setLayout(Flow(self._window, self._selection, gap=6))
        self._show()

    def put(self, origin: Origin | None) -> None:
        # An editor marks its title as soon as the text has changed.
        self.title, self.app = (origin.window.title.strip("*•● "), origin.window.app.name) if origin else ("", "")
        words = " ".join(origin.selection[:1000].split()) if origin else ""
        self.glimpse = words if len(words) <= _GLIMPSE else f"{words[:_GLIMPSE].rstrip()}…"
        self._show()

    def light(self, window: bool, selection: bool) -> None:
        """Marks what the chosen row would use."""
        restyle(self._window, used=window)
        restyle(self._selection, used=selection)

    def drop_last(self) -> None:
        self._drop_selection() if self.glimpse else self._drop_window()

    def _drop_window(self) -> None:
        self.put(None)

    def _drop_selection(self) -> None:
        self.glimpse = ""
        self._show()

    def _show(self) -> None:
        chips = (
            (self._window, self.title, shortened(_FOLDERS.sub("", self.title)), self.tr("Leave out the window")),
            (self._selection, self.glimpse, f"“{self.glimpse}”", self.tr("Leave out the selection")),
        )
        for chip, whole, words, name in chips:
            chip.setText(f"{words}  ✕")
            chip.setAccessibleName(name)
            chip.setAccessibleDescription(whole)
            chip.setToolTip(tip_text(name))
            chip.setVisible(bool(whole))
        self.changed.emit()
