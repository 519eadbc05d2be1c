"""The window as a resident of the desktop: one of it, with a tray icon, a hotkey and notifications."""

import os
import subprocess
import sys
import threading
from contextlib import closing, suppress

import pytest
from jeepney import DBusAddress, HeaderFields, MessageType, new_method_return, new_signal
from jeepney.bus_messages import message_bus
from jeepney.io.blocking import open_dbus_connection
from PySide6.QtWidgets import QApplication

from desktop_agent.app.link import Link
from desktop_agent.core.deadline import Deadline
from desktop_agent.core.events import Request
from desktop_agent.core.job import Order
from desktop_agent.desktop.virtual import VirtualDesktop
from desktop_agent.desktop.waiting import until
from desktop_agent.ui import theme
from desktop_agent.ui.habits import Habits
from desktop_agent.ui.main import input_method
from tests.desktop.chores import eventually

MOVE = 'move(folder="Downloads", kind="pdf", to="Documents")'
AGENT = [sys.executable, "-m", "desktop_agent"]
NOTIFICATIONS = "org.freedesktop.Notifications"


class Services(threading.Thread):
    """A notification service and a settings portal that prefers dark, on a bus of the test's own."""

    def __init__(self, address):
        super().__init__(daemon=True)
        self.bus, self.shown = open_dbus_connection(address), []
        for name in (NOTIFICATIONS, "org.freedesktop.portal.Desktop"):
            self.bus.send_and_get_reply(message_bus.RequestName(name))
        self.start()

    def run(self):
        answers = {"GetCapabilities": ("as", ["actions", "body-markup"]), "Notify": ("u", 7), "Read": ("v", ("u", 1))}
        answers["CloseNotification"] = (None,)
        with suppress(OSError):
            while call := self.bus.receive():
                method = call.header.fields.get(HeaderFields.member)
                if call.header.message_type == MessageType.method_call and method in answers:
                    self.bus.send(new_method_return(call, answers[method][0], answers[method][1:]))
                    self.shown += [call.body[3:5]] * (method == "Notify")

    def emit(self, interface, name, signature, *values):
        self.bus.send(new_signal(DBusAddress("/", interface=interface), name, signature, values))


@pytest.fixture(scope="module")
def desktop(tmp_path_factory):
    with VirtualDesktop(tmp_path_factory.mktemp("desk")) as made:
        yield made


