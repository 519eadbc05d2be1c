"""The first run: from nothing to a first chore, in three steps. It can be left at any time."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QLabel, QStackedWidget, QWidget

from desktop_agent.core.events import Request
from desktop_agent.ui import icons
from desktop_agent.ui.kit.controls import Button, Tabs
from desktop_agent.ui.kit.layout import Scroller, boxed, column, row
from desktop_agent.ui.kit.surfaces import Rule
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.settings.downloads import DownloadPanel
from desktop_agent.ui.settings.findings import Findings
from desktop_agent.ui.shell import Page, Shell
from desktop_agent.ui.welcome.chores import FirstChore
from desktop_agent.ui.welcome.picking import ModelPicker

_WIDEST = 720
_STEPS = ("model", "checks", "chore")


class WelcomePage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._picker, self._stack = ModelPicker(shell), QStackedWidget()
        self._built: dict[str, Scroller] = {}
        names = self.tr("1  Model"), self.tr("2  Checks"), self.tr("3  First chore")
        self._tabs = Tabs(dict(zip(_STEPS, names, strict=True)))
        self._skip = Button(self.tr("Skip for now"), self._leave, kind="ghost")
        self._back = Button(self.tr("Back"), lambda: self._move(-1), "left", "ghost")
        self._next = Button(self.tr("Continue"), self._go_on, kind="primary")
        self._next.setMinimumWidth(140)
        self._panel = DownloadPanel(shell, self)
        foot = boxed(
            column(self._panel, row((row(self._back, None), 1), self._tabs, (row(None, self._next), 1)), gap=10)
        )
        foot.setMaximumWidth(_WIDEST)
        bottom = row(None, (foot, 10_000), None, gap=0, margins=(28, 12, 28, 14))
        column(self._top(), (self._stack, 1), Rule(), bottom, gap=0, on=self)
        self._tabs.chosen.connect(self._show)
        self._picker.changed.connect(self._name_next)
        self._picker.done.connect(self._pass_models)
        self._show("model")

    def reveal(self, item: str = "") -> None:
        self._show(item if item in _STEPS else "model")
        chore = self.findChild(FirstChore) if item == "chore" else None
        if not (chore and chore.focus_first()):
            self._next.setFocus()

    def refresh(self) -> None:
        self._picker.refresh()

    def _top(self) -> QHBoxLayout:
        logo = QLabel(textFormat=Qt.TextFormat.PlainText)
        logo.setPixmap(icons.logo().pixmap(26, 26))
        return row(logo, Label("Desktop Agent", "strong"), None, self._skip, margins=(18, 14, 18, 6))

    def _build(self, step: str) -> Scroller:
        content: QWidget
        if step == "model":
            title, content = self.tr("Welcome. First, a model"), self._picker
            about = self.tr("It runs on this computer, so your requests and files stay here.")
        elif step == "checks":
            title, content = self.tr("What works here"), Findings(self.shell)
            about = self.tr("Chores with files need only the model. The rest can be mended later, in Settings.")
        else:
            title, content = self.tr("Try a first chore"), FirstChore(self.shell)
            about = self.tr("You see the plan before anything changes, and you can undo it afterwards.")
            content.chosen.connect(self._finish)
            content.wants_model.connect(self.reveal)
        labels = Label(title, "hero", wraps=True), Label(about, "muted", wraps=True)
        for label in labels:
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return Scroller(*labels, 16, content, gap=6, margins=(28, 24, 28, 16), widest=_WIDEST)

    def _show(self, step: str) -> None:
        if step not in self._built:
            self._built[step] = self._build(step)
            self._stack.addWidget(self._built[step])
        self._tabs.set_value(step)
        self._stack.setCurrentWidget(self._built[step])
        self._back.setVisible(step != _STEPS[0])
        self._name_next()

    def _name_next(self) -> None:
        step = self._tabs.value()
        self._next.setText(
            {"model": self._picker.verb, "checks": self.tr("Continue")}.get(step, self.tr("Go to the chat"))
        )
        self._next.set_look("", "plain" if step == "chore" else "primary")

    def _go_on(self) -> None:
        if (step := self._tabs.value()) == "model":
            self._picker.go_on()
        elif step == "chore":
            self._leave()
        else:
            self._move(1)

    def _pass_models(self) -> None:
        if self._tabs.value() == "model":
            self._move(1)

    def _move(self, by: int) -> None:
        self.reveal(_STEPS[_STEPS.index(self._tabs.value()) + by])

    def _leave(self) -> None:
        self.shell.preferences.set("welcomed", "yes")
        self.shell.go("chat")

    def _finish(self, request: Request) -> None:
        self.shell.preferences.set("welcomed", "yes")
        self.shell.ask(request)
