"""What the agent sees in one window."""

import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop_agent.app import trials
from desktop_agent.core.errors import AgentError
from desktop_agent.core.screen import Box, View
from desktop_agent.ui import phrases
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Switch
from desktop_agent.ui.kit.layout import row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.settings.wording import translate
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.theme import colour

_AT_ONCE = 200


@dataclass(frozen=True)
class _Sight:
    view: View
    png: bytes
    image: QImage


class LookDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, shell: Shell, window: str) -> None:
        title, verb = translate("LookDialog", "What the agent sees"), translate("LookDialog", "Close")
        super().__init__(parent, title, verb, lambda: self.accept(), width=840)
        self._shell, self._window = shell, window
        self._sight: _Sight | None = None
        self._looks = 0
        self._picture, self._rows, self._about = _Picture(), Rows(self.tr("What it found")), Line(window, "muted")
        self._pixels = Switch(self.tr("Read the pixels only"), lambda _: self._look())
        self._save = Button(self.tr("Save the picture…"), self._offer_to_save)
        again = Button(self.tr("Look again"), self._look, "again")
        self._rows.setFixedWidth(280)
        self.body.addLayout(row((self._about, 1), Label(self.tr("Read the pixels only")), self._pixels))
        self.body.addLayout(row((self._picture, 1), self._rows, gap=12), 1)
        self.buttons.insertLayout(0, row(again, self._save))
        self.cancel.hide()
        self._rows.chosen.connect(self._point)
        self._rows.wants_more.connect(self._list_more)
        self.resize(parent.window().size().boundedTo(QSize(1100, 760)) - QSize(60, 40))
        self._look()

    def _look(self) -> None:
        def see() -> _Sight:
            with backend.client.at_hand() as agent, tempfile.TemporaryDirectory() as folder:
                view = trials.look(agent, self._window, ocr_only, file := Path(folder, "marked.png"))
                return _Sight(view, png := file.read_bytes(), QImage.fromData(png))

        backend, ocr_only, number = self._shell.backend, self._pixels.isChecked(), self._looks + 1
        self._looks = number
        self._save.setEnabled(False)
        self.notice.put(self.tr("Looking…"), "muted")
        backend.task(self, see, lambda sight: self._show(sight) if number == self._looks else None, self._fail)

    def _show(self, sight: _Sight) -> None:
        self._sight, view = sight, sight.view
        self._picture.put(sight.image)
        self._rows.put([])
        self._list_more()
        self._save.setEnabled(True)
        self._about.setText(self.tr("%n thing(s) in {window}", "", len(view.elements)).format(window=view.window.title))
        empty = "" if view.elements else self.tr("Nothing could be read there. Try reading the pixels.")
        self.notice.put(view.note or empty, "muted")
        self._come_back()

    def _fail(self, error: AgentError) -> None:
        self.notice.put(without_commands(error))
        self._come_back()

    def _come_back(self) -> None:
        """Looking brings the other window to the front."""
        self._shell.summon()
        self.activateWindow()

    def _list_more(self) -> None:
        elements = self._sight.view.elements[: len(self._rows.rows) + _AT_ONCE] if self._sight else ()
        self._rows.put(
            [
                Row(
                    str(number),
                    f"{number}  {each.name or each.value}",
                    phrases.joined(each.role, each.value if each.name else ""),
                    badge=self.tr("Pixels") if each.source == "ocr" else "",
                )
                for number, each in enumerate(elements, 1)
            ]
        )

    def _point(self, number: str) -> None:
        if self._sight:
            box, origin = self._sight.view.elements[int(number) - 1].box, self._sight.view.window.box
            self._picture.point(box._replace(x=box.x - origin.x, y=box.y - origin.y))

    def _offer_to_save(self) -> None:
        def save(paths: Sequence[Path]) -> None:
            saved = self.tr("Saved as {file}.").format(file=paths[0])
            self._shell.backend.task(
                self, lambda: paths[0].write_bytes(png), lambda _: self.notice.put(saved, "good"), self.refuse
            )

        png = self._sight.png if self._sight else b""
        dialogs.choose(self, self.tr("Save the picture"), "new file", save, self.tr("Pictures (*.png)"), "seen.png")


class _Picture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._image = QImage()
        self._box: Box | None = None
        self.setAccessibleName(self.tr("The window, with what was found marked on it"))
        self.setMinimumHeight(240)

    def put(self, image: QImage) -> None:
        self._image = image
        self.point(None)

    def point(self, box: Box | None) -> None:
        self._box = box
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(colour("muted_soft"))
            painter.drawRoundedRect(self.rect(), 10, 10)
            if self._image.isNull():
                return
            whole = QSizeF(self._image.size())
            scale = min(1, (self.width() - 20) / whole.width(), (self.height() - 20) / whole.height())
            painter.translate((self.width() - whole.width() * scale) / 2, (self.height() - whole.height() * scale) / 2)
            painter.scale(scale, scale)
            painter.drawImage(0, 0, self._image)
            if self._box:
                painter.setPen(QPen(colour("primary"), 3 / scale))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(*self._box).adjusted(-3, -3, 3, 3), 4, 4)
