"""The page for settings. Each section is built when it is first shown."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QStackedWidget

from desktop_agent.app import configuring
from desktop_agent.app.config import FILE
from desktop_agent.core.homes import data_folder
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Tabs
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Notice, heading
from desktop_agent.ui.settings.checks import ChecksSection
from desktop_agent.ui.settings.form import WIDEST, Section, open_outside
from desktop_agent.ui.settings.general import GeneralSection
from desktop_agent.ui.settings.keys import KeysSection
from desktop_agent.ui.settings.memory import MemorySection
from desktop_agent.ui.settings.models import ModelsSection
from desktop_agent.ui.settings.retention import RetentionSection
from desktop_agent.ui.settings.secrets import SecretsSection
from desktop_agent.ui.settings.stored import Stored
from desktop_agent.ui.shell import Page, Shell


class SettingsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._kinds: dict[str, tuple[str, Callable[[Shell], Section]]] = {
            "general": (self.tr("General"), GeneralSection),
            "models": (self.tr("Models"), ModelsSection),
            "memory": (self.tr("Memory"), MemorySection),
            "secrets": (self.tr("Secrets"), SecretsSection),
            "keys": (self.tr("Keys"), KeysSection),
            "history": (self.tr("History"), RetentionSection),
            "checks": (self.tr("Checks"), ChecksSection),
        }
        self._sections: dict[str, Section] = {}
        self._stored, self._broken, self._stack = Stored.of(self.backend), Notice(), QStackedWidget()
        self._tabs = Tabs({name: words for name, (words, _) in self._kinds.items()})
        title = heading(self.tr("Settings"), self.tr("Changes are saved as you make them."))
        top = boxed(column(title, row(self._tabs, None), self._broken, gap=14))
        top.setMaximumWidth(WIDEST)
        column(row(None, (top, 10_000), None, gap=0, margins=(28, 22, 28, 0)), (self._stack, 1), gap=6, on=self)
        self._tabs.chosen.connect(self.reveal)
        self._stored.changed.connect(self._show_trouble)

    def reveal(self, item: str) -> None:
        name = item if item in self._kinds else self._tabs.value()
        if name not in self._sections:
            section = self._sections[name] = self._kinds[name][1](self.shell)
            self._stack.addWidget(section)
            section.follow()
        self._tabs.set_value(name)
        self._stack.setCurrentWidget(self._sections[name])
        focused = self.window().focusWidget()
        if not (focused and self._stack.isAncestorOf(focused) and focused.isVisible()):
            next(each for each in self._tabs.findChildren(Button) if each.isChecked()).setFocus()
        self.refresh()

    def refresh(self) -> None:
        self._stored.load()
        if section := self._sections.get(self._tabs.value()):
            section.refresh()

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate and self.isVisible():  # The user may be back from an editor.
            self.refresh()
        return super().event(event)

    def _show_trouble(self) -> None:
        words = self.tr("The settings file has a mistake, and no chore runs until it is mended.\n{error}")
        error = without_commands(self._stored.trouble).removeprefix(f"{data_folder() / FILE}: ")
        if (text := words.format(error=error) if error else "") != self._broken.text():
            self._broken.put(
                text, "bad", (self.tr("Open the file"), self._open), (self.tr("Reset…"), self._offer_reset)
            )

    def _open(self) -> None:
        open_outside(self.shell, data_folder() / FILE)

    def _offer_reset(self) -> None:
        def reset() -> None:
            self.backend.call(self, lambda _: configuring.reset(data_folder()), self._tell_of_copy)

        text = self.tr("The choice of models, the keys and the limits go back to their defaults. A copy is kept.")
        dialogs.confirm(self, self.tr("Reset the settings?"), text, self.tr("Reset"), reset)

    def _tell_of_copy(self, copy: Path) -> None:
        self._stored.load()
        words = self.tr("The settings are reset. The old ones are in {name}.").format(name=copy.name)
        self.shell.tell(words, "good", (self.tr("Open"), lambda: open_outside(self.shell, copy)))
