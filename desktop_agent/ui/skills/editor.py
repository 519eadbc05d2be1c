"""Editing a skill's file."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication, QLocale, QTimer, Signal
from PySide6.QtGui import QAction, QHideEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop_agent.app.skills import editing
from desktop_agent.app.skills.editing import Draft
from desktop_agent.app.skills.survey import Survey
from desktop_agent.core.errors import AgentError
from desktop_agent.skills import with_blocks
from desktop_agent.skills.saved import format
from desktop_agent.skills.saved.format import Saved
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Menu
from desktop_agent.ui.kit.layout import PAGE_MARGINS, column, row
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.kit.text import Badge, Label, Line, tip_text
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.skills.code import Code

translate = QCoreApplication.translate
_KEEP_MS = 400
_TEMPLATE = """version: 1
name: {name}
description: {description}
# {examples}
examples:
  - {example}
# {params}
params:
  folder: {{type: folder, default: Downloads}}
  to: {{type: folder, default: Documents}}
# {steps}
steps:
  - move: {{folder: "{{folder}}", kind: pdf, to: "{{to}}"}}
"""


def template(name: str) -> Draft:
    return Draft(
        _TEMPLATE.format(
            name=name,
            description=translate("Editor", "Move the PDFs from one folder to another"),
            examples=translate("Editor", "Requests that should find this skill."),
            example=translate("Editor", "put my PDFs away"),
            params=translate("Editor", "What its form asks for. One with no default must be given."),
            steps=translate("Editor", "Each step calls a skill, and takes a parameter by its name in braces."),
        )
    )


def located(error: AgentError) -> str:
    if isinstance(error, editing.Faulty) and error.line:
        return translate("Editor", "Line {line}: {problem}").format(line=error.line, problem=error)
    return str(error)


def _snippets() -> dict[str, str]:
    """By each step's name: a call with what it must be given."""
    found = {
        name: [each.name for each in skill.params if each.required or each.name in ("folder", "name")]
        for name, skill in with_blocks().items()
        if name != "act"
    }
    found |= {name: format.act_fields(name) for name in format.ACTS} | {"focus_window": ["title"]}
    return {name: "{" + ", ".join(f'{each}: ""' for each in found[name]) + "}" for name in sorted(found)}


