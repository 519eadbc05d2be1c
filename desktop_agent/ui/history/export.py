"""The button that writes one run, or all, to a JSON file."""

from pathlib import Path

from PySide6.QtCore import QCoreApplication

from desktop_agent.app.exporting import export
from desktop_agent.app.wiring import open_runs
from desktop_agent.core.errors import AgentError
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.dialogs import choose
from desktop_agent.ui.kit.text import tip_text
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.theme import Tone

translate = QCoreApplication.translate


class ExportButton(Button):
    def __init__(self, shell: Shell, name: str, run_id: str = "") -> None:
        super().__init__(name, icon="download")
        self._shell, self._name, self._run_id = shell, name, run_id
        self.setToolTip(tip_text(self.tr("As JSON. It holds your requests, file names and any text that was read.")))
        self.clicked.connect(self._choose)

    def _choose(self) -> None:
        name = f"run-{self._run_id}.json" if self._run_id else "runs.json"
        choose(self, self._name, "new file", self._write, self.tr("JSON (*.json)"), name)

    def _write(self, paths: list[Path]) -> None:
        run_id, shell, path = self._run_id, self._shell, paths[0]

        def write() -> int:
            with open_runs() as runs:
                return export(runs, path, run_id)

        # The user is told even if they have left the run, and this button has gone with it.
        def end(text: str, tone: Tone) -> None:
            shell.tell(text, tone)
            shell.backend.post(self, self._rest)

        def done(count: int) -> None:
            told = translate("History", "Exported %n run(s) to {file}. Look through it before you share it.", "", count)
            end(told.format(file=path.name), "good")

        def failed(error: AgentError) -> None:
            end(str(error), "bad")

        self.setEnabled(False)
        self.setText(self.tr("Exporting…"))
        shell.backend.task(shell.backend, write, done, failed)

    def _rest(self) -> None:
        self.setEnabled(True)
        self.setText(self._name)
