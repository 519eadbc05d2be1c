"""The test of the planner, as it goes."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop_agent.app import trials
from desktop_agent.app.agent import Agent, Listener
from desktop_agent.core.errors import AgentError
from desktop_agent.ui import phrases
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit.dialogs import Dialog
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.settings.form import Group
from desktop_agent.ui.settings.wording import translate
from desktop_agent.ui.shell import Shell


class TestDialog(Dialog):
    def __init__(self, parent: QWidget, shell: Shell) -> None:
        title, verb = translate("TestDialog", "Test the planner"), translate("TestDialog", "Close")
        super().__init__(parent, title, verb, lambda: self.accept(), width=600)
        self._backend = shell.backend
        self._rows = [_TrialRow(request) for request in trials.requests()]
        self._tried: list[trials.Trial] = []
        about = self.tr("It plans a few requests about made-up files, and runs none. The first includes loading.")
        self.body.addWidget(Label(about, "muted", wraps=True))
        self.body.addWidget(Group(*self._rows))
        self.cancel.hide()
        self.confirm.setFocus()
        self.notice.put(self.tr("Planning…"), "muted")
        self._rows[0].sign.put("busy", "accent")
        drive = self._backend.drive(self._work)
        drive.finished.connect(self._conclude)
        drive.failed.connect(self._fail)
        self.finished.connect(drive.stop)

    def _work(self, agent: Agent, _: Listener) -> None:
        try:
            for trial in trials.try_planner(agent):
                self._backend.post(self, partial(self._show, trial))
        finally:
            if agent.service:  # It has the model loaded too, and nothing would ever unload this second copy.
                self._backend.client.models.close()

    def _show(self, trial: trials.Trial) -> None:
        self._rows[len(self._tried)].show_trial(trial)
        self._tried.append(trial)
        for following in self._rows[len(self._tried) :][:1]:
            following.sign.put("busy", "accent")

    def _conclude(self) -> None:
        if (right := sum(each.ok for each in self._tried)) == len(self._tried):
            self.notice.put(self.tr("Every plan was right."), "good")
        else:
            words = self.tr("{right} of {count} plans were right. The default planner is the one that we have trained.")
            self.notice.put(words.format(right=right, count=len(self._tried)), "warn")

    def _fail(self, error: AgentError) -> None:
        for each in self._rows[len(self._tried) :]:
            each.sign.put("ring", "faint")
        self.notice.put(without_commands(error))


class _TrialRow(QWidget):
    def __init__(self, request: str) -> None:
        super().__init__()
        self.sign, self._plan, self._time = Glyph("ring", "faint"), Line("…", "caption"), Label(role="caption")
        words = column(Line(request), self._plan, gap=2)
        row(self.sign, (words, 1), self._time, gap=12, margins=(14, 9, 14, 9), on=self)

    def show_trial(self, trial: trials.Trial) -> None:
        self.sign.put(*(("done", "good") if trial.ok else ("failed", "bad")))
        verdict = self.tr("Right: {plan}") if trial.ok else self.tr("Wrong: {plan}")
        self._plan.setText(verdict.format(plan=trial.plan))
        self._time.setText(phrases.duration(trial.seconds))
