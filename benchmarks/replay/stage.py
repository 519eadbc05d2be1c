"""Puts a chore's apps on the private desktop, under a drift, and clears them away."""

import json
import shutil
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.browser import Browser, chromium
from benchmarks.desk import Desk
from benchmarks.desktop import apps, files
from benchmarks.replay.chores import Chore, Drift, Renamed, Values, filled
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.homes import models_folder
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.core.screen import Window
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.waiting import until

PAGES = Path(__file__).with_name("pages")
_BROWSER_SIZES = {1: (860, 640), 2: (780, 470)}
"""By scale, in the page's own pixels. At scale 2 no more fits on the screen."""
_GTK, _FEATHERPAD = ".config/gtk-3.0/settings.ini", ".config/featherpad/fp.conf"
_SETTINGS: dict[Drift, dict[str, str]] = {
    "theme": {
        _GTK: "[Settings]\ngtk-application-prefer-dark-theme=true\ngtk-font-name=DejaVu Serif 10\n",
        _FEATHERPAD: "[text]\ndarkColorScheme=true\n",
    },
    "reordered": {_GTK: "[Settings]\ngtk-font-name=Sans 14\n"},
}
_ENV: dict[Drift, dict[str, str]] = {
    "theme": {"QT_STYLE_OVERRIDE": "Windows"},
    "scale": {"GDK_SCALE": "2", "QT_SCALE_FACTOR": "1.5"},
    "reordered": {"QT_FONT_DPI": "130"},
}
_FROZEN_SECONDS = 2
_TITLE_BAR = 30


