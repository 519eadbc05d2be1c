"""Past runs, and how well they went."""

from functools import cached_property

from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_agent.app.health import DAYS
from desktop_agent.ui.history.export import ExportButton
from desktop_agent.ui.history.listing import RunList
from desktop_agent.ui.history.report import Report
from desktop_agent.ui.history.walk import Walk
from desktop_agent.ui.kit.controls import Choice, Tabs
from desktop_agent.ui.kit.layout import PAGE_MARGINS, column
from desktop_agent.ui.kit.surfaces import heading
from desktop_agent.ui.shell import Page, Shell

RUNS, HEALTH = "runs", "health"


class HistoryPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._walk: Walk | None = None
        self._tabs = Tabs({RUNS: self.tr("Runs"), HEALTH: self.tr("Health")})
        self._export = ExportButton(shell, self.tr("Export all"))
        spans = {"1": self.tr("Today"), "7": self.tr("Last 7 days"), "30": self.tr("Last 30 days")}
        self._span = Choice(self.tr("Period"), spans, str(DAYS))
        self._list, self._panes = RunList(shell), QStackedWidget()
        about = self.tr("What was done, why, and how well it went.")
        top = heading(self.tr("History"), about, self._export, self._span, self._tabs)
        # From the outside in, since Qt styles a widget and all within it anew each time that it gets a parent.
        self._stack, self._front = QStackedWidget(), QWidget()
        column(self._stack, on=self)
        self._stack.addWidget(self._front)
        column(top, (self._panes, 1), gap=16, margins=PAGE_MARGINS, on=self._front)
        self._panes.addWidget(self._list)
        self._tabs.chosen.connect(self._turn)
        self._list.opened.connect(self._open)
        QShortcut(QKeySequence("Ctrl+F"), self, self._search)
        self._turn(RUNS)

    @cached_property
    def _report(self) -> Report:
        """Built when it is wanted, so that the list opens at once."""
        self._panes.addWidget(report := Report(self.shell, self._span))
        report.opened.connect(self._open)
        return report

    def refresh(self) -> None:
        if self._stack.currentWidget() is not self._front and self._walk:
            self._walk.refresh()
        else:
            (self._report if self._tabs.value() == HEALTH else self._list).refresh()

    def reveal(self, item: str) -> None:
        if item in ("", HEALTH):
            self._turn(item or self._tabs.value())
            (self._span if self._tabs.value() == HEALTH else self._list.search).setFocus()
        else:
            self._turn(RUNS)
            self._list.seek(item)
            self._open(item)

    def _turn(self, tab: str) -> None:
        self._tabs.set_value(tab)
        self._panes.setCurrentWidget(self._report if tab == HEALTH else self._list)
        self._span.setVisible(tab == HEALTH)
        self._export.setVisible(tab == RUNS)
        self._stack.setCurrentWidget(self._front)
        if tab == RUNS:
            self._list.refresh()
        self._drop_walks()

    def _open(self, run_id: str) -> None:
        kept = (each for each in self.findChildren(Walk) if each.run_id == run_id and each.card.is_busy)
        if not (walk := next(kept, None)):
            walk = Walk(self.shell, run_id)
            walk.left.connect(self._leave)
            self._stack.addWidget(walk)
        self._walk = walk
        self._stack.setCurrentWidget(walk)
        walk.setFocus()
        walk.refresh()

    def _drop_walks(self) -> None:
        """One that is at work stays, since its card holds the run's questions."""
        self._walk = None
        for walk in self.findChildren(Walk):
            if not walk.card.is_busy:
                self._stack.removeWidget(walk)
                walk.deleteLater()

    def _leave(self) -> None:
        self._turn(self._tabs.value())
        if self._tabs.value() == RUNS:
            self._list.take_focus()

    def _search(self) -> None:
        self._turn(RUNS)
        self._list.search.setFocus()
        self._list.search.selectAll()
