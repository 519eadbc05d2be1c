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
from desktop_agent.ui.latest import Latest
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
        self._widget, self._in_view = widget, in_view
        self._looking = Latest(self, setting.shell.backend)
        widget.installEventFilter(self)
        setting.shell.backend.changed.connect(self.look)
        setting.opener.missed.connect(self.look)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Show:
            self.look()
        return False

    def look(self) -> None:
        if self._widget.isVisible() and (paths := [*self._in_view()]):
            self._looking.task(partial(_presence, paths), self.looked.emit)


def _presence(paths: Iterable[Path]) -> dict[Path, bool]:
    return {path: lexists(path) for path in paths}
