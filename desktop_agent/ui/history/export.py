"""The button that writes one run, or all, to a file: whole, or in a redacted format."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication

from desktop_agent.app.exporting import Format, export, private_file
from desktop_agent.app.wiring import open_history
from desktop_agent.core.errors import AgentError
from desktop_agent.ui.kit.controls import Button, Menu
from desktop_agent.ui.kit.dialogs import choose
from desktop_agent.ui.kit.text import tip_text
from desktop_agent.ui.shell import Shell
from desktop_agent.ui.theme import Tone

translate = QCoreApplication.translate


class ExportButton(Button):
    def __init__(self, shell: Shell, name: str, run_id: str = "") -> None:
        super().__init__(name, icon="download")
        self._shell, self._name, self._run_id = shell, name, run_id
        self.setToolTip(tip_text(self.tr("Only the full JSON holds your file names and any text that was read.")))
        self.clicked.connect(self._offer)

    def _offer(self) -> None:
        menu = Menu(self, self._name)
        offers: tuple[tuple[Format | None, str, str], ...] = (
            (None, ".json", self.tr("Everything, as JSON…")),
            ("otlp", "-traces.jsonl", self.tr("Redacted traces (OTLP)…")),
            ("prometheus", ".prom", self.tr("Redacted metrics (Prometheus)…")),
            ("chat", "-chat.jsonl", self.tr("Redacted examples for fine-tuning…")),
        )
        for form, ending, words in offers:
            menu.add(words, partial(self._choose, form, (f"run-{self._run_id}" if self._run_id else "runs") + ending))
        menu.under(self)

    def _choose(self, form: Format | None, name: str) -> None:
        choose(self, self._name, "new file", partial(self._write, form), f"*{Path(name).suffix}", name)

    def _write(self, form: Format | None, paths: list[Path]) -> None:
        run_id, shell, path = self._run_id, self._shell, paths[0]

        def write() -> int:
            with open_history() as history, private_file(path, replaces=True) as file:  # The dialog has asked.
                return export(history, file, form, run_id=run_id)

        # The user is told even if they have left the run, and this button has gone with it.
        def end(text: str, tone: Tone) -> None:
            shell.tell(text, tone)
            shell.backend.post(self, self._rest)

        def done(count: int) -> None:
            told = translate("History", "Exported %n run(s) to {file}. Look through it before you share it.", "", count)
            if form == "chat" and not count:
                told = translate("History", "{file} is empty: only runs that went as first planned become examples.")
            end(told.format(file=path.name), "good")

        def failed(error: AgentError) -> None:
            end(str(error), "bad")

        self.setEnabled(False)
        self.setText(self.tr("Exporting…"))
        shell.backend.task(shell.backend, write, done, failed)

    def _rest(self) -> None:
        self.setEnabled(True)
        self.setText(self._name)
