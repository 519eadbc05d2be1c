"""The choice of a model that fits this machine."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from desktop_agent.app import configuring
from desktop_agent.app.config import Config, load_config
from desktop_agent.app.models import stock
from desktop_agent.core.phrases import in_bytes
from desktop_agent.llm.catalog import ModelName, catalog
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph, Notice
from desktop_agent.ui.kit.text import Badge, Label, restyle
from desktop_agent.ui.settings import wording
from desktop_agent.ui.settings.adding import FileDialog
from desktop_agent.ui.settings.downloads import Downloads
from desktop_agent.ui.settings.stored import Stored
from desktop_agent.ui.shell import Shell

_AT_FIRST = 2


@dataclass(frozen=True)
class _Survey:
    machine: stock.Machine
    base: ModelName
    setups: Sequence[stock.Setup]
    current: ModelName | None
    """The reader of the setup that the settings amount to, if they amount to one."""
    is_default: bool
    lacking: Sequence[stock.Part]


def _survey(config: Config) -> _Survey:
    setups, choices = stock.setups(machine := stock.this_machine()), config.choices()
    current = next((each.reader for each in setups if each.config.choices() == choices), None)
    return _Survey(machine, stock.trained_base(), setups, current, choices == Config().choices(), stock.lacking(config))


class ModelPicker(QWidget):
    changed = Signal()
    """In `verb`."""
    done = Signal()

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._stored, self._downloads = shell, Stored.of(shell.backend), Downloads.of(shell)
        self._survey: _Survey | None = None
        self._options: dict[ModelName, _Option] = {}
        self._group, self._list, self._notice = QButtonGroup(self), column(), Notice()
        self._machine, self._honesty = Label(role="caption"), Label(role="caption", wraps=True)
        self._more = Button(self.tr("Larger models"), self._unfold, "down", "ghost")
        self._file = Button(self.tr("Use a file that I have…"), self._offer_file, "file", "ghost")
        self._honesty.setContentsMargins(9, 0, 9, 0)
        machine = row(None, Glyph("screen", side=15), self._machine, None, gap=6)
        column(machine, 6, self._notice, self._list, row(self._more, None, self._file), self._honesty, on=self)
        self._group.buttonToggled.connect(self.changed)
        self._stored.changed.connect(self._look)
        self._downloads.settled.connect(self._look)
        self._downloads.changed.connect(self._follow_downloads)

    @property
    def verb(self) -> str:
        """What `go_on` would do."""
        setup = self._chosen()
        if not setup or not self._wanted(setup):
            return self.tr("Continue")
        return self.tr("Download {size}").format(size=in_bytes(sum(each.size for each in setup.lacking)))

    def refresh(self) -> None:
        self._stored.load()

    def go_on(self) -> None:
        if not (setup := self._chosen()):
            self.done.emit()
        elif self._wanted(setup):
            self._downloads.add(setup.lacking, lambda _: self._adopt(setup))
        elif setup.lacking:
            self.done.emit()
        else:
            self._adopt(setup)

    def _wanted(self, setup: stock.Setup) -> bool:
        """Whether it needs something that is neither here nor on its way."""
        return bool(setup.lacking) and not self._downloads.is_busy

    def _chosen(self) -> stock.Setup | None:
        return next((each.setup for each in self._options.values() if each.radio.isChecked()), None)

    def _adopt(self, setup: stock.Setup) -> None:
        """Only once all of it is there, so that a cancelled download spoils no settings that worked."""

        def edit(folder: Path) -> None:
            if load_config(folder).choices() != setup.config.choices():
                configuring.choose_reader(folder, setup.reader)
                configuring.change(folder, "model", {"server_url": None, "server_model": None})

        self._stored.save(edit, self.done.emit)

    def _follow_downloads(self) -> None:
        for option in self._options.values():  # What is on its way is what will be used.
            option.setEnabled(option.radio.isChecked() or not self._downloads.is_busy)
        self.changed.emit()

    def _look(self) -> None:
        config = self._stored.config or Config()
        self._shell.backend.call(self, lambda _: _survey(config), self._show)

    def _show(self, survey: _Survey) -> None:
        old, self._survey, machine = self._survey, survey, survey.machine
        words = self.tr("{memory} of memory · {disk} free · %n core(s)", "", machine.cores)
        self._machine.setText(words.format(memory=in_bytes(machine.memory), disk=in_bytes(machine.free_disk)))
        honesty = self.tr(
            "Whichever you pick, {base} makes the plans: our adapters are trained for it alone, and it plans better "
            "than a model five times its size. The sizes include it, and two small models for searching."
        )
        self._honesty.setText(honesty.format(base=survey.base))
        for number, setup in enumerate(survey.setups):
            if setup.reader not in self._options:
                option = self._options[setup.reader] = _Option(setup, survey.base)
                self._group.addButton(option.radio)
                self._list.addWidget(option)
                option.setVisible(number < _AT_FIRST or setup.reader == survey.current)
            self._options[setup.reader].put(setup, is_recommended=not number)
        is_unchanged = old and (old.current, old.setups[0].reader) == (survey.current, survey.setups[0].reader)
        if not (is_unchanged or (old and self._downloads.parts)):
            self._choose(survey.setups[0].reader if survey.is_default and survey.lacking else survey.current)
        self._advise(survey)
        self._follow_downloads()

    def _choose(self, reader: ModelName | None) -> None:
        self._group.setExclusive(False)
        for name, option in self._options.items():
            option.radio.setChecked(name == reader)
        self._group.setExclusive(True)

    def _advise(self, survey: _Survey) -> None:
        mend = self.tr("Open the settings"), lambda: self._shell.go("settings", "models")
        if self._stored.trouble:
            self._notice.put(self.tr("The settings file has a mistake. Mend or reset it first."), "bad", mend)
        elif not survey.current:
            words = self.tr("You have chosen models of your own. Continue to keep them, or pick one of these.")
            self._notice.put(words, "accent")
        else:
            self._notice.put("")

    def _unfold(self) -> None:
        for option in self._options.values():
            option.show()
        self._file.setFocus()
        self._more.hide()

    def _offer_file(self) -> None:
        def use(model: ModelName) -> None:
            self._stored.save(lambda folder: configuring.choose_model(folder, model, None), self.done.emit)

        about = self.tr(
            "It is copied, with no connection needed, and used for every role. Plans are best with {base}, which our "
            "adapters are trained for."
        )
        if self._survey:
            FileDialog(self, self._shell, about.format(base=self._survey.base), use).open()


class _Option(Card):
    def __init__(self, setup: stock.Setup, base: ModelName) -> None:
        super().__init__(margins=(16, 12, 16, 12))
        self.setup = setup
        if setup.reader == base:
            title = self.tr("Light")
            about = self.tr("{base} does it all, with weaker summaries and answers.")
        elif str(setup.reader) == catalog().default:
            title = self.tr("Standard")
            about = self.tr("{base} plans, and {model} reads and answers.")
        else:
            title = str(setup.reader)
            about = self.tr("{about}. It reads and answers in place of the standard one. We have never run it.")
        about = about.format(base=base, model=setup.reader, about=wording.about(setup.reader))
        self.radio, self._misfit = QRadioButton(), Badge()
        self._size, self._memory = Label(role="strong"), Label(role="caption")
        self.radio.setAccessibleName(title)
        self.radio.setAccessibleDescription(about)
        self._recommended = Badge(self.tr("Recommended"), "accent")
        words = column(
            row(Label(title, "heading"), self._recommended, self._misfit, None),
            Label(about, "muted", wraps=True),
            gap=3,
        )
        for label in (self._size, self._memory):
            label.setAlignment(Qt.AlignmentFlag.AlignRight)
        needs = column(None, self._size, self._memory, None, gap=3)
        self.body.addLayout(row(self.radio, (words, 1), 10, needs))
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.radio.toggled.connect(self._mark)

    def put(self, setup: stock.Setup, is_recommended: bool) -> None:
        self.setup, size = setup, in_bytes(sum(each.size for each in setup.lacking))
        self._size.setText(self.tr("{size} to download").format(size=size) if setup.lacking else self.tr("Installed"))
        self._memory.setText(self.tr("Uses about {size} of memory").format(size=in_bytes(setup.memory)))
        self._recommended.setVisible(is_recommended)
        self._misfit.put(wording.misfit(setup.fit), "warn")
        self._misfit.setVisible(setup.fit != "fits")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.radio.click()

    def _mark(self, is_chosen: bool) -> None:
        restyle(self, chosen=is_chosen)
