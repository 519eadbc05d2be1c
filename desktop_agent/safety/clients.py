"""The rules for a program that calls skills over MCP. It has what the user granted to it, and nothing else."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import filterfalse
from pathlib import Path

from desktop_agent.core.action import Action, Decision, Effect, Grant
from desktop_agent.core.errors import Denied
from desktop_agent.core.skill import Skill
from desktop_agent.safety.policy import STRICTNESS, Policy, has_lapsed
from desktop_agent.safety.protected import folded

_NO_WINDOW = "no window"
"""Marks a grant in place of an app. A saved skill may look at windows too, and no app at all would open every one."""


@dataclass
class Visit:
    """What one call has come upon so far."""

    client: str
    is_approved: bool = False
    has_strayed: bool = False
    """Whether it has looked beyond its grants. From then on even a failure, or having nothing to do, tells too much."""


@dataclass(frozen=True, kw_only=True)
class ClientPolicy(Policy):
    """`grants` are the client's own."""

    limits: Policy
    """The user's asks and denies."""
    visit: Visit = field(compare=False)

    @classmethod
    def under(cls, users: Policy, grants: Sequence[Grant], visit: Visit) -> "ClientPolicy":
        limits = replace(users, grants=[each for each in users.grants if each.decision != "allow"])
        return cls(users.places, users.protected, grants, limits=limits, visit=visit)

    @cached_property
    def landmarks(self) -> frozenset[Path]:
        """The folders that it may know to be there: those that everyone has, and those on the way to a rule's."""
        usual = (self.places.home, *self.places.standard.values())
        ruled = (each.folder for each in (*self.grants, *self.limits.grants) if each.folder)
        return frozenset(usual).union(*(each.parents for each in (*usual, *ruled)))

    def opens(self, skill: Skill) -> bool:
        """Whether the skill was granted anywhere at all. Raises Denied if all that it does is denied everywhere."""
        if any(
            each.decision == "allow" and each.skill in ("*", skill.name) and not has_lapsed(each, skill)
            for each in self.grants
        ):
            return True
        effects: Iterable[Effect] = skill.effects or ["see"]
        if all(self._decide(skill, each, None, "") == "deny" for each in effects):
            raise Denied(f"Your permissions deny {skill.name} to {self.visit.client}.")
        return False

    def stray(self, is_rehearsal: bool) -> None:
        if not (is_rehearsal or self.visit.is_approved):
            raise Denied(f"That came to need more than {self.visit.client} was granted.")
        self.visit.has_strayed = True

    def grants_inside(self, folder: Path) -> Sequence[Grant]:
        return [*super().grants_inside(folder), *self.limits.grants_inside(folder)]

    def grants_for(self, skill: Skill, actions: Iterable[Action]) -> list[Grant]:
        """A search for one file passes through the whole home folder, which a yes to that file must not open."""
        wide = (self.places.home, *self.places.home.parents)
        narrow = [each for each in actions if not (each.effect == "read" and each.source in wide)]
        apart = Policy.grants_for(self._apart_from_windows, skill, filter(_is_no_window, narrow))
        apart = [replace(each, app=_NO_WINDOW) if skill.is_saved else each for each in apart]
        others = super().grants_for(skill, filterfalse(_is_no_window, narrow))
        return [replace(each, client=self.visit.client) for each in (*others, *apart)]

    def decide(self, skill: Skill, action: Action) -> Decision:
        decision = Policy.decide(self._apart_from_windows if _is_no_window(action) else self, skill, action)
        return "ask" if decision == "allow" and self._escapes_a_rule(skill, action) else decision

    @cached_property
    def _apart_from_windows(self) -> "ClientPolicy":
        """Whoever lets every skill see means windows, and neither the clipboard nor the remembered facts."""
        others = [each for each in self.grants if (each.decision, each.skill, each.effect) != ("allow", "*", "see")]
        return replace(
            self, grants=_unmarked(others), limits=replace(self.limits, grants=_unmarked(self.limits.grants))
        )

    @cached_property
    def _rules_on_reading(self) -> Sequence[Grant]:
        return [
            each
            for each in (*self.grants, *self.limits.grants)
            if each.decision != "allow" and each.skill in ("*", "read") and each.effect in (None, "read")
        ]

    def _escapes_a_rule(self, skill: Skill, action: Action) -> bool:
        """Whether it could take files, or what they say, from where their reading is limited to where it is not."""
        if not action.source:
            return False
        source = folded(action.source)
        if action.effect == "read":  # An archive or a new PDF names no source, so it is caught as that is read.
            rules = (each for each in self._rules_on_reading if each.skill == "read" and not each.app)
            is_limited = any(not each.folder or source.startswith(folded(each.folder)) for each in rules)
            hands_on = skill.changes or skill.is_saved
            return is_limited and hands_on and not os.path.isdir(action.source)  # noqa: PTH112 (never raises)
        if not action.target:
            return False
        target = folded(action.target)
        folders = (folded(each.folder) for each in self._rules_on_reading if each.folder)
        left = (each for each in folders if not target.startswith(each))
        return any(source.startswith(each) or each.startswith(source) for each in left)

    def _decide(self, skill: Skill, effect: Effect, path: Path | None, app: str) -> Decision:
        own, users = self.ruling(skill, effect, path, app), self.limits.ruling(skill, effect, path, app)
        decisions: tuple[Decision, ...] = (own or "ask", users or "allow")
        return max(decisions, key=STRICTNESS.index)


def _is_no_window(action: Action) -> bool:
    """The clipboard, or the use of a skill with no effect of its own, such as `recall`."""
    return action.effect == "see" and not action.app and action.verb != "Capture"


def _unmarked(grants: Iterable[Grant]) -> list[Grant]:
    """The user chose no app, so the mark must not make an allow narrower than their later ask or deny."""
    return [replace(each, app="") if each.app == _NO_WINDOW else each for each in grants]
