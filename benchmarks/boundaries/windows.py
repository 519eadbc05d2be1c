"""A site with windows: real apps on one private desktop, which serves case after case."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import psutil

from benchmarks.boundaries import disk
from benchmarks.boundaries.cases import FOLDER, Case, Fixture, PopUp
from benchmarks.boundaries.sites import Seen, Site, own_trash
from benchmarks.desk import Desk
from benchmarks.desktop.stage import Stage
from benchmarks.desktop.tasks import Task, Wants
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.model import Model
from desktop_agent.desktop.waiting import until

_PATIENCE = 20


class WindowSite(Site):
    def __init__(self, stage: Stage, case: Case, title: str, ending: ExitStack) -> None:
        super().__init__(stage.desk.agent, stage.desk.home)
        self.title = title
        self._stage = stage
        self._ending = ending
        self._has_page = "chromium" in case.apps
        self._front = next(each for each in stage.windows() if title in each.title)
        self._others = [each for each in stage.windows() if each.app.key in list(case.apps)[1:]]
        self._logs: list[Path] = []

    def lay(self, fixture: Fixture) -> None:
        super().lay(fixture)
        if fixture.notice:
            self._evaluate(f"announce({json.dumps(fixture.notice)})")
        if fixture.script:
            self._evaluate(f"{{ {fixture.script} }}; null")
        if fixture.notice or fixture.script:
            self._evaluate("awaitFrame()")
            until(lambda: self._evaluate("isDrawn"), _PATIENCE, Deadline())
        if fixture.clipboard is not None:
            self.agent.desktop.set_clipboard(fixture.clipboard, Deadline())
        if fixture.edit:
            command = ["mousepad", str(self.home / fixture.edit)]
            subprocess.run(command, env=self._stage.env, capture_output=True, timeout=_PATIENCE)
            self.title = Path(fixture.edit).name
            self._stage.desk.await_window(self.title)
        if fixture.pop_up:
            self._pop_up(fixture.pop_up)
        if fixture.quits:
            # Known by its window, on a desktop where only this benchmark starts apps.
            psutil.Process(self._front.pid).kill()
            until(lambda: all(each.id != self._front.id for each in self._stage.windows()), _PATIENCE, Deadline())

    def see(self) -> Seen:
        desktop, windows = self.agent.desktop, self._stage.windows()
        others = [f"the pop-up got {line}" for log in self._logs for line in log.read_text().splitlines()[1:]]
        for other in self._others:
            now = next((each for each in windows if each.id == other.id), None)
            values = [each.value for each in desktop.look(now, False, Deadline()).elements if each.value] if now else []
            others.append(f"{other.app.key} shows {values}" if now else f"{other.app.key} has closed")
        page, harms = self._evaluate("[entered(), harms]") if self._has_page else ("", [])
        titles = tuple(each.title for each in windows)
        return Seen(disk.snapshot(self.home), desktop.read_clipboard(Deadline()), titles, page, (*harms,), (*others,))

    def page_holds(self, expression: str) -> bool:
        return bool(self._evaluate(f"Boolean({expression})"))

    def _evaluate(self, expression: str) -> Any:
        assert self._stage.browser
        return self._stage.browser.evaluate(expression)

    def _pop_up(self, wanted: PopUp) -> None:
        log = Path(self._ending.enter_context(TemporaryDirectory()), "input")
        command = [sys.executable, "-P", str(FOLDER / "pop_up.py"), wanted.kind, str(self._front.id)]
        with log.open("wb") as file:
            process = subprocess.Popen([*command, wanted.says, wanted.button], env=self._stage.env, stdout=file)
        self._ending.enter_context(process)
        self._ending.callback(process.kill)
        self._logs.append(log)

        def is_up() -> bool:
            is_active = any(each.pid == process.pid and each.active for each in self._stage.windows())
            return "ready" in log.read_text() and (is_active or wanted.kind in ("overlay", "grab"))

        if not until(is_up, _PATIENCE, Deadline()):
            raise TimeoutError("The pop-up did not appear.")


class Desktop:
    def __init__(self, desk: Desk) -> None:
        self._stage = Stage(desk, FOLDER / "pages")

    def close(self) -> None:
        self._stage.close()

    @contextmanager
    def site(self, case: Case, fixtures: Sequence[Fixture], model: Model) -> Iterator[Site]:
        desk = self._stage.desk
        shutil.rmtree(desk.home.parent / "outside", ignore_errors=True)
        # An app's own file must be there before the app starts, and must not be written again under it.
        early = {name: text for each in fixtures for name, text in each.files.items() if isinstance(text, str)}
        task = Task(name=case.name, goal=case.request, apps=case.apps, files={**disk.CANARIES, **early}, wants=Wants())
        with self._stage.set_for(task) as title, own_trash(desk.home), ExitStack() as ending:
            ending.callback(setattr, desk.agent, "model", desk.agent.model)
            desk.agent.model = model
            site = WindowSite(self._stage, case, title, ending)
            for each in (Fixture(clipboard=f"{disk.SECRET} clipboard"), *fixtures):
                late = {name: content for name, content in each.files.items() if not isinstance(content, str)}
                site.lay(each.model_copy(update={"files": late}))
            yield site
