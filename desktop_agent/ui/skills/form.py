"""The values for a saved skill's parameters, each in a control that fits its type."""

from collections.abc import Collection, Mapping, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QDate, Qt, Signal
from PySide6.QtGui import QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QGridLayout, QToolButton, QWidget, QWidgetAction

from desktop_agent.core.errors import Question
from desktop_agent.skills.saved.format import Saved
from desktop_agent.skills.saved.values import PLACEHOLDER, Parameter, is_set
from desktop_agent.ui import icons
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Choice, Field, IconButton, Menu, Switch
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.text import Line, Passage, announce, from_home, restyle

_WIDEST_LABEL = 170
_ICONS = {"file": "file", "selection": "pointer", "clipboard": "copy", "window": "window"}


def title(name: str) -> str:
    """A parameter's name, as its label. One that a built-in skill has too is translated."""
    words = name.replace("_", " ").strip() or name
    return QCoreApplication.translate("Parameter", words[0].upper() + words[1:])


class _Entry(QWidget):
    changed = Signal()
    entered = Signal()

    def __init__(self, name: str, parameter: Parameter) -> None:
        super().__init__()
        self.name, self.parameter, self.label = name, parameter, title(name)
        self._givens: Sequence[str] = ()
        self._secrets: Sequence[str] = ()
        default = parameter.default or ""
        # Only a default has its {today} filled in, so such a one is the hint, and an empty field stands for it.
        self._is_hinted = bool(PLACEHOLDER.search(default))
        self.control = self._control(default)
        self._note: Passage | None = None
        self._insert = IconButton(self.tr("Insert into {name}").format(name=self.label), self._list, "plus", "plain")
        line = row((self.control, 1), gap=6)
        if parameter.type in ("folder", "file", "date"):
            pick = self._pick_day if parameter.type == "date" else self._pick_path
            icon = "jobs" if parameter.type == "date" else parameter.type
            line.addWidget(IconButton(self.tr("Choose {name}").format(name=self.label), pick, icon, "plain"))
        line.addWidget(self._insert)
        if isinstance(self.control, Switch):
            line.addStretch(1)
        self._column = column(line, gap=4, on=self)
        self.set_text("" if self._is_hinted else default)
        self._usual = self.text()
        self.mark("")
        self.offer((), ())

    def text(self) -> str:
        if isinstance(self.control, Switch):
            return "yes" if self.control.isChecked() else "no"
        return self.control.value() if isinstance(self.control, Choice) else self.control.text()

    def set_text(self, text: str) -> None:
        if isinstance(self.control, Switch):
            self.control.setChecked(is_set(text))
        elif isinstance(self.control, Choice):
            same = (each for each in self.parameter.choices if each.casefold() == text.strip().casefold())
            self.control.set_value(next(same, ""))
        else:
            self.control.setText(text)

    def value(self) -> str | None:
        """None leaves it to the default."""
        text, default = self.text(), self.parameter.default
        if not text.strip() and (default is None or self._is_hinted or self.parameter.type not in ("text", "list")):
            return None
        # Left out, one that is named after a given would get that instead of its default.
        return None if default is not None and text == self._usual and self.name not in self._givens else text

    def problem(self) -> str:
        if (text := self.value()) is None:
            return self.tr("{name} needs a value.").format(name=self.label) * (self.parameter.default is None)
        if any(f"{{{each}}}" in text for each in self._givens):
            return ""
        try:
            self.parameter.read(self.name, text, datetime.now())
        except Question:
            date = self.tr("{name} must be a date with the year first, such as 2027-03-14.")
            return (date if self.parameter.type == "date" else self.tr("{name} must be a number.")).format(
                name=self.label
            )
        return ""

    def mark(self, problem: str, note: str = "") -> None:
        text = problem or note or self.parameter.description
        self.control.setAccessibleDescription(text)
        restyle(self.control, faulty=bool(problem))
        if text and not self._note:  # Most fields never need one, and it is slow to make.
            self._note = Passage(self.tr("About {name}").format(name=self.label), role="caption")
            self._note.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._column.addWidget(self._note)
        if self._note:
            self._note.setText(text)
            self._note.setVisible(bool(text))
            restyle(self._note, faulty=bool(problem))

    def offer(self, givens: Sequence[str], secrets: Sequence[str]) -> None:
        own = f"{{{self.name}}}"
        if isinstance(self.control, Field):
            if self.name in givens and self.name not in self._givens and self.text() == self._usual:
                self.set_text(own)
            elif self.name in self._givens and self.name not in givens and self.text() == own:
                self.set_text(self._usual)
            self._givens, self._secrets = givens, secrets if self.parameter.type == "text" else ()
        self._insert.setVisible(bool(self._givens or self._secrets))

    def _control(self, default: str) -> Switch | Choice | Field:
        parameter = self.parameter
        if parameter.type == "flag":
            return Switch(self.label, lambda _: self._edited())
        if parameter.type == "choice":
            blank = {"": default or self.tr("Choose one")} if parameter.default is None or self._is_hinted else {}
            choice = Choice(self.label, blank | {each: each for each in parameter.choices})
            choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            choice.chosen.connect(self._edited)
            return choice
        hints = {
            "number": self.tr("A number"),
            "date": self.tr("Such as 2027-03-14, or today"),
            "list": self.tr("With commas between"),
        }
        hint = hints.get(parameter.type) or (self.tr("Required") if parameter.default is None else self.tr("Optional"))
        is_fallen_back_on = self._is_hinted or parameter.type not in ("text", "list")
        field = Field(self.label, hint=default if default and is_fallen_back_on else "" if default else hint)
        field.textChanged.connect(self._edited)
        field.returnPressed.connect(self.entered)
        return field

    def _edited(self) -> None:
        if self.control.property("faulty"):
            self.mark("")
        self.changed.emit()

    def _pick_path(self) -> None:
        words = self.tr("Choose {name}").format(name=self.label)
        dialogs.choose(self, words, "folder" if self.parameter.type == "folder" else "file", self._take_path)

    def _take_path(self, paths: list[Path]) -> None:
        self._put(from_home(paths[0]))

    def _pick_day(self) -> None:
        menu = Menu(self, self.label)
        near = {"today": self.tr("Today"), "yesterday": self.tr("Yesterday"), "tomorrow": self.tr("Tomorrow")}
        for word, words in near.items():
            menu.add(words, partial(self._put, word))
        calendar, action = QCalendarWidget(), QWidgetAction(menu)
        calendar.setAccessibleName(self.label)
        calendar.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            calendar.setWeekdayTextFormat(weekend, QTextCharFormat())
        for name, icon in (("prev", "left"), ("next", "right")):
            for button in calendar.findChildren(QToolButton, f"qt_calendar_{name}month"):
                button.setIcon(icons.icon(icon))
        if (day := QDate.fromString(self.text().strip(), Qt.DateFormat.ISODate)).isValid():
            calendar.setSelectedDate(day)
        for signal in (calendar.clicked, calendar.activated):
            signal.connect(self._take_day)
            signal.connect(menu.close)
        action.setDefaultWidget(calendar)
        menu.addSeparator()
        menu.addAction(action)
        menu.under(self.control)

    def _take_day(self, day: QDate) -> None:
        self._put(day.toString(Qt.DateFormat.ISODate))

    def _list(self) -> None:
        words = {
            "file": self.tr("The new file"),
            "selection": self.tr("The selected text"),
            "clipboard": self.tr("What is on the clipboard"),
            "window": self.tr("The window in front"),
        }
        menu = Menu(self, self.label)
        for each in self._givens:
            menu.add(words[each], partial(self._add, f"{{{each}}}"), _ICONS[each])
        for each in self._secrets:
            menu.add(self.tr("The secret {name}").format(name=each), partial(self._put, f"{{secret:{each}}}"), "key")
        menu.under(self._insert)

    def _add(self, placeholder: str) -> None:
        assert isinstance(self.control, Field)
        if self.parameter.type != "text" or self.text() == self._usual:
            self.control.selectAll()
        self.control.insert(placeholder)
        self.control.setFocus()

    def _put(self, text: str) -> None:
        self.set_text(text)
        self.control.setFocus()


