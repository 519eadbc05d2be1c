"""A throwaway home with the real gate, database and skills, and a model that says what each test tells it to."""

import inspect
import locale
import os
import re
import sys
import time
from contextlib import closing
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from pathlib import Path

# pytest-qt is about to load PySide, whose import hook breaks a pydantic that was only partly imported before it.
import pydantic.fields  # noqa: F401
import pytest
from hypothesis import settings

from desktop_agent.app.agent import Agent
from desktop_agent.app.config import Config
from desktop_agent.app.wiring import places
from desktop_agent.core.events import Request
from desktop_agent.core.homes import models_folder
from desktop_agent.core.model import Reading
from desktop_agent.core.names import FOLDER_WORDS
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.documents import children, reading
from desktop_agent.documents.paper import bench
from desktop_agent.skills import built_in

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("seeded")

NOW = datetime(2026, 6, 17, 12)
MODELS = models_folder()
LOCALE = locale.setlocale(locale.LC_ALL)
WINDOWS_FOLDERS = {
    "PERSONAL": "Documents", "DOWNLOADS": "Downloads", "DESKTOPDIRECTORY": "Desktop", "MYPICTURES": "Pictures",
    "MYMUSIC": "Music", "MYVIDEO": "Videos", "APPDATA": ".local/roaming", "LOCAL_APPDATA": ".local/share",
}  # fmt: skip

# One rule leaves tests out. Off Linux: those whose code or fixtures name something of Linux's. On it: none but `LIVE`.
LINUX_ONLY = re.compile(
    r"\b(?:[xX]11|Xlib|Xvfb|xdotool|wmctrl|xclip|jeepney|dbus|systemctl|strace|unshare|VirtualDesktop|llama-server"
    r"|weston|sway|Desk|has_desktop|WAYLAND_DISPLAY|autostart|xdg-open)\b|/proc/|\.local/share|\.desktop['\"]|\.sh\b"
    + r"|\b(?:fcntl|pty|resource|fork|mkfifo|killpg|gete?uid|chmod|SIG(?:KILL|STOP|HUP)|AF_UNIX)\b|/bin/"
    * (sys.platform == "win32")
)
LIVE = {"windows": "win32", "macos": "darwin"}
IMPORT = re.compile(r"^(?:from (\S+) import (?:\([^)]*\)|.*)|import .*)", re.MULTILINE)


def imports_linux(file):
    """Whether it would fail to load here, by its own imports or those of the test modules that it imports."""
    for line in IMPORT.finditer(file.read_text(encoding="utf-8")):
        other = Path(__file__).parents[1] / f"{(line[1] or '').replace('.', '/')}.py"
        if LINUX_ONLY.search(line[0]) or (
            line[0].startswith("from tests.") and other.is_file() and imports_linux(other)
        ):
            return True
    return False


def pytest_ignore_collect(collection_path):
    if collection_path.name.startswith("test_live") and (only_on := LIVE.get(collection_path.parent.name)):
        return sys.platform != only_on or None
    file = collection_path / "conftest.py" if collection_path.is_dir() else collection_path
    return (sys.platform != "linux" and file.suffix == ".py" and file.is_file() and imports_linux(file)) or None


def pytest_collection_modifyitems(config, items):
    def needs_linux(item):
        fixtures = (each[-1].func for each in item._fixtureinfo.name2fixturedefs.values())
        ours = [each for each in fixtures if each.__module__.startswith("tests.") and each.__module__ != __name__]
        return any(LINUX_ONLY.search(inspect.getsource(each)) for each in (item.function, *ours))

    if sys.platform != "linux":
        left_out = set(filter(needs_linux, items))
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [each for each in items if each not in left_out]


@pytest.fixture(scope="module", autouse=True)
def _nothing_left_behind():
    """Which files share a process varies from run to run, so none may hand on what the product keeps in one."""
    variables = dict(os.environ)
    yield
    for name in os.environ.keys() - variables.keys() - {"PYTEST_CURRENT_TEST"}:  # Such as the service's display.
        del os.environ[name]
    os.environ.update(variables)
    if sys.platform != "win32":
        time.tzset()  # The C library keeps the last TZ that it saw.
    locale.setlocale(locale.LC_ALL, LOCALE)  # Qt takes on the user's, with its names for days and months.
    children.dismiss()  # A parser lingers, with the HOME and PATH of the test that started it.
    reading._kept.clear()
    bench._kept.clear()


