"""One skill: how to run it, what it does, and what it may do."""

from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import TYPE_CHECKING, get_args

from PySide6.QtCore import QCoreApplication, QLocale, QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop_agent.app.skills import shelf
from desktop_agent.app.skills.editing import Faulty
from desktop_agent.app.skills.survey import Listed, Survey
from desktop_agent.core.action import HARMLESS, UNDOABLE, Effect
from desktop_agent.core.skill import Skill
from desktop_agent.skills.saved.format import Saved
from desktop_agent.ui import sentences
from desktop_agent.ui.kit.controls import Button, IconButton, Menu
from desktop_agent.ui.kit.layout import Flow, Part, Scroller, column, row
from desktop_agent.ui.kit.surfaces import Glyph, Notice
from desktop_agent.ui.kit.text import Badge, Label, Line, Passage, tip_text
from desktop_agent.ui.skills import steps
from desktop_agent.ui.skills.editor import located
from desktop_agent.ui.skills.form import ValuesForm
from desktop_agent.ui.skills.granting import RuleDialog
from desktop_agent.ui.skills.rules import RuleList
from desktop_agent.ui.skills.running import Starter

if TYPE_CHECKING:
    from desktop_agent.ui.skills.page import SkillsPage

translate = QCoreApplication.translate
_MOST_EXAMPLES = 5


def sign(listed: Listed) -> str:
    if not listed.skill:
        return "warning"
    signs = {
        "control": "pointer",
        "launch": "window",
        "see": "eye",
        "trash": "trash",
        "write": "folder",
        "read": "file",
    }
    return next((icon for effect, icon in signs.items() if effect in listed.skill.effects), "skills")


def shown_name(listed: Listed) -> str:
    return listed.name.replace("_", " ").capitalize() if listed.origin == "built in" else listed.name


def effects(of: Iterable[Effect]) -> Flow:
    """Those that undo cannot take back stand out most."""
    badges = [
        Badge(sentences.effect(each), "muted" if each in HARMLESS else "accent" if each in UNDOABLE else "warn")
        for each in get_args(Effect)
        if each in of
    ]
    return Flow(*badges or [Badge(translate("Detail", "Touches no file or app"))], gap=6)


class Example(Button):
    """Its words are shortened to fit."""

    def __init__(self, words: str, page: "SkillsPage") -> None:
        super().__init__("", partial(page.shell.suggest, words))
        self.setAccessibleName(words)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        parts = Glyph("chat", "accent", 16), Line(words)
        row(parts[0], (parts[1], 1), Glyph("right", "faint", 14), gap=10, margins=(12, 0, 10, 0), on=self)


