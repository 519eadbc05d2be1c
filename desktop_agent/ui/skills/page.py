"""The page for skills: a list beside the chosen one, all permissions, and the editor."""

import re
from collections.abc import Mapping
from functools import cached_property, partial
from itertools import count

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from desktop_agent.app.skills import editing
from desktop_agent.app.skills.editing import Draft
from desktop_agent.app.skills.survey import Listed, Survey, Surveyor
from desktop_agent.core.paper import TABLES
from desktop_agent.skills.saved.format import Saved
from desktop_agent.ui.chat.composer import local_files
from desktop_agent.ui.kit.controls import Button, Field, Tabs
from desktop_agent.ui.kit.layout import PAGE_MARGINS, boxed, clear, column, row
from desktop_agent.ui.kit.rows import Row, Rows
from desktop_agent.ui.kit.surfaces import Empty, Notice
from desktop_agent.ui.kit.text import Label
from desktop_agent.ui.latest import Latest
from desktop_agent.ui.shell import Page, Shell
from desktop_agent.ui.skills import editor
from desktop_agent.ui.skills.detail import Detail, shown_name, sign
from desktop_agent.ui.skills.granting import Granting
from desktop_agent.ui.skills.keeping import Keeping
from desktop_agent.ui.skills.rules import AllRules
from desktop_agent.ui.theme import Tone

PERMISSIONS = "*"
"""For `go`, in place of a skill's name."""


def _row_key(listed: Listed) -> str:
    """A broken file may have a built-in skill's name."""
    return "_" * (listed.origin == "built in") + listed.key


