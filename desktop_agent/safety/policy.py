"""The standing rules: protected places, then the user's grants, then the defaults."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from desktop_agent.core.action import HARMLESS, Action, Decision, Effect, Grant
from desktop_agent.core.errors import Denied
from desktop_agent.core.files import Places, is_within
from desktop_agent.core.skill import Skill
from desktop_agent.safety.protected import Protected, folded, prefixes, real, resolved

STRICTNESS: Sequence[Decision] = ("allow", "ask", "deny")
_NUMBERED = re.compile(r" \(\d+\)(?=\.|$)")
DOING_THE_SAME: Mapping[tuple[str, Effect], Sequence[str]] = {
    ("read", "read"): (
        "ask", "summarize", "proofread", "rewrite", "classify", "extract", "rename_by", "total", "query", "compare",
        "add_rows", "merge", "convert",
    ),
    ("rename", "write"): ("rename_by",),
    ("move", "write"): ("classify", "sort", "sort_by_date_taken"),
    ("append", "write"): ("add_rows", "extract"),
}  # fmt: skip
"""For a skill and its effect, those that do the same by another name. A deny or an ask for it holds for them too.

Effects alone cannot tell this: `find` also reads, and shows nothing of what a document says.
"""


class _Filed:
    """Grants by their folders. One lasting answer can give a grant for each of thousands."""

    def __init__(self, grants: Iterable[Grant]) -> None:
        self._anywhere: list[Grant] = []
        self._at: dict[str, list[Grant]] = defaultdict(list)
        self._below: dict[str, list[Grant]] = defaultdict(list)
        for grant in grants:
            key = folded(grant.folder) if grant.folder else ""
            # A deny or an ask also holds wherever its folder leads just now.
            (self._at[key] if key and grant.decision == "allow" else self._anywhere).append(grant)
            for above in prefixes(key):
                self._below[above].append(grant)

    def near(self, path: Path | None) -> Sequence[Grant]:
        """All that could cover it."""
        keys = prefixes(folded(path)) if path and self._at else ()
        return self._anywhere + [grant for key in keys for grant in self._at.get(key, ())]

    def inside(self, folder: Path) -> Sequence[Grant]:
        return self._below.get(folded(folder), ()) if self._below else ()


@dataclass(frozen=True)
class Policy:
    places: Places
    protected: Protected
    grants: Sequence[Grant] = ()
    job: Sequence[Grant] | None = None
    """For a run of a job: its own grants. Only they can allow a change, and the user's asks and denies still hold."""

    @cached_property
    def _users(self) -> _Filed:
        return _Filed(self.grants)

    @cached_property
    def _jobs(self) -> _Filed:
        return _Filed(self.job or ())

    def grants_inside(self, folder: Path) -> Sequence[Grant]:
        return self._users.inside(folder)

    def with_more(self, grants: Sequence[Grant]) -> "Policy":
        return replace(self, grants=[*self.grants, *grants], job=None if self.job is None else [*self.job, *grants])

    def decide(self, skill: Skill, action: Action) -> Decision:
        """Raises Denied for a protected place."""
        decisions = [self._decide(skill, effect, path, action.app) for effect, path in _scopes(action)]
        return max(decisions, key=STRICTNESS.index)

    def require_unprotected(self, path: Path, changing: bool) -> None:
        if reason := self.protected.reason(path, changing):
            raise Denied(f"I leave {self.places.show(path)} alone: {reason}.")

    def names(self, skill: Skill, effect: Effect, app: str) -> bool:
        """Whether the user has opened this very app to the skill, and not just all apps."""
        return any(
            grant.app == app and grant.decision != "deny" and _covers(grant, skill, effect, None, app)
            for grant in self.grants
        )

    def grants_for(self, skill: Skill, actions: Iterable[Action]) -> list[Grant]:
        """The fewest grants under which the same could be done, in the same folders and apps, without asking."""
        wanted: set[tuple[Effect, Path | None, str]] = set()
        for action in actions:
            for effect, path in _scopes(action):
                scope = (effect, path and self._around(action, effect, path), "" if path else action.app)
                if scope not in wanted and self._decide(skill, effect, path, action.app) == "ask":
                    wanted.add(scope)
        return [
            Grant("allow", skill.name, effect, folder, app, skill.definition)
            for effect, folder, app in sorted(wanted, key=str)
            if not folder or wanted.isdisjoint((effect, parent, app) for parent in folder.parents)
        ]

    def _around(self, action: Action, effect: Effect, path: Path) -> Path:
        """The folder that a change is made in, though never the whole of the home folder."""
        is_itself = effect == "read" or action.verb == "Make folder" or is_within(self.places.home, path.parent)
        return path if is_itself else path.parent

    def ruling(self, skill: Skill, effect: Effect, path: Path | None, app: str) -> Decision | None:
        """What the grants say, if any bears on it."""
        if path:
            self.require_unprotected(path, changing=effect != "read")
        if path and effect != "read":
            # Changing a folder changes all that it holds, so a deny anywhere inside it counts.
            inner = (grant for grant in self.grants_inside(path) if grant.decision == "deny")
            if any(_covers(grant, skill, effect, grant.folder, app) for grant in inner):
                return "deny"
        matching = [grant for grant in self._users.near(path) if _covers(grant, skill, effect, path, app)]
        for deny in (grant for grant in matching if grant.decision == "deny"):
            if not any(_is_exception(grant, deny, skill) for grant in matching):
                return "deny"
        return max(matching, key=_rank).decision if matching else None

    def _decide(self, skill: Skill, effect: Effect, path: Path | None, app: str) -> Decision:
        decision = self.ruling(skill, effect, path, app)
        if decision and (self.job is None or decision != "allow" or effect in HARMLESS):
            return decision
        # Each run of a job that makes "logs.zip" finds that name taken, and makes "logs (2).zip".
        spellings = (path, path and path.parent / _NUMBERED.sub("", path.name)) if self.job else ()
        if any(_covers(grant, skill, effect, each, app) for each in spellings for grant in self._jobs.near(each)):
            return "allow"
        if effect not in HARMLESS:
            return "ask"
        # A caller who stands in / or /home has not thereby opened the whole disk.
        current = () if self.places.current in self.places.home.parents else (self.places.current,)
        ordinary = (self.places.home, *current, *self.places.standard.values())
        return "allow" if path is None or any(is_within(path, folder) for folder in ordinary) else "ask"


