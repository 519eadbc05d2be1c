"""Sets the private desktop up for one task after another, and clears it in between."""

import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.browser import Browser, chromium
from benchmarks.desk import Desk
from benchmarks.desktop import apps, files
from benchmarks.desktop.tasks import AppName, Task
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.core.screen import Window
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.waiting import until


def _is_idle(pid: int) -> bool:
    process = psutil.Process(pid)
    with suppress(psutil.NoSuchProcess):
        family = [process, *process.children(recursive=True)]
        before = sum(each.cpu_times().user for each in family)
        time.sleep(0.4)
        spent = sum(each.cpu_times().user for each in family) - before
        return spent < 0.03 and all(each.status() != psutil.STATUS_RUNNING for each in family)
    return False


class Stage:
    def __init__(self, desk: Desk, pages: Path) -> None:
        self.desk = desk
        self.env = desk.env | apps.ENV
        self.browser: Browser | None = None
        self._pages = pages
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        self._browsing = ExitStack()
        self._browser_window = 0
        self._started: list[subprocess.Popen[bytes]] = []

    def close(self) -> None:
        self._browsing.close()
        self._scratch.cleanup()

    def windows(self) -> list[Window]:
        return self.desk.agent.desktop.windows(Deadline())

    @contextmanager
    def set_for(self, task: Task) -> Iterator[str]:
        """Gives a piece of the title of the window in front."""
        self._reset(task)
        try:
            titles = [self._start(name, target) for name, target in reversed(task.apps.items())]
            front = next(each for each in self.windows() if titles[-1] in each.title)
            self.desk.agent.desktop.focus(front, Deadline())
            yield titles[-1]
        finally:
            self._clear()

    def _reset(self, task: Task) -> None:
        home = self.desk.home
        if "thunar" in task.apps:
            # Its settings are held by a service that outlives it.
            forget = ["xfconf-query", "--channel", "thunar", "--property", "/", "--reset", "--recursive"]
            subprocess.run(forget, env=self.env, capture_output=True)
        for each in home.iterdir():
            if not each.is_dir() or each.is_symlink():
                each.unlink()
            elif each.name != ".cache":
                shutil.rmtree(each, ignore_errors=True)
        files.lay_out({f"{name}/": "" for name in FOLDER_WORDS} | task.files, home)
        if task.apps.keys() & {"calc", "writer"}:
            if not (profile := Path(self._scratch.name, "libreoffice")).exists():
                apps.make_office_profile(profile, self.env)
            shutil.copytree(profile, home / apps.OFFICE_PROFILE, dirs_exist_ok=True)

    def _start(self, name: AppName, target: str) -> str:
        if name == "chromium":
            return self._browse(self._pages / target)
        command = [*apps.APPS[name].command, *([str(self.desk.home / target)] if target else [])]
        null = subprocess.DEVNULL
        process = subprocess.Popen(command, env=self.env, cwd=self.desk.home, stdin=null, stdout=null, stderr=null)
        self._started.append(process)
        title = Path(target).name or name
        self.desk.await_window(title)
        # LibreOffice names its window before it has loaded, and takes the focus once more when it has.
        until(lambda: _is_idle(process.pid), 20, Deadline())
        return title

    def _browse(self, page: Path) -> str:
        self.browser = self.browser or self._browsing.enter_context(chromium(self.desk.env, size=(900, 760)))
        self.browser.load(page)
        title = str(self.browser.evaluate("document.title"))
        self.desk.await_window(title)
        self._browser_window = next(each.id for each in self.windows() if title in each.title)
        return title

    def _clear(self) -> None:
        windows = self.windows()
        browser = {each.pid for each in windows if each.id == self._browser_window}
        if self.browser and sum(each.pid in browser for each in windows) == 1:
            self.browser.load(Path(__file__).with_name("blank.html"))
        else:
            # The agent has closed the browser, or opened more of its windows.
            with suppress(BrokenPipeError):
                self._browsing.close()
            self.browser, self._browser_window = None, 0
        # The windows tell which apps the agent has started.
        for pid in {each.pid for each in self._started} | {each.pid for each in windows} - browser:
            self._end(pid)
        while self._started:
            process = self._started.pop()
            process.kill()
            process.wait()
        if not until(lambda: all(each.id == self._browser_window for each in self.windows()), 30, Deadline()):
            raise TimeoutError(f"Windows were left open: {[each.title for each in self.windows()]}")

    def _end(self, pid: int) -> None:
        """Kills, since an app that is asked to leave would ask about unsaved work, or write its settings late."""
        family: list[psutil.Process] = []
        with suppress(psutil.Error):
            process = psutil.Process(pid)
            # A window can claim any process as its own.
            if pid and process.environ().get(MARK) == self.env[MARK]:
                family = [process, *process.children(recursive=True)]
        for each in family:
            with suppress(psutil.Error):
                each.kill()
