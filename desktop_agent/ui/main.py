"""Opens the window."""

import ctypes
import os
import socket
import sys
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QLibraryInfo, QMessageLogContext, QObject, QtMsgType, qInstallMessageHandler
from PySide6.QtWidgets import QApplication

from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.ui import icons, language
from desktop_agent.ui.door import Door, claimed
from desktop_agent.ui.garbage import Collector
from desktop_agent.ui.instance import Wish, lacking
from desktop_agent.ui.preferences import Preferences
from desktop_agent.ui.theme import Theme
from desktop_agent.ui.window import TITLE, Window

if TYPE_CHECKING:
    from desktop_agent.app.client import Client
    from desktop_agent.ui.habits import Habits

_SWITCH_SECONDS = 0.0002
"""Each event that reaches Python waits this long behind a busy thread, and painting takes hundreds."""


def open_window(folder: Path, wish: Wish) -> bool:
    """Returns when it has quit; or at once with False, if another process has the window."""
    with claimed(folder) as listener:
        if not listener:
            return False
        sys.setswitchinterval(_SWITCH_SECONDS)
        application = _application()
        preferences = Preferences(application)
        language.speak(application, preferences.get("language"))
        Theme(application, preferences)
        window = Window(preferences, _load)
        Collector(window.backend)
        application.aboutToQuit.connect(window.backend.close)
        _Host(window, listener).grant(wish)
        application.exec()
    return True


def input_method(env: Mapping[str, str]) -> dict[str, str]:
    """What Qt must find in the environment as it starts. It comes with a plugin for IBus alone."""
    named = env.get("QT_IM_MODULES") or env.get("QT_IM_MODULE") or ""
    if env.get("WAYLAND_DISPLAY") and (not named or named.startswith("wayland")):
        return {}
    named = named or env.get("XMODIFIERS", "")
    ibus = {"QT_IM_MODULE": "ibus", "QT_IM_MODULES": "ibus"}
    # Fcitx 5 speaks IBus' protocol, but Qt looks for IBus' own program unless it is sent to the portal.
    return ibus | {"IBUS_USE_PORTAL": "1"} if "fcitx" in named else ibus if "ibus" in named else {}


class _Host(QObject):
    """Grants what each launch wishes, whether or not the rest has loaded."""

    def __init__(self, window: Window, listener: socket.socket) -> None:
        super().__init__(window)
        self._window = window
        self._habits: Habits | None = None
        self._wants_bar = False
        door = Door(self, listener, window.backend)
        door.wished.connect(self.grant)
        door.ended.connect(self._end)
        window.backend.once_loaded(self, self._accompany)

    def grant(self, wish: str) -> None:
        if wish == "open":
            (self._habits or self._window).summon()
        elif wish == "quick" and self._habits:
            self._habits.bar.call_up()
        else:
            self._wants_bar |= wish == "quick"
            self._window.backend.start()  # There is no first paint to wait for.

    def _accompany(self) -> None:
        from desktop_agent.ui.pages import accompany

        self._habits = accompany(self._window)
        if self._wants_bar:
            self._habits.bar.call_up()

    def _end(self) -> None:
        self._habits.leave() if self._habits else QApplication.exit()


def _application() -> QApplication:
    said: list[str] = []

    def heed(kind: QtMsgType, _: QMessageLogContext, message: str) -> None:
        if kind == QtMsgType.QtFatalMsg:  # Qt would abort as soon as this returns.
            print(_why_not(said or [message]), file=sys.stderr, flush=True)
            os._exit(1)
        said.append(message)

    # The service and the apps that it opens inherit our environment, and must get the user's own.
    wanted = input_method(os.environ)
    users = {name: os.environ[name] for name in wanted if name in os.environ}
    os.environ.update(wanted)
    qInstallMessageHandler(heed)
    application = QApplication(["desktop-agent", "-style", "fusion"])
    qInstallMessageHandler(None)
    for name in wanted:
        del os.environ[name]
    os.environ.update(users)
    for message in said:
        print(message, file=sys.stderr)
    application.setApplicationName(TITLE)
    application.setDesktopFileName("desktop-agent")
    application.setWindowIcon(icons.logo())
    return application


def _why_not(said: list[str]) -> str:
    plugin, names = ("wayland", "WAYLAND_DISPLAY") if is_wayland(os.environ) else ("xcb", "DISPLAY, XAUTHORITY")
    try:
        if sys.platform == "linux":
            ctypes.CDLL(f"{QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)}/platforms/libq{plugin}.so")
    except OSError as error:
        return lacking(error)
    advice = f"Check {names} and QT_QPA_PLATFORM, or see `desktop-agent --help`."
    return f"The window cannot open: {said[0].strip().rstrip('.')}. {advice}"


def _load() -> "Client":
    from desktop_agent.app.client import Client

    import_module("desktop_agent.ui.pages")
    return Client()
