"""The part of the form that says when: a schedule, a hotkey or a watched folder."""

import os
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.core.errors import AgentError
from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.ui import phrases
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.jobs import wishes
from desktop_agent.ui.jobs.wishes import Hints, Wish
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Field, Tabs
from desktop_agent.ui.kit.keys import KeyField
from desktop_agent.ui.kit.layout import Flow, boxed, clear, column, row
from desktop_agent.ui.kit.surfaces import SIGNS, Glyph
from desktop_agent.ui.kit.text import Badge, Label, Passage, announce, from_home
from desktop_agent.ui.theme import Tone


class Triggers(QWidget):
    changed = Signal()
    entered = Signal()

    def __init__(self, backend: Backend, wish: Wish) -> None:
        super().__init__()
        self._backend, self._wish, self._times = backend, wish, tuple[str, ...]()
        self._example = self.tr("every weekday at 9")
        kinds = {"schedule": self.tr("Schedule"), "hotkey": self.tr("Hotkey"), "watch": self.tr("New file")}
        self.kind = Tabs(kinds, wish.trigger)
        self.schedule = Field(self.tr("When to run"), wish.schedule, self._example)
        self.keys = KeyField(self.tr("Keys"), wish.hotkey)
        self.watch = Field(self.tr("Folder to watch"), wish.watch, self.tr("Downloads"))
        browse = Button(self.tr("Choose…"), self._browse, "folder")
        self._inputs = {
            "schedule": self.schedule,
            "hotkey": boxed(row(self.keys, None)),
            "watch": boxed(row((self.watch, 1), browse)),
        }
        self._sign, self._verdict = Glyph("info", side=16), Passage(self.tr("How it was read"), role="muted")
        self._verdict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._below = boxed(Flow(gap=6))
        column(
            row(Label(self.tr("When"), "strong"), None, self.kind),
            *self._inputs.values(),
            row(column(self._sign, None), (self._verdict, 1), margins=(2, 2, 0, 0)),
            self._below,
            on=self,
        )
        self.kind.chosen.connect(self._switch)
        self.keys.captured.connect(self._try_keys)
        self.keys.refused.connect(self._refuse)
        for each in (self.schedule, self.watch):
            each.textChanged.connect(self.changed)
            each.returnPressed.connect(self.entered)
        self._switch()

    def applied(self, wish: Wish) -> Wish:
        schedule, watch = self.schedule.text(), self.watch.text()
        return replace(wish, trigger=self.kind.value(), schedule=schedule, hotkey=self.keys.chord, watch=watch)

    def tell(self, hints: Hints) -> None:
        if self.kind.value() == "hotkey":
            return
        if hints.trouble or hints.reading:
            self._say(hints.trouble or hints.reading, "warn" if hints.trouble else "good")
        else:
            self._advise()
        self._list(hints.times)
        self.schedule.setPlaceholderText(hints.schedule or self._example)

    def _switch(self) -> None:
        for kind, each in self._inputs.items():
            each.setVisible(kind == self.kind.value())
        self._advise()
        self._list(())
        if self.kind.value() == "hotkey" and self.keys.chord:
            self._try_keys()
        self.changed.emit()

    def _advise(self) -> None:
        advice = {
            "schedule": self.tr("Say it in English or Chinese, or give a cron line."),
            "hotkey": self.tr("Ctrl, Alt or Super with a key, or a function key. It works in the window in front."),
            "watch": self.tr("It runs once for each file that arrives there. Those already there are left alone."),
        }
        if self.kind.value() == "hotkey" and is_wayland(os.environ):
            why = self.tr("Wayland lets no app hold a hotkey. The preview gives a command to bind to these keys.")
            self._say(why, "warn")
        else:
            self._say(advice[self.kind.value()], "muted")

    def _list(self, times: tuple[str, ...]) -> None:
        """The coming times or, while there is no schedule, a few to choose from."""
        is_blank = self.kind.value() == "schedule" and not (times or self.schedule.text().strip())
        layout = self._below.layout()
        assert layout is not None
        if (times, is_blank) == (self._times, not self._times and bool(layout.count())):
            return
        self._times = times
        clear(layout)
        for each in times:
            layout.addWidget(Badge(each, "accent"))
        usual = self.tr("every day at 9"), self.tr("every Friday at 17:00"), self.tr("every hour")
        for each in usual * is_blank:
            layout.addWidget(Button(each, partial(self._put, self.schedule, each), kind="chip"))
        self._below.setVisible(bool(layout.count()))

    def _say(self, text: str, tone: Tone) -> None:
        if text != self._verdict.text():
            self._verdict.setText(text)
            self._sign.put(SIGNS[tone], tone)
            if tone != "muted":
                announce(self, text)

    def _put(self, field: Field, text: str) -> None:
        field.setText(text)
        field.setFocus()

    def _browse(self) -> None:
        dialogs.choose(self, self.tr("Folder to watch"), "folder", self._take_folder)

    def _take_folder(self, paths: list[Path]) -> None:
        self._put(self.watch, from_home(paths[0]))

    def _try_keys(self) -> None:
        wish, backend = self.applied(self._wish), self._backend

        def has_hotkeys() -> bool:
            with backend.client.at_hand() as agent:
                return wishes.try_hotkey(wish, agent)

        def judge(outcome: bool | AgentError) -> None:
            if (self.kind.value(), self.keys.chord) == ("hotkey", wish.hotkey):
                self._judge_keys(outcome)

        self._advise()
        self.changed.emit()
        backend.task(self, has_hotkeys, judge, judge)

    def _judge_keys(self, outcome: bool | AgentError) -> None:
        keys = phrases.keys(self.keys.chord)
        if isinstance(outcome, AgentError):
            self._say(str(outcome), "bad")
        elif is_wayland(os.environ):
            self._advise()
        elif not outcome:
            advice = self.tr("Hotkeys need X11. Here, bind “desktop-agent jobs run NAME” in your desktop’s settings.")
            self._say(advice, "warn")
        elif self.keys.chord[:-1] == ("ctrl",):
            advice = self.tr("Many apps use {keys}, and none will get it while this job holds it.")
            self._say(advice.format(keys=keys), "warn")
        else:
            self._say(self.tr("{keys} is free for this job.").format(keys=keys), "good")

    def _refuse(self, why: str) -> None:
        self._say(why, "warn")
