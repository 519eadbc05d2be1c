"""Says so when the jobs will not fire: the service is off now, or will be after the next login."""

from functools import partial

from desktop_agent.app import login
from desktop_agent.app.link import is_served
from desktop_agent.core.homes import data_folder
from desktop_agent.ui.kit.surfaces import Notice
from desktop_agent.ui.shell import Shell


class ServiceNotice(Notice):
    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._state = shell, ""
        self._is_asking = False

    def check(self, has_jobs: bool) -> None:
        if not has_jobs or self._shell.backend.state == "loading":  # While it loads, the service is being started.
            self._become("")
        elif not self._is_asking:
            self._is_asking = True
            self._shell.backend.task(self, _found, self._heed, self._give_up)

    def _heed(self, state: str) -> None:
        self._is_asking = False
        is_waived = state == "no login" and self._shell.preferences.get("told_of_login")
        if (state, self._state) != ("off", "failed"):
            self._become("" if is_waived else state)

    def _give_up(self, _: object) -> None:
        """The next check asks again."""
        self._is_asking = False

    def _become(self, state: str) -> None:
        if state == self._state:
            return
        self._state = state
        if state == "off":
            text = self.tr("The background service is not running, so no job will start by itself.")
            self.put(text, "warn", (self.tr("Start it"), self._start))
        elif state == "starting":
            self.put(self.tr("Starting the background service…"), "muted")
        elif state == "failed":
            text = self.tr("The background service did not start. {log} may say why.")
            self.put(text.format(log=data_folder() / "service.log"), "bad", (self.tr("Try again"), self._start))
        else:
            self.put(
                self.tr("After a restart, jobs run only once you have opened this window.") * bool(state),
                "accent",
                (self.tr("Start at login…"), partial(self._shell.go, "settings", "general")),
                (self.tr("Not now"), self._waive),
            )

    def _start(self) -> None:
        backend = self._shell.backend

        def started() -> str:
            backend.client.start_service()
            return _found()

        self._is_asking = True
        self._become("starting")
        backend.task(self, started, self._started, lambda _: self._started("off"))

    def _started(self, state: str) -> None:
        self._heed("failed" if state == "off" else state)

    def _waive(self) -> None:
        self._shell.preferences.set("told_of_login", "yes")
        self._become("")


def _found() -> str:
    return "off" if not is_served() else "no login" if login.starting() == "nothing" else ""