class SkillsPage(Page):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._surveyor = Surveyor()
        self._survey: Survey | None = None
        self._detail: Detail | None = None
        self._looking = Latest(self, shell.backend)
        self._wanted = ""
        self._typed: dict[str, Mapping[str, str]] = {}
        notice = Notice()
        self.granting, self.keeping = Granting(self, shell), Keeping(self, shell, notice)
        self._tabs = Tabs({"skills": self.tr("All skills"), "rules": self.tr("Permissions")})
        self._search = Field(self.tr("Search skills"), hint=self.tr("Search skills"), icon="search")
        self._list, self._room = Rows(self.tr("Skills")), column()
        left = boxed(column(self._search, self._list, gap=4))
        left.setMinimumWidth(196)
        left.setMaximumWidth(290)
        self._browser = boxed(row((left, 1), (self._room, 2), gap=20))
        self._editor = editor.Editor(shell)
        top = row(
            Label(self.tr("Skills"), "title"),
            8,
            self._tabs,
            None,
            Button(self.tr("Import"), self.keeping.choose_import, "download", "ghost"),
            Button(self.tr("New"), self._begin_new, "plus", "ghost"),
            Button(self.tr("Record"), self._record, "record"),
            gap=6,
        )
        # From the outside in, since each change of parent styles a part and all that it holds anew.
        self._stack, self._front = QStackedWidget(), QWidget()
        column(self._stack, on=self)
        self._stack.addWidget(self._front)
        self._stack.addWidget(self._editor)
        self._body = column(top, notice, (self._browser, 1), gap=16, margins=PAGE_MARGINS, on=self._front)
        self.setAcceptDrops(True)
        self._tabs.chosen.connect(self._switch)
        self._search.textChanged.connect(self._fill)
        self._search.installEventFilter(self)
        self._search.returnPressed.connect(self._enter)
        self._list.chosen.connect(self._show)
        self._list.opened.connect(self._enter)
        self._editor.closed.connect(self._leave_editor)
        self.granting.changed.connect(self.refresh)
        self.keeping.changed.connect(self._seek)
        QShortcut(QKeySequence(QKeySequence.StandardKey.Find), self._front, self._focus_search)
        self.backend.call(self, lambda agent: editing.kept(agent.library), self._recover)

    @cached_property
    def _rules(self) -> AllRules:
        """Built when it is wanted, so that the list opens at once."""
        self._body.addWidget(rules := AllRules(self.granting), 1)
        return rules

    def refresh(self) -> None:
        def look() -> Survey:
            with self.backend.client.at_hand() as agent:
                return self._surveyor.survey(agent)

        self._looking.task(look, self._take)

    def reveal(self, item: str) -> None:
        if self._stack.currentWidget() is self._editor and (not item or self._editor.is_changed):
            if item:
                self.shell.tell(self.tr("Save or cancel your changes to this skill first."), "warn")
            self._editor.code.setFocus()
            return
        self._stack.setCurrentWidget(self._front)
        if item == PERMISSIONS:
            self._switch("rules")
            self._focus_search()
        elif item:
            self._seek(item)
        else:
            self._focus_search()

    def edit(self, listed: Listed) -> None:
        def begin(draft: Draft) -> None:
            self._open(draft)
            if listed.error:
                self._editor.complain(editing.Faulty(listed.error))

        self.backend.call(self, partial(editing.opened, name=listed.name), begin)

    def duplicate(self, saved: Saved) -> None:
        line = f"name: {self._free(f'{saved.name[:50]}-copy')}"
        text, found = re.subn(r"(?m)^name:.*$", lambda _: line, saved.text.replace("\r\n", "\n"), count=1)
        self._open(Draft(text if found else f"{text.rstrip()}\n{line}\n"))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.WindowActivate:
            self.refresh()  # The user may be back from another editor.
        return super().event(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The arrows go through the list while the cursor stays in the search."""
        is_arrow = isinstance(event, QKeyEvent) and event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down)
        if is_arrow and event.type() == QEvent.Type.KeyPress:
            QApplication.sendEvent(self._list, event)
            return True
        return False

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if local_files(event.mimeData()) and self._stack.currentWidget() is self._front:
            event.setDropAction(Qt.DropAction.CopyAction)  # Told of a move, a file manager would delete the original.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        files, starter = local_files(event.mimeData()), self._detail and self._detail.starter
        if files and files[0].suffix.lower() in TABLES and starter and starter.form.isVisible():
            starter.take_rows(files)
        else:
            self.keeping.import_(files)

    def _seek(self, name: str) -> None:
        """It may be newer than the last survey, or than one that is under way."""
        self._wanted = name
        self.refresh()

    def _take(self, survey: Survey) -> None:
        wanted = None
        if (name := self._wanted) and not self._looking.is_behind:
            self._wanted = ""
            if not (wanted := survey.find(name)):
                self.shell.tell(
                    self.tr("There is no skill {name}. It may have been removed.").format(name=name), "warn"
                )
        if survey != self._survey:
            self._survey = survey
            self._editor.put(survey)
            self._fill_rules()
            self._fill()
        if wanted:
            self._switch("skills")
            self._search.clear()
            self._list.choose(_row_key(wanted))
            self._list.scrollToItem(self._list.currentItem())
            self._show()
            self._enter()

    def _fill(self) -> None:
        if not self._survey:
            return
        words, rows, last = self._search.text().casefold().split(), [], ""
        sections = {
            "own": self.tr("Yours"),
            "shipped": self.tr("Shipped"),
            "tool": self.tr("From MCP servers"),
            "built in": self.tr("Built in"),
        }
        for each in self._survey.skills:
            about = each.skill.description if each.skill else each.error
            examples = (example for example, _ in each.skill.examples) if each.skill and words else ()
            said = " ".join([each.name, about, *examples]).casefold()
            if all(word in said for word in words):
                rows += [Row("", sections[each.origin])] * (each.origin != last)
                badge, last = self.tr("Broken") * bool(each.error), each.origin
                tone: Tone = "bad" if each.error else "muted" if each.origin == "built in" else "accent"
                rows.append(Row(_row_key(each), shown_name(each), about, sign(each), tone, badge))
        self._list.put(rows)
        if not self._list.key() and rows:
            self._list.choose(rows[1].key)
        self._show()

    def _show(self) -> None:
        if not (survey := self._survey):
            return
        chosen, old = self._list.key(), self._detail
        listed = next((each for each in survey.skills if _row_key(each) == chosen), None)
        if not (old and old.listed == listed):
            if old:
                self._typed[old.listed.key] = old.values()
            clear(self._room)
            self._detail = Detail(self, listed, survey, self._typed.get(listed.key, {})) if listed else None
            self._room.addWidget(self._detail or self._nothing_found())
        else:
            old.put(survey)

    def _nothing_found(self) -> Empty:
        advice = self.tr("Try fewer words, or show the chore once and have it recorded.")
        record = Button(self.tr("Record a skill"), self._record, "record", "primary")
        return Empty("search", self.tr("No skill fits"), advice, record)

    def _switch(self, tab: str) -> None:
        self._tabs.set_value(tab)
        self._browser.setVisible(tab == "skills")
        if tab == "rules" or self.findChild(AllRules):
            self._rules.setVisible(tab == "rules")
        self._fill_rules()

    def _fill_rules(self) -> None:
        if self._survey and self._tabs.value() == "rules":
            self._rules.put(self._survey)

    def _enter(self) -> None:
        if self._detail:
            self._detail.focus()

    def _focus_search(self) -> None:
        field = self._search if self._tabs.value() == "skills" else self._rules.search
        field.setFocus()
        field.selectAll()

    def _record(self) -> None:
        if self._survey:
            self.keeping.record(self._survey)

    def _begin_new(self) -> None:
        self._open(editor.template(self._free("my-skill")))

    def _free(self, stem: str) -> str:
        names = (stem + f"-{number}" * (number > 1) for number in count(1))
        return next(each for each in names if not (self._survey and self._survey.find(each)))

    def _recover(self, draft: Draft | None) -> None:
        if draft:
            self._open(draft, is_recovered=True)

    def _open(self, draft: Draft, is_recovered: bool = False) -> None:
        self._stack.setCurrentWidget(self._editor)
        self._editor.open(draft, is_recovered)

    def _leave_editor(self, name: str) -> None:
        self._stack.setCurrentWidget(self._front)
        self._focus_search()
        self._seek(name)