class Stage:
    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self._browsers: dict[tuple[bool, int], Browser] = {}
        self._browser_pids: set[int] = set()
        self._browsing = ExitStack()
        self._browser: Browser | None = None
        self._random = Random(0)

    def close(self) -> None:
        self._browsing.close()

    @property
    def browser(self) -> Browser:
        assert self._browser, "no page is on the stage"
        return self._browser

    def windows(self) -> list[Window]:
        return self.desk.agent.desktop.windows(Deadline())

    def xdotool(self, *words: object) -> str:
        command = ["xdotool", *map(str, words)]
        return subprocess.run(command, env=self.desk.env, check=True, capture_output=True, text=True, timeout=60).stdout

    def command(self, *words: str) -> "subprocess.Popen[str]":
        """The product's own command line, on this desktop and with this agent's data."""
        homes = {"DESKTOP_AGENT_HOME": str(self.desk.agent.data), "DESKTOP_AGENT_MODELS": str(models_folder())}
        return subprocess.Popen(
            [sys.executable, "-m", "desktop_agent", *words, "--json"],
            env=self.desk.env | homes,
            cwd=self.desk.home,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    @contextmanager
    def set_for(self, chore: Chore, values: Values, drift: Drift = "unchanged") -> Iterator[str]:
        """Gives the title of the window in front. A native app has no fields to reorder, and gets a larger font."""
        self._reset(chore, values, drift)
        if chore.page:
            with self.showing(
                chore.page, chore.has_tree, drift, chore.renamed if drift == "renamed" else None
            ) as title:
                yield title
        else:
            with self._running(chore, drift) as title, self._freezing(self._apps() if drift == "slow" else ()):
                yield title

    @contextmanager
    def showing(
        self, page: str, has_tree: bool = True, drift: Drift = "unchanged", renamed: Renamed | None = None
    ) -> Iterator[str]:
        scale = 2 if drift == "scale" else 1
        if (has_tree, scale) not in self._browsers:
            started = chromium(self.desk.env, has_tree, _BROWSER_SIZES[scale], scale)
            self._browsers[has_tree, scale] = self._browsing.enter_context(started)
            self._browsers[has_tree, scale].load(PAGES / "blank.html")
        self._browser = browser = self._browsers[has_tree, scale]
        setting = json.dumps({"drift": drift, "renamed": renamed and renamed.model_dump()})
        browser.evaluate(f"sessionStorage.setting = {json.dumps(setting)}")
        browser.load(PAGES / page)
        assert browser.evaluate("drift") == drift
        window = self._window(title := str(browser.evaluate("document.title")))
        self._browser_pids.add(window.pid)
        self._raise(window)
        if drift == "moved":
            self._place(window, 430, 170, (680, 760))
            browser.wait_for("innerWidth == 680")
        try:
            yield title
        finally:
            browser.load(PAGES / "blank.html")
            self._browser = None
            if drift == "moved":
                self._place(window, 0, 0, _BROWSER_SIZES[scale])
            # Else the next chore could take this window, under its old title, for its own.
            until(lambda: all("Blank" in each.title for each in self.windows() if each.id == window.id), 10, Deadline())

    def _reset(self, chore: Chore, values: Values, drift: Drift) -> None:
        home = self.desk.home
        if "thunar" in chore.apps:
            # Its settings are held by a service that outlives it.
            forget = ["xfconf-query", "--channel", "thunar", "--property", "/", "--reset", "--recursive"]
            subprocess.run(forget, env=self.desk.env, capture_output=True)
        for each in home.iterdir():
            if not each.is_dir():
                each.unlink()
            elif each.name != ".cache":
                shutil.rmtree(each, ignore_errors=True)
        settings = {} if chore.page else _SETTINGS.get(drift, {})
        files.lay_out({f"{name}/": "" for name in FOLDER_WORDS} | filled(chore.files, values) | settings, home)

    @contextmanager
    def _running(self, chore: Chore, drift: Drift) -> Iterator[str]:
        home, null, title = self.desk.home, subprocess.DEVNULL, ""
        env = self.desk.env | _ENV.get(drift, {})
        started: list[subprocess.Popen[bytes]] = []
        try:
            for number, (name, target) in reversed(list(enumerate(chore.apps.items()))):
                command = [*apps.APPS[name].command, *[str(home / target)] * bool(target)]
                started.append(subprocess.Popen(command, env=env, cwd=home, stdin=null, stdout=null, stderr=null))
                window = self._window(Path(target).name or name)
                title = window.title
                if drift == "moved":
                    self._place(window, 800 - 760 * number, 230, (window.box.width + 110, window.box.height + 90))
                else:
                    self._place(window, 30 + 700 * number, 20)
                self._raise(window)
                until(lambda: _is_idle(started[-1].pid), 20, Deadline())
            yield title
        finally:
            # Killed, since an app that is asked to leave would ask about unsaved work.
            for process in self._apps():
                with suppress(psutil.Error):
                    process.kill()
            for child in started:
                child.kill()
                child.wait()
            if not until(lambda: all(each.pid in self._browser_pids for each in self.windows()), 30, Deadline()):
                raise TimeoutError(f"Windows were left open: {[each.title for each in self.windows()]}")

    @contextmanager
    def _freezing(self, frozen: Sequence[psutil.Process]) -> Iterator[None]:
        """Stops the apps for a while, early enough to fall within the shortest replay."""

        def freeze(delay: float) -> None:
            time.sleep(delay)
            for signal, pause in ((psutil.Process.suspend, _FROZEN_SECONDS), (psutil.Process.resume, 0)):
                for process in frozen:
                    with suppress(psutil.Error):
                        signal(process)
                time.sleep(pause)

        freezer = threading.Thread(target=freeze, args=[self._random.uniform(0.05, 0.4)])
        if frozen:
            freezer.start()
        try:
            yield
        finally:
            if frozen:
                freezer.join()

    def _apps(self) -> list[psutil.Process]:
        """The native apps of this desktop, whether we started them or our agent did."""
        found = []
        for process in psutil.process_iter(["name"]):
            with suppress(psutil.Error):
                is_native = process.info["name"].lower() in apps.APPS.keys() - {"chromium"}
                if is_native and process.environ().get(MARK) == self.desk.env[MARK]:
                    found.append(process)
        return found

    def _window(self, title: str) -> Window:
        def titled() -> Window | None:
            return next((each for each in self.windows() if title.lower() in each.title.lower()), None)

        if not (found := until(titled, 90, Deadline())):
            raise TimeoutError(f'No window called "{title}" appeared.')
        return found

    def _raise(self, window: Window) -> None:
        self.xdotool("windowactivate", "--sync", window.id)

    def _place(self, window: Window, x: int, y: int, size: tuple[int, int] | None = None) -> None:
        """A request to the window manager, which is no input and so pauses no run. It stays on the screen."""
        width, height = size or (window.box.width, window.box.height)
        screen_width, screen_height = map(int, self.xdotool("getdisplaygeometry").split())
        x, y = max(0, min(x, screen_width - width)), max(0, min(y, screen_height - height - _TITLE_BAR))
        self.xdotool("windowmove", window.id, x, y, *(("windowsize", window.id, *size) if size else ()))


def _is_idle(pid: int) -> bool:
    process = psutil.Process(pid)
    before = process.cpu_times().user
    time.sleep(0.12)
    return process.cpu_times().user == before and process.status() != psutil.STATUS_RUNNING
