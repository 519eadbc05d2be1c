"""Passwords that the agent may type. A value goes from its field to the keyring, and is never read back here."""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QLineEdit, QWidget

from desktop_agent.core.errors import AgentError
from desktop_agent.desktop.apps import AppList
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Field, IconButton, Menu
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Empty
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.settings.form import Group, Section, Setting
from desktop_agent.ui.settings.wording import translate
from desktop_agent.ui.shell import Shell


def _mention(name: str) -> str:
    return f"{{secret:{name}}}"


class SecretsSection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._known: Mapping[str, Sequence[str]] | None = None
        self._group = Group()
        advice = self.tr("Add one, and a request can have it typed: “type {example} and press Enter”.")
        self._empty = Empty("key", self.tr("No secrets yet"), advice.format(example=_mention("bank")))
        about = self.tr(
            "They stay in your system’s keyring. The model never sees one, and each is typed only into the apps that "
            "you name."
        )
        self._add = Button(self.tr("Add a secret…"), self._offer, "plus", "primary")
        self.add(
            self.tr("Passwords"),
            row((Label(about, "muted", wraps=True), 1), 16, self._add),
            4,
            self._group,
            self._empty,
        )
        self._group.hide()
        self._empty.hide()

    def refresh(self) -> None:
        self.backend.call(self, lambda agent: agent.secrets.all(), self._show)

    def _show(self, known: Mapping[str, Sequence[str]]) -> None:
        if known != self._known:
            self._known = known
            self._group.put(*(self._row(name, apps) for name, apps in known.items()))
            self._group.setVisible(bool(known))
            self._empty.setVisible(not known)

    def _row(self, name: str, apps: Sequence[str]) -> Setting:
        def button(words: str, act: Callable[[str], None], icon: str) -> IconButton:
            return IconButton(words.format(name=name, mention=_mention(name)), partial(act, name), icon)

        return Setting(
            name,
            Line(self.tr("May be typed into {apps}").format(apps=", ".join(apps)), "caption"),
            button(self.tr("Copy {mention}, to put in a request"), self._copy, "copy"),
            button(self.tr("Replace {name}"), self._offer, "edit"),
            button(self.tr("Remove {name}"), self._offer_to_remove, "trash"),
        )

    def _copy(self, name: str) -> None:
        QApplication.clipboard().setText(_mention(name))
        self.shell.tell(self.tr("Copied {mention}.").format(mention=_mention(name)))

    def _offer(self, name: str = "") -> None:
        dialog = SecretDialog(self, self.shell, self._known or {}, name)
        dialog.accepted.connect(self.refresh)
        dialog.open()

    def _offer_to_remove(self, name: str) -> None:
        def take_out() -> None:
            with self.backend.client.at_hand() as agent:
                agent.secrets.remove(name)

        def remove() -> None:
            self._add.setFocus()
            self.backend.task(self, take_out, lambda _: self.refresh(), self._warn)

        text = self.tr("It is taken out of the keyring, and skills and jobs that type it will fail.")
        dialogs.confirm(self, self.tr("Remove the secret {name}?").format(name=name), text, self.tr("Remove"), remove)

    def _warn(self, error: AgentError) -> None:
        self.shell.tell(without_commands(error), "bad")


class SecretDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, shell: Shell, known: Mapping[str, Sequence[str]], name: str) -> None:
        title = translate("SecretDialog", "Replace the secret") if name else translate("SecretDialog", "Add a secret")
        super().__init__(parent, title, translate("SecretDialog", "Keep"), self._keep)
        self._shell, self._known, self._replaced = shell, known, name
        self._name = Field(self.tr("Name"), name, self.tr("bank"))
        self._apps = Field(self.tr("Apps"), ", ".join(known.get(name, ())), "firefox, thunderbird")
        self._value, self._pick = Field(self.tr("Secret")), Button(self.tr("Choose…"), self._find_apps)
        self._value.setEchoMode(QLineEdit.EchoMode.Password)
        self._name.setEnabled(not name)
        for words, fields in (
            (self.tr("Name"), row(self._name)),
            (self.tr("Secret"), row(self._value)),
            (self.tr("Apps that it may be typed into"), row(self._apps, self._pick)),
        ):
            self.body.addLayout(column(Label(words, "muted"), fields, gap=4))
        (self._value if name else self._name).setFocus()

    def _named_apps(self) -> list[str]:
        return [word for each in re.split("[,，、]", self._apps.text()) if (word := each.strip().casefold())]

    def _find_apps(self) -> None:
        self._shell.backend.task(self, lambda: AppList().names(), self._offer_apps)

    def _offer_apps(self, apps: Mapping[str, str]) -> None:
        def add(key: str) -> None:
            self._apps.setText(", ".join(dict.fromkeys([*self._named_apps(), key])))

        if not apps:
            return self.notice.put(self.tr("No apps are listed here. Type the name of the program."), "warn")
        menu = Menu(self, self.tr("Apps"))
        for key, name in apps.items():
            menu.add(name, partial(add, key))
        return menu.under(self._pick)

    def _keep(self) -> None:
        def keep() -> list[str]:
            keys = dict(zip(apps, map(AppList().key_for, apps), strict=True))
            with self._shell.backend.client.at_hand() as agent:
                agent.secrets.put(name, [key or each for each, key in keys.items()], value)
            return [each for each, key in keys.items() if not key]

        name, apps, value = self._name.text().strip().casefold(), self._named_apps(), self._value.text()
        if name in self._known and name != self._replaced:
            self.refuse(self.tr("There is a secret of that name. Choose another name, or replace that one."))
        elif not apps or "*" in apps:
            self.refuse(self.tr("Name each app that it may be typed into, such as firefox."))
        else:
            self.confirm.setEnabled(False)
            self.notice.put(self.tr("Asking the keyring…"), "muted")
            self._shell.backend.task(self, keep, partial(self._kept, name), self.refuse)

    def _kept(self, name: str, unknown: Sequence[str]) -> None:
        if unknown:
            words = self.tr("Kept, but no installed app is called {app}. Only a program of exactly that name gets it.")
            self._shell.tell(words.format(app=unknown[0]), "warn")
        else:
            self._shell.tell(self.tr("Kept. In a request, say {mention}.").format(mention=_mention(name)))
        self.accept()
