"""What a new conversation shows: things to try."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Notice, Tile
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.theme import Tone

WIDEST = 760


class Greeting(QWidget):
    suggested = Signal(str)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._notice = shell, Notice()
        title = Label(self.tr("What shall I take off your hands?"), "hero", wraps=True)
        promise = Label(self.tr("You see the plan before anything changes."), "muted", wraps=True)
        for label in (title, promise):
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        ideas: list[tuple[str, Tone, str, str]] = [
            ("folder", "accent", self.tr("Tidy up"), self.tr("Sort Downloads by type")),
            ("search", "good", self.tr("Find things"), self.tr("Find the files over 100 MB in Downloads")),
            ("file", "warn", self.tr("Work on documents"), self.tr("Merge the PDFs in Downloads into all.pdf")),
            ("jobs", "bad", self.tr("Put it on a schedule"), self.tr("Every Friday at 17:00, zip Documents")),
        ]
        grid = QGridLayout()
        grid.setSpacing(10)
        for number, (icon, tone, topic, request) in enumerate(ideas):
            tile = Tile(icon, tone, topic, request, partial(self.suggested.emit, request))
            tile.setAccessibleName(request)
            tile.setAccessibleDescription(topic)
            grid.addWidget(tile, *divmod(number, 2))
            grid.setColumnStretch(number % 2, 1)
        middle = boxed(column(None, title, promise, 18, grid, None, self._notice))
        middle.setMaximumWidth(WIDEST)
        row(None, (middle, 10_000), None, gap=0, margins=(28, 16, 28, 10), on=self)
        shell.preferences.changed.connect(self._invite)
        self._invite()

    def _invite(self) -> None:
        preferences = self._shell.preferences
        self._notice.put(
            ""
            if preferences.get("welcomed")
            else self.tr("New here? Check what works on this computer, and try a chore."),
            "accent",
            (self.tr("Get started"), partial(self._shell.go, "welcome")),
            (self.tr("Not now"), partial(preferences.set, "welcomed", "yes")),
        )
