"""The main window. It paints with the chat alone: the other pages are imported behind it, and built when wanted."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, cast

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeySequence, QPaintEvent, QShortcut
from PySide6.QtWidgets import QStackedWidget, QWidget

from desktop_agent.core.events import Request
from desktop_agent.ui.backend import Backend
from desktop_agent.ui.chat.page import ChatPage
from desktop_agent.ui.kit.layout import row
from desktop_agent.ui.kit.tabbing import move_focus
from desktop_agent.ui.preferences import Preferences
from desktop_agent.ui.shell import Offer, Page, PageName
from desktop_agent.ui.sidebar import NEW, Sidebar
from desktop_agent.ui.theme import Tone
from desktop_agent.ui.toast import Toast

if TYPE_CHECKING:
    from desktop_agent.app.client import Client

TITLE = "Desktop Agent"


class Window(QWidget):
    """Implements `Shell`."""

    closing = Signal(QCloseEvent)
    """Whoever ignores the event keeps the window open."""

    def __init__(self, preferences: Preferences, load: Callable[[], "Client"]) -> None:
        super().__init__()
        self.preferences, self.backend = preferences, Backend(self, load)
        self._has_painted = False
        self._name: PageName = "chat"
        self.setWindowTitle(TITLE)
        self.setMinimumSize(900, 560)
        self._sidebar, self.chat, self._stack = Sidebar(self), ChatPage(self), QStackedWidget()
        self._pages: dict[PageName, Page] = {"chat": self.chat}
        self._stack.addWidget(self.chat)
        row(self._sidebar, (self._stack, 1), gap=0, on=self)
        self._toast = Toast(self._stack)
        self.backend.troubled.connect(self._warn)
        self.backend.state_changed.connect(self._welcome)
        self.chat.moved.connect(self._mark)
        self._sidebar.removed.connect(self.chat.forget)
        shortcuts: dict[str, Callable[[], object]] = {
            "Ctrl+N": partial(self.go, "chat", NEW),
            "Ctrl+L": partial(self.go, "chat"),
            "Ctrl+K": self._sidebar.search.setFocus,
            "Ctrl+,": partial(self.go, "settings"),
            "Ctrl+W": self.close,
            "Esc": self._escape,
        }
        for keys, act in shortcuts.items():
            QShortcut(QKeySequence(keys), self, act)
        if not self.restoreGeometry(QByteArray.fromHex(preferences.get("geometry").encode())):
            room = self.screen().availableSize()
            self.resize(min(1160, room.width() - 40), min(780, room.height() - 60))
        self.go("chat")

    @property
    def page(self) -> Page:
        return self._pages[self._name]

    def go(self, page: PageName, item: str = "") -> None:
        if page in self._pages:
            self._name = page
            self._stack.setCurrentWidget(self.page)
            self._sidebar.setVisible(page != "welcome")
            self._toast.stay_over(is_at_top=page == "chat")  # Wherever the page has no controls.
            self.page.reveal(item)
            self._mark()
        else:
            self.backend.once_loaded(self, partial(self._build, page, item))

    def ask(self, request: Request) -> None:
        self.go("chat", NEW)
        self.chat.submit(request)

    def suggest(self, text: str) -> None:
        self.go("chat", NEW)
        self.chat.composer.prompt.put(text)

    def schedule(self, request: Request) -> None:
        from desktop_agent.ui.pages import JobsPage

        self.go("jobs")
        cast(JobsPage, self.page).draft(request)

    def tell(self, text: str, tone: Tone = "good", offer: Offer | None = None) -> None:
        self._toast.put(text, tone, offer)

    def summon(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward)

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self._has_painted:
            self._has_painted = True
            QTimer.singleShot(0, self.backend, self.backend.start)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.set("geometry", bytes(self.saveGeometry().data()).hex())
        self.closing.emit(event)

    def _build(self, page: PageName, item: str) -> None:
        from desktop_agent.ui.pages import PAGES

        if page not in self._pages:
            self._pages[page] = PAGES[page](self)
            self._stack.addWidget(self._pages[page])
        self.go(page, item)

    def _mark(self) -> None:
        self._sidebar.mark(self._name, self.chat.chat)

    def _warn(self, text: str) -> None:
        self.tell(text, "bad")

    def _welcome(self) -> None:
        is_new = self.backend.state == "no_model" and not self.preferences.get("welcomed")
        if is_new and self._name == "chat" and self.chat.is_untouched:
            self.go("welcome")

    def _escape(self) -> None:
        if self.backend.drives:
            self.backend.stop()
        elif self._toast.isVisible():
            self._toast.hide()
        elif self._sidebar.search.hasFocus():
            self._sidebar.search.clear()
            self.go(self._name)
        elif self._name == "chat":
            self.chat.decline()
