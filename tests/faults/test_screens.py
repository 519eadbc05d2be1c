"""The app freezes, its window closes or the display goes, between two steps of a run that the service carries out."""

import psutil
import pytest

from desktop_agent.core import events
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.skills import with_blocks
from tests.desktop.chores import Desk, eventually
from tests.faults.conftest import FILED, PDFS, statuses, teach

SEAT = ("DISPLAY", "XAUTHORITY", "DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS", "XDG_RUNTIME_DIR")


@pytest.fixture(scope="module")
def virtual(tmp_path_factory):
    with VirtualDesktop(home := tmp_path_factory.mktemp("seat")) as desktop:
        yield desktop, (desk := Desk(desktop.env, DesktopClient(desktop.env), home))
        desk.client.shutdown()


@pytest.fixture
def suffer(virtual, service, call, chore, home, strike, monkeypatch):
    """Gives what the user is told. The run must have ended, be undone whole, and leave the service at work."""
    desk = virtual[1]
    for name in SEAT:
        monkeypatch.setenv(name, desk.env[name])
    teach("both", "file-it: {}", "press: {keys: '1', window: galculator}", "type: {text: '23'}")
    app = psutil.Process(desk.start("galculator").pid)

    def run(fault):
        strike.before(events.StepStarted, 3, lambda: fault(app))
        code, told = call("skills run both --yes")
        assert (strike.has_struck.is_set(), code != 0, home.files()) == (True, True, FILED), told
        assert statuses(call) in (["failed"], ["stopped"])
        call("undo")
        assert home.files() == PDFS
        assert (call(chore)[0], home.files()) == (0, FILED)
        return told["answer"]

    yield run
    desk.started[-1].kill()
    desk.started[-1].wait()


def test_a_frozen_app_ends_the_run_at_the_steps_limit(suffer, monkeypatch):
    def freeze(app):
        app.suspend()
        monkeypatch.setitem(vars(with_blocks()["act"]), "seconds", 1)

    assert "longer than its limit" in suffer(freeze)


def test_a_window_that_closes_is_missed(suffer, virtual):
    def close(app):
        app.terminate()
        eventually(lambda: not virtual[1].windows())

    assert "window has closed" in suffer(close)


def test_a_display_that_goes_ends_the_run_and_says_so(suffer, virtual):
    def drop(_):
        (server := next(each for each in virtual[0]._servers if each.args[0] == "Xvfb")).terminate()
        server.wait()

    assert "The display has gone" in suffer(drop)
