"""One job in the list."""

from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from desktop_agent.ui import phrases
from desktop_agent.ui.jobs.listings import Listing
from desktop_agent.ui.kit.controls import Button, Switch
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Badge, Label, Line, restyle


class State(Badge):
    """Hidden for a job that simply runs."""

    def tell(self, job: Listing) -> None:
        if job.is_finished:
            self.put(self.tr("Finished"), "muted")
        else:
            self.put(self.tr("Paused"), "bad" if job.trouble else "muted")
        self.setVisible(job.is_finished or not job.is_active)


class _Face(Button):
    """A button that is as large as what it holds."""

    def sizeHint(self) -> QSize:
        return layout.sizeHint() if (layout := self.layout()) else super().sizeHint()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, self.sizeHint().height())


class JobEntry(QFrame):
    opened = Signal(str)
    switched = Signal(str, bool)

    def __init__(self, name: str) -> None:
        super().__init__()
        self._shown: Listing | None = None
        self.face = _Face("", partial(self.opened.emit, name))
        self.face.setAccessibleName(name)
        self.face.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._switch = Switch(self.tr("{name} is on").format(name=name), partial(self.switched.emit, name))
        self._tile, self._state, self._status = Glyph("clock", "accent", 38, is_tile=True), State(), Badge()
        self._chore, self._trigger, self._trouble = Line(role="muted"), Line(), Line(role="caption")
        self._next, self._last = Label(), Label(role="caption")
        self._next.setAlignment(Qt.AlignmentFlag.AlignRight)
        restyle(self._trouble, troubled=True)
        title = row(Line(name, "strong"), self._state, (self._chore, 1))
        self._chore.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        left = column(None, title, self._trigger, self._trouble, None, gap=3)
        right = column(None, self._next, row(None, self._last, self._status, gap=6), None, gap=3)
        row(self._tile, (left, 1), right, gap=12, margins=(14, 12, 8, 12), on=self.face)
        row((self.face, 1), column(None, self._switch, None, gap=0), gap=4, margins=(0, 0, 12, 0), on=self)

    def put(self, job: Listing, anew: bool = False) -> None:
        """An answer that is no news leaves the switch as the user has just set it."""
        if job == self._shown and not anew:
            return
        self._shown, is_live = job, job.is_active and not job.is_finished
        self._tile.put(job.icon, "bad" if job.trouble else "accent" if is_live else "muted")
        self._state.tell(job)
        self._chore.setText(" ".join(job.chore.split()))
        self._trigger.setText(job.trigger)
        self._last.setText(job.last)
        for label, text in ((self._next, job.next), (self._trouble, job.trouble.partition("\n")[0])):
            label.setText(text)
            label.setVisible(bool(text))
        self._status.put(*phrases.status(job.status) if job.status else ("", "muted"))
        self._status.setVisible(bool(job.status))
        self._switch.setChecked(is_live)
        self._switch.setEnabled(not job.is_finished)
        told = (job.chore, job.trigger, job.next, job.last, self._status.text(), job.trouble)
        self.face.setAccessibleDescription(". ".join(filter(None, told)))
        self.face.updateGeometry()