class Detail(Scroller):
    """It is built a part at a time, so that keys and painting come between."""

    def __init__(self, page: "SkillsPage", listed: Listed, survey: Survey, values: Mapping[str, str]) -> None:
        super().__init__(gap=20, margins=(0, 0, 10, 8))
        self._page, self.listed, self._survey, self._values = page, listed, survey, values
        self.starter: Starter | None = None
        self._is_built = self._wants_focus = False
        self._secrets = shelf.needed_secrets(listed.saved) if listed.saved else set()
        self._parts = self._build()
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._go_on)
        self._timer.start()

    def values(self) -> Mapping[str, str]:
        return self.starter.form.values() if self.starter else self._values

    def put(self, survey: Survey) -> None:
        self._survey = survey
        if self._is_built:
            self._tell_needs()
            self._tell_rules()

    def focus(self) -> None:
        self._wants_focus = not (self.starter or self._is_built)
        if self.starter:
            self.starter.focus()
        elif self._is_built:
            self.findChildren(Button)[0].setFocus()

    def _go_on(self) -> None:
        self._is_built = next(self._parts, True) is True
        if self._is_built:
            self._timer.stop()
            self.put(self._survey)
        if self._wants_focus:
            self.focus()

    def _build(self) -> Iterator[None]:
        listed, granting = self.listed, self._page.granting
        self._lacking, self._jobs = Notice(), Passage(self.tr("Jobs"), role="caption")
        self._add(*self._heading(), self._jobs, self._lacking)
        self._tell_needs()
        yield
        if listed.saved and listed.skill:
            yield from self._show_saved(listed.saved, listed.skill)
        elif listed.skill:
            self._show_built_in(listed.skill)
        else:
            advice = self.tr("It cannot run until its file is mended. No other skill is troubled.")
            mend = Button(self.tr("Mend it"), partial(self._page.edit, listed), "edit", "primary")
            self._add(Notice(located(Faulty(listed.error))), Label(advice, "muted", wraps=True), mend)
        yield
        self._own, self._binding = RuleList(granting), RuleList(granting)
        self._no_rules, self._others = (
            Label(role="muted", wraps=True),
            Label(self.tr("Other rules that bind it"), "section"),
        )
        add = Button(self.tr("Add a rule"), self._add_rule, "plus", "ghost")
        add.setEnabled(bool(listed.skill))
        top = row(Label(self.tr("Permissions"), "section"), None, add)
        needs = [effects(listed.skill.effects)] if listed.skill else []
        self._add(top, *needs, self._no_rules, self._own, 6, self._others, self._binding)

    def _tell_rules(self) -> None:
        survey, listed = self._survey, self.listed
        own, binding = [each for each in survey.grants if each.skill == listed.key], survey.binding(listed)
        self._own.put(own, survey)
        self._binding.put(binding, survey)
        self._others.setVisible(bool(binding))
        asks = self.tr("It has no rules, so it asks before it changes anything.")
        if listed.origin == "tool":
            asks = self.tr("It has no rules, so it asks before each call.")
        is_plain = not binding and (not listed.skill or listed.skill.changes)
        self._no_rules.setText(asks if is_plain else self.tr("It has no rules of its own."))
        self._no_rules.setVisible(not own)

    def _tell_needs(self) -> None:
        survey = self._survey
        jobs = survey.at_stake(self.listed.key)[1]
        self._jobs.setText(self.tr("Jobs that use it: {jobs}").format(jobs=QLocale().createSeparatedList(jobs)))
        self._jobs.setVisible(bool(jobs))
        if self.starter:
            self.starter.form.set_secrets(survey.secrets)
        lacking = QLocale().createSeparatedList(sorted(self._secrets - {*survey.secrets}))
        text = self.tr("It needs secrets that you have not added: {names}").format(names=lacking) * bool(lacking)
        if text != self._lacking.text():
            self._lacking.put(text, "warn", (self.tr("Add them"), partial(self._page.shell.go, "settings", "secrets")))

    def _add(self, *parts: Part) -> None:
        self.body.addWidget(section := QWidget())
        column(*parts, on=section)

    def _heading(self) -> list[Part]:
        listed = self.listed
        origins = {
            "own": self.tr("Yours, in place of the shipped one") if listed.hides_shipped else self.tr("Yours"),
            "shipped": self.tr("Shipped with the app"),
            "tool": self.tr("A tool of an MCP server. What it does cannot be undone"),
            "built in": self.tr("Built in. Ask for it in your own words"),
        }
        names = column(Line(shown_name(listed), "heading"), Line(origins[listed.origin], "caption"), gap=1)
        top = row(Glyph(sign(listed), "accent" if listed.skill else "bad", 40, is_tile=True), 4, (names, 1), gap=6)
        if listed.origin in ("own", "shipped"):
            top.addWidget(Button(self.tr("Edit"), partial(self._page.edit, listed), "edit"))
            self._more = IconButton(self.tr("More"), self._offer_more, "more")
            top.addWidget(self._more)
        if not listed.skill:
            return [top]
        return [top, 2, Passage(self.tr("What it does"), listed.skill.description[:1000])]

    def _show_saved(self, saved: Saved, skill: Skill) -> Iterator[None]:
        (form := ValuesForm(saved)).set_values(self._values)
        yield
        starter = Starter(self._page.shell, form, skill)
        yield
        self._add(starter)
        yield
        self.starter = starter
        if tool := saved.tool:
            heading = self.tr("What the server “{server}” says of it, unchecked").format(server=tool.server)
            self._add(Label(heading, "section"), Passage(heading, tool.claim or tool.own_name, "muted"))
            return
        self._add(Label(self.tr("Steps"), "section"), told := steps.Steps())
        self._page.backend.call(told, lambda _: steps.told(saved), told.put)
        if saved.examples:
            quoted = " · ".join(f"“{each[:120]}”" for each in saved.examples[:_MOST_EXAMPLES])
            self._add(Label(self.tr("Or ask in words"), "section"), Passage(self.tr("Examples"), quoted, "muted"))

    def _show_built_in(self, skill: Skill) -> None:
        if skill.examples:
            examples = (Example(words, self._page) for words, _ in skill.examples[:_MOST_EXAMPLES])
            self._add(Label(self.tr("Try asking"), "section"), *examples)
        badges = []
        for param in skill.params:
            badges.append(badge := Badge(sentences.label(param.name), "accent" if param.required else "muted"))
            spelt = self.tr("In a skill's file: {name}").format(name=param.name)
            badge.setToolTip(tip_text(" ".join([spelt, *[f"({', '.join(param.choices)})"] * bool(param.choices)])))
        required = [each for each, param in zip(badges, skill.params, strict=True) if param.required]
        optional = [each for each in badges if each not in required]
        for words, some in ((self.tr("It must be told"), required), (self.tr("It can be told"), optional)):
            if some:
                self._add(Label(words, "section"), Flow(*some, gap=6))

    def _offer_more(self) -> None:
        menu, page, listed = Menu(self, self.tr("More")), self._page, self.listed
        if listed.saved:
            menu.add(self.tr("Duplicate"), partial(page.duplicate, listed.saved), "copy")
            menu.add(self.tr("Export…"), partial(page.keeping.export, listed.saved), "upload")
        if listed.origin == "own":
            words = self.tr("Go back to the shipped one") if listed.hides_shipped else self.tr("Remove")
            menu.add(words, partial(page.keeping.remove, listed, self._survey), "trash")
        menu.under(self._more)

    def _add_rule(self) -> None:
        RuleDialog(self, self._page.granting, self._survey, self.listed.key, None).open()
