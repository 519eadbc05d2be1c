"""The way to each page and conversation, and how the model is doing."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from desktop_agent.store.chats import Chat
from desktop_agent.ui import icons, phrases
from desktop_agent.ui.backend import Drive
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Field, IconButton, Menu
from desktop_agent.ui.kit.layout import column, row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.surfaces import Glyph
from desktop_agent.ui.kit.text import Badge, Label, Line, restyle, tip_text
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.shell import PageName, Shell

if TYPE_CHECKING:
    from desktop_agent.app.agent import Agent

NEW = "new"
"""The item that means a new conversation."""
_AT_ONCE = 100


class Sidebar(QFrame):
    removed = Signal(str)

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self._backend = shell, shell.backend
        self._most, self._chat = _AT_ONCE, ""
        self._looking = Latest(self, shell.backend)
        self.setFixedWidth(self.fontMetrics().height() * 29 // 2)
        self._pages: dict[PageName, Button] = {}
        self._waiting = Badge(tone="warn")
        self.search = Field(self.tr("Search conversations"), hint=self.tr("Search conversations"), icon="search")
        self._chats, self._advice = Rows(self.tr("Conversations")), Label(role="caption", wraps=True)
        self._advice.setContentsMargins(10, 4, 10, 0)
        self._sign, self._state = Glyph("busy", side=14), Line(role="caption")
        self._mend = Button(self.tr("Fix"), self._go_and_mend)
        self._stop = IconButton(self.tr("Stop everything (Esc)"), self._backend.stop, "stop")
        self._server = Label(role="caption", wraps=True)
        self._server.setContentsMargins(10, 0, 10, 0)
        brand, pages = self._brand(), column(*self._navigation(), gap=2)
        footer = row(10, self._sign, (self._state, 1), self._mend, self._stop, gap=6)
        column(
            brand,
            4,
            pages,
            6,
            self.search,
            self._advice,
            (self._chats, 1),
            self._server,
            footer,
            margins=(10, 14, 10, 12),
            on=self,
        )
        self._chats.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._chats.customContextMenuRequested.connect(self._offer)
        self._chats.chosen.connect(partial(shell.go, "chat"))
        self._chats.clicked.connect(self._leave_list)
        self._chats.wants_more.connect(self._find_more)
        for key, act in (("F2", self._rename), ("Del", self._remove)):
            QShortcut(QKeySequence(key), self._chats, act, context=Qt.ShortcutContext.WidgetShortcut)
        self.search.textChanged.connect(self._refresh)
        self._backend.changed.connect(self._refresh)
        self._backend.state_changed.connect(self._show_state)
        self._backend.began.connect(self._watch)
        self._waiting.hide()
        self._show_state()

    def mark(self, page: PageName, chat: str) -> None:
        self._chat = chat if page == "chat" else ""
        self._chats.choose(self._chat)
        for name, button in self._pages.items():
            button.setChecked(name == page)

    def _brand(self) -> QFrame:
        logo, brand = QLabel(textFormat=Qt.TextFormat.PlainText), QFrame()
        logo.setPixmap(icons.logo().pixmap(26, 26))
        new = IconButton(self.tr("New chat"), lambda: self._shell.go("chat", NEW), "compose")
        new.setToolTip(tip_text(self.tr("New chat (Ctrl+N)")))
        row(6, logo, (Label("Desktop Agent", "strong"), 1), new, on=brand)
        return brand

    def _navigation(self) -> list[Button]:
        names: dict[PageName, str] = {
            "chat": self.tr("Chat"),
            "skills": self.tr("Skills"),
            "jobs": self.tr("Jobs"),
            "history": self.tr("History"),
            "settings": self.tr("Settings"),
        }
        for number, (page, words) in enumerate(names.items(), 1):
            button = self._pages[page] = Button(words, partial(self._shell.go, page), page, "nav")
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
            button.setShortcut(f"Ctrl+{number}")
            button.setToolTip(tip_text(f"Ctrl+{number}"))
        row(None, self._waiting, margins=(0, 0, 8, 0), on=self._pages["jobs"])
        return list(self._pages.values())

    def _leave_list(self) -> None:
        """Whoever clicks a conversation wants to type in it. The arrow keys stay in the list."""
        if self._chats.key():
            self._chats.clearFocus()
            self._shell.go("chat")

    def _watch(self, drive: Drive) -> None:
        drive.over.connect(self._show_state, Qt.ConnectionType.QueuedConnection)
        self._show_state()

    def _show_state(self) -> None:
        """Work shows here too, since the user may have left its conversation."""
        is_busy = bool(self._backend.drives)
        sign, tint, words = {
            "loading": ("busy", "accent", self.tr("Loading the model…")),
            "ready": ("busy", "accent", self.tr("At work")) if is_busy else ("dot", "good", self.tr("Ready")),
            "no_model": ("dot", "warn", self.tr("No model yet")),
            "trouble": ("dot", "bad", self.tr("Not ready")),
        }[self._backend.state]
        self._sign.put(sign, tint)
        self._state.setText(words)
        self._stop.setVisible(is_busy)
        self._mend.setVisible(self._backend.state in ("no_model", "trouble"))
        self._server.setVisible(bool(server := self._backend.server))
        if server:
            told, exposed = self.tr("Using your server at {address}"), self.tr("Sent unencrypted to {address}")
            self._server.setText((exposed if server.is_exposed else told).format(address=server.place))
            restyle(self._server, complaint=server.is_exposed)

    def _go_and_mend(self) -> None:
        if self._backend.state == "no_model":
            self._shell.go("welcome")
        else:
            self._shell.go("settings", "models")
            self._shell.tell(self._backend.trouble, "bad", (self.tr("Try again"), self._backend.warm))

    def _refresh(self) -> None:
        self._looking.call(partial(_looked_up, self.search.text(), self._most), self._show, self._fail)

    def _fail(self, error: Exception) -> None:
        self._advice.setText(str(error))
        self._advice.show()

    def _show(self, found: tuple[Sequence[Chat], int]) -> None:
        (chats, waiting), rows = found, []
        for day, some in groupby(chats, lambda chat: phrases.day(chat.at)):
            rows += [Row("", day), *(Row(chat.id, self._title(chat)) for chat in some)]
        self._chats.put(rows)
        self._chats.choose(self._chat)
        unfound, none = self.tr("Nothing found. Try fewer words."), self.tr("What you ask for is kept here.")
        self._advice.setText(unfound if self.search.text().strip() else none)
        self._advice.setVisible(not chats)
        self._waiting.setText(str(waiting))
        self._waiting.setVisible(bool(waiting))
        self._pages["jobs"].setAccessibleDescription(self.tr("%n waiting for you", "", waiting) if waiting else "")

    def _title(self, chat: Chat) -> str:
        """The run of a saved skill is stored as the command that would start it."""
        skill = chat.title.removeprefix("skills run ")
        return chat.title if skill == chat.title else self.tr("Run {skill}").format(skill=skill)

    def _find_more(self) -> None:
        if len(self._chats.rows) >= self._most:
            self._most += _AT_ONCE
            self._refresh()

    def _offer(self, at: QPoint) -> None:
        if self._chats.key():
            menu = Menu(self, self.tr("Conversation"))
            menu.add(self.tr("Rename…"), self._rename, "edit")
            menu.add(self.tr("Remove…"), self._remove, "trash")
            menu.popup(self._chats.mapToGlobal(at))

    def _rename(self) -> None:
        def rename(title: str, dialog: dialogs.Dialog) -> None:
            self._backend.call(
                dialog, lambda agent: agent.chats.rename(chat, title), lambda _: dialog.accept(), dialog.refuse
            )

        if chat := self._chats.key():
            old = self._chats.rows[self._chats.currentRow()].title
            dialogs.ask_text(self, self.tr("Rename the conversation"), self.tr("Title"), self.tr("Rename"), rename, old)

    def _remove(self) -> None:
        def remove() -> None:
            self._backend.call(self, lambda agent: agent.chats.remove(chat), lambda _: self.removed.emit(chat))

        if chat := self._chats.key():
            text = self.tr("Its runs stay in History, where they can still be undone.")
            dialogs.confirm(self, self.tr("Remove this conversation?"), text, self.tr("Remove"), remove)


def _looked_up(words: str, most: int, agent: "Agent") -> tuple[list[Chat], int]:
    return agent.chats.find(words, most), sum(bool(each.job) for each in agent.runs.waiting())
