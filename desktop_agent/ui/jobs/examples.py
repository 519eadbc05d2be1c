"""What stands where there are no jobs yet."""

import os
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.ui.jobs.wishes import Wish
from desktop_agent.ui.kit.layout import column
from desktop_agent.ui.kit.surfaces import Empty, Tile
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.theme import Tone


class Examples(QWidget):
    chosen = Signal(Wish)

    def __init__(self) -> None:
        super().__init__()
        tidying = Wish(skill="tidy-downloads", schedule=self.tr("every Friday at 17:00"))
        backing_up = Wish(skill="backup-folder", schedule=self.tr("every weekday at 18:00"))
        filing = Wish(self.tr("copy the new file to Documents"), trigger="watch", watch="Downloads")
        proofing = Wish(skill="proofread-selection", trigger="hotkey", hotkey=("ctrl", "alt", "p"))
        ideas: list[tuple[str, Tone, str, str, Wish]] = [
            ("clock", "accent", self.tr("Tidy Downloads"), self.tr("Every Friday afternoon"), tidying),
            ("copy", "good", self.tr("Back up Documents"), self.tr("At the end of each working day"), backing_up),
            ("folder", "warn", self.tr("Keep a copy of downloads"), self.tr("As each file arrives"), filing),
            ("keyboard", "bad", self.tr("Proofread the selection"), self.tr("On a hotkey, in any app"), proofing),
        ]
        grid = QGridLayout()
        grid.setSpacing(10)
        for number, (icon, tone, title, about, wish) in enumerate(ideas[:-1] if is_wayland(os.environ) else ideas):
            grid.addWidget(Tile(icon, tone, title, about, partial(self.chosen.emit, wish)), *divmod(number, 2))
            grid.setColumnStretch(number % 2, 1)
        advice = self.tr("Approve a chore once. It is then done on time, on a hotkey, or whenever a file arrives.")
        lead = Label(self.tr("Start from an example"), "section")
        lead.setAlignment(Qt.AlignmentFlag.AlignCenter)
        column(12, Empty("jobs", self.tr("Let a chore do itself"), advice), lead, 2, grid, on=self)
