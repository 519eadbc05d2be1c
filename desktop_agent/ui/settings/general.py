"""How the window looks, what runs behind it, and where things are kept."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer

from desktop_agent.app import login, menu
from desktop_agent.app.config import FILE
from desktop_agent.core.errors import AgentError, Failed
from desktop_agent.core.homes import data_folder, models_folder
from desktop_agent.core.installation import version
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Choice, Switch, Tabs
from desktop_agent.ui.kit.text import Badge, Label, Line
from desktop_agent.ui.language import LANGUAGES
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.settings.form import Group, Section, Setting, open_outside
from desktop_agent.ui.shell import Shell


@dataclass(frozen=True)
class _Standing:
    is_running: bool
    at_login: login.Starting
    version: str
    is_in_menu: bool


class GeneralSection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._asking = Latest(self, shell.backend)
        self._is_running = self._is_switching = False
        self._at_login = Switch(self.tr("Start at login"), self._switch_login)
        self._login = Setting(self.tr("Start at login"), "", self._at_login)
        self._state, self._toggle = Badge(self.tr("Checking…")), Button(self.tr("Start"), self._toggle_service)
        about = self.tr("Runs your jobs and keeps the model loaded, even when the window is closed.")
        self._service, self._version = (
            Setting(self.tr("Service"), about, self._state, self._toggle),
            Label(role="muted"),
        )
        self._in_menu = Switch(self.tr("Show in the menu of apps"), self._switch_menu)
        self._toggle.setEnabled(False)
        self.add(self.tr("Appearance"), self._appearance())
        self.add(self.tr("In the background"), Group(self._login, self._service))
        self.backend.state_changed.connect(self.refresh)
        QTimer.singleShot(1, self, self._add_rest)  # All in one go is a stall.

    def _add_rest(self) -> None:
        self.add(
            self.tr("Where things are kept"),
            Group(
                self._place(self.tr("History, skills and jobs"), data_folder()),
                self._place(self.tr("Models"), models_folder()),
                self._place(self.tr("Settings file"), data_folder() / FILE),
            ),
        )
        tour = Button(self.tr("Get started"), partial(self.shell.go, "welcome"))
        self.add(
            self.tr("About"),
            Group(
                Setting("Desktop Agent", self.tr("It goes online by itself only to fetch a model."), self._version),
                Setting(self.tr("First steps"), self.tr("Pick a model, check this computer, and try a chore."), tour),
            ),
        )

    def refresh(self) -> None:
        def standing() -> _Standing:
            return _Standing(bool(self.backend.client.link.ask("hello")), login.starting(), version(), menu.is_there())

        self._asking.task(standing, self._show)

    def _appearance(self) -> Group:
        preferences = self.shell.preferences
        shades = {"": self.tr("System"), "light": self.tr("Light"), "dark": self.tr("Dark")}
        theme = Tabs(shades, chosen if (chosen := preferences.get("theme")) in shades else "")
        theme.chosen.connect(partial(preferences.set, "theme"))
        language = Choice(self.tr("Language"), {"": self.tr("System"), **LANGUAGES}, preferences.get("language"))
        language.chosen.connect(self._choose_language)
        self._menu = Setting(
            self.tr("Show in the menu of apps"), self.tr("So that it opens like any other app."), self._in_menu
        )
        return Group(
            Setting(self.tr("Theme"), self.tr("Light or dark, or the same as your desktop."), theme),
            Setting(self.tr("Language"), self.tr("Applies the next time that the app starts."), language),
            *[self._menu] * bool(menu.places()),
        )

    def _choose_language(self, name: str) -> None:
        self.shell.preferences.set("language", name)
        self.shell.tell(self.tr("To see that language, quit the app and start it again."), "accent")

    def _place(self, title: str, path: Path) -> Setting:
        def make() -> None:
            if not path.exists():
                path.touch()

        def show() -> None:
            self.backend.task(self, make, lambda _: open_outside(self.shell, path))

        button = Button(self.tr("Open"), show, "open", "ghost")
        button.setAccessibleName(self.tr("Open: {place}").format(place=title))
        return Setting(title, Line(str(path), "caption", Qt.TextElideMode.ElideMiddle), button)

    def _show(self, standing: _Standing) -> None:
        self._version.setText(self.tr("Version {number}").format(number=standing.version))
        if self._is_switching:
            return
        self._is_running = standing.is_running
        self._in_menu.setChecked(standing.is_in_menu)
        self._at_login.setChecked(standing.at_login != "nothing")
        self._login.about.setText(
            self.tr("Only the service starts. Switch this off and on to have the tray icon and the quick bar too.")
            if standing.at_login == "service"
            else self.tr("It starts hidden, with your jobs, the tray icon and the quick bar ready.")
        )
        self._state.put(*((self.tr("Running"), "good") if standing.is_running else (self.tr("Stopped"), "warn")))
        self._toggle.setText(self.tr("Stop") if standing.is_running else self.tr("Start"))
        self._toggle.setEnabled(True)

    def _switch_login(self, is_on: bool) -> None:
        if self._is_switching:  # Two changes might finish in the wrong order.
            self._at_login.setChecked(not is_on)
        else:
            self._switch(self._login, partial(login.switch, is_on, with_window=True))

    def _switch_menu(self, is_on: bool) -> None:
        if self._is_switching:
            self._in_menu.setChecked(not is_on)
        else:
            self._switch(self._menu, menu.add if is_on else menu.remove)

    def _toggle_service(self) -> None:
        def start() -> None:
            self.backend.client.start_service()
            if not self.backend.client.link.ask("hello"):
                raise Failed(advice)

        def stop() -> None:
            self._state.put(self.tr("Stopping…"), "muted")
            self._switch(self._service, lambda: self.backend.client.link.end())

        advice = self.tr("It did not start. The reason is in service.log, in the folder of the history.")
        if self._is_switching:
            return
        if self._is_running:
            text = self.tr("Runs under way are cut off, and no job runs. It starts again with your next request.")
            dialogs.confirm(self, self.tr("Stop the service?"), text, self.tr("Stop"), stop)
        else:
            self._state.put(self.tr("Starting…"), "muted")
            self._switch(self._service, start)

    def _switch(self, setting: Setting, work: Callable[[], object]) -> None:
        def end(error: AgentError | None) -> None:
            self._is_switching = False
            setting.complain(without_commands(error or ""))
            self.refresh()

        self._is_switching = True
        self.backend.task(self, work, lambda _: end(None), end)