class Editor(QWidget):
    closed = Signal(str)
    """With the name of the skill to show."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._draft = shell, Draft("")
        self._survey: Survey | None = None
        self._clean: str | None = ""
        self._title, self._unsaved = Line(role="title"), Badge(self.tr("Unsaved"), "warn")
        self._stakes, self._problem, self.code = Notice(), Notice(), Code(self.tr("The skill's text"))
        self._add = Button(self.tr("Add a step"), self._offer_steps, "plus", "ghost")
        cancel = Button(self.tr("Cancel"), self._cancel)
        self._save = Button(self.tr("Save"), self._try_saving, "check", "primary")
        self._save.setToolTip(tip_text(self.tr("It is checked first. Ctrl+S")))
        keys = Label(self.tr("Ctrl+S saves. Ctrl+] and Ctrl+[ indent. Ctrl+Z takes back."), "caption", wraps=True)
        top = row(self._title, 4, self._unsaved, None, self._add, cancel, self._save)
        column(top, self._stakes, (self.code, 1), self._problem, keys, gap=10, margins=PAGE_MARGINS, on=self)
        self._timer = QTimer(self, singleShot=True, interval=_KEEP_MS)
        self._timer.timeout.connect(self._keep)
        self.code.document().modificationChanged.connect(self._unsaved.setVisible)
        self.code.textChanged.connect(self._timer.start)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Save), self, self._save.click)

    @property
    def is_changed(self) -> bool:
        return self.code.text() != self._clean

    def open(self, draft: Draft, is_recovered: bool = False) -> None:
        self._draft = draft
        self._title.setText(draft.name or self.tr("New skill"))
        self.code.put(draft.text)
        self._clean = None if is_recovered else self.code.text()
        self.code.document().setModified(is_recovered)
        self._unsaved.setVisible(is_recovered)
        self._problem.put(self.tr("These changes were not saved last time.") * is_recovered, "accent")
        self._warn()
        self.code.setFocus()

    def put(self, survey: Survey) -> None:
        self._survey = survey
        self._warn()

    def complain(self, error: AgentError) -> None:
        self._save.setEnabled(True)
        if isinstance(error, editing.Overtaken):
            self._problem.put(
                self.tr("The file has changed since you opened it. If you save yours, a copy of the other is kept."),
                "warn",
                (self.tr("Load the other"), self._reload),
                (self.tr("Save mine"), partial(self._try_saving, True)),
            )
            return
        self._problem.put(located(error))
        self.code.mark(error.line if isinstance(error, editing.Faulty) else 0)
        self.code.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        if self._timer.isActive():
            self._keep()

    def _consequences(self, name: str) -> list[str]:
        allows, jobs = self._survey.at_stake(name) if self._survey and name else ([], [])
        lapsing = self.tr("A change ends %n permission(s) to act without asking.", "", len(allows))
        held = self.tr("After a change, these jobs wait for your approval: {jobs}.")
        return [*[lapsing] * bool(allows), *[held.format(jobs=QLocale().createSeparatedList(jobs))] * bool(jobs)]

    def _warn(self) -> None:
        found = self._survey.find(self._draft.name) if self._survey and self._draft.name else None
        copy = self.tr("This skill comes with the app. Saving makes your own copy, which takes its place.")
        stakes = self._consequences(self._draft.name)
        text = " ".join([*[copy] * bool(found and found.origin == "shipped"), *stakes])
        if text != self._stakes.text():
            self._stakes.put(text, "warn" if stakes else "accent")

    def _current(self) -> Draft:
        return replace(self._draft, text=self.code.text())

    def _keep(self) -> None:
        self._timer.stop()
        draft = self._current() if self.is_changed else None
        self._shell.backend.call(self, lambda agent: editing.keep(agent.library, draft))

    def _try_saving(self, anyway: bool = False) -> None:
        draft = self._current()
        found = self._survey.find(draft.name) if self._survey and draft.name else None
        if found and found.skill and not (self.is_changed or anyway):
            return self._close(draft.name)
        self._save.setEnabled(False)
        done = partial(self._saved, bool(self._consequences(draft.name)))
        return self._shell.backend.call(self, partial(editing.save, draft=draft, anyway=anyway), done, self.complain)

    def _saved(self, had_stakes: bool, saved: Saved) -> None:
        old, survey = self._draft.name, self._survey
        is_renamed = bool(survey and (found := survey.find(old)) and found.origin == "own" and old != saved.name)
        users = [*survey.at_stake(old)[1], *(each.name for each in survey.callers(old))] if survey and old else []
        if is_renamed and users:
            words = self.tr("Saved as {name}. These still call {old}, and fail until you change them: {users}.")
            listed = QLocale().createSeparatedList(users)
            self._shell.tell(words.format(name=saved.name, old=old, users=listed), "warn")
        elif had_stakes and old == saved.name:
            words = self.tr("Saved {name}. It asks again before it acts, in jobs too.")
            self._shell.tell(words.format(name=saved.name), "warn")
        else:
            self._shell.tell(self.tr("Saved {name}.").format(name=saved.name))
        self._close(saved.name)

    def _reload(self) -> None:
        self._shell.backend.call(self, partial(editing.opened, name=self._draft.name), self._reloaded, self.complain)

    def _reloaded(self, draft: Draft) -> None:
        self._draft = draft
        self.code.swap(draft.text)
        self._clean = self.code.text()
        self.code.document().setModified(False)
        self._problem.put(self.tr("This is what the file holds now. Ctrl+Z brings yours back."), "accent")
        self.code.setFocus()

    def _cancel(self) -> None:
        close = partial(self._close, self._draft.name)
        if self.is_changed:
            lost = self.tr("What you have typed is not saved, and cannot be brought back.")
            dialogs.confirm(self, self.tr("Discard your changes?"), lost, self.tr("Discard"), close)
        else:
            close()

    def _close(self, name: str) -> None:
        self._save.setEnabled(True)
        self._clean = self.code.text()
        self._keep()
        self.closed.emit(name)

    def _offer_steps(self) -> None:
        menu, snippets = Menu(self, self.tr("Add a step")), _snippets()
        in_window = {*format.ACTS, "focus_window"}
        for words, is_act in ((self.tr("In a window"), True), (self.tr("Built-in skills"), False)):
            inner = menu.addMenu(words)
            inner.setAccessibleName(words)
            for name in (each for each in snippets if (each in in_window) == is_act):
                inner.addAction(name).setData(f"{name}: {snippets[name]}")
        menu.triggered.connect(self._insert)
        menu.under(self._add)

    def _insert(self, action: QAction) -> None:
        self.code.add_entry("steps:", action.data())
        self.code.setFocus()
