"""Permissions as a list of rules, and the place that has them all."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QWidget

from desktop_agent.app.permissions import Scope, scope
from desktop_agent.app.skills.survey import Survey
from desktop_agent.core.action import Decision, Grant
from desktop_agent.ui import sentences
from desktop_agent.ui.kit.controls import Button, Choice, Field, IconButton
from desktop_agent.ui.kit.layout import Scroller, column, row
from desktop_agent.ui.kit.surfaces import Card, Empty, Glyph
from desktop_agent.ui.kit.text import Label, Line, restyle
from desktop_agent.ui.skills.granting import Granting, RuleDialog, TrustDialog, decisions

_AT_ONCE = 12
_SIGNS = {"allow": ("done", "good"), "ask": ("question", "warn"), "deny": ("failed", "bad")}


class RuleRow(Card):
    def __init__(self, granting: Granting, edit: Callable[[Grant], object], grant: Grant) -> None:
        super().__init__(margins=(12, 7, 6, 7))
        self._granting, self._grant = granting, grant
        self._sign, self._what = Glyph("done"), Line(cut=Qt.TextElideMode.ElideMiddle)
        self._whose, self._decision = Line(role="caption"), Choice(self.tr("Decision"), decisions())
        self._renew = IconButton(self.tr("Allow it again"), partial(self._decide, "allow"), "again")
        change = IconButton(self.tr("Change the rule"), lambda: edit(self._grant), "edit")
        remove = IconButton(self.tr("Remove the rule"), lambda: granting.remove(self._grant), "trash")
        self._controls = (self._renew, self._decision, change, remove)
        words = column(self._what, self._whose, gap=1)
        self.body.addLayout(row(self._sign, 8, (words, 1), 4, self._renew, self._decision, 2, change, remove, gap=2))
        self._decision.chosen.connect(self._decide)

    def put(self, grant: Grant, survey: Survey) -> None:
        self._grant = grant
        found, has_lapsed = survey.find(grant.skill), survey.has_lapsed(grant)
        whose = self.tr("Every skill") if grant.skill == "*" else found.name if found else grant.skill
        what = sentences.effect(grant.effect) if grant.effect else self.tr("Anything")
        where = survey.places.show(grant.folder) if grant.folder else grant.app
        self._what.setText(
            (self.tr("{what} in {where}") if where else self.tr("{what}, anywhere")).format(what=what, where=where)
        )
        lapsed = self.tr("Lapsed: {skill} has changed") if found else self.tr("Lapsed: {skill} is gone")
        self._whose.setText(sentences.whose(lapsed.format(skill=whose) if has_lapsed else whose, grant))
        restyle(self._whose, lapsed=has_lapsed)
        self._sign.put(*(("warning", "warn") if has_lapsed else _SIGNS[grant.decision]))
        self._renew.setVisible(bool(has_lapsed and found and found.skill))
        self._decision.set_value(grant.decision)
        self._decision.setEnabled(grant.skill == "*" or bool(found and found.skill))
        for each in self._controls:
            each.setAccessibleDescription(sentences.grant(grant, survey.places))

    def _decide(self, decision: str) -> None:
        self._granting.decide(self._grant, cast(Decision, decision), self._fail)

    def _fail(self, error: Exception) -> None:
        self._decision.set_value(self._grant.decision)
        self._granting.shell.tell(str(error), "bad")


class RuleList(QWidget):
    """A row stays while its rule does, and with it the focus. New ones come two at a time, being slow to make."""

    def __init__(self, granting: Granting) -> None:
        super().__init__()
        self._granting, self._most = granting, _AT_ONCE
        self._rows: dict[Scope, RuleRow] = {}
        self._list, self._more = column(gap=6), Button(self.tr("Show more"), self._show_more, "down", "ghost")
        column(self._list, self._more, gap=4, on=self)
        self._more.hide()
        self._timer = QTimer(self, singleShot=True, interval=0)
        self._timer.timeout.connect(self._fill)

    def put(self, grants: Sequence[Grant], survey: Survey) -> None:
        self._grants, self._survey = grants, survey
        self._fill()

    def _fill(self) -> None:
        grants, survey = self._grants, self._survey
        shown = {scope(each): each for each in grants[: self._most]}
        for place in [each for each in shown if each not in self._rows][2:]:
            del shown[place]
            self._timer.start()
        for gone in self._rows.keys() - shown.keys():
            self._list.removeWidget(old := self._rows.pop(gone))
            old.hide()
            old.deleteLater()
        for at, (place, grant) in enumerate(shown.items()):
            if place not in self._rows:
                self._rows[place] = RuleRow(self._granting, self._edit, grant)
                self._list.insertWidget(at, self._rows[place])
            self._rows[place].put(grant, survey)
        self._more.setVisible(len(grants) > self._most)
        self.setVisible(bool(grants))

    def _show_more(self) -> None:
        self._most += _AT_ONCE
        self._fill()

    def _edit(self, grant: Grant) -> None:
        RuleDialog(self, self._granting, self._survey, grant.skill, grant).open()


class AllRules(QWidget):
    def __init__(self, granting: Granting) -> None:
        super().__init__()
        self._granting = granting
        self._survey: Survey | None = None
        self.search = Field(self.tr("Search rules"), hint=self.tr("Search rules"), icon="search")
        self._list, self._none = RuleList(granting), Label(self.tr("No rule fits. Try fewer words."), "muted")
        trust = Button(self.tr("Trust a folder"), self._trust, "folder")
        tools = row((self.search, 1), trust, Button(self.tr("Add a rule"), self._add, "plus"))
        about = self.tr(
            "Without a rule, a skill may read in your home folder, and asks before any change. "
            "The narrowest rule wins, and the strictest wins a tie. Trusting a folder does not lift a skill's deny. "
            "An MCP client must ask for anything that no rule of its own allows."
        )
        self._filled = Scroller(
            tools, Label(about, "caption", wraps=True), self._list, self._none, margins=(0, 0, 4, 0)
        )
        self._empty = Empty(
            "shield",
            self.tr("Every change asks first"),
            self.tr("Trust a folder to be asked less there, or add a rule that keeps a folder or an app closed."),
            Button(self.tr("Trust a folder"), self._trust, "folder", "primary"),
            Button(self.tr("Add a rule"), self._add, "plus"),
        )
        column(self._filled, self._empty, on=self)
        self._filled.hide()
        self.search.textChanged.connect(self._fill)

    def put(self, survey: Survey) -> None:
        self._survey = survey
        self._filled.setVisible(bool(survey.grants))
        self._empty.setVisible(not survey.grants)
        self._fill()

    def _fill(self) -> None:
        survey = self._survey
        assert survey
        words, names = self.search.text().casefold().split(), {each.key: each.name for each in survey.skills}

        def fits(grant: Grant) -> bool:
            said = f"{decisions()[grant.decision]} {sentences.grant(grant, survey.places)} {names.get(grant.skill, '')}"
            return all(word in said.casefold() for word in words)

        found = [*filter(fits, survey.grants)] if words else survey.grants
        self._list.put(found, survey)
        self._none.setVisible(not found)

    def _trust(self) -> None:
        TrustDialog(self, self._granting).open()

    def _add(self) -> None:
        if self._survey:
            RuleDialog(self, self._granting, self._survey, "*", None).open()
