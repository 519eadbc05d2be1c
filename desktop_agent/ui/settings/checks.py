"""What works here, and three ways to watch the agent at work."""

from collections.abc import Sequence
from functools import partial

from desktop_agent.app import checkup, trials
from desktop_agent.app.agent import Agent, Listener
from desktop_agent.core.errors import AgentError
from desktop_agent.core.run import Run, Status
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit.controls import Button, Menu
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.settings.downloads import DownloadPanel
from desktop_agent.ui.settings.findings import Findings
from desktop_agent.ui.settings.form import Group, Section, Setting
from desktop_agent.ui.settings.looking import LookDialog
from desktop_agent.ui.shell import Shell


class ChecksSection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._demo: Drive | None = None
        self._outcome, self._start = Notice(), Button(self.tr("Run the demo"), self._toggle_demo, "play")
        self._pick = Button(self.tr("Choose a window…"), self._find_windows, "eye")
        about = self.tr(
            "Types a note in an editor, saves it in a temporary folder, and reads it back. Hands off the mouse."
        )
        demo = Setting(self.tr("Demo"), about, self._start)
        about = self.tr("Lists the controls and text that it finds in a window, and marks them on a picture.")
        self._look = Setting(self.tr("What the agent sees"), about, self._pick)
        self._try = Button(self.tr("Try them"), self._try_hands, "play")
        about = self.tr("Types, clicks and records in a small window of its own. Hands off for a few seconds.")
        hands = Setting(self.tr("Mouse and keyboard"), about, self._try)
        self.add(self.tr("This computer"), DownloadPanel(shell, self), Findings(shell))
        self.add(self.tr("See for yourself"), Group(hands, demo, self._look), self._outcome)

    def _try_hands(self) -> None:
        self._try.setEnabled(False)
        self._outcome.put(self.tr("Trying the mouse and keyboard…"), "muted")
        self.backend.task(self, checkup.try_hands, self._show_trials, self._fail_trials)

    def _fail_trials(self, error: AgentError) -> None:
        self._try.setEnabled(True)
        self._show_error(error)

    def _show_trials(self, findings: list[checkup.Finding]) -> None:
        self._try.setEnabled(True)
        self.shell.summon()
        if troubles := [without_commands(each.detail) for each in findings if not each.works]:
            self._outcome.put("\n".join(troubles))
        elif findings:
            self._outcome.put(self.tr("Starting a program, typing, clicking and recording all work."), "good")
        else:
            self._outcome.put(self.tr("I cannot work this screen. The checks above say why."))
        self.ensureWidgetVisible(self._outcome)

    def _toggle_demo(self) -> None:
        if self._demo:
            self._demo.stop()
            return
        self._outcome.put(self.tr("The demo is running…"), "muted")
        self._start.setText(self.tr("Stop the demo"))
        self._start.set_look("stop", "danger")
        self._demo = self.backend.drive(self._demonstrate, private=trials.demo_is_private())
        self._demo.asked.connect(self._decline)
        self._demo.failed.connect(self._show_error)
        self._demo.over.connect(self._end_demo)

    def _demonstrate(self, agent: Agent, listen: Listener) -> Run:
        with trials.demonstration() as demo:
            if (run := agent.submit(demo.request, listen)).status == "waiting":  # Its folder is about to go.
                run = agent.withdraw(run.id, listen)
            self.backend.post(self, partial(self._show_outcome, run, *demo.outcome(run)))
        return run

    def _decline(self, question: str) -> None:
        """The demo needs nothing beyond what its button said."""
        if self._demo and question:
            self._demo.reply(False)

    def _show_outcome(self, run: Run, status: Status, saved: str | None) -> None:
        steps = self.tr("Show the steps"), partial(self.shell.go, "history", run.id)
        if status == "done":
            words = self.tr("It works. Read back from the disk, the note says: “{note}”").format(note=saved)
            self._outcome.put(words, "good", steps)
        elif status == "stopped":
            self._outcome.put(self.tr("The demo was stopped."), "muted")
        else:
            words = self.tr("The note was not saved as it should be. The checks above may say why.\n{answer}")
            self._outcome.put(words.format(answer=without_commands(run.answer)), "bad", steps)

    def _show_error(self, error: AgentError) -> None:
        self._outcome.put(without_commands(error))

    def _end_demo(self) -> None:
        self._demo = None
        self._start.setText(self.tr("Run the demo"))
        self._start.set_look("play", "plain")
        self.ensureWidgetVisible(self._outcome)

    def _find_windows(self) -> None:
        self._look.complain()
        self.backend.task(
            self,
            lambda: self.backend.client.window_titles(10),
            self._offer_windows,
            lambda error: self._look.complain(without_commands(error)),
        )

    def _offer_windows(self, titles: Sequence[str]) -> None:
        if not titles:
            self._look.complain(self.tr("No other window is open. Open an app, and choose again."))
            return
        menu = Menu(self, self.tr("Windows"))
        for title in titles:
            menu.add(title[:70], partial(self._look_at, title), "window")
        menu.under(self._pick)

    def _look_at(self, title: str) -> None:
        LookDialog(self, self.shell, title).open()
