"""A run that has ended: its results, what went wrong, or its question."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_agent.safety.undo import Reversal
from desktop_agent.ui import sentences
from desktop_agent.ui.cards import advice
from desktop_agent.ui.cards.account import Account, lines
from desktop_agent.ui.cards.listing import Listing
from desktop_agent.ui.cards.steps import MOST_STEPS, StepLine
from desktop_agent.ui.exhibits.showing import exhibit
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice, Rule
from desktop_agent.ui.kit.text import Badge, Label, Passage, restyle
from desktop_agent.ui.shell import Offer, Shell
from desktop_agent.ui.theme import Tone


class Option(Button):
    """An answer to a question. Unlike a plain button, it wraps."""

    def __init__(self, number: int, words: str) -> None:
        super().__init__("")
        self.setAccessibleName(words)
        label = Label(words, wraps=True)
        label.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self._line = row(Badge(str(number), "accent"), (label, 1), gap=10, margins=(12, 9, 12, 9), on=self)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        restyle(self, kind="option")

    def sizeHint(self) -> QSize:
        return self._line.sizeHint()


class Outcome(QWidget):
    replied = Signal(str)
    resumed = Signal()
    repaired = Signal()
    undone = Signal(str)
    """With the id of an earlier run, which a correction has left standing."""

    def __init__(self, shell: Shell, account: Account, left: Sequence[Reversal]) -> None:
        """`left` is what an undo has just been unable to reverse."""
        super().__init__()
        self._shell, self._account = shell, account
        self._open: list[QWidget] = []
        self.body, run = column(gap=8, on=self), account.run
        if run.status != "question" and account.entries:
            self._add_steps()
        if run.status == "question":
            self._add_question()
        elif run.status != "done":
            self._add_trouble()
        elif run.draft:
            name = run.draft.name
            offer: Offer = self.tr("Open job"), partial(shell.go, "jobs", name)
            self._add_notice(self.tr("Saved the job {name}.").format(name=name), "good", offer)
        elif run.rows:
            self._add_notice(account.remark, "good")
        elif earlier := [each.split()[1] for each in account.commands if each.startswith("undo ")]:
            self._add_notice(account.remark, "muted", (self.tr("Undo that"), partial(self.undone.emit, earlier[0])))
        elif account.remark:
            self.body.addWidget(Passage(self.tr("Answer"), account.remark))
        if account.repair:
            words = self.tr("“{old}” may now be called “{new}”. I can change the skill to match.")
            offer = self.tr("Repair the skill"), self.repaired.emit
            self._add_notice(words.format(old=account.repair.old, new=account.repair.new), "accent", offer)
        if run.undone or left:
            self._add_undoing(left)

    def retire(self) -> None:
        for widget in self._open:
            widget.setEnabled(False)

    def _add_notice(self, text: str, tone: Tone, *offers: Offer) -> Notice:
        self.body.addWidget(notice := Notice(text, tone, *offers))
        return notice

    def _add_steps(self) -> None:
        account, shell = self._account, self._shell
        self.body.addWidget(card := Card(gap=12, margins=14))
        if len(account.entries) > MOST_STEPS:
            done = sum(each.state in ("done", "idle") for each in account.entries)
            words = self.tr("{done} of {steps} steps done").format(done=done, steps=len(account.entries))
            card.body.addWidget(Label(words, "strong"))
            card.body.addWidget(Listing(shell.backend, self.tr("Steps"), account.outline))
            for result in [each.result for each in account.entries if each.result and each.result.reply][-1:]:
                card.body.addWidget(exhibit(result, account.places, shell))
            return
        has_begun = any(each.state != "ahead" for each in account.entries)
        for entry in account.entries:
            card.body.addWidget(line := StepLine(entry, account.skipped))
            if entry.result and entry.result.reply:
                line.body.addWidget(exhibit(entry.result, account.places, shell))
            elif entry.touched.count:
                line.head.addLayout(column(Badge(self.tr("Partly done"), "warn"), None))
                line.body.addWidget(Label(self.tr("It had begun %n change(s):", "", entry.touched.count), "caption"))
                line.body.addWidget(Listing(shell.backend, self.tr("What it had begun"), entry.touched))
            elif has_begun and entry.state in ("ahead", "failed", "stopped"):
                line.head.addLayout(column(Badge(self.tr("Not done")), None))

    def _add_question(self) -> None:
        account = self._account
        self.body.addWidget(Passage(self.tr("Question"), account.remark))
        for number, words in enumerate(account.options, 1):
            self.body.addWidget(option := Option(number, words))
            option.clicked.connect(partial(self._choose, number))
            self._open.append(option)
        if offers := advice.offers(account.commands, self._shell):
            self.body.addLayout(row(*(Button(words, act, kind="chip") for words, act in offers), None))

    def _choose(self, number: int) -> None:
        """By its number, so that a file's name never becomes a request."""
        self.replied.emit(str(number))

    def _add_trouble(self) -> None:
        account, run = self._account, self._account.run
        has_begun = bool(run.attempts or run.journal or run.fates)
        text, again = account.remark, self.tr("Resume") if has_begun else self.tr("Try again")
        tone: Tone = "bad" if run.status == "failed" else "muted" if run.status == "stopped" else "warn"
        if run.was_declined or (run.status == "stopped" and run.preview and not has_begun):
            text = (
                self.tr("Cancelled. The rest was not done.")
                if has_begun
                else self.tr("Cancelled. Nothing was changed.")
            )
            tone, again = "muted", self.tr("Review again")
        elif run.status == "stopped" and text.endswith("Stopped."):
            text = self.tr("Stopped.")
        elif run.status == "interrupted":
            text = self.tr("It was cut off before it had finished.")
            if not (account.can_resume or run.undone):
                text = self.tr("It was cut off, and a step may be half done. Check that, then ask anew.")
        code = run.code if run.code == "no_model" or not run.attempts else run.attempts[-1].result.code
        offers = advice.offers(account.commands, self._shell, code)
        notice = self._add_notice(text, tone, *offers, *[(again, self.resumed.emit)] * account.can_resume)
        self._open += notice.findChildren(Button)[len(offers) :]

    def _add_undoing(self, left: Sequence[Reversal]) -> None:
        def told(reversal: Reversal) -> str:
            return f"{sentences.action(reversal.action.scope, account.places)} — {reversal.obstacle}"

        account, backend = self._account, self._shell.backend
        self.body.addWidget(card := Card(gap=8, margins=14))
        if count := account.reversed.count:
            title = Label(self.tr("Undone: %n change(s) reversed", "", count), "strong")
            card.body.addLayout(row(Glyph("undo", "good"), title, None, gap=10))
            card.body.addWidget(Listing(backend, self.tr("What was reversed"), account.reversed))
        if account.standing:
            title = Label(self.tr("Not undone: %n change(s) left in place", "", account.standing), "strong")
            card.body.addLayout(row(Glyph("warning", "warn"), title, None, gap=10))
        if left:
            card.body.addWidget(Listing(backend, self.tr("What was left"), lines(left, told)))
        if handled := account.run.handled:
            card.body.addWidget(Rule())
            card.body.addWidget(Label(self.tr("What was done in apps cannot be undone:"), "muted", wraps=True))
            card.body.addWidget(Listing(backend, self.tr("What was done in apps"), lines(handled, str)))
