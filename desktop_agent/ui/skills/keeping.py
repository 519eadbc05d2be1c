"""How skills come and go: recorded, imported, exported, removed and brought back."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale, QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.app.agent import Agent
from desktop_agent.app.skills import shelf
from desktop_agent.app.skills.survey import Listed, Survey
from desktop_agent.core.errors import AgentError, BadUsage
from desktop_agent.core.skill import Skill
from desktop_agent.desktop.wayland.session import refusal
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.library import key
from desktop_agent.ui import phrases
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Field
from desktop_agent.ui.kit.layout import Part, row
from desktop_agent.ui.kit.surfaces import Glyph, Notice
from desktop_agent.ui.kit.text import Label, Passage
from desktop_agent.ui.shell import Offer, Shell
from desktop_agent.ui.skills import steps
from desktop_agent.ui.skills.detail import effects


class Keeping(QObject):
    changed = Signal(str)
    """With the name of the skill to show, if there is one."""

    def __init__(self, page: QWidget, shell: Shell, notice: Notice) -> None:
        """`notice` tells of a recording, or of a file that was refused."""
        super().__init__(page)
        self._page, self._shell, self._backend, self._notice = page, shell, shell.backend, notice
        self._is_recording = False

    def record(self, survey: Survey, name: str = "") -> None:
        def begin() -> None:
            name = "-".join(field.text().split())
            taken = self.tr("You have a skill {name} already. Choose another name.").format(name=name)

            def require_new(agent: Agent) -> None:
                if agent.library.owns(name):
                    raise BadUsage(taken)
                agent.library.require_new(name)

            def watch(_: None) -> None:
                dialog.accept()
                self._watch(survey, name)

            dialog.confirm.setEnabled(False)
            self._backend.call(dialog, require_new, watch, dialog.refuse)

        if self._is_recording:
            return
        if why := refusal("screen", os.environ):
            self._complain(why)
            return
        field = Field(self.tr("Name"), name, self.tr("Such as book-room"))
        points = {
            "pointer": self.tr("This window steps aside. Do the chore once, with a moment between acts."),
            "keyboard": self.tr("Press {keys} when you have finished.").format(keys=phrases.keys(survey.stop_key)),
            "shield": self.tr("What you type becomes a value that you can change. Passwords are not recorded."),
        }
        lines = (row(Glyph(icon, "accent"), (Label(words, wraps=True), 1), gap=12) for icon, words in points.items())
        parts: list[Part] = [*lines, 4, Label(self.tr("Name"), "muted"), field]
        dialog = dialogs.Dialog(self._page, self.tr("Record a skill"), self.tr("Start recording"), begin, *parts)
        field.setFocus()
        dialog.open()

    def choose_import(self) -> None:
        kinds = self.tr("Skills (*.yaml *.yml);;All files (*)")
        dialogs.choose(self._page, self.tr("Import skills"), "files", self.import_, kinds)

    def import_(self, files: Sequence[Path]) -> None:
        """Each is shown first, one after the other."""

        def look(agent: Agent) -> tuple[Saved, Skill, list[steps.Sentence], str]:
            given, skill = shelf.inspected(agent, files[0])
            library, clash = agent.library, ""
            if library.owns(given.name):
                clash = self.tr("It replaces your own {name}, whose file is kept. Jobs that use it wait for approval.")
            elif key(given.name) in (*library.files(), *library.built_in()):
                clash = self.tr("It takes the place of the {name} that comes with the app.")
            return given, skill, steps.told(given), clash.format(name=given.name)

        def refuse(error: AgentError) -> None:
            self._complain(self.tr("It was not imported. {problem}").format(problem=error))
            self.import_(files[1:])

        if files:
            self._backend.call(self, look, lambda found: self._offer(*found, files[1:]), refuse)

    def export(self, saved: Saved) -> None:
        def write(files: list[Path]) -> None:
            # The dialog has asked before it gives a file that exists.
            self._backend.task(self, partial(shelf.export, saved, files[0], overwrite=True), tell)

        def tell(file: Path) -> None:
            words = self.tr("Exported to {file}. It holds its defaults, and no secret's value.")
            self._shell.tell(words.format(file=file.name))

        kinds = self.tr("Skills (*.yaml *.yml);;All files (*)")
        dialogs.choose(self._page, self.tr("Export the skill"), "new file", write, kinds, saved.file.name)

    def remove(self, listed: Listed, survey: Survey) -> None:
        go_on = partial(self._backend.call, self, partial(shelf.remove, name=listed.name), self._removed)
        jobs, callers = survey.at_stake(listed.key)[1], [each.name for each in survey.callers(listed.key)]
        if listed.hides_shipped:
            fates = {self.tr("These jobs will wait for your approval: {names}."): jobs}
        else:
            fates = {
                self.tr("These jobs use it, and will fail: {names}."): jobs,
                self.tr("These skills call it, and will not run: {names}."): callers,
            }
        listing = QLocale().createSeparatedList
        if lines := [words.format(names=listing(names)) for words, names in fates.items() if names]:
            title = self.tr("Remove {name}?").format(name=listed.name)
            dialogs.confirm(self._page, title, "\n".join(lines), self.tr("Remove"), go_on)
        else:
            go_on()

    def _watch(self, survey: Survey, name: str) -> None:
        self._is_recording = True
        drive = self._backend.drive(lambda agent, listen: agent.record_skill(name, Path.home(), listen))
        drive.finished.connect(self._recorded)
        drive.failed.connect(partial(self._not_recorded, survey, name))
        words = self.tr("Recording {name}. Press {keys} when you have finished.")
        finish = (self.tr("Finish"), drive.stop)
        self._notice.put(words.format(name=name, keys=phrases.keys(survey.stop_key)), "accent", finish)

    def _recorded(self, saved: Saved) -> None:
        self._come_back()
        self._notice.put("")
        self._shell.tell(self.tr("Recorded {name}. Read its steps before you run it.").format(name=saved.name))
        self.changed.emit(saved.name)

    def _not_recorded(self, survey: Survey, name: str, error: AgentError) -> None:
        self._come_back()
        again = (self.tr("Try again"), partial(self.record, survey, name))
        self._complain(self.tr("Nothing was recorded. {problem}").format(problem=error), again)

    def _come_back(self) -> None:
        self._is_recording = False
        self._shell.summon()
        self._shell.go("skills")

    def _complain(self, text: str, *offers: Offer) -> None:
        self._notice.put(text, "bad", *offers, (self.tr("Dismiss"), partial(self._notice.put, "")))

    def _offer(
        self, given: Saved, skill: Skill, told: Sequence[steps.Sentence], clash: str, rest: Sequence[Path]
    ) -> None:
        def adopt(agent: Agent) -> Saved:
            old = shelf.remove(agent, given.name) if clash and agent.library.owns(given.name) else None
            try:
                return shelf.adopt(agent, given)
            except AgentError:
                if old:
                    shelf.restore(agent, old)
                raise

        def done(saved: Saved) -> None:
            dialog.accept()
            self._shell.tell(self.tr("Imported {name}.").format(name=saved.name))
            self.changed.emit(saved.name)

        def begin() -> None:
            dialog.confirm.setEnabled(False)
            self._backend.call(self, adopt, done, dialog.refuse)

        shown = steps.Steps(tallest=170)
        shown.put(told)
        secrets = QLocale().createSeparatedList(sorted(shelf.needed_secrets(given)))
        typing = self.tr("It types these secrets: {names}.").format(names=secrets) * bool(secrets)
        granted = self.tr("It is granted nothing. Only your rules for every skill let it act without asking.")
        dialog = dialogs.Dialog(
            self._page,
            self.tr("Import {name}?").format(name=given.name),
            self.tr("Import"),
            begin,
            Passage(self.tr("What it does"), given.description[:1000], "muted", 56),
            Label(self.tr("It will be able to"), "section"),
            effects(skill.effects),
            Label(self.tr("Steps"), "section"),
            shown,
            Label(granted, "caption", wraps=True),
            width=540,
        )
        dialog.notice.put(" ".join(filter(None, (typing, clash))), "warn")
        dialog.finished.connect(lambda: self.import_(rest))
        dialog.cancel.setFocus()
        dialog.open()

    def _removed(self, removed: shelf.Removed) -> None:
        def undo() -> None:
            self._backend.call(self, partial(shelf.restore, removed=removed), lambda _: self.changed.emit(removed.name))

        words = self.tr("Removed {name}. Its file is kept.").format(name=removed.name)
        self._shell.tell(words, "good", (self.tr("Undo"), undo))
        self.changed.emit("")
