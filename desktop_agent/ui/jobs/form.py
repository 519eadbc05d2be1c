"""Making or changing a job: the form, and then the preview to approve."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop_agent.app.agent import Agent, Listener
from desktop_agent.core.errors import AgentError, BadUsage, Question
from desktop_agent.core.events import Request
from desktop_agent.core.run import Run
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.cards import advice
from desktop_agent.ui.cards.run import RunCard
from desktop_agent.ui.jobs import wishes
from desktop_agent.ui.jobs.chores import Chore
from desktop_agent.ui.jobs.options import Options
from desktop_agent.ui.jobs.triggers import Triggers
from desktop_agent.ui.jobs.wishes import Hints, Wish
from desktop_agent.ui.kit.controls import Button, Field, IconButton
from desktop_agent.ui.kit.layout import Scroller, boxed, clear, column, row
from desktop_agent.ui.kit.surfaces import Card, Notice, Rule
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.shell import Shell

_WIDEST = 720
_LAYOUT_MS = 50
_TYPING_MS = 150
_FRESH_MS = 5000


class JobForm(QWidget):
    """It is made for one job, and deletes itself once it is closed."""

    saved = Signal(str)
    cancelled = Signal()

    def __init__(self, parent: QWidget, shell: Shell, wish: Wish) -> None:
        super().__init__(parent)
        self._shell, self._backend, self._wish = shell, shell.backend, wish
        self._card: RunCard | None = None
        self._drive: Drive | None = None
        self._run_id = ""
        self._is_preparing, self._is_refused, self._is_named = False, False, bool(wish.name)
        self._pause = QTimer(self, singleShot=True)
        self._chore, self._triggers = Chore(self._backend, wish), Triggers(self._backend, wish)
        self._name = Field(self.tr("Name"), wish.name, self.tr("One is suggested"))
        self._options: Options | None = None
        self._name.setReadOnly(bool(wish.replaced))
        self._more = Button(self.tr("More options"), icon="right", kind="ghost")
        self._more.setCheckable(True)
        naming = row(Label(self.tr("Name"), "strong"), 6, (self._name, 1), self._more)
        self._fields = Scroller(gap=10, margins=(28, 0, 28, 12), widest=_WIDEST)
        self._review = Scroller(margins=(28, 0, 28, 12), widest=_WIDEST)
        self._title, self._about = Line(role="title"), Label(role="muted", wraps=True)
        self._notice = Notice(wish.caution, "warn")
        self._back = Button(self.tr("Back to the form"), self.go_back, "left")
        self._preview = Button(self.tr("Preview the job"), self.go_on, kind="primary")
        self._cancel = Button(self.tr("Cancel"), self.cancelled.emit)
        back = IconButton(self.tr("Back"), self.go_back, "left")
        head = row(back, (self._title, 1), gap=6)
        foot = column(self._notice, row(self._back, (self._about, 1), self._cancel, self._preview), gap=10)
        column(
            _centred(boxed(head), 20, 14),
            (self._fields, 1),
            (self._review, 1),
            Rule(),
            _centred(boxed(foot), 12, 12),
            gap=0,
            on=self,
        )
        # From the outside in, since each change of parent styles a part and all that it holds anew.
        for part in (self._chore, self._triggers):
            self._fields.body.addWidget(card := Card())
            card.body.addWidget(part)
            part.changed.connect(self._heed)
        self._rest = Card(naming, gap=14)
        self._fields.body.addWidget(self._rest)
        for entered in (self._chore.entered, self._triggers.entered, self._name.returnPressed):
            entered.connect(self.go_on)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self._press_on, autoRepeat=False)
        self._pause.timeout.connect(self._consult)
        self._name.textEdited.connect(self._note_name)
        self._more.toggled.connect(self._unfold)
        self._unfold(bool(wish.window or wish.private))
        self._turn()
        self._heed()
        self._begun = self.wish()

    @property
    def is_touched(self) -> bool:
        return self.wish() != self._begun

    def wish(self) -> Wish:
        wish = replace(self._wish, name=self._name.text() * self._is_named)
        wish = self._triggers.applied(self._chore.applied(wish))
        return self._options.applied(wish) if self._options else wish

    def focus(self) -> None:
        """On what is still to be said."""
        wish = self.wish()
        if (wish.words or wish.skill) and not wish.caution:
            self._control({"schedule": "when"}.get(wish.trigger, wish.trigger))
        else:
            self._chore.focus()

    def go_on(self) -> None:
        if self._card or self._is_preparing or not self._chore.check():
            return
        wish, backend = self.wish(), self._backend

        def prepared() -> Request:
            with backend.client.at_hand() as agent:
                return wishes.request_for(wish, agent)

        self._is_preparing, self._is_refused = True, False
        self._notice.put("")
        backend.task(self, prepared, self._propose, self._refuse)

    def go_back(self) -> None:
        if self._card:
            self._withdraw()
            self._turn()
            self._chore.focus()
        else:
            self.cancelled.emit()

    def discard(self) -> None:
        self._withdraw()
        self._is_preparing = False
        self.hide()
        self.deleteLater()

    def _press_on(self) -> None:
        if not self._card:
            self.go_on()
        elif self._card.is_waiting:
            self._card.approve()

    def _turn(self) -> None:
        is_reviewing, old = bool(self._card), self._wish.replaced
        for each in (self._review, self._back):
            each.setVisible(is_reviewing)
        for other in (self._fields, self._preview, self._cancel):
            other.setVisible(not is_reviewing)
        self._title.setText(self.tr("Change {name}").format(name=old.name) if old else self.tr("New job"))
        unchanged = self.tr("The job goes on as it is until you approve.")
        self._about.setText(unchanged if old else self.tr("Nothing is saved until you approve its plan."))

    def _unfold(self, is_open: bool) -> None:
        self._more.setChecked(is_open)
        self._more.set_look("down" if is_open else "right", "ghost")
        if is_open and not self._options:
            self._options = Options(self._wish)
            self._rest.body.addWidget(self._options)
            self._options.suit(self._triggers.kind.value() == "schedule")
            self._options.changed.connect(self._heed)
        if self._options:
            self._options.setVisible(is_open)
        if is_open and self.isVisible():
            QTimer.singleShot(_LAYOUT_MS, self, self._show_options)

    def _show_options(self) -> None:
        self._fields.ensureWidgetVisible(self._rest, 0, 12)

    def _note_name(self) -> None:
        self._is_named = bool(self._name.text().strip())
        self._heed()

    def _heed(self) -> None:
        if self._is_refused:  # The planner's question stays, since it is being answered.
            self._notice.put("")
        trigger = self._triggers.kind.value()
        self._chore.suit(trigger)
        if self._options:
            self._options.suit(trigger == "schedule")
        self._pause.start(_TYPING_MS)

    def _consult(self) -> None:
        self._pause.start(_FRESH_MS)  # The times that it shows go by.
        if self._fields.isVisible():
            wish = self.wish()
            self._backend.call(self, partial(wishes.hints, wish), partial(self._hint, wish))

    def _hint(self, asked: Wish, hints: Hints) -> None:
        if replace(self.wish(), values={}, name="") != replace(asked, values={}, name=""):
            return self._pause.start(_TYPING_MS)
        if not (self._is_named or self._name.hasFocus()):
            self._name.setText(hints.name)
        return self._triggers.tell(hints)

    def _refuse(self, error: AgentError) -> None:
        self._is_preparing, self._is_refused = False, isinstance(error, Question)
        self._complain(str(error), isinstance(error, Question), getattr(error, "code", ""))
        self._control(error.field if isinstance(error, Question) else "")

    def _complain(self, message: str, is_question: bool, code: str) -> None:
        text, commands = advice.parted(message)
        self._notice.put(text, "warn" if is_question else "bad", *advice.offers(commands, self._shell, code))

    def _control(self, field: str) -> None:
        triggers = self._triggers
        controls = {"when": triggers.schedule, "hotkey": triggers.keys, "watch": triggers.watch, "name": self._name}
        if field == "zone":
            self._unfold(True)
            assert self._options
            self._options.zone.setFocus()
        elif field in controls:
            controls[field].setFocus()
        else:
            self._chore.focus()

    def _propose(self, request: Request) -> None:
        if self._is_preparing:
            self._is_preparing = False
            self._follow(
                self._backend.drive(lambda agent, listen: agent.submit(request, listen), private=request.private)
            )

    def _clarify(self, words: str) -> None:
        if run := self._card and self._card.run:
            self._follow(self._backend.drive(partial(_clarified, run.id, words), run.id))

    def _follow(self, drive: Drive) -> None:
        self._withdraw()
        self._card, self._drive = RunCard(self._shell), drive
        self._review.body.addWidget(self._card)
        self._card.follow(drive)
        self._card.changed.connect(self._heed_card)
        self._card.replied.connect(self._clarify)
        drive.finished.connect(self._note_run)
        drive.failed.connect(self._fail)
        self._turn()
        self._review.setFocus()

    def _note_run(self, run: Run) -> None:
        if self.sender() is self._drive:
            self._run_id = run.id

    def _fail(self, error: AgentError) -> None:
        if self._card and self.sender() is self._drive:
            self.go_back()
            self._refuse(error)

    def _heed_card(self) -> None:
        card = self._card
        if not (card and (run := card.run)) or card.is_busy or run.status in ("waiting", "running"):
            return
        if run.status == "done" and run.draft:
            self.saved.emit(run.draft.name)
        elif not (run.status == "question" and (run.options or run.readings)):
            self.go_back()
            if run.status != "stopped" and not run.was_declined:
                self._complain(run.answer, run.status == "question", run.code)

    def _withdraw(self) -> None:
        """A draft that nobody can see any more must not stay waiting."""
        card, drive, backend = self._card, self._drive, self._backend
        self._card = self._drive = None
        if not card:
            return
        if drive and drive in backend.drives:  # It may come to its preview before it hears the stop.
            drive.finished.connect(lambda run: backend.call(backend, partial(_withdrawn, run.id)))
            drive.stop()
        elif self._run_id:
            backend.call(backend, partial(_withdrawn, self._run_id))
        card.changed.disconnect(self._heed_card)
        clear(self._review.body)


def _centred(widget: QWidget, above: int, below: int) -> QWidget:
    widget.setMaximumWidth(_WIDEST)
    return boxed(row(None, (widget, 10_000), None, gap=0, margins=(28, above, 28, below)))


def _clarified(run_id: str, words: str, agent: Agent, listen: Listener) -> Run:
    return agent.clarify(run_id, words, listen)


def _withdrawn(run_id: str, agent: Agent) -> None:
    with suppress(BadUsage):  # It was answered elsewhere just now.
        agent.withdraw(run_id)
