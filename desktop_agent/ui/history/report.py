"""The health report, as figures and bars."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QDate, QLocale, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_agent.app import health
from desktop_agent.app.health import Failure, Health, Part, Score
from desktop_agent.core.errors import AgentError
from desktop_agent.ui import phrases
from desktop_agent.ui.history import words
from desktop_agent.ui.history.bars import Bar, Bars, Columns
from desktop_agent.ui.history.reader import Reader
from desktop_agent.ui.kit.controls import Button, Choice
from desktop_agent.ui.kit.layout import Scroller, boxed, column, row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.surfaces import Card, Empty, Glyph, Notice
from desktop_agent.ui.kit.text import Label, Line
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.sidebar import NEW
from desktop_agent.ui.theme import Tone

_FEW = 6
_REST_MS = 3000


class Tally(Card):
    def __init__(self, name: str, icon: str, tone: Tone) -> None:
        self._figure, self._note = Line(role="title"), Label(role="caption", wraps=True)
        title = row(Glyph(icon, tone, 15), (Line(name, "section"), 1), gap=6)
        super().__init__(title, self._figure, self._note, None, gap=3, margins=(14, 12, 12, 12))

    def put(self, figure: str, note: str) -> None:
        self._figure.setText(figure)
        self._note.setText(note)


class Scores(Card):
    def __init__(self, title: str, none: str) -> None:
        self._bars, self._none = Bars(title), Label(none, "muted", wraps=True)
        self._more = Button("", self._unfold, kind="ghost")
        super().__init__(Label(title, "strong"), self._bars, self._none, self._more, None, gap=12)
        self._scores: Sequence[Score] = ()
        self._is_whole = False

    def put(self, scores: Sequence[Score]) -> None:
        self._scores = scores
        self._bars.put([self._bar(each) for each in (scores if self._is_whole else scores[:_FEW])])
        self._bars.setVisible(bool(scores))
        self._none.setVisible(not scores)
        self._more.setVisible(len(scores) > _FEW)
        self._more.setText(self.tr("Show fewer") if self._is_whole else self.tr("Show all {0}").format(len(scores)))

    def _bar(self, score: Score) -> Bar:
        figure = self.tr("{percent}% of %n run(s)", "", score.runs).format(percent=score.percent)
        return Bar(score.name, figure, ((score.succeeded / score.runs, "primary"), (score.failed / score.runs, "bad")))

    def _unfold(self) -> None:
        self._is_whole = not self._is_whole
        self.put(self._scores)


class Report(QWidget):
    opened = Signal(str)

    def __init__(self, shell: Shell, span: Choice) -> None:
        super().__init__()
        self._reader = Reader(self, shell.backend, self._show, self._fail)
        self._span = span
        self._success = Tally(self.tr("Success"), "done", "good")
        self._time = Tally(self.tr("Typical run"), "clock", "accent")
        self._fallbacks = Tally(self.tr("Fallbacks"), "again", "warn")
        self._thumbs = Tally(self.tr("Your thumbs"), "thumb_up", "accent")
        self._days, self._times = Columns(self.tr("Runs by day")), Bars(self.tr("Where the time goes"))
        self._statuses = Label(role="caption", wraps=True)
        key = self.tr("Half of the runs stay within p50, and 95% within p95.")
        self._failures, self._faultless = Rows(self.tr("Top failures")), Label(self.tr("No run has failed."), "muted")
        self._skills = Scores(self.tr("Success by skill"), self.tr("No skill has run. Ask for a chore in Chat."))
        self._jobs = Scores(self.tr("Success by job"), self.tr("No job has run. Make one in Jobs."))
        days = Card(Label(self.tr("Runs by day"), "strong"), (self._days, 1), self._statuses)
        times = Card(Label(self.tr("Where the time goes"), "strong"), self._times, Label(key, "caption", True), None)
        self._sheet = Scroller(
            row(*((each, 1) for each in (self._success, self._time, self._fallbacks, self._thumbs)), gap=12),
            row((days, 1), (times, 1), gap=12),
            Card(Label(self.tr("Top failures"), "strong"), self._failures, self._faultless, gap=6),
            row((self._skills, 1), (self._jobs, 1), gap=12),
            margins=(0, 0, 6, 0),
        )
        self._sheet.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # So that the arrows scroll to what takes no focus.
        self._sheet.setAccessibleName(self.tr("Health report"))
        self._none = Empty(
            "chart",
            self.tr("Nothing ran in this period"),
            self.tr("Choose a longer period, or ask for a chore. You will see what works, what fails and how fast."),
            Button(self.tr("Ask for something"), partial(shell.go, "chat", NEW), kind="primary"),
        )
        self._notice, self._stack = Notice(), QStackedWidget()
        waiting = boxed(row(None, Glyph("busy", "accent"), Label(self.tr("Adding up the runs…"), "muted"), None))
        for each in (waiting, self._sheet, self._none):
            self._stack.addWidget(each)
        column(self._notice, (self._stack, 100), None, on=self)
        # A run that is going changes the database many times a second, and each report reads a whole week.
        self._rest = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rest.timeout.connect(self._reader.again)
        span.chosen.connect(self._read_anew)
        self._failures.opened.connect(self.opened)
        self._failures.clicked.connect(self._open)

    def read(self) -> None:
        self._reader.read(partial(health.report, days=int(self._span.value())))

    def refresh(self) -> None:
        if not self._rest.isActive():
            self._rest.start()

    def showEvent(self, event: QShowEvent) -> None:
        self.read()

    def hideEvent(self, event: QHideEvent) -> None:
        self._rest.stop()

    def _read_anew(self) -> None:
        self._stack.setCurrentIndex(0)
        self.read()

    def _open(self) -> None:
        if key := self._failures.key():
            self.opened.emit(key)

    def _fail(self, error: AgentError) -> None:
        self._stack.hide()
        self._notice.put(str(error), "bad", (self.tr("Try again"), self.read))

    def _show(self, found: Health) -> None:
        self._notice.put("")
        self._stack.show()
        self._stack.setCurrentWidget(self._sheet if found.runs else self._none)
        self._show_figures(found)
        most = max(1, *(each.runs for each in found.days))
        self._days.put([self._day(each, most, len(found.days)) for each in found.days])
        counts = ((phrases.status(status)[0], phrases.figure(count)) for status, count in found.statuses.items())
        self._statuses.setText(phrases.joined(*(f"{name} {count}".replace(" ", "\xa0") for name, count in counts)))
        self._times.put([self._spread(part, found) for part in found.times])
        self._failures.put([*map(self._failure, found.failures)])
        self._failures.setFixedHeight(max(0, self._failures.sizeHintForRow(0)) * len(found.failures))
        self._failures.setVisible(bool(found.failures))
        self._faultless.setVisible(not found.failures)
        self._skills.put(found.skills)
        self._jobs.put(found.jobs)

    def _show_figures(self, found: Health) -> None:
        overall, total = found.overall, found.times["total"]
        counts = {"done": phrases.figure(overall.succeeded), "failed": phrases.figure(overall.failed)}
        note = self.tr("{done} done, {failed} failed").format(**counts)
        self._success.put(f"{overall.percent}%" if overall.runs else "–", note)
        slow = self.tr("95% within {time}").format(time=words.brief(total.p95))
        self._time.put(*((words.brief(total.p50), slow) if total.runs else ("–", self.tr("None has finished"))))
        self._fallbacks.put(phrases.figure(found.fallbacks), self.tr("and %n new plan(s)", "", found.replans))
        if found.thumbs_up or found.thumbs_down:
            up, down = self.tr("{0} up"), self.tr("and {0} down")
            self._thumbs.put(up.format(phrases.figure(found.thumbs_up)), down.format(phrases.figure(found.thumbs_down)))
        else:
            self._thumbs.put("–", self.tr("Rate a finished run"))

    def _day(self, score: Score, most: int, days: int) -> Bar:
        name = QLocale().toString(QDate.fromString(score.name, "yyyy-MM-dd"), "ddd" if days <= 7 else self.tr("d MMM"))
        parts = ((score.succeeded / most, "primary"), (score.failed / most, "bad"))
        return Bar(name, phrases.figure(score.runs) if score.runs else "", parts)

    def _spread(self, part: Part, found: Health) -> Bar:
        names = {
            "total": self.tr("Whole run"),
            "model": self.tr("Model"),
            "seeing": self.tr("Seeing"),
            "acting": self.tr("Acting"),
        }
        spread, longest = found.times[part], max(each.p95 for each in found.times.values())
        if not (spread.runs and longest):
            return Bar(names[part], self.tr("None"), ())
        parts = ((spread.p50 / longest, "primary"), ((spread.p95 - spread.p50) / longest, "edge"))
        figure = self.tr("p50 {p50} · p95 {p95}").format(p50=words.brief(spread.p50), p95=words.brief(spread.p95))
        return Bar(names[part], figure, parts)

    def _failure(self, failure: Failure) -> Row:
        is_cut = failure.code == health.INTERRUPTED
        cause = self.tr("It was cut off, by a crash or a shutdown") if is_cut else failure.cause
        skill = self.tr("Skill “{skill}”").format(skill=failure.skill) * bool(failure.skill)
        detail = phrases.joined(skill, self.tr("Open the latest example"))
        return Row(failure.run_id, cause, detail, "failed", "bad", self.tr("%n run(s)", "", failure.count))
