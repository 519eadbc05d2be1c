"""What every piece of an exhibit is shown with."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from os.path import lexists
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop_agent.core.files import Places
from desktop_agent.core.result import Result
from desktop_agent.ui.exhibits.opening import Opener
from desktop_agent.ui.shell import Shell

translate = QCoreApplication.translate


@dataclass(frozen=True)
class Setting:
    result: Result
    places: Places
    shell: Shell
    opener: Opener

    def copy(self, text: str, told: str = "") -> None:
        QGuiApplication.clipboard().setText(text)
        self.shell.tell(told or translate("Exhibit", "Copied"))

    def place(self, folder: Path) -> str:
        return translate("Exhibit", "Home") if folder == self.places.home else self.places.show(folder)


class Lookout(QObject):
    """Tells which of the files in view have gone: as its widget is shown, and after a later run or an undo."""

    looked = Signal(object)
    """For each of those files, whether it is there."""

    def __init__(self, widget: QWidget, setting: Setting, in_view: Callable[[], Iterable[Path]]) -> None:
        super().__init__(widget)
        self._widget, self._backend, self._in_view = widget, setting.shell.backend, in_view
        self._is_looking = self._is_stale = False
        widget.installEventFilter(self)
        self._backend.changed.connect(self.look)
        setting.opener.missed.connect(self.look)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.look()
        return False

    def look(self) -> None:
        self._is_stale = self._is_looking
        if self._widget.isVisible() and not self._is_looking and (paths := [*self._in_view()]):
            self._is_looking = True
            self._backend.task(self, partial(_presence, paths), self._tell)

    def _tell(self, presence: dict[Path, bool]) -> None:
        self._is_looking = False
        self.looked.emit(presence)
        if self._is_stale:
            self.look()


def _presence(paths: Iterable[Path]) -> dict[Path, bool]:
    return {path: lexists(path) for path in paths}
