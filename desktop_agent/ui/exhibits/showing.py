"""One step's whole result."""

from PySide6.QtCore import QCoreApplication
from PySide6.QtWidgets import QWidget

from desktop_agent.core.files import Places
from desktop_agent.core.result import Result
from desktop_agent.ui.kit.text import Passage
from desktop_agent.ui.shell import Shell

translate = QCoreApplication.translate


def exhibit(result: Result, places: Places, shell: Shell) -> QWidget:
    return Passage(translate("Exhibit", "Result"), result.reply[:20_000], tallest=320)
