"""One job: what it does, when, with which permissions, and how it has fared."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from desktop_agent.app import jobs
from desktop_agent.ui.jobs import wishes
from desktop_agent.ui.jobs.entry import State
from desktop_agent.ui.jobs.listings import Particulars
from desktop_agent.ui.jobs.overview import WIDEST
from desktop_agent.ui.jobs.waiting import Firing
from desktop_agent.ui.jobs.wishes import Wish
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, IconButton, Switch
from desktop_agent.ui.kit.layout import PAGE_MARGINS, Scroller, clear, column, row
from desktop_agent.ui.kit.rows import Rows
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice
from desktop_agent.ui.kit.text import Badge, Label, Line, Passage
from desktop_agent.ui.shell import Shell

_UNENDED = ("running", "paused", "waiting", "interrupted")


class _Points(QWidget):
    """Sentences, each behind an icon or, with none, its number."""

    def __init__(self, name: str, icon: str = "") -> None:
        super().__init__()
        self._name, self._icon = name, icon
        self._shown: Sequence[str] | None = None
        self._body = column(gap=7, on=self)

    def put(self, points: Sequence[str]) -> None:
        if points == self._shown:
            return
        self._shown = points
        clear(self._body)
        for number, each in enumerate(points, 1):
            sign = Glyph(self._icon, side=16) if self._icon else Badge(str(number), "accent")
            self._body.addLayout(line := row(sign, (text := Passage(self._name, each), 1)))
            text.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
            for part in (sign, text):
                line.setAlignment(part, Qt.AlignmentFlag.AlignTop)
        self.setVisible(bool(points))


class Detail(Scroller):
    closed = Signal()
    wished = Signal(Wish)
    switched = Signal(str, bool)

    def __init__(self, parent: QWidget, shell: Shell, name: str) -> None:
        super().__init__(margins=PAGE_MARGINS, widest=WIDEST)
        self.setParent(parent)  # Later, it would style all that it holds anew.
        self._shell, self.name = shell, name
        self._shown: Particulars | None = None
        self._firing: Firing | None = None
        back = IconButton(self.tr("All jobs"), self.closed.emit, "left")
        self._title, self._state, self._slot = Line(name, "title"), State(), column()
        self._switch = Switch(self.tr("{name} is on").format(name=name), partial(self.switched.emit, name))
        self._run = Button(self.tr("Run now"), self._run_now, "play", "primary")
        change, remove = (
            Button(self.tr("Change"), self._change, "edit"),
            IconButton(self.tr("Remove"), self._ask, "trash"),
        )
        self._trouble, self._pending = Notice(), Notice()
        self._chore, self._trigger = Passage(self.tr("Chore"), role="strong"), Passage(self.tr("When"), role="strong")
        self._rules, self._said = Passage(self.tr("Rules"), role="muted"), Passage(self.tr("Note"), role="muted")
        self._steps, self._times = _Points(self.tr("Step")), _Points(self.tr("Coming time"), "clock")
        self._grants = _Points(self.tr("Permission"), "shield")
        self._runs, self._no_runs = Rows(self.tr("Recent runs")), Label(role="muted", wraps=True)
        self._no_runs.setText(self.tr("It has not run yet. Run now tries it out."))
        self._runs.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        left = column(
            Card(Label(self.tr("What it does"), "section"), self._chore, self._steps),
            Card(Label(self.tr("What it may do"), "section"), self._grants, self._rules),
            None,
            gap=12,
        )
        right = column(
            Card(Label(self.tr("When"), "section"), self._trigger, self._said, self._times),
            Card(Label(self.tr("Recent runs"), "section"), self._no_runs, self._runs, gap=6),
            None,
            gap=12,
        )
        head = row(back, self._title, self._state, None, self._switch, 4, self._run, change, remove)
        columns = row((left, 3), (right, 2), gap=12)
        self.body.addLayout(column(head, 2, self._trouble, self._pending, self._slot, columns, gap=12))
        self._runs.opened.connect(self._open_run)
        self._runs.itemClicked.connect(self._open_run)

    @property
    def is_busy(self) -> bool:
        return bool(self._firing and self._firing.card.is_busy)

    def put(self, found: Particulars, anew: bool = False) -> None:
        old, self._shown, job = self._shown, found, found.listing
        if anew or not old or old.listing != job:
            self._switch.setChecked(job.is_active and not job.is_finished)
            self._switch.setEnabled(not job.is_finished)
            self._state.tell(job)
        if not old or (old.listing.trouble, old.listing.is_active) != (job.trouble, job.is_active):
            resume = (self.tr("Resume"), partial(self.switched.emit, self.name, True))
            self._trouble.put(job.trouble, "bad", (self.tr("Change"), self._change) if job.is_active else resume)
        for passage, text in (
            (self._chore, job.chore),
            (self._trigger, job.trigger),
            (self._rules, found.rules),
            (self._said, self._note(found)),
        ):
            if passage.text() != text:
                passage.setText(text)
            passage.setVisible(bool(text))
        self._steps.put(found.steps)
        self._grants.put(found.grants or (self.tr("It may change nothing."),))
        self._times.put(found.times)
        self._runs.put(found.runs)
        self._runs.setFixedHeight(sum(map(self._runs.sizeHintForRow, range(len(found.runs)))))
        self._runs.setVisible(bool(found.runs))
        self._no_runs.setVisible(not found.runs)
        self._heed()

    def _note(self, found: Particulars) -> str:
        if found.listing.is_finished:
            return self.tr("Its last time has passed. Change gives it a new one.")
        if not found.listing.is_active:
            return self.tr("While it is paused, only Run now starts it.")
        schedule = found.job.order.schedule
        return self.tr("You said “{words}”.").format(words=schedule.words) if schedule else ""

    def _heed(self) -> None:
        status = self._shown.listing.status if self._shown else None
        is_here = bool(self._firing and not self._firing.is_over)
        if self._run.hasFocus() and (is_here or status in _UNENDED):
            self.setFocus()  # Or a second Enter would press the next button.
        self._run.setEnabled(not is_here and status not in _UNENDED)
        text = self.tr("A run of it waits for you. It starts no other until you answer.")
        if (text := text * (status == "waiting" and not is_here)) != self._pending.text():
            self._pending.put(text, "warn", (self.tr("Show it"), partial(self._shell.go, "jobs")))

    def _run_now(self) -> None:
        name = self.name
        self._dismiss()
        self._firing = Firing(self._shell, self.tr("Run by hand"))
        self._firing.dismissed.connect(self._dismiss)
        self._firing.card.changed.connect(self._heed)
        self._slot.addWidget(self._firing)
        self._firing.card.follow(self._shell.backend.drive(lambda agent, listen: agent.run_job(name, listen), job=name))

    def _dismiss(self) -> None:
        self._firing = None
        clear(self._slot)

    def _change(self) -> None:
        if self._shown:
            self.wished.emit(wishes.of_job(self._shown.job))

    def _ask(self) -> None:
        text = self.tr("It will not run again, and a run that is under way is stopped. Its history stays.")
        title = self.tr("Remove the job {name}?").format(name=self.name)
        dialogs.confirm(self, title, text, self.tr("Remove"), self._remove)

    def _remove(self) -> None:
        shell, told = self._shell, self.tr("Removed the job {name}.").format(name=self.name)
        shell.backend.task(shell.backend, partial(jobs.remove, self.name), lambda _: shell.tell(told))

    def _open_run(self) -> None:
        self._shell.go("history", self._runs.key())
