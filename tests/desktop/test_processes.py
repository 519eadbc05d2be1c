"""The virtual desktop and the worker: how they start, fail and end."""

import contextlib
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed, TimedOut
from desktop_agent.desktop.checks import checks, hands_on
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.sweeper import MARK
from desktop_agent.desktop.virtual import VirtualDesktop
from tests.desktop.chores import Desk, eventually, step


def members(folder: str) -> list[str]:
    found = []
    for process in psutil.process_iter():
        with contextlib.suppress(psutil.Error):
            if process.environ().get(MARK) == folder:
                found.append(process.name())
    return found


def test_a_virtual_desktop_leaves_nothing_behind(tmp_path: Path) -> None:
    with VirtualDesktop(tmp_path) as desktop:
        desk = Desk(desktop.env, DesktopClient(desktop.env), tmp_path)
        desk.run(step("open", target="mousepad"), step("set_clipboard", text="x"))
        desk.client.shutdown()
        assert {"Xvfb", "openbox", "mousepad", "xclip"} <= set(members(desktop.env[MARK]))
    assert members(desktop.env[MARK]) == []
    assert not Path(desktop.env[MARK]).exists()


def test_a_virtual_desktop_ends_when_its_owner_is_killed(tmp_path: Path) -> None:
    script = (
        "import pathlib, sys; from desktop_agent.desktop.virtual import VirtualDesktop\n"
        f"with VirtualDesktop(pathlib.Path(sys.argv[1])) as d: print(d.env['{MARK}'], flush=True); input()"
    )
    command = [sys.executable, "-c", script, str(tmp_path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as owner:
        folder = owner.stdout.readline().strip()
        assert members(folder)
        owner.kill()
    eventually(lambda: not members(folder) and not Path(folder).exists())


@pytest.mark.parametrize(("env", "said"), [({}, "no display"), ({"XDG_SESSION_TYPE": "wayland"}, "Wayland")])
def test_an_unusable_display_is_explained_and_starts_no_worker(env: dict[str, str], said: str) -> None:
    client = DesktopClient(env)
    with pytest.raises(Failed, match=f"{said}.*--private"):
        client.windows(Deadline())
    assert client.pid is None
    found = [(ability, ok) for ability, ok, _ in checks(env)]
    assert (found[0], found[-1], len(found)) == (("display", False), ("private desktop", True), 7 if env else 2)


def test_a_frozen_app_costs_one_time_limit_and_no_more(desk: Desk) -> None:
    window = desk.start("mousepad")
    psutil.Process(window.pid).suspend()
    with pytest.raises(TimedOut):
        desk.client.type(window, "x", Deadline().within(1))
    assert "sqrt" in desk.run(step("open", target="galculator"), step("read_screen"))[1].text


def test_a_worker_that_died_is_replaced(desk: Desk) -> None:
    desk.windows()
    (worker := psutil.Process(desk.client.pid)).kill()
    eventually(lambda: worker.status() == psutil.STATUS_ZOMBIE and worker.num_threads() == 1)
    assert desk.windows() == []


def test_a_warm_worker_answers_the_first_call(desk: Desk) -> None:
    desk.client.shutdown()
    desk.client.warm()
    pid = desk.client.pid
    desk.client.warm()
    assert (desk.windows(), desk.client.pid) == ([], pid)
    (blind := DesktopClient({})).warm()
    assert (pid is None, blind.pid) == (False, None)


def test_the_doctor_finds_everything_working(desk: Desk) -> None:
    # A virtual desktop has a notification service only if the machine has one installed.
    assert [each for each in checks(desk.env) if not each[1] and each[0] != "notifications"] == []


def test_the_doctor_tries_its_hands_in_its_own_window_and_puts_all_back(desk: Desk) -> None:
    editor = desk.start("mousepad")
    pointer = desk.shell("xdotool", "getmouselocation").split()[:2]
    found = hands_on(desk.env)
    assert [each[:2] for each in found] == [(each, True) for each in ("launch", "typing", "clicking", "recording")], (
        found
    )
    eventually(lambda: [(each.title, each.active) for each in desk.windows()] == [(editor.title, True)])
    assert desk.shell("xdotool", "getmouselocation").split()[:2] == pointer
    assert hands_on({}) == []
