"""The quick bar. It shows one of three things below its line: what Enter may do, a skill's form, or a run."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QKeySequence, QShortcut

from desktop_agent.agent import pointing
from desktop_agent.agent.conversation import is_assent
from desktop_agent.core.events import LONGEST_REQUEST, Request
from desktop_agent.core.plan import Call
from desktop_agent.desktop import front
from desktop_agent.skills.saved.library import Library
from desktop_agent.ui.kit.controls import ENTER, Button
from desktop_agent.ui.kit.layout import boxed, clear, column, row
from desktop_agent.ui.kit.surfaces import Glyph, Notice, Rule
from desktop_agent.ui.kit.text import Line, announce, tip_text
from desktop_agent.ui.native import has_native_windows
from desktop_agent.ui.quick.chips import Chips
from desktop_agent.ui.quick.choices import Choices
from desktop_agent.ui.quick.line import QuickLine
from desktop_agent.ui.quick.matching import Listed, listed
from desktop_agent.ui.quick.outcome import Outcome
from desktop_agent.ui.quick.panel import Panel, Sheet
from desktop_agent.ui.shell import Offer, PageName, Shell
from desktop_agent.ui.skills.form import ValuesForm
from desktop_agent.ui.theme import Tone


class QuickBar(Panel):
    """Implements `Shell`, for its card. What needs a page is passed on to the window."""

    handed_over = Signal()
    """The main window is wanted in front."""

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self._shell, self.backend, self.preferences = shell, shell.backend, shell.preferences
        self._library: Library | None = None
        self._listing = threading.Lock()
        self._form: tuple[Listed, ValuesForm] | None = None
        self._called_from = 0
        self._is_looking = self._is_entered = self._is_unseen = False
        self.setWindowTitle(self.tr("Quick bar"))
        self._line, self._chips, self._notice = QuickLine(), Chips(), Notice()
        self._choices, self.outcome = Choices(self._chips), Outcome(self)
        self._fields = Sheet()
        self._sign, self._hint = Glyph("search", "accent", 20), Line(role="caption")
        self._open = Button(self.tr("Open the window"), self._go_to_window, "open", "ghost")
        self._open.setToolTip(tip_text("Ctrl+O"))
        self._act = Button(self.tr("Run the skill"), self._enter, kind="primary")
        self._chip_row = boxed(row(self._chips, margins=(16, 0, 16, 12)))
        self._list = boxed(row(self._choices, margins=(7, 4, 7, 6)))
        self._told = boxed(row(self._notice, margins=(10, 0, 10, 10)))
        self._upper_rule = Rule()
        foot = row((self._hint, 1), self._open, self._act, gap=6, margins=(18, 6, 8, 7))
        head = row(self._sign, (self._line, 1), gap=6, margins=(18, 10, 12, 10))
        parts = (self._chip_row, self._told, self._upper_rule, self._list, self._fields, self.outcome, Rule())
        column(head, *parts, foot, gap=0, margins=1, on=self)
        self._told.hide()
        self._line.textChanged.connect(self._typed)
        self._line.entered.connect(self._enter)
        self._line.stepped.connect(self._step)
        self._line.backed.connect(self._chips.drop_last)
        self._chips.changed.connect(self._close_form)
        self._choices.clicked.connect(self._enter)
        self.outcome.changed.connect(self._heed_run)
        self.left.connect(self._put_away)
        shortcuts: dict[str, Callable[[], object]] = {
            "Esc": self._escape,
            "Ctrl+O": self._go_to_window,
            "Ctrl+Return": self._approve,
            "Ctrl+Enter": self._approve,
        }
        for keys, act in shortcuts.items():
            QShortcut(QKeySequence(keys), self, act, autoRepeat=False)
        QTimer.singleShot(0, self, self._list_skills)  # Its thread would slow down whatever is made with the bar.

    def call_up(self, window: int | None = None) -> None:
        """Over the window with that id, or else over the one in front."""
        if self.isVisible():
            self.summon()
        elif window is None and has_native_windows():
            self.backend.task(self, front.active, self.call_up)
        else:
            self._begin(window or 0)

    def toggle(self, window: int) -> None:
        self.dismiss() if self.isVisible() else self.call_up(window)

    def dismiss(self) -> None:
        self._line.clear()
        self._put_away()
        self._bring(self._called_from)

    def summon(self) -> None:
        self.pop_up()
        self._bring(int(self.winId()))

    def go(self, page: PageName, item: str = "") -> None:
        self._hand_over(partial(self._shell.go, page, item))

    def ask(self, request: Request) -> None:
        self._hand_over(partial(self._shell.ask, request))

    def suggest(self, text: str) -> None:
        self._line.setText(text)
        self._line.setFocus()

    def schedule(self, request: Request) -> None:
        self._hand_over(partial(self._shell.schedule, request))

    def tell(self, text: str, tone: Tone = "good", offer: Offer | None = None) -> None:
        self._told.setVisible(bool(text))
        self._notice.put(text, tone, *filter(None, [offer]))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in ENTER and self._form and not event.isAutoRepeat():
            self._enter()
        else:
            super().keyPressEvent(event)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._put_away()

    def _begin(self, window: int) -> None:
        if not (self.outcome.is_busy or self.outcome.is_waiting or self._is_unseen):
            self.outcome.forget()
        self._called_from, self._is_looking = window, bool(window)
        self._is_unseen = self._is_entered = False
        self._close_form()
        self._line.selectAll()
        self.summon()
        if window:
            self.backend.task(self, partial(front.origin, window), self._know, lambda _: self._know(None))
        self._list_skills()
        if self.backend.state == "ready":
            self.backend.warm(anew=False)
        elif self.backend.state == "no_model":
            setting_up = (self.tr("Get one"), partial(self.go, "welcome"))
            self.tell(self.tr("There is no model yet, so only saved skills can run."), "warn", setting_up)

    def _know(self, origin: front.Origin | None) -> None:
        self._is_looking = False
        if self.isVisible():
            self._chips.put(origin)
            if self._is_entered:
                self._enter()

    def _list_skills(self) -> None:
        def read() -> list[Listed]:
            pointing.subject("it", "", True)  # Its vocabulary is read at the first call.
            is_assent("")
            with self._listing, self.backend.client.at_hand() as agent:
                self._library = self._library or agent.library  # It parses only the files that have changed.
                return listed(self._library)

        def show(skills: list[Listed]) -> None:
            self._choices.skills = skills
            self._show()

        self.backend.task(self, read, show)

    def _put_away(self) -> None:
        """What was typed stays for the next time, and a run goes on."""
        self.hide()
        self.tell("")
        self._chips.put(None)

    def _hand_over(self, then: Callable[[], object]) -> None:
        self._put_away()
        self.handed_over.emit()
        then()

    def _bring(self, window: int) -> None:
        if window and has_native_windows():
            self.backend.task(self, partial(front.bring_forward, window))

    def _go_to_window(self) -> None:
        if self.outcome.is_busy:  # Only this card can answer the questions of a step.
            return
        chat, typed = self.outcome.chat, self._line.text()
        self._line.clear()
        self.outcome.forget()
        if chat:
            self.go("chat", chat)
        else:
            self._hand_over(lambda: self._shell.suggest(typed) if typed else None)

    def _typed(self) -> None:
        if not self._line.text():
            self._choices.forget_choice()
        self._close_form()

    def _step(self, by: int) -> None:
        if self._list.isVisible():
            self._choices.step(by)
            self._show()
            announce(self._line, self._choices.currentItem().text() if self._choices.key() else "")
        elif self.outcome.isVisible():
            bar = self.outcome.verticalScrollBar()
            bar.setValue(bar.value() + by * 3 * bar.singleStep())

    def _heed_run(self) -> None:
        self._is_unseen = not self.isVisible()
        self._show()
        if not ((focused := self.focusWidget()) and focused.isVisibleTo(self)):
            self._line.setFocus()

    def _show(self) -> None:
        outcome, typed = self.outcome, self._line.text().strip()
        shows_run = bool(outcome.card) and not self._form and (outcome.is_busy or outcome.is_asking or not typed)
        is_choosing = not (shows_run or self._form)
        self._choices.offer(typed if is_choosing or self._form else "")
        choice = self._form[0] if self._form else self._choices.choice if is_choosing else None
        uses_selection = choice.takes_selection if isinstance(choice, Listed) else choice == "selection"
        self._chips.light(choice == "window", uses_selection)
        self._chip_row.setVisible(bool(self._chips.title) and not shows_run)
        self._list.setVisible(is_choosing and bool(self._choices.rows))
        self._upper_rule.setVisible(not is_choosing or bool(self._choices.rows))
        self._fields.setVisible(bool(self._form))
        outcome.setVisible(shows_run)
        self._sign.put("chat" if shows_run else "search", "accent")
        self._open.setText(self.tr("Open in the chat") if outcome.card else self.tr("Open the window"))
        self._open.setEnabled(not outcome.is_busy)
        self._act.setVisible(bool(self._form))
        self._line.setPlaceholderText(self._invitation())
        self._hint.setText(self._keys(shows_run))

    def _invitation(self) -> str:
        if self.outcome.is_busy:
            return self.tr("Working…")
        if self.outcome.card:
            return self.tr("Type your answer") if self.outcome.is_asking else self.tr("Ask for something more")
        return self.tr("Describe a chore, or find a skill")

    def _keys(self, shows_run: bool) -> str:
        if self._form:
            return self.tr("Enter runs it, Esc goes back")
        if self.outcome.is_busy:
            return self.tr("Esc stops it")
        if shows_run and self.outcome.card and self.outcome.is_waiting:
            return self.outcome.card.hint
        return self.tr("Esc closes") if shows_run else self.tr("↑ ↓ to choose, Enter to go on, Esc to close")

    def _approve(self) -> None:
        if self.outcome.card and self.outcome.is_waiting and self.outcome.isVisible():
            self.outcome.card.approve()

    def _escape(self) -> None:
        if self._form:
            self._close_form()
        elif self.outcome.is_busy:
            self.backend.stop()
        elif self.outcome.card and self.outcome.is_waiting and self.outcome.isVisible():
            self.outcome.card.decline()
        else:
            self.dismiss()

    def _enter(self) -> None:
        # Until the window and the selection are known, the words might be taken the wrong way.
        self._is_entered = self._is_looking
        text, choice, outcome = self._line.text().strip(), self._choices.choice, self.outcome
        if self._is_entered or outcome.is_busy:
            return
        self.tell("")
        if self._form:
            if self._form[1].check():
                self._run_skill(self._form[0], self._form[1].values())
        elif len(text) > LONGEST_REQUEST:
            advice = self.tr("A request may have {0} characters. For a long text, select it in its app first.")
            self.tell(advice.format(f"{LONGEST_REQUEST:,}"), "warn")
        elif text and outcome.is_asking:
            self._line.clear()
            outcome.reply(text)
        elif outcome.is_waiting and is_assent(text):
            self._line.clear()
            self.tell(self.tr("Words do not approve a plan. Press Run, or Ctrl+Enter."), "accent")
        elif isinstance(choice, Listed):
            self._take_skill(choice)
        elif choice:
            window = self._chips.title * (choice != "anything")
            self._submit(Request(text, Path.home(), window, on_selection=choice == "selection"), text, not window)

    def _take_skill(self, skill: Listed) -> None:
        given = self._given(skill)
        asked = {name: each for name, each in skill.saved.params.items() if name not in given}
        if not asked:
            return self._run_skill(skill, {})
        self._form = skill, (form := ValuesForm(replace(skill.saved, params=asked)))
        about = column(Line(skill.saved.name, "strong"), Line(skill.saved.description, "caption"), gap=2)
        self._fields.body.addWidget(boxed(column(about, form, gap=14)))
        self._show()
        return form.focus()

    def _given(self, skill: Listed) -> dict[str, str]:
        """As for a job's hotkey, a parameter that is named after the window or the selection gets it."""
        title = self._chips.title * ("{" not in self._chips.title)  # A web page could name a secret or the clipboard.
        known = {"window": title, "selection": "{selection}" * bool(self._chips.glimpse)}
        return {name: value for name, value in known.items() if value and name in skill.saved.params}

    def _run_skill(self, skill: Listed, values: dict[str, str]) -> None:
        name, given = skill.saved.name, self._given(skill)
        call = Call(name, values | given)
        request = Request(f"skills run {name}", Path.home(), self._chips.title, call=call)
        self._submit(replace(request, on_selection="selection" in given), name, False)

    def _submit(self, request: Request, about: str, follows: bool) -> None:
        self.outcome.submit(request, about, follows)
        self._line.clear()
        self._choices.forget_choice()
        self._close_form()

    def _close_form(self) -> None:
        self._form = None
        clear(self._fields.body)
        self._line.setFocus()
        self._show()
