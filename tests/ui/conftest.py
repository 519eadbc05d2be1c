"""The real window over the real agent, off screen, with the scripted model and no service.

With SCREENSHOTS set to a folder, each state that a test looks at is saved there in both themes.
"""

import gc
import os
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QTextEdit, QWidget

from desktop_agent.app.client import Client
from desktop_agent.app.wiring import Models
from desktop_agent.ui import language, pages, theme  # noqa: F401 (the window expects `pages` to be loaded)
from desktop_agent.ui.kit.rows import Rows
from desktop_agent.ui.preferences import Preferences
from desktop_agent.ui.window import Window
from tests.ui import audit

PATIENCE = 15_000


@pytest.fixture(scope="session")
def qapp_args():
    return ["desktop-agent", "-platform", "offscreen", "-style", "fusion"]


class ScriptedModels(Models):
    def __init__(self, model):
        super().__init__()
        self.model = model

    def of(self, config):
        return self.model

    def warm(self, config):
        pass


class Alone(Client):
    def start_service(self):
        pass


class User:
    """Finds controls as a screen reader would: by their names."""

    def __init__(self, window, qtbot):
        self.window, self.qtbot = window, qtbot

    @property
    def front(self):
        return QApplication.activeModalWidget() or self.window

    def wait(self, until):
        self.qtbot.waitUntil(lambda: bool(until()), timeout=PATIENCE)

    def settle(self):
        """Until no work is under way behind the window."""
        for _ in range(3):
            self.wait(lambda: not self.window.backend.pending)
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            self.qtbot.wait(1)

    def controls(self, name, kind=QWidget, within=None):
        found = (within or self.front).findChildren(kind)
        return [each for each in found if each.isVisible() and audit.name(each) == name]

    def control(self, name, kind=QWidget, within=None):
        """The last one of that name, once there is one that is enabled."""

        def usable():
            return [each for each in self.controls(name, kind, within) if each.isEnabled() and audit.takes_keys(each)]

        def is_there():
            assert usable(), f"No {name!r} in:\n{self.text(within)}"

        self.qtbot.waitUntil(is_there, timeout=PATIENCE)
        return usable()[-1]

    def click(self, name, within=None):
        self.qtbot.mouseClick(self.control(name, QAbstractButton, within), Qt.MouseButton.LeftButton)

    def type(self, name, text):
        (field := self.control(name)).setFocus()
        field.selectAll()
        field.insertPlainText(text) if hasattr(field, "insertPlainText") else field.insert(text)
        return field

    def press(self, keys):
        self.front.activateWindow()
        self.wait(QApplication.focusWidget)
        self.qtbot.keySequence(QApplication.focusWidget(), keys)

    def choose(self, name, title):
        """The row of that list whose title holds these words."""
        rows = self.control(name, Rows)
        self.wait(lambda: any(title in each.title for each in rows.rows))
        rows.setCurrentRow(next(at for at, each in enumerate(rows.rows) if title in each.title))

    def ask(self, text):
        self.qtbot.keyClick(self.type("Request", text), Qt.Key.Key_Return)

    def text(self, within=None):
        def of(widget):
            if isinstance(widget, Rows):
                return "\n".join(widget.item(at).text() for at in range(widget.count()))
            if isinstance(widget, QTextEdit):
                return widget.toPlainText()
            return (
                widget.text()
                if isinstance(widget, QLabel)
                else isinstance(widget, QAbstractButton) and audit.name(widget)
            )

        shown = (each for each in (within or self.front).findChildren(QWidget) if each.isVisible())
        return "\n".join(filter(None, map(of, shown)))

    def sees(self, words, within=None):
        def is_there():
            assert words in self.text(within)

        self.qtbot.waitUntil(is_there, timeout=PATIENCE)

    def look(self, state, widget=None):
        """Fails for a control with no name, text that could be HTML, or anything that is cut off."""
        widget = widget or self.front
        self.qtbot.wait(10)
        if folder := os.environ.get("SCREENSHOTS"):
            for shade in ("dark", "light"):
                theme.wear(QApplication.instance(), shade == "dark")
                self.qtbot.wait(30)
                widget.grab().save(str(Path(folder, f"{state}-{shade}.png")))

        def is_sound():
            assert audit.faults(widget) == []

        self.qtbot.waitUntil(is_sound, timeout=3000)


@pytest.fixture
def client(home, model):
    return Alone(ScriptedModels(model))


@pytest.fixture
def tongue():
    return os.environ.get("SCREENSHOTS_LANGUAGE", "en")


@pytest.fixture(autouse=True)
def english(qapp):
    """Tests in other folders use this application too, and do not ask for a language."""
    language.speak(qapp, "en")
    yield
    language.speak(qapp, "en")


@pytest.fixture
def window(qapp, qtbot, client, tongue):
    owner = QObject()
    preferences = Preferences(owner)
    language.speak(qapp, tongue)
    theme.Theme(qapp, preferences)
    made = Window(preferences, lambda: client)
    made.resize(1240, 660)  # What a 1280x720 screen leaves.
    with closing(made.backend):
        made.show()
        made.activateWindow()
        qtbot.waitUntil(lambda: made.backend.is_loaded and made.backend.state != "loading", timeout=PATIENCE)
        yield made
        made.backend.stop()
        qtbot.waitUntil(lambda: not made.backend.drives, timeout=PATIENCE)
    for each in (*qapp.topLevelWidgets(), owner):
        each.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect()  # Or a later test's worker thread would free what is left of these Qt objects.


@pytest.fixture
def user(window, qtbot):
    return User(window, qtbot)
