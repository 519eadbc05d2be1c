"""The one gate. Every effect on the world is put to it first, and it fails closed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from desktop_agent.core.action import HARMLESS, Action, Decision, Effect, Grant
from desktop_agent.core.errors import Denied
from desktop_agent.core.files import Places
from desktop_agent.core.skill import Skill
from desktop_agent.safety.protected import Protected, real, resolved

_STRICTNESS: Sequence[Decision] = ("allow", "ask", "deny")


@dataclass(frozen=True)
class Policy:
    """The standing rules: protected places, then the user's grants, then the defaults."""

    places: Places
    protected: Protected
    grants: Sequence[Grant] = ()

    def decide(self, skill: str, action: Action) -> Decision:
        # A copy only reads its source; a move or a trashing changes it.
        taken = action.effect == "trash" or action.verb in ("Move", "Rename")
        scopes: list[tuple[Effect, Path | None]] = []
        if action.source:
            scopes.append((action.effect, action.source) if taken else ("read", resolved(action.source)))
        if action.target:
            scopes.append(("write", action.target))
        if action.app or not scopes or action.effect not in ("read", "write", "trash"):
            scopes.append((action.effect, None))
        decisions = [self._decide(skill, effect, path and real(path), action.app) for effect, path in scopes]
        return max(decisions, key=_STRICTNESS.index)

    def _decide(self, skill: str, effect: Effect, path: Path | None, app: str) -> Decision:
        if path and (reason := self.protected.reason(path, changing=effect != "read")):
            raise Denied(f"I leave {self.places.show(path)} alone: {reason}.")
        matching = [grant for grant in self.grants if _covers(grant, skill, effect, path, app)]
        if path and effect != "read":
            # Changing a folder changes all that it holds, so a deny anywhere inside it counts.
            inner = (grant for grant in self.grants if grant.folder and grant.folder.is_relative_to(path))
            if any(grant.decision == "deny" and _covers(grant, skill, effect, grant.folder, app) for grant in inner):
                return "deny"
        if matching:
            return max(matching, key=_rank).decision
        ordinary = (self.places.home, self.places.current, *self.places.standard.values())
        if effect in HARMLESS and (path is None or any(path.is_relative_to(folder) for folder in ordinary)):
            return "allow"
        return "ask"


def _covers(grant: Grant, skill: str, effect: Effect, path: Path | None, app: str) -> bool:
    return (
        grant.skill in ("*", skill)
        and grant.effect in (None, effect)
        and grant.app in ("", app)
        and (grant.folder is None or (path is not None and path.is_relative_to(grant.folder)))
    )


def _rank(grant: Grant) -> tuple[int, bool, bool, int]:
    """The narrowest grant wins, and the strictest wins a tie."""
    scope = (len(grant.folder.parts) if grant.folder else 0) + bool(grant.app)
    return scope, grant.skill != "*", grant.effect is not None, _STRICTNESS.index(grant.decision)


@dataclass
class Gate:
    """The gate as one step meets it.

    In a rehearsal `approved` is None, and actions are only noted. In the real run, an action that needs approval
    passes only if the user approved that very action.
    """

    policy: Policy
    skill: Skill
    approved: frozenset[Action] | None = None
    actions: dict[Action, Decision] = field(default_factory=dict)
    """Each change that passed, and each look that needed approval, in order."""

    def check(self, action: Action) -> None:
        if action.effect not in self.skill.effects | {"read", "see"}:
            raise Denied(f"The skill {self.skill.name} did not declare the effect {action.effect}.")
        decision = self.policy.decide(self.skill.name, action)
        if decision == "deny":
            raise Denied(f"Your permissions deny this: {self._name(action)}. See `desktop-agent permissions list`.")
        if decision == "ask" and self.approved is not None and action not in self.approved:
            raise Denied(f"This was not in the approved plan: {self._name(action)}. Ask again for a fresh preview.")
        if decision == "ask" or action.effect not in HARMLESS:
            self.actions[action] = decision

    def check_inside(self, folder: Path) -> None:
        """Refuses to hand over a whole folder that holds something which may not be read."""
        folder = real(folder)
        closed = [grant.folder for grant in self.policy.grants if grant.folder and not self.may_read(grant.folder)]
        if self.policy.protected.lies_inside(folder) or any(each.is_relative_to(folder) for each in closed):
            raise Denied(f"I leave {self.policy.places.show(folder)} alone: it holds places that I may not read.")

    def may_read(self, path: Path) -> bool:
        """Whether a search may look in here, once the folder that it started from has passed."""
        try:
            return self.policy.decide(self.skill.name, Action("read", "Read", path)) != "deny"
        except Denied:
            return False

    def _name(self, action: Action) -> str:
        things: Iterable[str] = [*map(self.policy.places.show, action.paths), action.app]
        return f"{action.verb.lower()} {' → '.join(filter(None, things))}".strip()
