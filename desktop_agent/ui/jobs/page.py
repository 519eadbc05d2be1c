"""The page for jobs. It shows the list, one job, or the form."""

from datetime import UTC, datetime
from functools import partial

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QStackedWidget

from desktop_agent.core.errors import AgentError
from desktop_agent.core.events import Request
from desktop_agent.ui.jobs import listings, wishes
from desktop_agent.ui.jobs.detail import Detail
from desktop_agent.ui.jobs.form import JobForm
from desktop_agent.ui.jobs.listings import Survey
from desktop_agent.ui.jobs.overview import Overview
from desktop_agent.ui.jobs.wishes import Wish
from desktop_agent.ui.kit.layout import column
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.shell import Page, Shell

_AT_ONCE = 12
_FRESH_MS = 5000


class JobsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._most, self._chosen = _AT_ONCE, ""
        self._reading = Latest(self, shell.backend)
        self._must_redo = self._has_jobs = False
        self._details: dict[str, Detail] = {}
        self._form: JobForm | None = None
        self._overview, self._stack = Overview(shell), QStackedWidget()
        self._stack.addWidget(self._overview)
        column(self._stack, on=self)
        self._overview.wished.connect(self._fill)
        self._overview.opened.connect(self._open)
        self._overview.switched.connect(self._switch)
        self._overview.wants_more.connect(self._lengthen)
        clock = QTimer(self, interval=_FRESH_MS)
        clock.timeout.connect(self._tick)
        clock.start()
        self.backend.state_changed.connect(self._tick)

    def refresh(self) -> None:
        self._reading.call(partial(listings.survey, self._most, self._chosen), partial(self._show, self._chosen))

    def reveal(self, item: str) -> None:
        """A form stays open while the user looks something up on another page."""
        if item or not self._form:
            self._abandon()
            self._open(item)
            self._overview.show_waiting()
            if not item:
                self._overview.setFocus()  # Tab goes on from here.

    def draft(self, request: Request) -> None:
        """Opens the form for a new job."""
        self.backend.call(self, partial(wishes.of_request, request), self._fill)

    def event(self, event: QEvent) -> bool:
        is_escape = isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Escape
        # While anything runs, Escape stops that.
        if not is_escape or self.backend.drives or self._stack.currentWidget() is self._overview:
            return super().event(event)
        if event.type() == QEvent.Type.KeyPress:
            self._form.go_back() if self._form else self._close_detail()
        event.accept()
        return True

    def _tick(self) -> None:
        if self.isVisible():
            self.refresh()
            self._overview.service.check(self._has_jobs)

    def _show(self, asked: str, survey: Survey) -> None:
        anew = self._must_redo
        self._overview.put(survey, anew)
        if bool(survey.listings) != self._has_jobs:
            self._has_jobs = bool(survey.listings)
            self._overview.service.check(self._has_jobs)
        if asked and asked == self._chosen:
            if survey.chosen:
                self._detail(survey.chosen.job.name).put(survey.chosen, anew)
            else:
                self._chosen = ""
            self._turn()
        self._must_redo = False

    def _lengthen(self) -> None:
        self._most += _AT_ONCE
        self.refresh()

    def _open(self, name: str) -> None:
        """A job shows once it has been read."""
        self._chosen = name
        self.refresh() if name else self._turn()

    def _close_detail(self) -> None:
        name = self._chosen
        self._open("")
        self._overview.focus(name)

    def _detail(self, name: str) -> Detail:
        self._chosen = name
        if name not in self._details:
            detail = self._details[name] = Detail(self._stack, self.shell, name)
            detail.closed.connect(self._close_detail)
            detail.wished.connect(self._fill)
            detail.switched.connect(self._switch)
            self._stack.addWidget(detail)
        return self._details[name]

    def _turn(self) -> None:
        detail = self._details.get(self._chosen)
        if (view := self._form or detail or self._overview) is not self._stack.currentWidget():
            self._stack.setCurrentWidget(view)
            if detail and view is detail and self.isVisible():
                detail.setFocus()
        # One that is at work stays, since its card holds the run's questions.
        for each in [each for each in self._details.values() if each is not detail and not each.is_busy]:
            self._stack.removeWidget(self._details.pop(each.name))
            each.deleteLater()

    def _switch(self, name: str, is_active: bool) -> None:
        def tell_service(_: object) -> None:
            backend.task(backend, lambda: backend.client.link.ask("refresh"))

        def failed(error: AgentError) -> None:
            self._must_redo = True
            self.shell.tell(str(error), "bad")
            self.refresh()

        backend = self.backend
        backend.call(self, lambda agent: agent.firing.switch(name, is_active, datetime.now(UTC)), tell_service, failed)

    def _fill(self, wish: Wish) -> None:
        self._abandon()
        self._form = JobForm(self._stack, self.shell, wish)
        self._form.saved.connect(self._saved)
        self._form.cancelled.connect(self._cancel)
        self._stack.addWidget(self._form)
        QTimer.singleShot(1, self, self._show_form)  # To build it and show it in one go is a stall.

    def _show_form(self) -> None:
        if self._form:
            self._turn()
            self._form.focus()

    def _saved(self, name: str) -> None:
        self._drop_form()
        self._open(name)
        self.shell.tell(self.tr("Saved the job {name}.").format(name=name))

    def _cancel(self) -> None:
        self._abandon()
        self._turn()
        self._details[self._chosen].setFocus() if self._chosen in self._details else self._overview.focus()

    def _abandon(self) -> None:
        if self._form and self._form.is_touched:
            offer = (self.tr("Reopen"), partial(self._reopen, self._form.wish()))
            self.shell.tell(self.tr("The form was closed without saving."), "muted", offer)
        self._drop_form()

    def _reopen(self, wish: Wish) -> None:
        self.shell.go("jobs")
        self._fill(wish)

    def _drop_form(self) -> None:
        if form := self._form:
            self._form = None
            self._stack.removeWidget(form)
            form.discard()
