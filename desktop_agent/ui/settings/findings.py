"""What works on this computer, with a fix for each thing that does not."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from desktop_agent.app import checkup
from desktop_agent.app.checkup import Finding
from desktop_agent.app.config import load_config
from desktop_agent.app.models import stock
from desktop_agent.core.errors import AgentError
from desktop_agent.core.homes import data_folder
from desktop_agent.llm.engine import ROLES
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.surfaces import Card, Glyph
from desktop_agent.ui.kit.text import Label, Line, Passage, announce
from desktop_agent.ui.settings import wording
from desktop_agent.ui.settings.downloads import Downloads
from desktop_agent.ui.settings.form import Group, command_box, open_outside
from desktop_agent.ui.shell import Shell

_DOWNLOAD = "download"
"""The name of the one finding that stands for all missing models."""


class Findings(QWidget):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._backend, self._downloads = shell, shell.backend, Downloads.of(shell)
        self._found: dict[int, Sequence[Finding]] = {}
        self._awaited, self._is_stale, self._is_unfolded = 0, True, False
        self._sign = Glyph("busy", "accent", 42, is_tile=True)
        self._verdict, self._advice = Label(role="heading", wraps=True), Label(role="muted", wraps=True)
        self._again = Button(self.tr("Check again"), self.check, "again")
        self._more = Button(self.tr("Show what works"), self._unfold, "down", "ghost")
        self._problems, self._working = Group(), Group()
        summary = Card(row(self._sign, (column(self._verdict, self._advice, gap=2), 1), self._again, gap=14))
        column(summary, self._problems, row(self._more, None), self._working, gap=10, on=self)
        self._working.hide()
        self._downloads.settled.connect(self._outdate)
        self._backend.reconfigured.connect(self._outdate)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_stale:
            self.check()

    def check(self) -> None:
        if self._awaited:
            return
        self._found, self._awaited, self._is_stale = {}, len(checkup.EXAMINATIONS), False
        for number, examine in enumerate(checkup.EXAMINATIONS):
            self._backend.task(self, examine, partial(self._take, number), partial(self._fail, number))
        self._show()

    def _outdate(self) -> None:
        self._is_stale = True
        if self.isVisible() and not self._downloads.is_busy:
            self.check()

    def _fail(self, number: int, error: AgentError) -> None:
        self._take(number, [Finding("checks", False, str(error))])

    def _take(self, number: int, findings: Sequence[Finding]) -> None:
        self._found[number] = findings
        self._awaited -= 1
        self._show()
        if self._is_stale and not self._awaited:
            self._outdate()

    def _show(self) -> None:
        findings = [each for _, some in sorted(self._found.items()) for each in some]
        problems = [each for each in findings if not each.works and not each.needs_download]
        is_lacking = any(each.needs_download for each in findings)
        if is_lacking and not self._downloads.is_busy:
            problems.insert(0, Finding(_DOWNLOAD, False, "", needs_download=True))
        self._summarise(len(problems), is_lacking)
        slow = [each for each in findings if each.works and each.command]
        self._problems.put(*map(self._problem, [*problems, *slow]))
        self._problems.setVisible(bool(problems or slow))
        self._more.setVisible(any(each.works for each in findings))
        self._list_successes()

    def _summarise(self, problems: int, is_lacking: bool) -> None:
        if self._awaited:
            sign, verdict = ("busy", "accent"), self.tr("Checking this computer…")
            advice = self.tr("Each part is really tried, which may take half a minute.")
        elif problems:
            sign, verdict = ("warning", "warn"), self.tr("%n thing(s) to look at", "", problems)
            advice = self.tr("Everything else works. Check again once you have mended something.")
        elif is_lacking:
            sign, verdict = ("done", "good"), self.tr("All is well so far")
            advice = self.tr("The models are checked once they have arrived.")
        else:
            sign, verdict = ("done", "good"), self.tr("Everything works")
            advice = self.tr("Chores with files, documents and apps can all run here.")
        self._sign.put(*sign)
        self._verdict.setText(verdict)
        self._advice.setText(advice)
        announce(self, verdict)

    def _list_successes(self) -> None:
        works = [each for _, some in sorted(self._found.items()) for each in some if each.works]
        self._working.put(*map(self._success, works if self._is_unfolded else ()))
        self._working.setVisible(self._is_unfolded and bool(works))

    def _unfold(self) -> None:
        self._is_unfolded = is_open = not self._is_unfolded
        self._list_successes()
        self._more.setText(self.tr("Hide what works") if is_open else self.tr("Show what works"))
        self._more.set_look("up" if is_open else "down", "ghost")

    def _success(self, finding: Finding) -> QWidget:
        title = Line(self._meaning(finding.name)[0])
        title.setFixedWidth(170)
        detail = Line(finding.detail, "caption")
        row(Glyph("check", "good", 16), title, (detail, 1), gap=10, margins=(16, 7, 14, 7), on=(made := QWidget()))
        return made

    def _problem(self, finding: Finding) -> QWidget:
        title, meaning = self._meaning(finding.name)
        is_slight = finding.is_optional or finding.works
        words = column(Label(title, "strong"), gap=3)
        detail = without_commands(finding.detail)
        if finding.command and detail.endswith(f": {finding.command}"):
            detail = detail.removesuffix(f": {finding.command}") + "."
        if text := "\n".join(filter(None, [detail, "" if finding.works else meaning])):
            words.addWidget(Passage(title, text, "muted"))
        if finding.command:
            words.addSpacing(4)
            copied = self.tr("Copied. Paste it into a terminal, and then check again.")
            words.addWidget(command_box(self._shell, finding.command, copied))
        sign = Glyph(*(("info", "muted") if is_slight else ("warning", "warn")))
        layout = row(column(sign, None), (words, 1), gap=12, margins=(16, 12, 14, 12), on=(made := QWidget()))
        if fix := self._fix(finding):
            layout.addWidget(fix, 0, Qt.AlignmentFlag.AlignVCenter)
        return made

    def _fix(self, finding: Finding) -> Button | None:
        if finding.needs_download:
            return Button(self.tr("Download"), self._download, "download")
        if finding.name == "history":
            return Button(self.tr("Open the folder"), partial(open_outside, self._shell, data_folder()))
        section = {"settings": "general", "stop key": "keys"}.get(finding.name, "")
        if section := "models" if "model" in finding.name or finding.name == "adapter" else section:
            return Button(self.tr("Open the settings"), partial(self._shell.go, "settings", section))
        return None

    def _download(self) -> None:
        if self._downloads.parts:  # What was cancelled may be for settings that are saved only once it is here.
            self._downloads.resume()
            self._show()
        else:
            self._backend.task(self, lambda: stock.lacking(load_config(data_folder())), self._fetch)

    def _fetch(self, parts: Sequence[stock.Part]) -> None:
        self._downloads.add(parts) if parts else self.check()
        self._show()

    def _meaning(self, name: str) -> tuple[str, str]:
        """A title, and what it means that this does not work."""
        private = self.tr("Chores with files still work, and apps can be worked on the private desktop.")
        no_display = self.tr(
            "Chores with files still work, and so do apps on the private desktop. For the apps on your own screen, log "
            "in to an X11 session."
        )
        reinstall = self.tr("Run the installer again, or report this if that does not help.")
        other_model = self.tr("Choose another model, or remove this one and get it again.")
        known = {
            _DOWNLOAD: (self.tr("Models"), self.tr("Some of the models that your settings need are not here yet.")),
            "history": (self.tr("History"), self.tr("No chore can run until the database opens.")),
            "settings": (self.tr("Settings file"), self.tr("No chore can run until it is mended or reset.")),
            "adapter": (self.tr("Adapter"), self.tr("Mend its name in the settings file, or reset that.")),
            "llama.cpp": (self.tr("Model engine"), self.tr("No model can run without it.")),
            "model server": (self.tr("Your server"), self.tr("Start the server, or stop using it.")),
            "skill search": (self.tr("Skill search"), ""),
            "document search": (self.tr("Document search"), ""),
            "display": (self.tr("Display"), no_display),
            "permissions": (self.tr("System permissions"), self.tr("Apps cannot be worked until they are granted.")),
            "scale": (self.tr("Scale"), ""),
            "hotkeys": (self.tr("Hotkeys"), self.tr("The quick bar and jobs cannot be started by a key.")),
            "windows": (self.tr("Windows"), private),
            "input": (self.tr("Mouse and keyboard"), private),
            "screenshots": (self.tr("Screenshots"), private),
            "accessibility": (self.tr("Accessibility"), self.tr("Working in apps is slower and less sure without it.")),
            "text recognition": (self.tr("Text recognition"), reinstall),
            "apps": (self.tr("Apps"), self.tr("Files cannot be opened in their usual app until this works.")),
            "clipboard": (self.tr("Clipboard"), self.tr("Chores cannot copy or read copied text until this works.")),
            "GPU": (self.tr("GPU"), self.tr("Optional. Without it, models run on the processor.")),
            "notifications": (self.tr("Notifications"), self.tr("Optional. Jobs use them to say how they went.")),
            "stop key": (self.tr("Stop key"), self.tr("Another app may have taken those keys. Choose others.")),
            "stop command": (self.tr("Stop command"), ""),
            "quick command": (self.tr("Quick bar command"), ""),
            "private desktop": (self.tr("Private desktop"), self.tr("It lets a chore work in apps out of your sight.")),
            "trash": (self.tr("Trash"), self.tr("Chores never delete for good, so they need a trash that works.")),
            "service socket": (self.tr("Way to the service"), self.tr("Jobs and the quick bar need it.")),
            "start at login": (self.tr("Start at login"), self.tr("Optional. It keeps jobs running after a restart.")),
            "keyring": (self.tr("Keyring"), self.tr("Optional. Secrets are kept in it.")),
            "checks": (self.tr("The checks themselves"), ""),
        }
        return (known | {f"{role} model": (wording.role(role)[0], other_model) for role in ROLES}).get(name, (name, ""))
