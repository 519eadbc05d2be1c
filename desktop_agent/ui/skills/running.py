"""Starting a saved skill: its values, its rows and where it works. The chat shows the plan."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QKeySequence, QShortcut

from desktop_agent.agent import rows
from desktop_agent.app.skills import shelf
from desktop_agent.core.cells import bare
from desktop_agent.core.errors import AgentError
from desktop_agent.core.events import Request
from desktop_agent.core.plan import Call
from desktop_agent.core.skill import Skill
from desktop_agent.skills.saved.format import Saved
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.chat.where import Where
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Choice, IconButton
from desktop_agent.ui.kit.layout import Flow, boxed, column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice, Rule
from desktop_agent.ui.kit.text import Label, Line, Passage, tip_text
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.skills.form import ValuesForm

_ON_SCREEN = frozenset({"see", "control", "launch", "clipboard"})


@dataclass(frozen=True)
class _Read:
    sheets: Sequence[str] = ()
    call: Call | None = None
    unused: Sequence[str] = ()
    problem: str = ""


def _read(backend: Backend, saved: Saved, file: Path, sheet: str, values: Mapping[str, str]) -> _Read:
    """A column wins over the form. The sheets are told even where the chosen one will not do."""
    with backend.client.at_hand() as agent:
        files, sheets = shelf.reader(agent, saved, Path.home()), list[str]()
        try:
            sheets = files.sheets(file)
            table = files.table(file, sheet, [*saved.params])
            columns = set(map(bare, table.columns))
            others = [name for name in saved.params if bare(name) not in columns]
            found, unused = rows.matched(
                table, saved, dict.fromkeys(others if len(others) < len(saved.params) else (), "")
            )
        except AgentError as error:
            return _Read(sheets, problem=str(error))
    given = {name: value for name, value in values.items() if name in others}
    return _Read(sheets, Call(saved.name, given, found, table.notes), unused)


class Starter(Card):
    def __init__(self, shell: Shell, form: ValuesForm, skill: Skill) -> None:
        super().__init__(gap=12)
        self._shell, self.form = shell, form
        self._saved = saved = form.saved
        self._file: Path | None = None
        self._turn = 0
        self._sign, self._name = Glyph("table", "good"), Line(role="strong")
        self._sheet, self._about = Choice(self.tr("Sheet"), {}), Passage(self.tr("About the rows"), role="caption")
        self._sheet.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self._sheet.setMinimumContentsLength(9)
        self._problem = Notice()
        drop = IconButton(self.tr("Do without the spreadsheet"), self._drop_rows, "close")
        top = row(self._sign, (self._name, 1), self._sheet, drop)
        self._rows = boxed(column(Rule(), top, self._about, self._problem, gap=6))
        self._run = Button(self.tr("Run"), self.run, "play", "primary")
        self._run.setToolTip(tip_text(self.tr("You see the plan first. Ctrl+Enter")))
        self._schedule = Button(self.tr("Schedule"), self._hand_to_jobs, "jobs")
        each_row = Button(self.tr("For each row…"), self._choose_rows, "table", "ghost")
        each_row.setToolTip(tip_text(self.tr("Run it once for each row of a spreadsheet")))
        self._where = Where(shell.backend)
        self.body.addWidget(self.form)
        if not saved.params:
            self.body.addWidget(Label(self.tr("It has nothing to fill in."), "muted", wraps=True))
        self.body.addWidget(self._rows)
        self.body.addLayout(Flow(self._run, self._schedule, each_row, self._where, gap=6))
        self._rows.hide()
        for part, is_wanted in (
            (self.form, saved.params),
            (each_row, saved.params),
            (self._where, skill.effects & _ON_SCREEN),
        ):
            part.setVisible(bool(is_wanted))
        self.form.entered.connect(self.run)
        self._sheet.chosen.connect(self._look)
        for keys in ("Ctrl+Return", "Ctrl+Enter"):
            QShortcut(QKeySequence(keys), self, self.run, autoRepeat=False)

    def focus(self) -> None:
        self.form.focus() if self._saved.params else self._run.setFocus()

    def run(self) -> None:
        if not (self._run.isEnabled() and self.form.check()):
            return
        if self._file:
            self._look(is_to_run=True)  # It may have been edited since it was chosen.
        else:
            self._shell.ask(self._request(Call(self._saved.name, self.form.values())))

    def take_rows(self, files: list[Path]) -> None:
        self._file = files[0]
        self._name.setText(self._file.name)
        self._sheet.clear()
        self._sheet.hide()
        self._rows.show()
        self._schedule.setEnabled(False)
        self._look()

    def _request(self, call: Call) -> Request:
        words = self.tr("Run {skill}").format(skill=call.skill)
        return Request(words, Path.home(), self._where.title, call=call, private=self._where.is_private)

    def _hand_to_jobs(self) -> None:
        """Unchecked, since a trigger may bring what is missing."""
        self._shell.schedule(self._request(Call(self._saved.name, self.form.values())))

    def _choose_rows(self) -> None:
        kinds = self.tr("Spreadsheets (*.xlsx *.xls *.xlsm *.ods *.csv *.tsv);;All files (*)")
        dialogs.choose(self, self.tr("Run once for each row"), "file", self.take_rows, kinds)

    def _look(self, _: str = "", is_to_run: bool = False) -> None:
        assert self._file
        self._turn += 1
        self._run.setEnabled(False)
        self._sign.put("busy", "accent")
        backend, show = self._shell.backend, partial(self._show, self._turn, is_to_run)
        work = partial(_read, backend, self._saved, self._file, self._sheet.value(), self.form.values())
        backend.task(self, work, show, lambda error: show(_Read(problem=str(error))))

    def _show(self, turn: int, is_to_run: bool, read: _Read) -> None:
        if turn != self._turn:
            return
        if len(read.sheets) > 1 and not self._sheet.count():
            self._sheet.offer({"": self.tr("Best sheet")} | {each: each for each in read.sheets})
            self._sheet.show()
        call, listed = read.call, QLocale().createSeparatedList
        self._sign.put("table", "good" if call else "bad")
        self._problem.put(read.problem)
        self._about.setVisible(bool(call))
        self._run.setEnabled(bool(call))
        self.form.set_supplied(call.rows[0] if call else ())
        if call:
            unused = self.tr("Not used: {columns}.").format(columns=listed([*read.unused]))
            lines = [self.tr("It runs once for each of %n row(s).", "", len(call.rows)), *[unused] * bool(read.unused)]
            self._about.setText(" ".join([*lines, *call.notes]))
        if call and is_to_run and self.form.check():
            words = self.tr("Run {skill} for each row of {file}").format(skill=call.skill, file=self._name.text())
            self._shell.ask(replace(self._request(call), text=words))

    def _drop_rows(self) -> None:
        self._file, self._turn = None, self._turn + 1
        self.form.set_supplied(())
        for button in (self._run, self._schedule):
            button.setEnabled(True)
        self._run.setFocus()
        self._rows.hide()
