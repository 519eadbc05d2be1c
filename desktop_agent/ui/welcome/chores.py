"""Requests to try first, on sample files that are made only when one is chosen."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.app.samples import FOLDER, make_samples
from desktop_agent.core.errors import AgentError
from desktop_agent.core.events import Request
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit.layout import column
from desktop_agent.ui.kit.surfaces import Glyph, Notice, Tile
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.settings.downloads import Downloads
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.theme import Tone


class FirstChore(QWidget):
    chosen = Signal(object)
    """A Request."""
    wants_model = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._backend, self._downloads, self._notice = shell.backend, Downloads.of(shell), Notice()
        self._is_making = False
        ideas: list[tuple[str, Tone, str, str]] = [
            (
                "folder",
                "accent",
                self.tr("Sort {folder} by type"),
                self.tr("Puts each kind of file in a folder of its own"),
            ),
            ("file", "warn", self.tr("Merge the PDFs in {folder} into all.pdf"), self.tr("Makes one document of two")),
            (
                "search",
                "good",
                self.tr("Find the pictures in {folder}"),
                self.tr("Only looks, so it needs no approval"),
            ),
        ]
        self._tiles = [self._tile(*idea) for idea in ideas]
        words = self.tr("Choosing one makes a new folder of sample files in your home folder, and works only in that.")
        promise = Label(words, "caption", wraps=True)
        promise.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column(self._notice, *self._tiles, 2, promise, gap=10, on=self)
        self._backend.state_changed.connect(self._show_state)
        self._downloads.changed.connect(self._show_state)
        self._show_state()

    def focus_first(self) -> bool:
        self._tiles[0].setFocus()
        return self._tiles[0].isEnabled()

    def _tile(self, icon: str, tone: Tone, request: str, about: str) -> Tile:
        tile = Tile(icon, tone, request.format(folder=FOLDER), about, partial(self._try, request))
        tile.body.addWidget(Glyph("right", "faint"))
        return tile

    def _show_state(self) -> None:
        state, is_coming = self._backend.state, self._downloads.is_busy
        text = {
            "no_model": self.tr("You can try one as soon as the first model has arrived.")
            if is_coming
            else self.tr("A chore needs a model, and there is none yet."),
            "trouble": without_commands(self._backend.trouble),
        }.get(state, "")
        for tile in self._tiles:
            tile.setEnabled(not text)
        if text != self._notice.text():
            offers = [] if is_coming else [(self.tr("Pick a model"), self.wants_model.emit)]
            self._notice.put(text, "accent" if is_coming else "warn", *offers)

    def _try(self, request: str) -> None:
        def made(folder: Path) -> None:
            self._is_making = False
            self.chosen.emit(Request(request.format(folder=folder.name), folder.parent))

        if not self._is_making:
            self._is_making = True
            self._backend.task(self, lambda: make_samples(Path.home()), made, self._fail)

    def _fail(self, error: AgentError) -> None:
        self._is_making = False
        self._notice.put(str(error))