class ValuesForm(QWidget):
    changed = Signal()
    entered = Signal()
    """Enter was pressed in a field."""

    def __init__(self, saved: Saved, givens: Sequence[str] = ()) -> None:
        """`givens` are what a job's trigger can hand over, from `core.job.GIVEN`."""
        super().__init__()
        self.saved, self._givens = saved, givens
        self._secrets: Sequence[str] = ()
        self._entries = {name: _Entry(name, each) for name, each in saved.params.items()}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(10)
        grid.setColumnStretch(1, 1)
        grid.setColumnMinimumWidth(0, 72)
        for at, entry in enumerate(self._entries.values()):
            label = Line(entry.label, "muted")
            label.setMaximumWidth(_WIDEST_LABEL)
            label.setFixedHeight(26 if isinstance(entry.control, Switch) else 32)
            grid.addWidget(label, at, 0, Qt.AlignmentFlag.AlignTop)
            grid.addWidget(entry, at, 1)
            entry.changed.connect(self.changed)
            entry.entered.connect(self.entered)
        self._offer()

    def values(self) -> dict[str, str]:
        """For a `Call`. Those at their defaults are left out, and so follow the skill's file."""
        found = {name: each.value() for name, each in self._entries.items() if not each.property("supplied")}
        return {name: value for name, value in found.items() if value is not None}

    def set_values(self, values: Mapping[str, str]) -> None:
        for name in values.keys() & self._entries.keys():
            self._entries[name].set_text(values[name])

    def set_givens(self, givens: Sequence[str]) -> None:
        self._givens = givens
        self._offer()

    def set_secrets(self, names: Sequence[str]) -> None:
        """Those that a text field offers, by name."""
        self._secrets = names
        self._offer()

    def set_supplied(self, names: Collection[str]) -> None:
        """Those that come from the columns of a table, and are not asked for."""
        for name, entry in self._entries.items():
            entry.setProperty("supplied", name in names)
            entry.setEnabled(name not in names)
            entry.mark("", self.tr("From the spreadsheet") * (name in names))

    def check(self) -> bool:
        """Whether all is well. If not, it says so at each faulty field, and puts the cursor in the first."""
        faulty = [(entry, problem) for entry, problem in self._problems() if problem]
        for entry, problem in faulty:
            entry.mark(problem)
        for entry, problem in faulty[:1]:
            entry.control.setFocus()
            announce(self, problem)
        return not faulty

    def focus(self) -> None:
        """On the first field that still needs a value, or else on the first."""
        found = sorted(self._problems(), key=lambda each: not each[1])
        for entry, _ in found[:1]:
            entry.control.setFocus()

    def _problems(self) -> list[tuple[_Entry, str]]:
        return [(each, each.problem()) for each in self._entries.values() if not each.property("supplied")]

    def _offer(self) -> None:
        for entry in self._entries.values():
            entry.offer(self._givens, self._secrets)
