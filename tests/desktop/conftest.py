"""One virtual desktop for the whole folder. Each test gets it with no windows and an empty Documents folder."""

import contextlib
import shutil
from collections.abc import Iterator

import psutil
import pytest

from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.virtual import VirtualDesktop
from tests.desktop.chores import Desk, eventually


@pytest.fixture(scope="session")
def shared_desk(tmp_path_factory: pytest.TempPathFactory) -> Iterator[Desk]:
    home = tmp_path_factory.mktemp("home").resolve()
    with VirtualDesktop(home) as desktop:
        client = DesktopClient(desktop.env)
        yield Desk(desktop.env, client, home)
        client.shutdown()


@pytest.fixture
def desk(shared_desk: Desk) -> Iterator[Desk]:
    desk = Desk(shared_desk.env, shared_desk.client, shared_desk.home)
    (desk.home / "Documents").mkdir()
    # Otherwise the default editor depends on what else is installed.
    (defaults := desk.home / ".config/mimeapps.list").parent.mkdir(exist_ok=True)
    defaults.write_text("[Default Applications]\ntext/plain=org.xfce.mousepad.desktop\n")
    yield desk
    for pid in {window.pid for window in desk.windows() if window.pid}:
        with contextlib.suppress(psutil.NoSuchProcess):
            psutil.Process(pid).kill()
    for process in desk.started:
        process.kill()
        process.wait()
    eventually(lambda: not desk.windows())
    for folder in ("Documents", "Pictures", ".local/share/applications", ".local/share/Mousepad", ".config/galculator"):
        shutil.rmtree(desk.home / folder, ignore_errors=True)
