"""What the sections are made of."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QApplication, QWidget

from desktop_agent.app.config import RANGES, Config
from desktop_agent.ui.kit.controls import Button, Field
from desktop_agent.ui.kit.layout import Part, Scroller, clear, column, row
from desktop_agent.ui.kit.surfaces import Card, Rule
from desktop_agent.ui.kit.text import Label, Line, announce, restyle
from desktop_agent.ui.settings.stored import Stored
from desktop_agent.ui.settings.wording import translate
from desktop_agent.ui.shell import Shell

WIDEST = 780


class Section(Scroller):
    def __init__(self, shell: Shell) -> None:
        super().__init__(gap=8, margins=(28, 4, 28, 24), widest=WIDEST)
        self.shell, self.backend, self.stored = shell, shell.backend, Stored.of(shell.backend)
        self._configured: list[QWidget] = []
        self.stored.changed.connect(self.follow)
        self.verticalScrollBar().rangeChanged.connect(self._make_room)

    def add(self, title: str, *parts: Part, controls: tuple[QWidget, ...] = ()) -> None:
        top = row(2, (Label(title, "strong"), 1), *controls)
        self.body.addLayout(column(10, top, *parts))

    def configured(self, group: "Group") -> "Group":
        """It can be used only while config.toml loads."""
        self._configured.append(group)
        return group

    def follow(self) -> None:
        for each in self._configured:
            each.setEnabled(bool(self.stored.config))
        if self.stored.config:
            self.show_config(self.stored.config)

    def show_config(self, config: Config) -> None:
        """Called each time that it has been read."""

    def refresh(self) -> None:
        """For what is not in config.toml."""

    def _make_room(self, _: int, most: int) -> None:
        """So that the column stays under the tabs, whether or not there is a scroll bar."""
        self.setViewportMargins(0, 0, -self.verticalScrollBar().sizeHint().width() if most else 0, 0)


class Group(Card):
    """Rows with a rule between each two."""

    def __init__(self, *rows: QWidget) -> None:
        super().__init__(gap=0, margins=0)
        self.put(*rows)

    def put(self, *rows: QWidget) -> None:
        clear(self.body)
        for number, each in enumerate(rows):
            if number:
                self.body.addWidget(Rule())
            self.body.addWidget(each)


class Setting(QWidget):
    """A name, a few words about it, and its controls. What is wrong with a value is said beneath."""

    def __init__(self, title: str, about: str | Label, *controls: Part) -> None:
        super().__init__()
        self.about = about if isinstance(about, Label) else Label(about, "caption", wraps=True)
        self._complaint = Label(role="caption", wraps=True)
        restyle(self._complaint, complaint=True)
        words = column(Label(title, wraps=True), self.about, self._complaint, gap=2)
        row((words, 1), 12, *controls, margins=(16, 11, 14, 11), on=self)
        self._complaint.hide()

    def complain(self, text: object = "") -> None:
        self._complaint.setText(str(text))
        self._complaint.setVisible(bool(text))
        if text:
            announce(self, str(text))


class Number(Setting):
    """A whole number in config.toml, saved when it is left. Empty means the default, which `hint` names."""

    def __init__(self, stored: Stored, section: str, key: str, title: str, about: str, hint: str) -> None:
        field = Field(title, hint=hint)
        super().__init__(title, about, field)
        self._field, self._range = field, RANGES[key]
        self._save: Callable[[int | None], None] = lambda value: stored.change(section, {key: value})
        field.setFixedWidth(116)
        field.setAlignment(Qt.AlignmentFlag.AlignRight)
        field.editingFinished.connect(self._finish)

    def show_value(self, value: int | None) -> None:
        if not self._field.isModified() and self._field.text() != (text := "" if value is None else str(value)):
            self._field.setText(text)

    def _finish(self) -> None:
        text, (least, most) = self._field.text().strip(), self._range
        if text and not (text.isdecimal() and len(text) < 12 and least <= int(text) <= most):
            advice = self.tr("Not saved. Give a whole number from {least} to {most}, or leave it empty.")
            self.complain(advice.format(least=least, most=f"{most:,}"))
        elif self._field.isModified():
            self.complain()
            self._field.setModified(False)
            self._save(int(text) if text else None)


def command_box(shell: Shell, command: str, copied: str) -> QWidget:
    """`copied` says what to do with it."""

    def copy() -> None:
        QApplication.clipboard().setText(command)
        shell.tell(copied)

    button = Button(translate("Settings", "Copy"), copy, "copy", "ghost")
    button.setAccessibleName(translate("Settings", "Copy {command}").format(command=command))
    line = Line(command, "mono", Qt.TextElideMode.ElideMiddle)  # Long ones differ only at their ends.
    restyle(box := Card(row((line, 1), button), margins=(12, 2, 2, 2)), command=True)
    return box


def open_outside(shell: Shell, path: Path) -> None:
    if not QDesktopServices.openUrl(QUrl.fromLocalFile(path)):
        advice = translate("Settings", "No app here opens {path}. Open it from your file manager or editor.")
        shell.tell(advice.format(path=path), "warn")
