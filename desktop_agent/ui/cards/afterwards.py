"""The quiet row under a run that has ended."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QWidget

from desktop_agent.agent.conversation import has_stand_in
from desktop_agent.core.errors import AgentError
from desktop_agent.core.run import Run, Thumb
from desktop_agent.skills.saved.format import Saved
from desktop_agent.ui.cards import advice
from desktop_agent.ui.cards.account import Account
from desktop_agent.ui.kit.controls import Button, IconButton
from desktop_agent.ui.kit.dialogs import Dialog, ask_text
from desktop_agent.ui.kit.layout import Flow
from desktop_agent.ui.shell import Shell

_ONE_OFF = ("remember", "forget", "recall")


class Afterwards(QWidget):
    undone = Signal()

    def __init__(self, shell: Shell, account: Account, has_details: bool) -> None:
        super().__init__()
        self._shell, self._account, self._thumb = shell, account, account.thumb
        run, flow = account.run, Flow(gap=2)
        self.setLayout(flow)
        if account.standing:
            words = self.tr("Undo the rest") if run.undone else self.tr("Undo")
            flow.addWidget(Button(words, self.undone.emit, "undo", "ghost"))
        if _can_save(run):
            flow.addWidget(Button(self.tr("Save as skill"), self._ask_name, "bookmark", "ghost"))
        if _can_schedule(run) and not run.client:
            flow.addWidget(Button(self.tr("Schedule"), self._schedule, "clock", "ghost"))
        if run.answer and not run.was_declined and run.status != "question":
            flow.addWidget(IconButton(self.tr("Copy"), self._copy, "copy"))
        self._thumbs: dict[Thumb, Button] = {}
        rated: dict[Thumb, str] = {"up": self.tr("Good result"), "down": self.tr("Bad result")}
        for thumb, name in rated.items() if run.status != "missed" else ():
            flow.addWidget(button := IconButton(name, partial(self._rate, thumb), f"thumb_{thumb}"))
            button.setCheckable(True)
            button.setChecked(thumb == self._thumb)
            self._thumbs[thumb] = button
        if has_details:
            flow.addWidget(IconButton(self.tr("Details"), partial(shell.go, "history", run.id), "info"))

    def _copy(self) -> None:
        account = self._account
        replies = (each.result.reply for each in account.entries if each.result)
        QApplication.clipboard().setText("\n".join(filter(None, [*replies, account.remark])))
        self._shell.tell(self.tr("Copied."))

    def _rate(self, clicked: Thumb) -> None:
        run_id = self._account.run.id
        thumb: Thumb = "" if clicked == self._thumb else clicked
        self._thumb = thumb
        for each, button in self._thumbs.items():
            button.setChecked(each == thumb)
        self._shell.backend.call(self, lambda agent: agent.runs.rate(run_id, thumb))

    def _schedule(self) -> None:
        start = self._account.run.start
        self._shell.schedule(replace(start.request, text=start.words, follows=bool(start.carried)))

    def _ask_name(self) -> None:
        words = dict.fromkeys(step.skill for step in self._account.run.done if step.skill != "find")
        kinds = [each for step in self._account.run.done for name, each in step.values() if name == "kind"]
        name = "-".join([*(words or ["find"]), *map(str, kinds[:1] or ["files"] * (len(words) < 2))]).replace("_", "-")
        ask_text(self, self.tr("Save as skill"), self.tr("Name"), self.tr("Save"), self._save, name)

    def _save(self, name: str, dialog: Dialog) -> None:
        def saved(skill: Saved) -> None:
            dialog.accept()
            shell.tell(words.format(name=skill.name), "good", (show, partial(shell.go, "skills", skill.name)))

        def refused(error: AgentError) -> None:
            dialog.refuse(advice.parted(str(error))[0])

        shell, run_id = self._shell, self._account.run.id
        words, show = self.tr("Saved the skill {name}."), self.tr("Open")
        dialog.confirm.setEnabled(False)
        shell.backend.call(dialog, lambda agent: agent.save_skill(run_id, "-".join(name.split())), saved, refused)


def _is_repeatable(run: Run) -> bool:
    own = run.done[len(run.start.carried) :]
    is_plain = not (run.draft or run.occasion or run.rows or run.undone)
    return run.status == "done" and is_plain and any(step.skill not in _ONE_OFF for step in own)


def _can_save(run: Run) -> bool:
    return _is_repeatable(run) and not (run.has_saved_steps or has_stand_in(run.start))


def _can_schedule(run: Run) -> bool:
    """A job is planned from words, which know nothing of an edit or a correction."""
    return _is_repeatable(run) and not (run.is_edited or run.start.corrected)
