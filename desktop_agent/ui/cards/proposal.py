"""A plan that waits: what it would do and touch, and the buttons that answer it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QLayout, QWidget
from shiboken6 import isValid

from desktop_agent.core.action import Lasting
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.cards.account import Account, Entry
from desktop_agent.ui.cards.editing import StepForm
from desktop_agent.ui.cards.listing import Listing
from desktop_agent.ui.cards.steps import MOST_STEPS, StepLine
from desktop_agent.ui.cards.terms import Terms
from desktop_agent.ui.kit.controls import Button, IconButton
from desktop_agent.ui.kit.dialogs import Dialog
from desktop_agent.ui.kit.layout import Flow, boxed, column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice, Rule
from desktop_agent.ui.kit.text import Badge, Label, Line, Passage
from desktop_agent.ui.theme import Tone


class Proposal(Card):
    """It is made for one preview, so nothing on it can answer another."""

    approved = Signal(str)
    """With how long that lasts."""
    declined = Signal()
    skipped = Signal()
    revised = Signal(int, object)
    """A step's number, and what takes its place. None removes it."""

    def __init__(self, backend: Backend, account: Account) -> None:
        super().__init__(gap=12)
        self._backend, self._account = backend, account
        self._dialog: Dialog | None = None
        self._answers: list[Button] = []
        run = account.run
        assert run.preview
        is_cut_off = run.unfinished is not None and not run.preview.actions
        self.body.addLayout(self._heading())
        if run.preview.steps:
            self._add_plan(run.preview.hold)
        elif is_cut_off:  # Its last line tells the terminal's ways to answer.
            self._add(Passage(self.tr("Question"), run.preview.text.rpartition("\n")[0]))
            self._add(Label(self.tr("Run does it again. If it has happened, go on after it."), "muted", wraps=True))
        else:
            self._add(Passage(self.tr("Plan"), run.preview.text[:100_000], tallest=320))
        self._add(Rule())
        self._add_answers(is_cut_off)

    @property
    def form(self) -> StepForm | None:
        return self._dialog if isinstance(self._dialog, StepForm) and isValid(self._dialog) else None

    def arm(self, is_armed: bool) -> None:
        for button in self._answers:
            button.setEnabled(is_armed)

    def dismiss(self) -> None:
        if self._dialog and isValid(self._dialog):
            self._dialog.reject()

    def _open(self, dialog: Dialog) -> None:
        self._dialog = dialog
        self.destroyed.connect(dialog.reject)
        dialog.open()

    def _add(self, widget: QWidget) -> None:
        self.body.addWidget(widget)
        widget.show()

    def _heading(self) -> QHBoxLayout:
        run, request = self._account.run, self._account.run.start.request
        title, about, icon = self.tr("Here is the plan"), self.tr("Nothing has been changed yet."), "skills"
        if run.draft:
            title = self.tr("Changed job: {name}") if run.draft.order.replaces else self.tr("New job: {name}")
            title, icon = title.format(name=run.draft.name), "jobs"
            about = self.tr("What it would do if it ran now")
            about = self.tr("What it would do for a new file") if run.draft.order.watched else about
        elif run.occasion:
            title, about = self.tr("{job} needs you").format(job=run.occasion.job.name), run.occasion.cause
            icon = "jobs"
        elif run.client:
            title, icon = self.tr("“{client}” asks for your approval").format(client=run.client), "shield"
            about = self.tr("It is another program, and will be told the result.")
        elif run.rows:
            title = request.call.skill if request.call else title
            about = self.tr("Row {row} of {rows}, as a dry run").format(row=run.row, rows=len(run.rows))
        elif run.attempts or run.journal:
            title = self.tr("Here is the rest of the plan")
            about = self.tr("%n step(s) done so far", "", len(run.done) - self._account.skipped)
        elif run.approved is not None:
            title, about = self.tr("The plan has changed"), self.tr("It would now touch other things. Look again.")
        elif run.is_edited:
            title = self.tr("Here is the plan, as you edited it")
        words = column(Line(title, "strong"), Line(about, "caption"), gap=1)
        return row(Glyph(icon, "accent", 34, is_tile=True), (words, 1), gap=10)

    def _add_plan(self, hold: str) -> None:
        account, run = self._account, self._account.run
        if run.occasion:
            self._add(Notice(hold or self.tr("It needs more than it was given."), "accent"))
        if failures := [each.result.reply for each in run.attempts[-1:] if not each.result.succeeded]:
            self._add(Notice(self.tr("The last try failed. {reason}").format(reason=failures[0]), "warn"))
        if len(account.entries) > MOST_STEPS:
            self.body.addLayout(_badges([(self.tr("%n step(s)", "", len(account.entries)), "muted"), *account.badges]))
            self._add(outline := Listing(self._backend, self.tr("Steps"), account.outline))
            outline.toggle()
        else:
            for entry in account.entries:
                self._add_step(entry)
        if (more := len(run.rows) - len(run.fates) - 1) > 0:
            self._add(Label(self.tr("Then the same for %n more row(s).", "", more), "strong", wraps=True))
        if run.row_notes:
            self._add_section("table", self.tr("About the file"), run.row_notes)
        if account.terms:
            self._add_terms(account.terms)
        if account.trashed:
            words = self.tr("%n item(s) will go to the trash. Undo brings them back.", "", account.trashed)
            self._add(Notice(words, "warn"))
        if account.calls_tool:
            self._add(Notice(self.tr("Undo cannot take back what a server’s tool does."), "bad"))
        if account.is_final:
            self._add(Notice(self.tr("Undo cannot take back what is done in apps or to the clipboard."), "bad"))

    def _add_step(self, entry: Entry) -> None:
        self._add(line := StepLine(entry, self._account.skipped, is_numbered=True))
        number = entry.number - self._account.skipped
        if skill := self._account.skills.get(entry.step.skill):
            edit, remove = self.tr("Edit step {number}"), self.tr("Remove step {number}")
            buttons = (
                [IconButton(edit.format(number=number), partial(self._edit, entry), "edit")] if skill.params else []
            )
            buttons.append(IconButton(remove.format(number=number), partial(self._remove, entry), "close"))
            for button in buttons:
                line.head.addWidget(button, 0, Qt.AlignmentFlag.AlignTop)
        if entry.note:
            line.body.addWidget(Passage(self.tr("How it was understood"), entry.note.strip(), "caption"))
        if entry.badges:
            line.body.addLayout(_badges(entry.badges))
        if entry.actions:
            name = self.tr("What step {number} touches").format(number=number)
            line.body.addWidget(Listing(self._backend, name, entry.touched))

    def _add_terms(self, terms: Terms) -> None:
        self._add(Rule())
        self._add_section("clock", self.tr("When"), [terms.trigger])
        if terms.times:
            self.body.addLayout(row(28, (_badges([(each, "muted") for each in terms.times]), 1), gap=0))
        self._add_section("shield", self.tr("What it may do"), terms.grants or [self.tr("It may change nothing.")])
        self._add_section("info", self.tr("Rules"), terms.rules)

    def _add_section(self, icon: str, title: str, lines: Sequence[str]) -> None:
        words = column(Label(title, "section"), Passage(title, "\n".join(lines), tallest=200), gap=2)
        self._add(boxed(row(column(Glyph(icon), None), (words, 1), gap=10)))

    def _add_answers(self, is_cut_off: bool) -> None:
        run = self._account.run
        words, icon = (self.tr("Save the job"), "check") if run.draft else (self.tr("Run"), "play")
        words, icon = (self.tr("Allow once"), "check") if run.client else (words, icon)
        self._answers.append(Button(words, partial(self.approved.emit, "once"), icon, "primary"))
        if self._account.grants or self._has_new_skills:
            self._answers.append(Button(self.tr("Always allow…"), self._offer_more))
        if is_cut_off:
            self._answers.append(Button(self.tr("It has happened"), self.skipped.emit))
        self._answers.append(
            Button(self.tr("Deny") if run.client else self.tr("Cancel"), self.declined.emit, kind="ghost")
        )
        hint = Line(self.tr("It does nothing until it is due.") if run.draft else "", "caption")
        self.body.addLayout(row(*self._answers, None, hint))

    @property
    def _has_new_skills(self) -> bool:
        occasion = self._account.run.occasion
        return bool(occasion and self._account.entries and occasion.definitions != occasion.job.definitions)

    def _offer_more(self) -> None:
        def allow(lasting: Lasting) -> None:
            dialog.accept()
            self.approved.emit(lasting)

        account = self._account
        grants = [*account.grants, *[self.tr("Use its skills as they are now")] * self._has_new_skills]
        if account.run.occasion:
            lead, way_back = self.tr("This runs the plan, and lets this job do the following without asking:"), ""
        else:
            lead = self.tr("This runs the plan, and allows the following without a preview:")
            way_back = self.tr("You can take a permission back on the Skills page.")
        listed = Card(
            Passage(self.tr("Permissions"), "\n".join(f"•  {each}" for each in grants), tallest=220), margins=12
        )
        notes = [Label(way_back, "caption", wraps=True)] if way_back else []
        dialog: Dialog = Dialog(
            self,
            self.tr("Allow this from now on?"),
            self.tr("Always allow"),
            partial(allow, "always"),
            Label(lead, "muted", wraps=True),
            listed,
            *notes,
            width=500,
        )
        if account.grants and not account.run.client:  # A client's run is one call, which "Allow once" covers.
            dialog.buttons.insertWidget(2, Button(self.tr("Only for this run"), partial(allow, "run")))
        dialog.cancel.setFocus()
        self._open(dialog)

    def _edit(self, entry: Entry) -> None:
        form = StepForm(self, self._account, entry)
        form.edited.connect(self.revised)
        self._open(form)

    def _remove(self, entry: Entry) -> None:
        if len(self._account.entries) == 1:
            self.declined.emit()
        else:
            self.revised.emit(entry.number, None)


def _badges(badges: Sequence[tuple[str, Tone]]) -> QLayout:
    return Flow(*(Badge(words, tone) for words, tone in badges), gap=6)