@pytest.fixture
def services(monkeypatch):
    command = ["dbus-daemon", "--session", "--nofork", "--print-address"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as daemon:
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", address := daemon.stdout.readline().strip())
        with closing((made := Services(address)).bus):
            yield made
            daemon.kill()
            made.join()


@pytest.fixture
def exits(monkeypatch):
    monkeypatch.setattr(QApplication, "exit", lambda: made.append(True))
    return (made := [])


@pytest.fixture
def habits(user, services, exits):
    made = Habits(user.window)
    user.settle()
    return made


def menu(habits):
    return {each.text(): each for each in habits.tray.contextMenu().actions() if each.isEnabled()}


def test_closing_says_once_that_it_goes_on_and_how_to_come_back(user, habits, exits):
    user.window.close()
    user.sees("To come back, start Desktop Agent again")
    user.look("habits-closing")
    user.click("Close the window")
    assert not user.window.isVisible()
    menu(habits)["Open Desktop Agent"].trigger()
    assert user.window.isVisible()
    assert user.window.close()
    assert not exits


def test_a_plan_that_waits_behind_a_closed_window_is_told_of_and_a_click_leads_to_it(
    user, habits, services, home, model
):
    home.add("Downloads/<b>a.pdf")
    model.script = [MOVE]
    user.window.hide()
    user.wait(lambda: not QApplication.activeWindow())
    user.window.ask(Request("move the pdfs in Downloads to Documents", home.path))
    user.window.go("chat", "new")
    user.wait(lambda: services.shown)
    ((title, text),) = services.shown
    assert (title, "&lt;b&gt;a.pdf" in text) == ("Needs you: move the pdfs in Downloads to Documents", True)
    user.wait(lambda: "move the pdfs in Downloads to Documents" in menu(habits))
    assert "waiting for you" in habits.tray.toolTip()
    services.emit(NOTIFICATIONS, "ActionInvoked", "us", 7, "default")
    user.sees("Ctrl+Enter runs the plan")


def test_quitting_asks_first_if_a_run_is_going_and_the_tray_can_stop_that(user, habits, exits):
    user.window.backend.drive(lambda agent, _: agent.deadline().sleep(60))
    user.press("Ctrl+Q")
    user.sees("A run is still going")
    user.look("habits-quitting")
    user.click("Cancel")
    menu(habits)["Stop what is running"].trigger()
    user.settle()
    assert not exits
    menu(habits)["Quit and stop the jobs too"].trigger()
    user.wait(lambda: exits)


def test_light_and_dark_follow_the_portal_unless_the_user_has_chosen(user, habits, services):
    user.wait(theme.is_dark)
    change = ("org.freedesktop.appearance", "color-scheme", ("u", 0))
    services.emit("org.freedesktop.portal.Settings", "SettingChanged", "ssv", *change)
    user.wait(lambda: not theme.is_dark())
    user.window.preferences.set("theme", "dark")
    assert theme.is_dark()


def test_a_job_from_the_command_line_keeps_the_keys_of_the_quick_bar_which_says_so(user, habits, agent, model, home):
    user.sees("add a shortcut for “desktop-agent quick”")
    model.script = [MOVE]
    home.add("Downloads/a.pdf")
    order = Order("filing", hotkey=("ctrl", "alt", " "))
    agent.submit(Request("move the pdfs in Downloads to Documents", home.path, yes=True, order=order))
    user.window.backend.reconfigured.emit()
    user.sees("The job filing has the quick bar's keys, Ctrl+Alt+Space")
    menu(habits)["Quick bar"].trigger()
    user.sees("The job filing has", habits.bar)
    user.look("habits-no-hotkey", habits.bar)


@pytest.mark.parametrize(
    ("env", "module", "portal"),
    [
        ({"QT_IM_MODULE": "fcitx"}, "ibus", "1"),
        ({"XMODIFIERS": "@im=fcitx"}, "ibus", "1"),
        ({"XMODIFIERS": "@im=ibus"}, "ibus", None),
        ({"XMODIFIERS": "@im=fcitx", "WAYLAND_DISPLAY": "wayland-0"}, None, None),
        ({"XMODIFIERS": "@im=fcitx", "QT_IM_MODULE": "compose"}, None, None),
    ],
)
def test_fcitx_is_reached_through_the_plugin_for_ibus(env, module, portal):
    assert (input_method(env).get("QT_IM_MODULE"), input_method(env).get("IBUS_USE_PORTAL")) == (module, portal)


def test_where_no_window_can_open_it_says_what_to_do(home, desktop, tmp_path):
    def launch(*words, **env):
        ended = subprocess.run([*AGENT, *words], env=bare | env, capture_output=True, text=True)
        return ended.returncode, ended.stdout + ended.stderr

    bare = {name: value for name, value in os.environ.items() if not name.startswith("QT_")}
    code, said = launch()
    assert (code, "Usage:" in said) == (0, True)
    code, said = launch("quick")
    assert (code, "There is no display" in said) == (1, True)
    code, said = launch(DISPLAY=desktop.env["DISPLAY"], XAUTHORITY=str(tmp_path / "none"))
    assert (code, "Check DISPLAY" in said) == (1, True)


def test_the_real_app_is_one_of_a_kind_and_its_hotkey_opens_the_bar_over_an_app(desktop, tmp_path):
    data = tmp_path / ("deep" * 30)
    (data / "window").mkdir(parents=True)
    (data / "window/lock").write_text("1\npython\nanother-host\n")
    (data / "window/socket").touch()
    env = desktop.env | {"DESKTOP_AGENT_HOME": str(data), "DESKTOP_AGENT_MODELS": str(tmp_path / "models")}

    def xdotool(*words):
        return subprocess.run(["xdotool", *words], env=env, capture_output=True, text=True).stdout.strip()

    def comes_forward(title):
        eventually(lambda: title in xdotool("getactivewindow", "getwindowname"))

    def answers_the_hotkey():
        """On a busy machine it may not be held yet."""
        xdotool("key", "ctrl+alt+space")
        return until(lambda: xdotool("getactivewindow", "getwindowname") == "Quick bar", 5, Deadline(), every=0.1)

    def launch(*words):
        assert subprocess.run([*AGENT, *words], env=env, timeout=60).returncode == 0

    with subprocess.Popen([*AGENT, "window", "--hidden"], env=env) as app, subprocess.Popen("mousepad", env=env) as pad:
        try:
            comes_forward("Mousepad")
            eventually(lambda: (data / "window/socket").is_socket() and (data / "service/socket").exists())
            launch("quick")
            comes_forward("Quick bar")
            xdotool("key", "Escape")
            comes_forward("Mousepad")
            eventually(answers_the_hotkey)
            launch()
            comes_forward("Desktop Agent")
            app.terminate()
            assert (app.wait(30), list((data / "window").iterdir())) == (0, [])
        finally:
            app.kill()
            pad.kill()
            Link(data, env).ask("stop")
