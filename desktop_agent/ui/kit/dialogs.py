"""Dialogs. None of them blocks: each is opened, and calls back."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from desktop_agent.ui.kit.controls import ENTER, Button, Field, Kind
from desktop_agent.ui.kit.layout import Part, column, row
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.kit.tabbing import move_focus
from desktop_agent.ui.kit.text import Label, Passage


class Dialog(QDialog):
    """`on_confirm` must call `accept` when it has succeeded, or `refuse`, which keeps what was typed."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        verb: str,
        on_confirm: Callable[[], object],
        *parts: Part,
        kind: Kind = "primary",
        width: int = 460,
    ) -> None:
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(width)
        self._is_risky = kind == "danger"
        self.body, self.notice = column(*parts, gap=10), Notice()
        self.cancel, self.confirm = Button(self.tr("Cancel"), self.reject), Button(verb, on_confirm, kind=kind)
        self.buttons = row(None, self.cancel, self.confirm)
        column(
            Label(title, "heading", wraps=True),
            (self.body, 1),
            self.notice,
            2,
            self.buttons,
            gap=12,
            margins=22,
            on=self,
        )

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def refuse(self, error: object) -> None:
        self.confirm.setEnabled(True)
        self.notice.put(str(error))

    def event(self, event: QEvent) -> bool:
        """Text knows its height only once it has a width, so a dialog with nothing to stretch keeps fitting it."""
        is_handled = super().event(event)
        is_laid_out = event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Show)
        if is_laid_out and not self.body.expandingDirections() & Qt.Orientation.Vertical:
            self.resize(self.width(), self.heightForWidth(self.width()))
        return is_handled

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and not (self._is_risky or event.isAutoRepeat()):
            self.confirm.click()
        else:
            super().keyPressEvent(event)


def confirm(parent: QWidget, title: str, text: str, verb: str, then: Callable[[], object]) -> None:
    """For what cannot be taken back. Enter does not confirm it."""

    def confirmed() -> None:
        dialog.accept()
        then()

    dialog = Dialog(parent, title, verb, confirmed, Passage(title, text, "muted", 320), kind="danger")
    dialog.cancel.setFocus()
    dialog.open()


def ask_text(
    parent: QWidget, title: str, name: str, verb: str, then: Callable[[str, Dialog], object], text: str = ""
) -> None:
    field = Field(name, text)
    field.selectAll()
    dialog: Dialog = Dialog(
        parent,
        title,
        verb,
        lambda: field.text().strip() and then(field.text().strip(), dialog),
        Label(name, "muted"),
        field,
    )
    field.setFocus()
    dialog.open()


def choose(
    parent: QWidget,
    title: str,
    what: Literal["file", "files", "folder", "new file"],
    then: Callable[[list[Path]], object],
    kinds: str = "",
    name: str = "",
) -> None:
    """`kinds` is a filter such as "Skills (*.yaml)"."""
    modes = QFileDialog.FileMode
    dialog = QFileDialog(parent.window(), title, str(Path.home() / name), kinds)
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(
        {"file": modes.ExistingFile, "files": modes.ExistingFiles, "folder": modes.Directory}.get(what, modes.AnyFile)
    )
    if what == "new file":
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.filesSelected.connect(lambda names: then([*map(Path, names)]))
    dialog.open()
