"""The facts that the agent remembers."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import TypeVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QWidget

from desktop_agent.agent.memory import Recollection
from desktop_agent.core import names
from desktop_agent.core.errors import AgentError
from desktop_agent.core.memory import Fact
from desktop_agent.ui.backend import Trouble
from desktop_agent.ui.cards.advice import without_commands
from desktop_agent.ui.kit import dialogs
from desktop_agent.ui.kit.controls import Button, Field
from desktop_agent.ui.kit.layout import row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.surfaces import Card, Empty, Notice, Rule
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.settings.form import Section
from desktop_agent.ui.shell import Shell

T = TypeVar("T")
_AT_ONCE = 200


class MemorySection(Section):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._facts: dict[str, Fact] = {}
        self._most, self._is_adding = _AT_ONCE, False
        self._new = Field(self.tr("New fact"), hint=self.tr("Invoices go to Documents/Tax"))
        self._search = Field(self.tr("Search the facts"), hint=self.tr("Search the facts"), icon="search")
        self._notice, self._rows, self._count = Notice(), Rows(self.tr("Facts")), Label(role="caption")
        self._change = Button(self.tr("Change…"), self._offer_change, "edit", "ghost")
        self._forget = Button(self.tr("Forget"), self._forget_one, "trash", "ghost")
        self._rows.setFixedHeight(self.fontMetrics().height() * 14)
        tools = row((self._search, 1), self._change, self._forget, gap=4)
        foot = row(8, (self._count, 1), Button(self.tr("Forget all…"), self._offer_to_forget_all, kind="ghost"))
        self._list = Card(tools, self._rows, Rule(), foot, gap=6, margins=(10, 10, 10, 6))
        advice = self.tr("Add one above, or say in the chat: “Remember that invoices go to Documents/Tax”.")
        self._empty = Empty("bookmark", self.tr("Nothing is remembered yet"), advice)
        self.add(
            self.tr("Facts"),
            Label(self.tr("They are used when they bear on a request. Only you can add one."), "muted", wraps=True),
            row((self._new, 1), Button(self.tr("Remember"), self._add, "plus", "primary")),
            self._notice,
            4,
            self._list,
            self._empty,
        )
        self._list.hide()
        self._empty.hide()
        self._new.returnPressed.connect(self._add)
        self._search.textChanged.connect(self.refresh)
        self._rows.chosen.connect(self._enable)
        self._rows.opened.connect(self._offer_change)
        self._rows.wants_more.connect(self._find_more)
        for key, act in (("F2", self._offer_change), ("Del", self._forget_one)):
            QShortcut(QKeySequence(key), self._rows, act, context=Qt.ShortcutContext.WidgetShortcut)

    def refresh(self) -> None:
        words, most = self._search.text(), self._most
        self.backend.call(self, lambda agent: _found(agent.memory.all(), words, most), self._show)

    def _show(self, found: tuple[Sequence[Fact], int]) -> None:
        facts, count = found
        place, was_chosen = self._rows.currentRow(), bool(self._rows.key())
        self._facts = {str(each.number): each for each in facts}
        self._rows.put([Row(key, each.text, icon="bookmark") for key, each in self._facts.items()])
        if was_chosen and facts and not self._rows.key():
            self._rows.choose(self._rows.rows[min(place, len(facts) - 1)].key)
        self._count.setText(self.tr("%n fact(s)", "", count) if facts else self.tr("Nothing found. Try fewer words."))
        self._list.setVisible(bool(count))
        self._empty.setVisible(not count)
        if not count:
            self._search.clear()
        self._enable()

    def _enable(self) -> None:
        for button in (self._change, self._forget):
            button.setEnabled(bool(self._rows.key()))

    def _find_more(self) -> None:
        if len(self._facts) >= self._most:
            self._most += _AT_ONCE
            self.refresh()

    def _work(
        self,
        work: Callable[[Recollection], T],
        then: Callable[[T], object],
        failed: Trouble | None = None,
        owner: QWidget | None = None,
    ) -> None:
        """On a thread of its own, since the first fact loads the model that finds it again."""

        def with_memory() -> T:
            with self.backend.client.at_hand() as agent:
                return work(agent.memory)

        def done(result: T) -> None:
            then(result)
            self.refresh()

        self.backend.task(owner or self, with_memory, done, failed)

    def _add(self) -> None:
        def added(outcome: tuple[Fact, list[Fact]]) -> None:
            self._is_adding = False
            self._notice.put("")
            self._search.clear()
            if self._new.text() == text:
                self._new.clear()
            if outdated := outcome[1]:
                words = self.tr("It takes the place of “{fact}”.").format(fact=outdated[0].text)
                self.shell.tell(words, "accent", (self.tr("Undo"), lambda: self._restore(outdated)))

        def refused(error: AgentError) -> None:
            self._is_adding = False
            self._notice.put(without_commands(error))

        self._new.setFocus()
        if (text := self._new.text()).strip() and not self._is_adding:
            self._is_adding = True
            self._work(lambda memory: memory.add(text), added, refused)

    def _restore(self, facts: Sequence[Fact]) -> None:
        self._work(lambda memory: [memory.add(each.text) for each in facts], lambda _: None)

    def _offer_change(self) -> None:
        if not (fact := self._facts.get(self._rows.key())):
            return

        def change(text: str, dialog: dialogs.Dialog) -> None:
            self._work(lambda memory: memory.change(fact, text), lambda _: dialog.accept(), dialog.refuse, dialog)

        dialogs.ask_text(self, self.tr("Change the fact"), self.tr("Fact"), self.tr("Save"), change, fact.text)

    def _forget_one(self) -> None:
        if fact := self._facts.get(self._rows.key()):
            words = self.tr("Forgot “{fact}”.").format(fact=fact.text)
            offer = self.tr("Undo"), lambda: self._restore([fact])
            self._work(lambda memory: memory.facts.remove(fact), lambda _: self.shell.tell(words, "good", offer))

    def _offer_to_forget_all(self) -> None:
        def forget(memory: Recollection) -> None:
            for each in memory.all():
                memory.facts.remove(each)

        title, text = self.tr("Forget every fact?"), self.tr("This cannot be undone.")
        dialogs.confirm(self, title, text, self.tr("Forget all"), lambda: self._work(forget, lambda _: None))


def _found(facts: Sequence[Fact], words: str, most: int) -> tuple[list[Fact], int]:
    """The newest first, and how many there are in all."""
    wanted = names.fold(words).split()
    fitting = (each for each in reversed(facts) if all(word in names.fold(each.text) for word in wanted))
    return list(islice(fitting, most)), len(facts)
