"""The test of the planner, as it goes."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop_agent.app.agent import Agent, Listener
from desktop_agent.app.config import load_config
from desktop_agent.app.models import scoring
from desktop_agent.core.errors import AgentError
from desktop_agent.core.phrases import in_bytes
from desktop_agent.ui import phrases
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit.controls import Choice
from desktop_agent.ui.kit.dialogs import Dialog
from desktop_agent.ui.kit.layout import Scroller, column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.settings.form import Group
from desktop_agent.ui.settings.stored import Stored
from desktop_agent.ui.settings.wording import translate
from desktop_agent.ui.shell import Shell


class TestDialog(Dialog):
    def __init__(self, parent: QWidget, shell: Shell, installed: Sequence[str], name: str = "") -> None:
        """With no `name`, it begins with the quick check of the current settings."""
        title, verb = translate("TestDialog", "Test the planner"), translate("TestDialog", "Close")
        super().__init__(parent, title, verb, lambda: self.accept(), width=600)
        self._backend, config = shell.backend, Stored.of(shell.backend).config
        self._drive: Drive | None = None
        self._rows: list[_TrialRow] = []
        self._tried: list[scoring.Trial] = []
        options = {"": self.tr("The current settings, in brief")} | {each: each for each in installed}
        options |= {scoring.SERVER: self.tr("Your server")} if config and config.server else {}
        self._choice, self._group = Choice(self.tr("Model to test"), options, name), Group()
        self._list = Scroller(gap=0, margins=0)
        self._list.body.addWidget(self._group)
        self._list.setFixedHeight(self.fontMetrics().height() * 17)
        about = self.tr("It plans requests about made-up files, and runs none. Your settings stay as they are.")
        self.body.addLayout(column(Label(about, "muted", wraps=True), self._choice, self._list, gap=10))
        self.cancel.hide()
        self.confirm.setFocus()
        self._choice.chosen.connect(self._restart)
        self._begin()

    def _restart(self) -> None:
        """Only once the last test has ended, so that two models never compete for the processor."""
        if self._drive:
            self._is_outdated = True
            self._drive.stop()
        else:
            self._begin()

    def _begin(self) -> None:
        name, self._is_outdated = self._choice.value(), False
        self._tried, self._rows = [], [*map(_TrialRow, scoring.CASES if name else scoring.QUICK_CASES)]
        self._group.put(*self._rows)
        self.notice.put(self.tr("Planning…"), "muted")
        self._rows[0].sign.put("busy", "accent")
        self._drive = drive = self._backend.drive(partial(self._score, name) if name else self._check)
        drive.finished.connect(self._conclude)
        drive.failed.connect(self._fail)
        drive.over.connect(self._go_on)
        self.finished.connect(drive.stop)

    def _go_on(self) -> None:
        self._drive = None
        if self._is_outdated and self.isVisible():
            self._begin()

    def _score(self, name: str, agent: Agent, _: Listener) -> scoring.Score:
        return scoring.score(scoring.settings_for(name, load_config(agent.data)), self._post, agent.deadline())

    def _check(self, agent: Agent, _: Listener) -> None:
        try:
            for trial in scoring.try_planner(agent):
                self._post(trial)
        finally:
            if agent.service:  # It has the model loaded too, and nothing would ever unload this second copy.
                self._backend.client.models.close()

    def _post(self, trial: scoring.Trial) -> None:
        self._backend.post(self, partial(self._show, trial))

    def _show(self, trial: scoring.Trial) -> None:
        self._rows[len(self._tried)].show_trial(trial)
        self._tried.append(trial)
        for following in self._rows[len(self._tried) :][:1]:
            following.sign.put("busy", "accent")
            self._list.ensureWidgetVisible(following)

    def _conclude(self, score: scoring.Score | None) -> None:
        right, count = sum(each.ok for each in self._tried), len(self._tried)
        if score:
            words = self.tr("{right} of {count} plans were right, in a median of {time}.")
            words = words.format(right=right, count=count, time=phrases.duration(score.median_seconds))
            if score.load_seconds is not None and score.megabytes:
                cost = self.tr("It loaded in {time}, and took {memory} of memory.")
                words += " " + cost.format(
                    time=phrases.duration(score.load_seconds), memory=in_bytes(score.megabytes * 10**6)
                )
        elif right == count:
            words = self.tr("Every plan was right.")
        else:
            words = self.tr("{right} of {count} plans were right. The default planner is the one that we have trained.")
            words = words.format(right=right, count=count)
        self.notice.put(words, "good" if right == count else "warn")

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

    def show_trial(self, trial: scoring.Trial) -> None:
        self.sign.put(*(("done", "good") if trial.ok else ("failed", "bad")))
        verdict = self.tr("Right: {plan}") if trial.ok else self.tr("Wrong: {plan}")
        self._plan.setText(verdict.format(plan=trial.plan))
        self._time.setText(phrases.duration(trial.seconds))