def has_lapsed(grant: Grant, skill: Skill) -> bool:
    return grant.decision == "allow" and grant.skill != "*" and grant.definition != skill.definition


def reaches(grant: Grant, effect: Effect) -> bool:
    """An allow for everything is older than the tools that came after it, so those must be named."""
    is_blanket = (grant.decision, grant.skill, grant.effect) == ("allow", "*", None)
    return grant.effect in (None, effect) and not (is_blanket and effect == "call")


def _scopes(action: Action) -> list[tuple[Effect, Path | None]]:
    # A copy only reads its source; a move or a trashing changes it.
    taken = action.effect == "trash" or action.verb in ("Move", "Rename")
    scopes: list[tuple[Effect, Path | None]] = []
    if action.source:
        scopes.append((action.effect, real(action.source)) if taken else ("read", resolved(action.source)))
    if action.target:
        scopes.append(("write", real(action.target)))
    if action.app or not scopes or action.effect not in ("read", "write", "trash"):
        scopes.append((action.effect, None))
    return scopes


def _covers(grant: Grant, skill: Skill, effect: Effect, path: Path | None, app: str) -> bool:
    others = () if grant.decision == "allow" or skill.is_saved else DOING_THE_SAME.get((grant.skill, effect), ())
    return (
        (grant.skill in ("*", skill.name) or skill.name in others)
        and not has_lapsed(grant, skill)
        and reaches(grant, effect)
        and grant.app in ("", app)
        and (grant.folder is None or (path is not None and _holds(grant.folder, path, grant.decision)))
    )


def _holds(folder: Path, path: Path, decision: Decision) -> bool:
    """Another spelling of a folder never escapes a deny or an ask, and is allowed only where the disk agrees."""
    if decision != "allow":
        return folded(path).startswith((folded(folder), folded(resolved(folder))))
    if is_within(path, folder):
        return True
    spelt = Path(*path.parts[: len(folder.parts)])
    return folded(spelt) == folded(folder) and spelt.exists() and folder.exists() and spelt.samefile(folder)


def _is_exception(grant: Grant, deny: Grant, skill: Skill) -> bool:
    """A deny gives way only to a narrower grant that speaks of the same. Trusting a folder never mentions `trash`."""
    if grant.decision == "deny" or _rank(grant) < _rank(deny):
        return False
    if grant.skill == "*":
        return deny.skill == "*" and deny.effect in (None, grant.effect)
    return grant.skill in (skill.name, deny.skill)


def _rank(grant: Grant) -> tuple[int, bool, bool, int]:
    """The narrowest grant wins, and the strictest wins a tie."""
    scope = (len(grant.folder.parts) if grant.folder else 0) + bool(grant.app)
    return scope, grant.skill != "*", grant.effect is not None, STRICTNESS.index(grant.decision)
