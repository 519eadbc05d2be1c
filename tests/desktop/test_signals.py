"""The clipboard, notifications and waiting."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from jeepney import HeaderFields, MessageType, new_method_return
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import DBusConnection, open_dbus_connection

from desktop_agent.core.errors import Failed, Question
from desktop_agent.desktop.client import DesktopClient
from desktop_agent.desktop.x11 import notifications
from tests.desktop.chores import Desk, step


def test_the_clipboard_outlives_the_worker(desk: Desk) -> None:
    desk.run(step("set_clipboard", text="Grüße\n你好"))
    desk.client.shutdown()
    (read,) = desk.run(step("read_clipboard"))
    assert (read.text, read.origin) == ("Grüße\n你好", "clipboard")
    assert desk.run(step("set_clipboard", text=""), step("read_clipboard"))[1].status == "empty"


def serve_one_notification(bus: DBusConnection) -> str:
    while True:
        call = bus.receive(timeout=60)
        if call.header.message_type != MessageType.method_call:
            continue
        if call.header.fields[HeaderFields.member] == "Notify":
            bus.send(new_method_return(call, "u", (1,)))
            return str(call.body[4])
        bus.send(new_method_return(call, "as", (["body-markup"],)))


def test_a_notification_is_plain_text(desk: Desk) -> None:
    with open_dbus_connection(desk.env["DBUS_SESSION_BUS_ADDRESS"]) as bus, ThreadPoolExecutor() as pool:
        bus.send_and_get_reply(message_bus.RequestName("org.freedesktop.Notifications"))
        shown = pool.submit(serve_one_notification, bus)
        desk.run(step("notify", text="<b>tea</b>"))
        assert shown.result() == "&lt;b&gt;tea&lt;/b&gt;"
        shown = pool.submit(serve_one_notification, bus)
        assert notifications.show("with no worker", desk.env["DBUS_SESSION_BUS_ADDRESS"])
        assert shown.result() == "with no worker"


def test_a_notification_that_nothing_shows_is_no_success(desk: Desk, tmp_path: Path) -> None:
    env = desk.env | {"DBUS_SESSION_BUS_ADDRESS": f"unix:path={tmp_path}/none"}
    silent = Desk(env, DesktopClient(env), desk.home)
    with pytest.raises(Failed, match="Nothing on this desktop shows"):
        silent.run(step("notify", text="tea"))
    silent.client.shutdown()


def test_a_wait_is_not_sat_out_in_the_rehearsal(desk: Desk) -> None:
    assert desk.rehearse(step("wait", time="50 minutes")) == [[]]
    assert desk.run(step("wait", time="0.1 seconds"))[0].reply == "Waited 0.1 seconds."
    with pytest.raises(Question, match="How long"):
        desk.rehearse(step("wait", time="purple"))
