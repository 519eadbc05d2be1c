"""What a resident app does: it has a tray icon and a hotkey, outlives its window, and asks before it cuts work off."""

import os
import threading
from functools import partial
from typing import cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QCloseEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication

from desktop_agent.desktop import front
from desktop_agent.desktop.system import system
from desktop_agent.desktop.wayland.session import is_wayland
from desktop_agent.ui.callers import Callers
from desktop_agent.ui.kit.controls import Button
from desktop_agent.ui.kit.dialogs import Dialog, confirm
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.native import has_native_windows
from desktop_agent.ui.notifier import Notifier
from desktop_agent.ui.quick.bar import QuickBar
from desktop_agent.ui.quick.hotkey import Hotkey
from desktop_agent.ui.shell import Offer, PageName, Shell
from desktop_agent.ui.tray import Tray
from desktop_agent.ui.window import Window


class Habits(QObject):
    def __init__(self, window: Window) -> None:
        super().__init__(window)
        self._window, self._backend, self._preferences = window, window.backend, window.preferences
        self._is_leaving = False
        self.bar, self.hotkey, self.tray = QuickBar(window), Hotkey(self, window.backend), Tray(self, window)
        QApplication.setQuitOnLastWindowClosed(False)
        window.closing.connect(self._close)
        self.bar.handed_over.connect(self.summon)
        self.hotkey.pressed.connect(self.bar.toggle)
        self.hotkey.changed.connect(self._heed_hotkey)
        self.tray.opened.connect(self.summon)
        self.tray.bar_wanted.connect(self._open_bar_and_explain)
        self.tray.led.connect(self._lead)
        self.tray.quit_wanted.connect(self.quit)
        notifier = Notifier(self, window, self.bar, self.tray)
        notifier.led.connect(self._lead)
        Callers(self, window).asked.connect(notifier.tell_of_call)
        for each in (window, self.bar):
            QShortcut(QKeySequence("Ctrl+Q"), each, self.quit)
        QTimer.singleShot(0, self, self.hotkey.hold)
        threading.Thread(target=self._follow_system, daemon=True).start()

    def summon(self) -> None:
        self._window.summon()
        if has_native_windows():  # Asked by the app itself, a desktop only flashes the task bar.
            wanted = QApplication.activeModalWidget() or self._window
            self._backend.task(self, partial(front.bring_forward, int(wanted.winId())))
        self._tell_of_hotkey()

    def quit(self, with_jobs: bool = False) -> None:
        leave = self._stop_jobs if with_jobs else self.leave
        if not self._backend.drives:
            return leave()
        self.summon()
        text = self.tr("Quitting stops it. What it has done so far stays in History, where it can be undone.")
        return confirm(self._window, self.tr("A run is still going"), text, self.tr("Stop it and quit"), leave)

    def leave(self) -> None:
        self._is_leaving = True
        if self._window.isVisible():
            self._window.close()
        self.tray.hide()
        QApplication.exit()

    def _follow_system(self) -> None:
        """Qt hears the portal on few desktops. The shade is kept, so that the next start paints in it at once."""
        for shade in system().shades():
            self._backend.post(self, partial(self._preferences.set, "systems_theme", shade))

    def _stop_jobs(self) -> None:
        self._backend.stop()
        self._backend.task(self, lambda: self._backend.client.link.ask("stop"), lambda _: self.leave())

    def _lead(self, page: str, item: str) -> None:
        if item and item == self.bar.outcome.chat:
            return self.bar.call_up()
        self.summon()
        return self._window.go(cast(PageName, page), item) if page else None

    def _open_bar_and_explain(self) -> None:
        self.bar.call_up()
        if self.hotkey.trouble:
            self.bar.tell(self.hotkey.trouble, "warn", self._way_to_keys(self.bar))

    def _way_to_keys(self, shell: Shell) -> Offer:
        return self.tr("Settings"), partial(shell.go, "settings", "keys")

    def _heed_hotkey(self) -> None:
        self.tray.name_keys(self.hotkey.keys)
        if self._window.isVisible():
            self._tell_of_hotkey()

    def _tell_of_hotkey(self) -> None:
        """Once for each trouble."""
        trouble = self.hotkey.trouble
        if trouble and trouble != self._preferences.get("told_of_hotkey"):
            self._window.tell(trouble, "warn" if is_wayland(os.environ) else "bad", self._way_to_keys(self._window))
        if trouble or self.hotkey.keys:
            self._preferences.set("told_of_hotkey", trouble)

    def _close(self, event: QCloseEvent) -> None:
        application = cast(QApplication, QApplication.instance())
        if self._is_leaving or application.isSavingSession() or self._preferences.get("told_of_closing"):
            return
        event.ignore()
        has_tray, keys = self.tray.isSystemTrayAvailable(), self.hotkey.keys
        lines = [
            self.tr("Jobs, runs and the quick bar go on while the window is closed."),
            self.tr("To come back, click the icon in the tray.")
            if has_tray
            else self.tr("To come back, start Desktop Agent again."),
            self.tr("{keys} opens the quick bar over any app.").format(keys=keys) * bool(keys),
            self.tr("Ctrl+Q quits. Jobs go on even then."),
        ]

        def close() -> None:
            self._preferences.set("told_of_closing", "yes")
            dialog.accept()
            self._window.close()

        def end() -> None:
            dialog.accept()
            self.quit(with_jobs=True)

        labels = (Label(each, "muted", wraps=True) for each in lines if each)
        title = self.tr("Desktop Agent keeps working")
        dialog = Dialog(self._window, title, self.tr("Close the window"), close, *labels, width=520)
        dialog.buttons.insertWidget(0, Button(self.tr("Quit and stop the jobs too"), end, kind="ghost"))
        dialog.confirm.setFocus()
        dialog.open()
