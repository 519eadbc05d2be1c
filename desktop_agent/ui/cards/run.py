"""One run, from its request to its outcome. Live events only tick steps off: the rest is drawn from the stored run."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QMetaMethod, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_agent.app.agent import Agent, Listener
from desktop_agent.core.action import Lasting
from desktop_agent.core.errors import AgentError, Stopped
from desktop_agent.core.events import Request
from desktop_agent.core.plan import Step
from desktop_agent.core.run import Run
from desktop_agent.safety.undo import Reversal
from desktop_agent.store.signals import LIVE
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.cards import account, advice, working
from desktop_agent.ui.cards.account import Account
from desktop_agent.ui.cards.afterwards import Afterwards
from desktop_agent.ui.cards.outcome import Outcome
from desktop_agent.ui.cards.proposal import Proposal
from desktop_agent.ui.cards.watch import Watch
from desktop_agent.ui.cards.working import Working
from desktop_agent.ui.kit.layout import boxed, clear, column
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.kit.text import announce
from desktop_agent.ui.shell import Offer, Shell


class RunCard(QWidget):
    changed = Signal()
    """In `run`, `is_busy` or `is_waiting`."""
    replied = Signal(str)
    """The words that a question's button stands for, which go on as the next request."""

    def __init__(self, shell: Shell, has_details: bool = True) -> None:
        """`has_details` is for a button that leads to the run's history."""
        super().__init__()
        self._shell, self._backend, self._has_details = shell, shell.backend, has_details
        self.run: Run | None = None
        self.is_busy = False
        self._run_id = ""
        self._account: Account | None = None
        self._request: Request | None = None
        self._drive: Drive | None = None
        self._proposal: Proposal | None = None
        self._outcome: Outcome | None = None
        self._working: Working | None = None
        self._left: list[Reversal] = []
        self._reading = 0
        self._is_retired = self._has_proposed = self._has_begun = False
        self._body, self._work, self._notice = column(gap=4), column(), Notice()
        self._shown = boxed(self._body)
        column(self._shown, self._work, self._notice, on=self)
        self._shown.hide()
        self._arming = QTimer(self, singleShot=True)
        self._arming.timeout.connect(self._arm)
        self._watch = Watch(self, self._backend, lambda: None if self.is_busy else self._account)
        self._watch.outdated.connect(self._read)

    @property
    def is_waiting(self) -> bool:
        return bool(self._proposal) and not (self.is_busy or self._arming.isActive())

    @property
    def hint(self) -> str:
        """The keys that answer it, while it waits."""
        if not (self.run and self.is_waiting):
            return ""
        if self.run.draft:
            return self.tr("Ctrl+Enter saves the job, Esc cancels it")
        return self.tr("Ctrl+Enter runs the plan, Esc cancels it")

    def submit(self, request: Request) -> None:
        self._forget()
        self._request = request
        drive = self._backend.drive(lambda agent, listen: agent.submit(request, listen), private=request.private)
        if request.call:
            self._attend(drive, Working(self.tr("Getting ready…"), len(request.call.rows)))
        else:
            is_loading = self._backend.state == "loading"
            self._attend(drive, Working(self.tr("Loading the model…") if is_loading else self.tr("Thinking…")))

    def follow(self, drive: Drive) -> None:
        """One whose work returns a Run."""
        if not drive.run_id or drive.run_id != self._run_id:
            self._forget()
            self._run_id = drive.run_id
        work = Working(self.tr("Working…"))
        if self._account:
            work.start_from(self._account)
        self._attend(drive, work)

    def load(self, run_id: str) -> None:
        """A stored run, which it keeps up with if that goes on elsewhere."""
        if run_id == self._run_id:
            return self._watch.look()
        self._forget()
        self._run_id = run_id
        return self._read()

    def approve(self) -> None:
        self._approve("once")

    def decline(self) -> None:
        if (run := self.run) and self.is_waiting:
            self._aside(
                self.tr("Cancelling…"), lambda agent, listen: agent.answer(run.id, False, listen, shown=run.previews)
            )

    def retire(self) -> None:
        """A later request has followed, so its question is no longer open."""
        self._is_retired = True
        if self._outcome:
            self._outcome.retire()

    def showEvent(self, event: QShowEvent) -> None:
        self._watch.look()

    def _approve(self, lasting: Lasting) -> None:
        if (run := self.run) and self.is_waiting:
            self._go_on(lambda agent, listen: agent.answer(run.id, True, listen, lasting, run.previews))

    def _skip(self) -> None:
        if (run := self.run) and self.is_waiting:
            self._go_on(lambda agent, listen: agent.skip(run.id, listen, run.previews))

    def _resume(self) -> None:
        if run := self.run:
            self._go_on(lambda agent, listen: agent.resume(run.id, listen=listen))

    def _revise(self, number: int, step: Step | None) -> None:
        if (run := self.run) and self._proposal:
            self._aside(
                self.tr("Trying the change out…"),
                lambda agent, listen: agent.revise(run.id, number, step, listen, run.previews),
                run.id,
            )

    def _undo(self) -> None:
        def undo(agent: Agent, _: Listener) -> Run:
            run, reversals = agent.undo(run_id)
            self._left = [each for each in reversals if each.obstacle]
            return run

        run_id = self._run_id
        self._aside(self.tr("Undoing…"), undo)

    def _undo_earlier(self, run_id: str) -> None:
        drive = self._backend.drive(lambda agent, _: agent.undo(run_id))
        drive.finished.connect(self._tell_undone)
        drive.failed.connect(self._complain)

    def _tell_undone(self, outcome: tuple[Run, list[Reversal]]) -> None:
        if left := sum(bool(each.obstacle) for each in outcome[1]):
            offer = self.tr("Details"), partial(self._shell.go, "history", outcome[0].id)
            self._shell.tell(self.tr("%n change(s) could not be undone.", "", left), "warn", offer)
        else:
            self._shell.tell(self.tr("The earlier request is undone."))

    def _repair(self) -> None:
        def repaired(_: str) -> None:
            self._shell.tell(self.tr("The skill is repaired. Run it again."))
            self._read()

        if repair := self._account and self._account.repair:
            self._backend.call(self, lambda agent: agent.library.repair(repair), repaired, self._complain)

    def _go_on(self, work: Callable[[Agent, Listener], Run]) -> None:
        if not self.is_busy:
            self.follow(self._backend.drive(work, self._run_id))

    def _aside(self, doing: str, work: Callable[[Agent, Listener], Run], run_id: str = "") -> None:
        """Work during which the card stays as it is."""
        if not self.is_busy:
            self._attend(self._backend.drive(work, run_id), Working(doing), is_aside=True)

    def _attend(self, drive: Drive, work: Working, is_aside: bool = False) -> None:
        self._drive, self.is_busy, self._has_begun = drive, True, False
        self._reading += 1
        self._notice.put("")
        had_focus = self._let_go_of_focus()
        if is_aside:
            self._shown.setEnabled(False)
        else:
            self._clear()
            drive.heard.connect(work.hear)
        self._put_working(work)
        drive.heard.connect(self._note_beginning)
        drive.asked.connect(work.ask)
        drive.finished.connect(self._finish)
        drive.failed.connect(self._fail)
        self._tell_changed(had_focus)

    def _put_working(self, work: Working | None) -> None:
        clear(self._work)
        self._working = work
        if work:
            self._work.addWidget(work)
            work.stopped.connect(self._stop)
            work.carried_on.connect(self._carry_on)
            work.answered.connect(self._answer_within)

    def _note_beginning(self) -> None:
        self._has_begun = True

    def _stop(self) -> None:
        if self._drive:
            self._drive.stop()
        else:
            self._backend.call(self, lambda agent: agent.runs.stop(self._run_id))

    def _carry_on(self) -> None:
        if self._drive:
            self._drive.carry_on()
        else:
            self._backend.call(self, lambda agent: agent.runs.carry_on(self._run_id))

    def _answer_within(self, question: str, approved: bool) -> None:
        if self._drive:
            self._drive.reply(approved)
        else:
            self._backend.call(self, lambda agent: agent.questions.answer(self._run_id, question, approved))

    def _finish(self, run: Run) -> None:
        self._drive, self._run_id = None, run.id
        self._watch.look_later()
        self._read(run)

    def _fail(self, error: AgentError) -> None:
        self._drive = None
        if form := self._proposal and self._proposal.form:
            form.refuse(advice.parted(str(error))[0])
        elif (request := self._request) and not (self._run_id or self._has_begun):
            self._complain(error, (self.tr("Try again"), partial(self.submit, request)))
        elif not (self._run_id and isinstance(error, Stopped)):
            self._complain(error)
        if self._run_id:
            self._read()
        elif self._request and self._has_begun:  # Asking anew could do a part of it twice.
            self._backend.call(self, partial(_begun, self._request), self._adopt, self._give_up)
        else:
            self._give_up()

    def _adopt(self, run_id: str) -> None:
        self._run_id = run_id
        self._read() if run_id else self._give_up()

    def _give_up(self, error: AgentError | None = None) -> None:
        if error:
            self._complain(error, *[(self.tr("Try again"), self._read_again)] * bool(self._run_id))
        self.is_busy = False
        self._put_working(None)
        self._shown.setEnabled(True)
        self.changed.emit()

    def _complain(self, error: AgentError, *offers: Offer) -> None:
        text, commands = advice.parted(str(error))
        ways = advice.offers(commands, self._shell, getattr(error, "code", ""))
        self._notice.put(text, "bad", *ways, *offers)

    def _read_again(self) -> None:
        self._notice.put("")
        self._read()

    def _read(self, known: Run | None = None) -> None:
        def read() -> Account:
            with self._backend.client.at_hand() as agent:
                return account.read(agent, known or agent.runs.load(run_id))

        def show(found: Account) -> None:
            if reading == self._reading:
                self._show(found)
            self._watch.go_on()

        def failed(error: AgentError) -> None:
            self._watch.give_up()
            if reading == self._reading:
                self._give_up(error)

        self._reading += 1
        run_id, reading = self._run_id, self._reading
        self._backend.task(self, read, show, failed)

    def _show(self, found: Account) -> None:
        before, run, was_busy = self.run, found.run, self.is_busy
        self._account, self.run, self.is_busy = found, run, False
        self._shown.setEnabled(True)
        if run.status == "interrupted" and not (before and before.status == run.status):
            self._notice.put("")  # The outcome says so, and what to do about it.
        if run.warning and not self._notice.text():
            self._notice.put(run.warning, "warn")
        if self._proposal and before and (run.status, run.previews) == ("waiting", before.previews):
            self._put_working(None)
            return self.changed.emit()
        if run.status in LIVE and self._working and not was_busy:
            self._working.mirror(found)
            return self.changed.emit()
        had_focus = self._let_go_of_focus()
        self._clear()
        self._put_working(work := Working(self.tr("Working…")) if run.status in LIVE else None)
        if work:
            work.mirror(found)
        elif run.status == "waiting":
            self._propose(found)
        else:
            self._conclude(found)
        self._shown.setVisible(not work)
        if was_busy:
            announce(self, self.tr("A plan waits for you.") if self._proposal else run.answer[:300])
        return self._tell_changed(had_focus)

    def _propose(self, found: Account) -> None:
        self._proposal = proposal = Proposal(self._backend, found)
        self._body.addWidget(proposal)
        proposal.approved.connect(self._approve)
        proposal.declined.connect(self.decline)
        proposal.skipped.connect(self._skip)
        proposal.revised.connect(self._revise)
        # A click or a key may already be on its way to what was there before.
        if self._has_proposed or found.run.client:
            proposal.arm(False)
            self._arming.start(working.ARMING_MS)
        self._has_proposed = True

    def _arm(self) -> None:
        if self._proposal:
            self._proposal.arm(True)
            self.changed.emit()

    def _conclude(self, found: Account) -> None:
        self._outcome = outcome = Outcome(self._shell, found, self._left if found.standing else ())
        self._body.addWidget(outcome)
        self._body.addWidget(afterwards := Afterwards(self._shell, found, self._has_details))
        outcome.replied.connect(self.replied)
        outcome.resumed.connect(self._resume)
        outcome.repaired.connect(self._repair)
        outcome.undone.connect(self._undo_earlier)
        afterwards.undone.connect(self._undo)
        is_unheard = found.run.status == "question" and not self.isSignalConnected(QMetaMethod.fromSignal(self.replied))
        if self._is_retired or is_unheard:
            outcome.retire()

    def _forget(self) -> None:
        if drive := self._drive:
            drive.disconnect(self)
        self.run = self._account = self._request = self._drive = None
        self._run_id, self._left, self.is_busy = "", [], False
        self._notice.put("")
        self._clear()
        self._put_working(None)

    def _clear(self) -> None:
        if self._proposal:
            self._proposal.dismiss()
        self._proposal = self._outcome = None
        clear(self._body)
        self._shown.hide()

    def _let_go_of_focus(self) -> bool:
        """Or Qt would hand it to the next button, where a second Enter would press that."""
        focused = self.window().focusWidget()
        if had_focus := bool(focused and (focused is self or self.isAncestorOf(focused))):
            assert focused
            focused.clearFocus()
        return had_focus

    def _tell_changed(self, had_focus: bool) -> None:
        self.changed.emit()
        if had_focus and not self.window().focusWidget():
            self.setFocus()  # Tab goes on from here.


def _begun(request: Request, agent: Agent) -> str:
    """The run that a request had begun when its drive failed."""
    found = agent.runs.latest(request.chat, 1)
    return found[0].id if found and agent.runs.start(found[0].id).request.text == request.text else ""
