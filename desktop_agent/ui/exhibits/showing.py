"""One step's whole result."""

from collections import deque

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from desktop_agent.core.exhibits import Citation, Corrections, Excerpt, Exhibit, Figures, Grid, Listing, Picture, Words
from desktop_agent.core.files import Entry, Places
from desktop_agent.core.result import Result
from desktop_agent.ui.exhibits import texts
from desktop_agent.ui.exhibits.files import FEW, FileRow, files
from desktop_agent.ui.exhibits.opening import Opener
from desktop_agent.ui.exhibits.panels import GridPanel
from desktop_agent.ui.exhibits.picture import Thumbnail
from desktop_agent.ui.exhibits.setting import Setting
from desktop_agent.ui.kit.layout import boxed, column
from desktop_agent.ui.shell import Shell


def exhibit(result: Result, places: Places, shell: Shell) -> QWidget:
    return _Pieces(result, places, shell)


class _Pieces(QWidget):
    """They are built one at a time, so that a result with many does not hold up the window."""

    def __init__(self, result: Result, places: Places, shell: Shell) -> None:
        super().__init__()
        self._setting = Setting(result, places, shell, Opener(self, shell))
        self._left, self._layout = deque(result.shown or _plain(result)), column(gap=10, on=self)
        if self._left and not isinstance(self._left[0], Words):
            self._layout.setContentsMargins(0, 5, 0, 0)  # A frame needs more air above it than a sentence does.
        self._go_on()

    def _go_on(self) -> None:
        if not self._left:
            return
        self._layout.addWidget(_widget(self._left.popleft(), self._setting))
        if self._left:
            QTimer.singleShot(0, self, self._go_on)


def _plain(result: Result) -> list[Exhibit]:
    """For a skill that gives only its reply, and for the runs of older releases."""
    pieces: list[Exhibit] = [Words(result.reply)] * bool(result.reply)
    if result.files and result.status == "ok":
        pieces.append(Listing((), len(result.files), len(result.files) > FEW))
    return pieces


def _widget(piece: Exhibit, setting: Setting) -> QWidget:
    match piece:
        case Words():
            return texts.words(piece, setting)
        case Excerpt():
            return texts.ExcerptPanel(piece, setting)
        case Figures():
            return texts.figures(piece, setting)
        case Citation():
            return texts.Quote(piece, setting)
        case Corrections():
            return texts.CorrectionList(piece)
        case Grid():
            return GridPanel(piece, setting)
        case Listing():
            return files(piece, setting)
        case Picture(path):
            return boxed(column(Thumbnail(path, setting), FileRow(Entry(path), setting)))
