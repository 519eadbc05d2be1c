"""A run at work: its steps as they tick off, how far it has come, and what it asks on the way."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop_agent.core import events
from desktop_agent.core.plan import Step
from desktop_agent.ui import phrases, sentences
from desktop_agent.ui.cards.account import Account, Entry, State
from desktop_agent.ui.cards.steps import MOST_STEPS, StepLine
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import clear, column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice
from desktop_agent.ui.kit.text import Label, Line, Passage, announce, restyle

ARMING_MS = 600
"""How long the buttons stay dead when one question takes another's place, so that no click lands on the wrong one."""
_MANY_CHANGES = 10


class Working(QWidget):
    stopped = Signal()
    carried_on = Signal()
    answered = Signal(str, bool)
    """The question within a step, and whether it was allowed."""

    def __init__(self, doing: str, rows: int = 0) -> None:
        super().__init__()
        self._doing, self._progress, self._question = doing, "", ""
        self._plan: Sequence[Step] = ()
        self._expected: dict[int, int] = {}
        self._skipped: int | None = None
        self._states: dict[int, State] = {}
        self._lines: list[StepLine] = []
        self._drawn: tuple[Sequence[Step], list[State]] = ((), [])
        self._number = self._changes = self._row = self._missed = 0
        self._rows, self._is_paused, self._is_stopping, self._has_asked = rows, False, False, False
        self._steps, self._said = Card(gap=10), Passage(self.tr("Answer"))
        self._sign, self._status = Glyph("busy", "accent"), Line(doing, "muted")
        self._stop = Button(self.tr("Stop"), self._ask_to_stop, "stop", "ghost")
        self._bar, self._pause, self._asking = QProgressBar(textVisible=False), Notice(), Card()
        self._bar.setAccessibleName(self.tr("Progress"))
        self._arming = QTimer(self, singleShot=True)
        self._arming.timeout.connect(partial(self._asking.setEnabled, True))
        restyle(self._asking, asking=True)
        status = row(self._sign, (self._status, 1), self._stop)
        column(self._steps, self._said, self._asking, self._pause, status, self._bar, on=self)
        for widget in (self._steps, self._said, self._asking, self._bar):
            widget.hide()

    def start_from(self, account: Account) -> None:
        run = account.run
        self._plan, self._skipped, self._rows = () if run.draft else run.plan.steps, account.skipped, len(run.rows)
        self._expected = dict(enumerate(map(len, run.preview.actions if run.preview else ()), 1))
        self._states = dict.fromkeys(range(1, len(run.results) + 1), "done")
        self._row, self._missed = run.row, sum(each.fate != "done" for each in run.fates.values())
        self._show()

    def mirror(self, account: Account) -> None:
        """For a run that goes on elsewhere."""
        run = account.run
        self._number, self._changes = (len(run.results) + 1) * bool(run.remaining), len(run.unfinished or ())
        self.start_from(account)
        self._put_pause(run.answer * (run.status == "paused"))
        self.ask(account.question)
        self._show()

    def hear(self, batch: list[events.Event]) -> None:
        for event in batch:
            match event:
                case events.Changing():
                    self._changes += 1
                case events.Planned(plan):
                    self._plan = plan.steps
                case events.StepStarted(number):
                    self._number, self._changes, self._progress = number, 0, ""
                    self._skipped = number - 1 if self._skipped is None else self._skipped
                case events.StepEnded(number, _, result):
                    self._states[number] = "done" if result.succeeded else "failed"
                    self._number = self._changes = 0
                case events.Progress(text):
                    self._progress = text
                case events.RowStarted(number):
                    self._row, self._states = number, {}
                case events.RowEnded(_, fate):
                    self._missed += fate != "done"
                case events.Paused(text):
                    self._put_pause(text)
                case events.CarriedOn():
                    self._put_pause("")
        if said := "".join(each.text for each in batch if isinstance(each, events.Said)):
            self._doing = self.tr("Writing…")
            self._said.show()
            self._said.extend(said)
        self._show()

    def ask(self, question: str) -> None:
        if question == self._question:
            return
        self._question = question
        if (focused := self.focusWidget()) and self._asking.isAncestorOf(focused):
            focused.clearFocus()
        clear(self._asking.body)
        self._asking.setVisible(bool(question))
        if question:
            allow = Button(self.tr("Allow"), partial(self.answered.emit, question, True), kind="primary")
            refuse = Button(self.tr("Don't allow"), partial(self.answered.emit, question, False))
            self._asking.body.addLayout(row(Glyph("shield", "warn"), Label(self.tr("May I?"), "strong"), None))
            self._asking.body.addWidget(Passage(self.tr("Question"), question, tallest=240))
            self._asking.body.addLayout(row(allow, refuse, None))
            self._asking.setEnabled(not self._has_asked)
            self._arming.start(ARMING_MS)
            self._has_asked = True
            announce(self, question)
        self._show()

    def _ask_to_stop(self) -> None:
        self._is_stopping = True
        self._show()
        self.stopped.emit()

    def _put_pause(self, text: str) -> None:
        self._is_paused = bool(text)
        if text != self._pause.text():
            # The other pauses end by themselves.
            offers = [(self.tr("Carry on"), self.carried_on.emit)] * text.endswith("carry on.")
            self._pause.put(text, "warn", *offers)

    def _show(self) -> None:
        self._show_steps()
        words, done, total = self._standing()
        if self._is_stopping:
            words = self.tr("Stopping…")
        elif self._question or self._is_paused:
            words = self.tr("Waiting for you") if self._question else self.tr("Paused")
        if (sign := "pause" if self._question or self._is_paused else "busy") != self._sign.name:
            self._sign.put(sign, "accent" if sign == "busy" else "warn")
        self._sign.setVisible(sign != "busy" or not (self._lines and self._number))
        self._status.setText(words)
        self._bar.setVisible(bool(total))
        self._bar.setRange(0, max(total, 1))
        self._bar.setValue(min(done, total))

    def _show_steps(self) -> None:
        skipped = self._skipped or 0
        steps = () if self._skipped is None or len(self._plan) - skipped > MOST_STEPS else self._plan[skipped:]
        numbers = range(skipped + 1, skipped + len(steps) + 1)
        states: list[State] = ["busy" if each == self._number else self._states.get(each, "ahead") for each in numbers]
        if len(steps) != len(self._lines):
            clear(self._steps.body)
            entries = (Entry(number, step, "") for number, step in zip(numbers, steps, strict=True))
            self._lines, self._drawn = [StepLine(entry, skipped) for entry in entries], ((), [])
            for line in self._lines:
                self._steps.body.addWidget(line)
            self._steps.setVisible(bool(steps))
        if (steps, states) != self._drawn:
            for line, step, state in zip(self._lines, steps, states, strict=True):
                line.put(state, sentences.step(step, skipped))
            self._drawn = steps, states

    def _standing(self) -> tuple[str, int, int]:
        """In words, and as so many of so many."""
        figure, number, skipped = phrases.figure, self._number, self._skipped or 0
        if self._row:
            words = self.tr("Row {row} of {rows}") if self._rows else self.tr("Row {row}")
            parts = [words.format(row=figure(self._row), rows=figure(self._rows))]
            parts += [self.tr("%n went wrong", "", self._missed)] * bool(self._missed)
            return phrases.joined(*parts), self._row - 1, self._rows
        if self._progress or not number:
            return self._progress or self._doing, 0, 0
        if not self._lines and number <= len(self._plan):
            words, total = self.tr("Step {number} of {steps}: {step}"), len(self._plan) - skipped
            step = sentences.step(self._plan[number - 1], skipped)
            return words.format(number=number - skipped, steps=total, step=step), number - skipped - 1, total
        total = self._expected.get(number, 0) * bool(self._changes)
        if total >= max(_MANY_CHANGES, self._changes):
            words = self.tr("{done} of {total} changes").format(done=figure(self._changes), total=figure(total))
            return words, self._changes, total
        return self.tr("%n change(s) so far", "", self._changes) if self._changes else self.tr("Working…"), 0, 0
