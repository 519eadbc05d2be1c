"""The dialogs that make a rule, and the one way in which rules change."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import cast, get_args

from PySide6.QtCore import QCoreApplication, QObject, Signal
from PySide6.QtWidgets import QFormLayout, QWidget

from desktop_agent.app import permissions
from desktop_agent.app.agent import Agent
from desktop_agent.app.skills.survey import Survey
from desktop_agent.core.action import Decision, Effect, Grant, client_name
from desktop_agent.desktop.apps import AppList
from desktop_agent.ui import sentences
from desktop_agent.ui.backend import Trouble
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Choice, Field, IconButton, Menu, Tabs
from desktop_agent.ui.kit.layout import boxed, row
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.shell import Shell

translate = QCoreApplication.translate
Drafting = Callable[[Agent], tuple[Sequence[Grant], str]]
"""Gives the new grants, and a warning if there is one."""


def decisions() -> dict[str, str]:
    return {"allow": translate("Rules", "Allow"), "ask": translate("Rules", "Ask"), "deny": translate("Rules", "Deny")}


class Granting(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, shell: Shell) -> None:
        super().__init__(parent)
        self.shell = shell

    def decide(self, grant: Grant, decision: Decision, failed: Trouble | None = None) -> None:
        """An allow is for the skill as it is now, so this also renews one that has lapsed."""

        def draft(agent: Agent) -> tuple[list[Grant], str]:
            is_open = decision == "allow"
            definition = permissions.drafted(agent.library, decision, grant.skill).definition if is_open else ""
            return [replace(grant, decision=decision, definition=definition)], ""

        self.change(self.tr("The rule is changed."), draft, failed=failed)

    def remove(self, grant: Grant) -> None:
        self.change(self.tr("The rule is removed."), lambda _: ((), ""), [grant])

    def change(
        self,
        words: str,
        draft: Drafting,
        old: Sequence[Grant] = (),
        then: Callable[[], object] | None = None,
        failed: Trouble | None = None,
    ) -> None:
        def work(agent: Agent) -> tuple[Sequence[Grant], Sequence[Grant], str]:
            new, warning = draft(agent)
            return new, permissions.exchange(agent, new, old), warning

        def done(outcome: tuple[Sequence[Grant], Sequence[Grant], str]) -> None:
            new, gone, warning = outcome
            if then:
                then()
            undo = (self.tr("Undo"), partial(self._take_back, new, gone))
            self.shell.tell(warning or words, "warn" if warning else "good", undo)
            self.changed.emit()

        self.shell.backend.call(self, work, done, failed)

    def _take_back(self, new: Sequence[Grant], gone: Sequence[Grant]) -> None:
        self.shell.backend.call(
            self, lambda agent: permissions.exchange(agent, gone, new), lambda _: self.changed.emit()
        )


class _FolderField(QWidget):
    def __init__(self, folder: Path | None = None) -> None:
        super().__init__()
        self.field = Field(self.tr("Folder"), str(folder or ""), self.tr("Such as Downloads"))
        row((self.field, 1), IconButton(self.tr("Choose a folder"), self._choose, "folder", "plain"), gap=6, on=self)

    def text(self) -> str:
        return self.field.text().strip()

    def _choose(self) -> None:
        dialogs.choose(self, self.tr("Choose a folder"), "folder", lambda paths: self.field.setText(str(paths[0])))


class TrustDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, granting: Granting) -> None:
        super().__init__(parent, translate("Rules", "Trust a folder"), translate("Rules", "Trust"), self._trust)
        self._granting, self._folder = granting, _FolderField()
        about = self.tr(
            "Every skill may then move, rename, write and trash files in it, and below it, without asking. "
            "Such changes can be undone. Clicks and keys in an app still ask."
        )
        self.body.addWidget(Label(about, "muted", wraps=True))
        self.body.addWidget(self._folder)
        self._folder.field.setFocus()

    def _trust(self) -> None:
        if not (folder := self._folder.text()):
            return self.refuse(self.tr("Name a folder, or choose one."))
        return self._granting.change(
            self.tr("Changes in that folder no longer ask."),
            lambda agent: ([permissions.drafted(agent.library, "allow", "*", permissions.typed_folder(folder))], ""),
            then=self.accept,
            failed=self.refuse,
        )


class RuleDialog(dialogs.Dialog):
    def __init__(self, parent: QWidget, granting: Granting, survey: Survey, skill: str, old: Grant | None) -> None:
        """`skill` is the one that a new rule starts with."""
        heading = translate("Rules", "Change the rule") if old else translate("Rules", "Add a rule")
        super().__init__(parent, heading, translate("Rules", "Save"), self._save, width=500)
        self._granting, self._survey, self._old = granting, survey, old
        given = old or Grant("ask", skill)
        skills = {"*": self.tr("Every skill")} | {each.key: each.name for each in survey.skills if each.skill}
        self._decision = Tabs(decisions(), given.decision)
        self._skill = Choice(
            self.tr("Skill"), skills | {given.skill: skills.get(given.skill, given.skill)}, given.skill
        )
        self._skill.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._effect = Choice(self.tr("What"), {})
        places = {"anywhere": self.tr("Anywhere"), "folder": self.tr("In a folder"), "app": self.tr("In an app")}
        self._place = Tabs(
            places, "folder" if given.folder else "app" if given.app else "anywhere" if old else "folder"
        )
        self._folder, self._app = (
            _FolderField(given.folder),
            Field(self.tr("App"), given.app, self.tr("Such as firefox")),
        )
        self._pick = IconButton(self.tr("Choose an app"), self._find_apps, "window", "plain")
        self._apps = boxed(row((self._app, 1), self._pick, gap=6))
        self._client = Field(
            self.tr("MCP client"), given.client, self.tr("Leave empty, unless it is for another program")
        )
        self._meaning = Label(role="caption", wraps=True)
        self._form = QFormLayout(horizontalSpacing=14, verticalSpacing=10)
        self.body.addLayout(self._form)
        for words, control in (
            (self.tr("Decision"), self._decision),
            (self.tr("Skill"), self._skill),
            (self.tr("What"), self._effect),
            (self.tr("Where"), self._place),
            ("", self._folder),
            ("", self._apps),
            (self.tr("MCP client"), self._client),
        ):
            (label := Label(words, "muted")).setMinimumHeight(32)
            self._form.addRow(label, control)
        self.body.addWidget(self._meaning)
        for each in (self._decision, self._skill, self._effect, self._place):
            each.chosen.connect(self._arrange)
        self._offer_effects(given.effect or "")
        self._arrange()
        self._skill.setFocus()

    def _offer_effects(self, chosen: str) -> None:
        found, every = self._survey.find(self._skill.value()), get_args(Effect)
        possible = {"read", "see", chosen, *found.skill.effects} if found and found.skill else set(every)
        options = {each: sentences.effect(each) for each in every if each in possible}
        self._effect.offer({"": self.tr("Anything that it does")} | options, chosen)

    def _arrange(self) -> None:
        self._offer_effects(self._effect.value())
        decision, place = self._decision.value(), self._place.value()
        self._form.setRowVisible(self._folder, place == "folder")
        self._form.setRowVisible(self._apps, place == "app")
        meanings = {
            "allow": self.tr("It acts without showing you the plan first."),
            "ask": self.tr("You see the plan first, even where a wider rule allows it."),
            "deny": self.tr("It is refused, whatever you approve."),
        }
        self._meaning.setText(meanings[decision])
        is_wide = (decision, place, self._skill.value(), self._effect.value()) == ("allow", "anywhere", "*", "")
        self.notice.put(self.tr("This lets every skill change files and use apps without asking.") * is_wide, "warn")

    def _find_apps(self) -> None:
        self._granting.shell.backend.task(self, lambda: AppList().names(), self._offer_apps)

    def _offer_apps(self, names: Mapping[str, str]) -> None:
        if not names:
            return self.notice.put(self.tr("No installed apps were found. Type the program's name."), "warn")
        menu = Menu(self, self.tr("App"))
        for key, name in names.items():
            menu.add(name, partial(self._app.setText, key))
        return menu.under(self._app)

    def _save(self) -> None:
        place, skill, old = self._place.value(), self._skill.value(), self._old
        decision, effect = cast(Decision, self._decision.value()), cast(Effect, self._effect.value()) or None
        folder = self._folder.text() * (place == "folder")
        app = self._app.text().strip().casefold() * (place == "app")
        if place == "folder" and not folder:
            return self.refuse(self.tr("Name a folder, or choose one."))
        if place == "app" and not app:
            return self.refuse(self.tr("Name an app, or choose one."))
        client = self._client.text().strip()
        unknown = self.tr("No installed app is called “{app}”. The rule holds only for a program of exactly that name.")

        def draft(agent: Agent) -> tuple[list[Grant], str]:
            known = AppList().key_for(app) if app else ""
            within = permissions.typed_folder(folder) if folder else None
            holder = client and client_name(client)
            grant = permissions.drafted(agent.library, decision, skill, within, known or app, effect, holder)
            return [grant], unknown.format(app=app) * (known is None)

        return self._granting.change(
            self.tr("The rule is saved."), draft, [old] if old else [], self.accept, self.refuse
        )
