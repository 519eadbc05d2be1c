"""The real window with the scripted model, as a process on a virtual desktop. It takes orders as lines of JSON."""

import json
import os
import sys
import threading
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QAbstractButton, QApplication

from desktop_agent.core.events import Request
from desktop_agent.ui import language, theme
from desktop_agent.ui.acting import overlay
from desktop_agent.ui.acting.stagehand import Stagehand
from desktop_agent.ui.kit.dialogs import confirm
from desktop_agent.ui.preferences import Preferences
from desktop_agent.ui.window import Window
from tests.conftest import ScriptedModel
from tests.ui import audit
from tests.ui.conftest import Alone, ScriptedModels, User


class Orders:
    def __init__(self, application):
        self.model, preferences = ScriptedModel(), Preferences(application)
        language.speak(application, "en")
        theme.Theme(application, preferences)
        self.window = Window(preferences, lambda: Alone(ScriptedModels(self.model)))
        self.hand = Stagehand(self.window)
        self.window.show()

    def ask(self, text, plan):
        self.model.script = [plan]
        self.window.ask(Request(text, Path.home()))

    def record(self, name):
        self.window.backend.drive(lambda agent, listen: agent.record_skill(name, Path.home(), listen))

    def confirm(self, title):
        confirm(self.window, title, "Sure?", "Allow", print)

    def summon(self):
        self.window.summon()

    def button(self, name):
        """Where it is on the screen."""
        for each in self.window.findChildren(QAbstractButton):
            if each.isVisible() and each.isEnabled() and audit.name(each) == name:
                return (each.mapToGlobal(each.rect().center()) * each.devicePixelRatio()).toTuple()
        return None

    def is_listening(self):
        return self.window.backend.is_loaded and not self.window.backend.pending

    def is_busy(self):
        return bool(self.window.backend.drives)

    def strip(self):
        return self.hand.strip and User(self.window, None).text(self.hand.strip)

    def overlays(self):
        return [int(each.winId()) for each in (self.hand.strip, self.hand.outline) if each]

    def obey(self, name, *given):
        print(json.dumps(getattr(self, name)(*given)), flush=True)

    def listen(self):
        for line in sys.stdin:
            self.window.backend.post(self.window, partial(self.obey, *json.loads(line)))
        os._exit(0)


if __name__ == "__main__":
    overlay._LINGER_MS = 600_000
    application = QApplication(["desktop-agent", "-style", "fusion"])
    threading.Thread(target=Orders(application).listen, daemon=True).start()
    application.exec()
