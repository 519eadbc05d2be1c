"""Whether the user is busy, and whether the screen is locked. The services are stand-ins on the desktop's own bus."""

import contextlib
import subprocess
import sys
import threading

import pytest
from jeepney import HeaderFields, MessageFlag, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection

from desktop_agent.core.deadline import Deadline
from desktop_agent.core.errors import Failed
from desktop_agent.desktop.client import DesktopClient
from tests.desktop.chores import eventually

LOCKER = """
from Xlib import X
from desktop_agent.desktop.x11.connection import connect
connect().screen().root.grab_keyboard(False, X.GrabModeAsync, X.GrabModeAsync, 0)
input()
"""


@pytest.fixture
def presence(desk):
    with desk.client.guarded(print, print) as custody:
        yield lambda: custody.presence(Deadline())


@contextlib.contextmanager
def service(desk, name, *answer):
    """Gives the calls that it gets. With no answer, it hangs."""
    calls, done = [], threading.Event()

    def serve():
        while not done.is_set():
            with contextlib.suppress(TimeoutError):
                if (call := bus.receive(timeout=0.02)).header.message_type == MessageType.method_call:
                    calls.append(call.header)
                    if answer:
                        bus.send(new_method_return(call, answer[0], answer[1:]))

    with open_dbus_connection(desk.env["DBUS_SESSION_BUS_ADDRESS"]) as bus:
        bus.send_and_get_reply(message_bus.RequestName(name))
        (server := threading.Thread(target=serve)).start()
        try:
            yield calls
        finally:
            done.set()
            server.join()
            bus.send_and_get_reply(message_bus.ReleaseName(name))


def test_any_input_ends_the_idle_time(desk, presence):
    def is_noticed(*xdotool):
        before = eventually(lambda: (idle := presence().idle) > 0.2 and idle)
        desk.shell("xdotool", *xdotool)
        return presence().idle < before

    eventually(lambda: is_noticed("key", "shift"))
    eventually(lambda: is_noticed("mousemove", "790", "500", "mousemove", "800", "500"))


@pytest.mark.parametrize(("device", "which"), [("key", "shift"), ("mouse", "1")])
def test_holding_something_down_is_not_idle(desk, presence, device, which):
    desk.shell("xdotool", f"{device}down", which, "sleep", "0.05")
    try:
        assert presence().idle == 0
    finally:
        desk.shell("xdotool", f"{device}up", which)


def test_a_program_that_holds_the_keyboard_counts_as_a_lock(desk, presence):
    assert not presence().is_locked
    with subprocess.Popen([sys.executable, "-c", LOCKER], env=desk.env, stdin=subprocess.PIPE) as locker:
        eventually(lambda: presence().is_locked)
        locker.kill()
    eventually(lambda: not presence().is_locked)


def test_the_session_is_asked_whether_it_is_locked(desk, presence):
    for is_locked in (True, False):
        with service(desk, "org.freedesktop.login1", "v", ("b", is_locked)):
            eventually(lambda is_locked=is_locked: presence().is_locked == is_locked)
        with service(desk, "org.xfce.ScreenSaver", "b", is_locked) as calls:
            eventually(lambda is_locked=is_locked: presence().is_locked == is_locked and calls)
    assert calls[0].fields[HeaderFields.path] == "/org/xfce/ScreenSaver"
    assert calls[0].flags & MessageFlag.no_auto_start


def test_a_service_that_hangs_does_not_hide_anothers_answer(desk, presence):
    with service(desk, "org.freedesktop.ScreenSaver"), service(desk, "org.mate.ScreenSaver", "b", True):
        eventually(lambda: presence().is_locked)


def test_with_no_display_there_is_no_telling():
    with DesktopClient({}).guarded(print, print) as custody, pytest.raises(Failed, match="no display"):
        custody.presence(Deadline())
