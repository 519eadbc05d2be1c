"""Opens the window."""

import sys
from importlib import import_module
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QApplication

from desktop_agent.ui import icons, language
from desktop_agent.ui.preferences import Preferences
from desktop_agent.ui.theme import Theme
from desktop_agent.ui.window import TITLE, Window

if TYPE_CHECKING:
    from desktop_agent.app.client import Client

_SWITCH_SECONDS = 0.0005
"""Each event that reaches Python waits this long behind a busy thread, and painting takes hundreds."""


def open_window() -> int:
    sys.setswitchinterval(_SWITCH_SECONDS)
    application = QApplication(["desktop-agent", "-style", "fusion"])
    application.setApplicationName(TITLE)
    application.setDesktopFileName("desktop-agent")
    application.setWindowIcon(icons.logo())
    preferences = Preferences(application)
    language.speak(application, preferences.get("language"))
    Theme(application, preferences)
    window = Window(preferences, _load)
    application.aboutToQuit.connect(window.backend.close)
    window.backend.once_loaded(window, lambda: import_module("desktop_agent.ui.pages").accompany(window))
    window.show()
    return application.exec()


def _load() -> "Client":
    from desktop_agent.app.client import Client

    import_module("desktop_agent.ui.pages")
    return Client()
