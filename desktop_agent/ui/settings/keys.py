"""The keys that work in every app, and a list of the window's own."""

import os
from functools import partial
from typing import Literal

from PySide6.QtWidgets import QGridLayout, QWidget

from desktop_agent.app import configuring
from desktop_agent.app.config import Config
from desktop_agent.core.job import Job
from desktop_agent.core.screen import Chord, Hotkeys
from desktop_agent.desktop.wayland.session import command_to_bind, is_wayland
from desktop_agent.ui import phrases
from desktop_agent.ui.kit.controls import IconButton
from desktop_agent.ui.kit.keys import KeyField
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Card
from desktop_agent.ui.kit.text import Label, restyle
from desktop_agent.ui.settings.form import Group, Section, Setting, command_box
from desktop_agent.ui.shell import Shell


class KeysSection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._rows: dict[str, tuple[Setting, KeyField, IconButton]] = {}
        bar = self.tr("Quick bar"), self.tr("Opens a prompt over the app that you are in.")
        stop = self.tr("Stop"), self.tr("Stops a run at once.")
        if is_wayland(os.environ):
            advice = self.tr("Wayland lets no app hold a hotkey. Give each command a key in your desktop’s settings.")
            group = Group(self._to_bind("quick", *bar), self._to_bind("stop", *stop))
            self.add(self.tr("In every app"), Label(advice, "muted", wraps=True), group)
        else:
            carry_on = self.tr("Carry on"), self.tr("Ends the pause that touching the mouse began.")
            group = Group(self._row("quick_bar", *bar), self._row("stop", *stop), self._row("carry_on", *carry_on))
            self.add(self.tr("In every app"), self.configured(group))
        grid = QGridLayout()
        grid.setHorizontalSpacing(32)
        grid.setVerticalSpacing(8)
        for number, (keys, words) in enumerate(self._shortcuts().items()):
            restyle(cap := Label(keys, "caption"), keycap=True)
            grid.addLayout(row((Label(words, wraps=True), 1), cap), *divmod(number, 2))
            grid.setColumnStretch(number % 2, 1)
        self.add(self.tr("In this window"), Card(grid))

    def show_config(self, config: Config) -> None:
        for purpose, (_, field, back) in self._rows.items():
            field.set_chord(chord := getattr(config.hotkeys, purpose))
            back.setVisible(chord != getattr(Hotkeys, purpose))

    def _shortcuts(self) -> dict[str, str]:
        return {
            "Ctrl+N": self.tr("New chat"),
            "Ctrl+L": self.tr("Go to the prompt"),
            "Ctrl+Enter": self.tr("Run the plan, or send a form"),
            "Esc": self.tr("Stop, or cancel the plan"),
            "Shift+Enter": self.tr("New line"),
            "Up": self.tr("Last request again"),
            "Ctrl+O": self.tr("Add files"),
            "Ctrl+K": self.tr("Search conversations"),
            "F2": self.tr("Rename a conversation"),
            "Del": self.tr("Remove a conversation"),
            "Ctrl+F": self.tr("Search skills or history"),
            "Ctrl+S": self.tr("Save an edited skill"),
            "Alt+Left": self.tr("Back to the list of runs"),
            "Ctrl+]": self.tr("Indent, in a skill’s text"),
            "Ctrl+1…5": self.tr("Go to a page"),
            "Ctrl+,": self.tr("Settings"),
            "Ctrl+W": self.tr("Close the window"),
            "Ctrl+Q": self.tr("Quit"),
        }

    def _to_bind(self, command: str, title: str, about: str) -> QWidget:
        copied = self.tr("Copied. Paste it into your desktop’s shortcut settings.")
        box = command_box(self.shell, command_to_bind(command), copied)
        return boxed(column(Label(title), Label(about, "caption"), 6, box, gap=2, margins=(16, 11, 14, 12)))

    def _row(self, purpose: str, title: str, about: str) -> Setting:
        field, default = KeyField(title), getattr(Hotkeys, purpose)
        name = self.tr("Back to {keys}").format(keys=phrases.keys(default))
        back = IconButton(name, partial(self._choose, purpose, default), "undo")
        setting = Setting(title, about, back, field)
        back.hide()
        field.setMinimumWidth(160)
        field.captured.connect(partial(self._choose, purpose))
        field.refused.connect(setting.complain)
        field.pressed.connect(self._clear_complaints)
        self._rows[purpose] = setting, field, back
        return setting

    def _clear_complaints(self) -> None:
        for setting, _, _ in self._rows.values():
            setting.complain()

    def _choose(self, purpose: str, chord: Chord) -> None:
        def decide(clash: Literal["run", "quick_bar"] | Job | None) -> None:
            setting.complain(complaint := self._complaint(purpose, chord, clash))
            if complaint:
                self.follow()
            else:
                field.setFocus()
                self.stored.save(lambda folder: configuring.choose_keys(folder, purpose, chord), None, setting.complain)

        setting, field, _ = self._rows[purpose]
        if config := self.stored.config:
            self.backend.call(
                self,
                lambda agent: configuring.clash(
                    config.hotkeys, purpose, chord, [each.job for each in agent.jobs.all()]
                ),
                decide,
            )

    def _complaint(self, purpose: str, chord: Chord, clash: Literal["run", "quick_bar"] | Job | None) -> str:
        keys = phrases.keys(chord)
        if isinstance(clash, Job):
            words = self.tr("{keys} clashes with the hotkey of the job {job}. Choose other keys.")
            return words.format(keys=keys, job=clash.name)
        if clash == "quick_bar":
            words = self.tr("{keys} clashes with the quick bar. Choose other keys.")
        elif clash and purpose == "quick_bar":
            words = self.tr("{keys} clashes with Stop or Carry on. Choose other keys.")
        elif clash:
            words = self.tr("{keys} will not do: Stop and Carry on must end in different keys.")
        elif keys in (*self._shortcuts(), *(f"Ctrl+{number}" for number in range(1, 6))):
            words = self.tr("This window uses {keys} itself. Choose other keys.")
        else:
            return ""
        return words.format(keys=keys)