@dataclass
class ScriptedModel:
    """Each call takes the script's next entry: a plan, or a list of readings. The last one is repeated."""

    script: list = field(default_factory=list)
    prompts: list = field(default_factory=list)

    def training(self, role):
        return None

    def identity(self, role):
        return "scripted"

    def readings(self, prompt, grammar, deadline, rivals=0):
        self.prompts.append(prompt)
        if not (rivals and prompt.role == "operator"):  # It asks for rivals in a second call on the same screen.
            self.entry = self.script.pop(0) if len(self.script) > 1 else self.script[0]
        return [
            each if isinstance(each, Reading) else Reading(each)
            for each in (self.entry if isinstance(self.entry, list) else [self.entry])
        ]

    def stream(self, prompt, on_text, deadline):
        for piece in ("Hello", " there."):
            on_text(piece)
        return Reading("Hello there.")


class Home:
    def __init__(self, path):
        self.path = path

    def __truediv__(self, name):
        return self.path / name

    def add(self, *names, days=1, content=None):
        for name in names:
            path = self.path / name
            (path if name.endswith("/") else path.parent).mkdir(parents=True, exist_ok=True)
            if not name.endswith("/"):
                path.write_bytes(os.fsencode(name) if content is None else content)
            moment = (NOW - timedelta(days=days)).timestamp()
            os.utime(path, (moment, moment))

    def files(self):
        found = (path.relative_to(self.path) for path in self.path.rglob("*") if not path.is_dir())
        return sorted(path.as_posix() for path in found if path.parts[0] != ".local")


@pytest.fixture
def home(tmp_path, monkeypatch):
    path = tmp_path / "home"
    for name in FOLDER_WORDS:
        (path / name).mkdir(parents=True)
    for name in ("XDG_CONFIG_HOME", "XDG_DATA_HOME", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("HOME", str(path))
    monkeypatch.setenv("DESKTOP_AGENT_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("DESKTOP_AGENT_MODELS", str(MODELS))
    if sys.platform == "win32":  # It does not go by HOME, and knows each folder apart from the profile.
        monkeypatch.setenv("USERPROFILE", str(path))
        for name, folder in WINDOWS_FOLDERS.items():
            monkeypatch.setenv(f"WIN_PD_OVERRIDE_{name}", str(path / folder))
    else:  # Send2Trash reads the environment once, at import.
        data = os.fsencode(path / ".local/share")
        monkeypatch.setattr("send2trash.plat_other.XDG_DATA_HOME", data)
        monkeypatch.setattr("send2trash.plat_other.HOMETRASH_B", data + b"/Trash")
    monkeypatch.chdir(path)
    (tmp_path / "data").mkdir()
    return Home(path)


@pytest.fixture
def model():
    return ScriptedModel()


@pytest.fixture
def agent(home, model, tmp_path):
    skills = dict(built_in())
    with closing(
        Agent(tmp_path / "data", model, DesktopClient({}), skills, places, Config.encodings, clock=lambda: NOW)
    ) as made:
        yield made


@pytest.fixture
def ask(agent, model, home):
    """Submits a request, for which the model gives the plans of `script`."""

    def submit(text, *script, yes=True, **options):
        model.script = list(script)
        return agent.submit(Request(text, home.path, yes=yes, **options))

    return submit


@pytest.fixture
def do(ask, monkeypatch):
    """Runs a plan as it stands, with no request to check it against."""
    monkeypatch.setattr("desktop_agent.agent.guards.in_words", lambda *_: None)
    monkeypatch.setattr("desktop_agent.agent.guards.in_world", lambda *_: None)
    monkeypatch.setattr("desktop_agent.store.runs.Runs.remembered", lambda *_: None)
    return lambda plan, **options: ask("as planned", plan, **options)
