"""A table in its frame, with its chart and all that can be done with it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QFrame

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.exhibits import Grid, Listing
from desktop_agent.core.sheet import FORMATS, Sheet
from desktop_agent.documents.writing import saving
from desktop_agent.ui.exhibits.chart import ChartView
from desktop_agent.ui.exhibits.records import Records, records_of
from desktop_agent.ui.exhibits.setting import Setting
from desktop_agent.ui.exhibits.table import Table
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import IconButton, Tabs
from desktop_agent.ui.kit.layout import boxed, column, row
from desktop_agent.ui.kit.surfaces import Rule
from desktop_agent.ui.kit.text import Label, Line, Passage


class Panel(QFrame):
    """The frame that all exhibits share."""


class TablePanel(Panel):
    def __init__(self, title: str, count: int, load: Callable[[], Records], has_files: bool, setting: Setting) -> None:
        super().__init__()
        self._setting = setting
        self.table, self._title = Table(title, count, load, setting), Line(title, "section")
        self._bar = row((self._title, 1), gap=2, margins=(11, 4, 4, 4))
        self._body = column(self._bar, gap=0, margins=(0, 0, 0, 5), on=self)
        self._body.addWidget(self.table)
        if has_files:
            self._bar.addWidget(IconButton(self.tr("Open the chosen file"), self.table.open, "open"))
            self._bar.addWidget(IconButton(self.tr("Show the chosen file in its folder"), self.table.reveal, "folder"))
        self._bar.addWidget(IconButton(self.tr("Copy the table"), self.table.copy_all, "copy"))
        self._bar.addWidget(IconButton(self.tr("Save the table as…"), self._choose, "download"))
        self._has_chart, self._left_out = False, ""

    def _choose(self) -> None:
        kinds = self.tr("Tables (*.xlsx *.csv *.html)")
        dialogs.choose(self, self.tr("Save the table as"), "new file", self._save, kinds, self.tr("Table.xlsx"))

    def _save(self, paths: list[Path]) -> None:
        contents = self.table.contents
        notes = (self._left_out,) * bool(self._left_out)
        sheet = Sheet(tuple(contents.records.columns), [each.cells for each in contents.rows], notes)
        self._setting.shell.backend.task(self, partial(_write, sheet, paths[0], self._has_chart), self._saved)

    def _saved(self, outcome: tuple[Path, list[str]]) -> None:
        (path, remarks), setting = outcome, self._setting
        remarks += [self._left_out] * bool(self._left_out)
        told = " ".join([self.tr("Saved {name}.").format(name=setting.places.show(path)), *remarks])
        setting.shell.tell(told, "warn" if remarks else "good", (self.tr("Open"), partial(setting.opener.open, path)))


class GridPanel(TablePanel):
    def __init__(self, grid: Grid, setting: Setting) -> None:
        super().__init__("", len(grid.rows), partial(records_of, grid), bool(grid.paths), setting)
        self._name = grid.title or self.tr("%n row(s)", "", grid.size)
        self.table.setAccessibleName(grid.title or self.tr("Table"))
        self._title.setText(self._name)
        rows, columns = grid.size - len(grid.rows), grid.width - len(grid.columns)
        cuts = [self.tr("%n more row(s) not included.", "", rows)] * bool(rows)
        cuts += [self.tr("%n more column(s) not included.", "", columns)] * bool(columns)
        self._left_out = " ".join(cuts)
        if cuts and any(isinstance(each, Listing) for each in setting.result.shown):
            cuts.append(self.tr("The saved file has more."))
        elif cuts and not grid.paths:
            cuts.append(self.tr("To get everything, ask again and name a file to save it in."))
        self._footer = boxed(column(Rule(), row(Label(" ".join(cuts), "caption", wraps=True), margins=(11, 0, 11, 3))))
        self._body.addWidget(self._footer)
        self._footer.setVisible(bool(cuts))
        if chart := grid.chart:
            self._has_chart, self._chart_title = chart.is_asked, chart.title
            remark = [Passage(self.tr("About the chart"), chart.remark, "caption")] if chart.remark else []
            self._chart = boxed(column(ChartView(chart), *remark, margins=(11, 6, 12, 4)))
            self._body.addWidget(self._chart)
            tabs = Tabs({"chart": self.tr("Chart"), "table": self.tr("Table")}, "chart" if chart.is_asked else "table")
            tabs.chosen.connect(self._switch)
            self._bar.insertWidget(1, tabs)
            self._bar.insertSpacing(2, 6)
            self._switch(tabs.value())
            self.table.prepare()  # It can be copied and saved from behind the chart.

    def _switch(self, view: str) -> None:
        is_chart = view == "chart"
        self._title.setText(self._chart_title if is_chart else self._name)
        self.table.setVisible(not is_chart)
        self._footer.setVisible(not is_chart and bool(self._left_out))
        self._chart.setVisible(is_chart)


def _write(sheet: Sheet, path: Path, has_chart: bool) -> tuple[Path, list[str]]:
    """The dialog has asked before replacing the name that was typed, but knows nothing of an added ending."""
    is_typed = path.suffix.lower() in FORMATS
    path = path if is_typed else path.with_name(f"{path.name}.xlsx")
    content, remarks = saving.content(sheet, path.name, has_chart and path.suffix.lower() != ".csv", Deadline())
    with path.open("wb" if is_typed else "xb") as file:
        file.write(content)
    return path, remarks
